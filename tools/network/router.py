"""A stand-in for a home router that takes UPnP requests, to run on a machine of a lab. It forwards nothing.

It prints "ready", and then "opened PORT" or "closed PORT" for each change to its port mappings.

A lab is a simulated network. Its machines are network namespaces, and its switch passes packets between them.
"""

import asyncio
import socket
from asyncio import StreamReader, StreamWriter
from contextlib import suppress
from xml.etree import ElementTree

import click

from tools.network.web import read_request, respond

PUBLIC_ADDRESS = "203.0.113.7"  # This block of addresses is reserved for examples.
DISCOVERY_GROUP, DISCOVERY_PORT, HTTP_PORT = "239.255.255.250", 1900, 5000
DEVICE, SERVICE = (
    "urn:schemas-upnp-org:device:InternetGatewayDevice:1",
    "urn:schemas-upnp-org:service:WANIPConnection:1",
)
MAPPING_KEY = "NewRemoteHost", "NewExternalPort", "NewProtocol"
MAPPING_VALUE = "NewInternalPort", "NewInternalClient", "NewEnabled", "NewPortMappingDescription", "NewLeaseDuration"
# These are each action's arguments, in order. GetExternalIPAddress takes none, and is not listed.
ACTIONS = {
    "AddPortMapping": MAPPING_KEY + MAPPING_VALUE,
    "GetSpecificPortMappingEntry": MAPPING_KEY,
    "GetGenericPortMappingEntry": ("NewPortMappingIndex",),
    "DeletePortMapping": MAPPING_KEY,
}


def element(tag: str, *content: str, xmlns: str = "") -> str:
    attribute = f' xmlns="{xmlns}"' if xmlns else ""
    return f"<{tag}{attribute}>{''.join(content)}</{tag}>"


def device_description() -> str:
    fields = {"serviceType": SERVICE, "serviceId": "wan", "controlURL": "/control", "SCPDURL": "/actions"}
    service = element("service", *(element(*field) for field in fields.items()))
    device = element("device", element("deviceType", DEVICE), element("serviceList", service))
    return element("root", device, xmlns="urn:schemas-upnp-org:device-1-0")


def list_of_actions() -> str:
    def action(name: str) -> str:
        arguments = (element("argument", element("name", each), element("direction", "in")) for each in ACTIONS[name])
        return element("action", element("name", name), element("argumentList", *arguments))

    return element("scpd", element("actionList", *map(action, ACTIONS)))


class Router:
    def __init__(self, address: str, closes_ports: bool) -> None:
        self._address, self._closes_ports = address, closes_ports
        self._mappings: dict[str, dict[str, str]] = {}  # By their external port.

    async def run(self) -> None:
        loop, discovery = asyncio.get_running_loop(), socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        discovery.setblocking(False)
        discovery.bind(("", DISCOVERY_PORT))
        membership = socket.inet_aton(DISCOVERY_GROUP) + socket.inet_aton(self._address)
        discovery.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)
        answer = f"HTTP/1.1 200 OK\r\nST: {DEVICE}\r\nLOCATION: http://{self._address}:{HTTP_PORT}/device\r\n\r\n"
        async with await asyncio.start_server(self._serve, self._address, HTTP_PORT):
            print("ready", flush=True)
            while True:
                search, searcher = await loop.sock_recvfrom(discovery, 2048)
                if DEVICE.encode() in search:
                    with suppress(OSError):  # The switch passes on searches from other networks too.
                        discovery.sendto(answer.encode(), searcher)

    async def _serve(self, reader: StreamReader, writer: StreamWriter) -> None:
        request = await read_request(reader)
        if request.path != "/control":
            respond(writer, list_of_actions() if request.path == "/actions" else device_description())
            return
        call = ElementTree.fromstring(request.body).findall("{*}Body/*")[0]
        action = call.tag.removeprefix(f"{{{SERVICE}}}")
        results = self._do(action, {argument.tag: argument.text or "" for argument in call})
        if results is None or request.headers["SOAPAction"] != f'"{SERVICE}#{action}"':
            respond(writer, status="500 Internal Server Error")
            return
        fields = "".join(element(*result) for result in results.items())
        body = f'<s:Body><u:{action}Response xmlns:u="{SERVICE}">{fields}</u:{action}Response></s:Body>'
        respond(writer, f'<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/">{body}</s:Envelope>')

    def _do(self, action: str, arguments: dict[str, str]) -> dict[str, str] | None:
        """Performs a UPnP action, and returns its results, or None if it fails."""
        if tuple(arguments) != ACTIONS.get(action, ()):
            return None
        port = arguments.get("NewExternalPort", "")
        match action:
            case "GetExternalIPAddress":
                return {"NewExternalIPAddress": PUBLIC_ADDRESS}
            case "AddPortMapping":
                self._mappings[port] = {name: arguments[name] for name in MAPPING_VALUE}
                print("opened", port, flush=True)
                return {}
            case "GetSpecificPortMappingEntry":
                return self._mappings.get(port)
            case "GetGenericPortMappingEntry" if (index := int(arguments["NewPortMappingIndex"])) < len(self._mappings):
                port = list(self._mappings)[index]
                return {"NewExternalPort": port, **self._mappings[port]}
            case "DeletePortMapping" if self._closes_ports and port in self._mappings:
                del self._mappings[port]
                print("closed", port, flush=True)
                return {}
        return None


@click.command()
@click.argument("address")
@click.option("--keep-open", is_flag=True, help="Refuse to close a port.")
def main(address: str, keep_open: bool) -> None:
    """Answers at ADDRESS, which is the machine's own."""
    asyncio.run(Router(address, closes_ports=not keep_open).run())


if __name__ == "__main__":
    main()

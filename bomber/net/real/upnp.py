"""Finding the routers on this network and calling them, by UPnP. These functions wait for the answer."""

import re
import socket
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from urllib.parse import urljoin, urlsplit
from xml.etree import ElementTree

DISCOVERY_GROUP = "239.255.255.250", 1900
SEARCH = (
    b'M-SEARCH * HTTP/1.1\r\nHOST: 239.255.255.250:1900\r\nMAN: "ssdp:discover"\r\nMX: 1\r\n'
    b"ST: urn:schemas-upnp-org:device:InternetGatewayDevice:1\r\n\r\n"
)
LOCATION = re.compile(r"^location:[ \t]*(\S+)", re.IGNORECASE | re.MULTILINE)
CONNECTION_SERVICE = re.compile(r"urn:schemas-upnp-org:service:WAN(IP|PPP)Connection:\d")
SOAP = "http://schemas.xmlsoap.org/soap"
# "MX: 1" lets a device take up to a second to answer, so the search lasts a little longer.
SEARCH_SECONDS, ANSWER_SECONDS = 1.2, 2
LARGEST_ANSWER, LARGEST_DATAGRAM = 2**18, 2048  # In bytes.


class RouterError(Exception):
    """A router refused, did not answer, or made no sense."""


@dataclass(frozen=True)
class Router:
    ip: str
    control_url: str
    service: str

    def call(self, action: str, **arguments: object) -> dict[str, str]:
        """Returns the action's results by name. Raises RouterError."""
        fields = "".join(f"<{name}>{value}</{name}>" for name, value in arguments.items())
        body = (
            f'<?xml version="1.0"?><s:Envelope xmlns:s="{SOAP}/envelope/" s:encodingStyle="{SOAP}/encoding/">'
            f'<s:Body><u:{action} xmlns:u="{self.service}">{fields}</u:{action}></s:Body></s:Envelope>'
        )
        headers = {"Content-Type": 'text/xml; charset="utf-8"', "SOAPAction": f'"{self.service}#{action}"'}
        results = _fetch_xml(self.ip, self.control_url, body, headers).findall("{*}Body/*/*")
        # ElementTree writes a tag as "{namespace}name", and only the name is kept.
        return {result.tag.rpartition("}")[2]: (result.text or "").strip() for result in results}


def find_routers() -> Iterator[Router]:
    """Yields each router as it answers. A device that is no router, or whose answer makes no sense, is skipped."""
    for ip, description_url in _search():
        with suppress(RouterError, ValueError):
            for service in _fetch_xml(ip, description_url).iterfind(".//{*}service"):
                if CONNECTION_SERVICE.fullmatch(kind := service.findtext("{*}serviceType", "").strip()):
                    yield Router(ip, urljoin(description_url, service.findtext("{*}controlURL", "").strip()), kind)


def _search() -> Iterator[tuple[str, str]]:
    """Yields the IP address of each device that answers in time, and the URL of its description."""
    deadline = time.monotonic() + SEARCH_SECONDS
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as searcher:
        searcher.sendto(SEARCH, DISCOVERY_GROUP)
        while (seconds_left := deadline - time.monotonic()) > 0:
            searcher.settimeout(seconds_left)
            answer, (ip, _port) = searcher.recvfrom(LARGEST_DATAGRAM)
            if location := LOCATION.search(answer.decode(errors="replace")):
                yield ip, location[1]


def _fetch_xml(
    ip: str, url: str, body: str | None = None, headers: dict[str, str] | None = None
) -> ElementTree.Element:
    """Asks the device at that IP address, whatever host the URL names, so that it can't send the game elsewhere."""
    try:
        parts = urlsplit(url)
        path = parts._replace(scheme="", netloc="").geturl()
        with closing(HTTPConnection(ip, parts.port, timeout=ANSWER_SECONDS)) as connection:
            connection.request("POST" if body else "GET", path, body, headers or {})
            response = connection.getresponse()
            if response.status != HTTPStatus.OK:
                raise RouterError(response.reason)
            return ElementTree.fromstring(response.read(LARGEST_ANSWER))
    # ElementTree raises LookupError if the XML names an unknown encoding.
    except (OSError, ValueError, LookupError, HTTPException, ElementTree.ParseError) as error:
        raise RouterError(str(error)) from error

"""The little HTTP that the stand-in relay and the stand-in router need."""

from asyncio import StreamReader, StreamWriter
from dataclasses import dataclass
from email import message_from_bytes
from email.message import Message


@dataclass(frozen=True)
class Request:
    path: str
    headers: Message
    body: bytes


async def read_request(reader: StreamReader) -> Request:
    first_line, _, rest = (await reader.readuntil(b"\r\n\r\n")).partition(b"\r\n")
    headers = message_from_bytes(rest)
    body = await reader.readexactly(int(headers.get("Content-Length", 0)))
    return Request(first_line.split()[1].decode(), headers, body)


def respond(writer: StreamWriter, text: str = "", status: str = "200 OK") -> None:
    head = f"HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {len(text.encode())}\r\n\r\n"
    writer.write(f"{head}{text}".encode())
    writer.close()

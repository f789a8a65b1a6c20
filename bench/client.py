"""A browser's connections and cookies, light enough for a thousand to share the server's cores."""

import asyncio
import re
from typing import NamedTuple

import brotli

CONNECTIONS = 6  # What a browser opens to one host.


class Answer(NamedTuple):
    status: int
    coding: str
    sent: bytes

    @property
    def text(self) -> str:
        if self.coding == "br":
            return brotli.decompress(self.sent).decode()
        return self.sent.decode()


class Browser:
    """Talks to a server on this machine."""

    def __init__(self) -> None:
        self.cookies: dict[str, str] = {}
        self.lines: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def connect(self, port: int) -> None:
        for _ in range(CONNECTIONS):
            self.lines.append(await asyncio.open_connection("127.0.0.1", port))

    def close(self) -> None:
        for _, writer in self.lines:
            writer.close()

    async def request(self, path: str, form: str = "", line: int = 0, coding: str = "br") -> Answer:
        """A GET or, with a form, htmx's POST."""
        reader, writer = self.lines[line]
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = ["Host: localhost", f"Accept-Encoding: {coding}", f"Cookie: {cookies}"]
        method = "GET"
        if form:
            method = "POST"
            headers.append("HX-Request: true")
            headers.append("Content-Type: application/x-www-form-urlencoded")
            headers.append(f"Content-Length: {len(form)}")
        writer.write("\r\n".join([f"{method} {path} HTTP/1.1", *headers, "", form]).encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        self.cookies.update(re.findall(r"(?i)set-cookie: ([^=]+)=([^;]*)", head))
        body = await reader.readexactly(int(_header(head, "content-length") or 0))
        return Answer(int(head.split()[1]), _header(head, "content-encoding"), body)


def _header(head: str, name: str) -> str:
    found = re.search(rf"(?im)^{name}: (\S+)", head)
    return found[1] if found else ""

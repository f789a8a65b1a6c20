"""The site's WSGI application behind an event loop, where an idle or slow client costs no thread.

General adapters give all requests one unbounded queue, which a locked database fills.
"""

import sys
from collections.abc import Awaitable, Callable
from contextlib import closing
from io import BytesIO
from typing import Any, NamedTuple
from urllib.parse import unquote, unquote_to_bytes

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection
from django.template.loader import render_to_string
from django.urls import reverse

from game.text import say

from .lanes import Lane

Message = dict[str, Any]


class Answer(NamedTuple):
    """A whole response."""

    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


class Bridge:
    """An ASGI application. It reads a whole request, and runs it in the lane for its kind."""

    def __init__(self, application: WSGIHandler, threads: int, max_body: int) -> None:
        self.application, self.max_body = application, max_body
        # SQLite has one writer at a time, and a queue is far cheaper than polling for its lock.
        self.actions = Lane("actions", 1 if connection.vendor == "sqlite" else threads)
        self.pages = Lane("pages", threads)
        self.sections = {
            _section(settings.STATIC_URL): Lane("files", 1),
            _section(reverse("health")): Lane("health checks", 1),
            _section(reverse("admin:index")): Lane("admin pages", 2),
        }
        self.workshop = _local(reverse("workshop"))  # Its form writes nothing.
        words = {"heading": say("busy-heading"), "message": say("busy")}
        self.busy_page = _busy("html", render_to_string("pages/error.html", words))
        self.busy_line = _busy("plain", words["message"])

    async def __call__(
        self,
        scope: Message,
        receive: Callable[[], Awaitable[Message]],
        send: Callable[[Message], Awaitable[None]],
    ) -> None:
        body, more = b"", True
        while more and len(body) <= self.max_body:  # Django refuses what is larger.
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body, more = body + message["body"], message["more_body"]
        answer = await self._lane(scope).run(lambda: self._answer(_environ(scope, body)))
        if not answer:
            answer = self.busy_line if b"hx-request" in dict(scope["headers"]) else self.busy_page
        status, headers, body = answer
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    def _lane(self, scope: Message) -> Lane:
        acting = scope["method"] == "POST" and _local(scope["path"]) != self.workshop
        return self.sections.get(_section(scope["path"]), self.actions if acting else self.pages)

    def _answer(self, environ: Message) -> Answer:
        head: list[Any] = []
        response = self.application(environ, lambda *given: head.extend(given))  # type: ignore[arg-type]
        with closing(response):
            body = b"".join(response)
        headers = [(name.encode(), value.strip().encode("latin-1")) for name, value in head[1]]
        if "Content-Length" not in response and response.status_code not in (204, 304):
            headers.append((b"Content-Length", b"%d" % len(body)))
        return Answer(response.status_code, headers, body)


def _local(path: str) -> str:
    """A path without the one that the site is under, or its outer slashes."""
    return unquote(path).removeprefix(f"{settings.FORCE_SCRIPT_NAME or ''}/").strip("/")


def _section(path: str) -> str:
    return _local(path).partition("/")[0]


def _busy(kind: str, text: str) -> Answer:
    headers = {
        "Content-Type": f"text/{kind}; charset=utf-8",
        "Content-Length": str(len(text.encode())),
        "Cache-Control": "no-store",
        "Retry-After": "5",
    }
    return Answer(
        503, [(key.encode(), each.encode()) for key, each in headers.items()], text.encode()
    )


def _environ(scope: Message, body: bytes) -> Message:
    host, port = scope["server"] or ("localhost", 0)
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_LENGTH": str(len(body)),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.url_scheme": "http",
        "wsgi.input": BytesIO(body),
        "wsgi.errors": sys.stderr,
    }
    for name, given in scope["headers"]:
        if b"_" in name:  # It could pass for one that the proxy sets.
            continue
        key, value = name.decode("latin-1").upper().replace("-", "_"), given.decode("latin-1")
        key = key if key == "CONTENT_TYPE" else f"HTTP_{key}"
        joiner = "; " if key == "HTTP_COOKIE" else ", "
        environ[key] = f"{environ[key]}{joiner}{value}" if key in environ else value
    return environ

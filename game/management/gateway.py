"""The ASGI application that `serve` runs: it sends each request to the site by its own lane.

Requests are read and answers are sent on the event loop, so a slow client holds no thread.
"""

import asyncio
import string
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import cache, partial
from io import BytesIO
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, unquote_to_bytes

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.db import connection
from django.urls import reverse, set_script_prefix
from django.utils import translation
from django.utils.encoding import repercent_broken_unicode

from game.display import languages
from game.display.errors import error_page
from game.text import say

from .lanes import BusyError, Lane

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

MAX_BODY = 1024 * 1024  # No more of a body is kept. Django refuses a longer one.
BODY_PATIENCE = 75  # Seconds that a body may take to come.


class Answer(NamedTuple):
    """A whole response."""

    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


class Gateway:
    """Runs a WSGI application, with threads apart for each kind of request."""

    def __init__(self, site: Any) -> None:
        self.site = site
        self.lanes = {lane.name: lane for lane in _lanes()}
        self.lane_names = {
            _section(settings.STATIC_URL): "files",
            _section(reverse("manifest")): "offline files",
            _section(reverse("worker")): "offline files",
            _section(reverse("shell")): "offline files",
            _section(reverse("health")): "health checks",
            _section(reverse("admin:index")): "admin pages",
        }
        self.read_only_forms = {_local(reverse("workshop")), _local(reverse("new-set"))}

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        answer = await self._answer(scope, receive)
        await send(
            {"type": "http.response.start", "status": answer.status, "headers": answer.headers}
        )
        await send({"type": "http.response.body", "body": answer.body})

    async def _answer(self, scope: Message, receive: Receive) -> Answer:
        lane = self.lanes[self._lane_name(scope)]
        try:
            body = await _read(receive)
            return await lane.run(partial(_respond, self.site, scope, body))
        except (TimeoutError, EOFError):
            return Answer(408, [(b"connection", b"close")], b"")
        except BusyError:
            request = WSGIRequest(_environ(scope, b""))
            language = languages.language_for(request)
            if lane.name == "admin pages":
                language = languages.ENGLISH
            if "HX-Request" in request.headers:
                return _busy_line(language.code)
            return _busy_page(language.code, posted=request.method == "POST")

    def _lane_name(self, scope: Message) -> str:
        path = _local(scope["path"])
        if path.startswith("offline/puzzle/"):  # It deals a puzzle, as a page does.
            return "pages"
        if name := self.lane_names.get(_section(scope["path"])):
            return name
        if path.startswith("check/"):  # Its form stores nothing.
            return "pages"
        if scope["method"] == "POST" and path not in self.read_only_forms:
            return "actions"
        return "pages"


def _lanes() -> list[Lane]:
    # SQLite has one writer at a time, and a queue is far cheaper than polling for its lock.
    writers = 1 if connection.vendor == "sqlite" else 4
    return [
        Lane("files", threads=1),
        Lane("offline files", threads=1),
        Lane("pages", threads=4, patience=10),  # Long enough for a crowd that opens one link.
        Lane("actions", threads=writers, patience=2),  # The page gives up on an action at six.
        Lane("admin pages", threads=2, patience=10),
        Lane("health checks", threads=1, patience=2),
    ]


def _local(path: str) -> str:
    """A path without the one that the site is under, or its outer slashes."""
    return unquote(path).removeprefix(f"{settings.FORCE_SCRIPT_NAME or ''}/").strip("/")


def _section(path: str) -> str:
    return _local(path).partition("/")[0]


@cache
def _busy_page(language: str, posted: bool) -> Answer:
    set_script_prefix(settings.FORCE_SCRIPT_NAME or "/")
    with translation.override(language):
        return _busy("text/html", error_page(503, say("busy-heading"), say("busy"), posted))


@cache
def _busy_line(language: str) -> Answer:
    with translation.override(language):
        return _busy("text/plain", say("busy"))


def _busy(kind: str, text: str) -> Answer:
    headers = [
        (b"content-type", f"{kind}; charset=utf-8".encode()),
        (b"cache-control", b"no-store"),
        (b"retry-after", b"5"),
    ]
    return Answer(503, headers, text.encode())


async def _read(receive: Receive) -> bytes:
    """A request's body. Raises EOFError if the client goes, and TimeoutError if it stalls."""
    body = bytearray()
    async with asyncio.timeout(BODY_PATIENCE):
        while len(body) <= MAX_BODY:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise EOFError
            body += message["body"]
            if not message["more_body"]:
                break
    return bytes(body)


def _cleaned(scope: Message, body: bytes) -> Any:
    """The request as Django needs it from WSGI."""
    # In WSGI, a header with an underscore could pass for one that the proxy sets.
    headers = [
        (name, value)
        for name, value in scope["headers"]
        if b"_" not in name and name != b"content-length"
    ]
    headers.append((b"content-length", str(len(body)).encode()))  # A chunked body states none.
    path = repercent_broken_unicode(unquote_to_bytes(scope["raw_path"])).decode()
    query = quote(scope["query_string"], safe=string.punctuation).encode()
    return scope | {"headers": headers, "path": path, "query_string": query}


def _environ(scope: Message, body: bytes) -> Any:
    stream: Any = BytesIO(body)
    return build_environ(_cleaned(scope, body), stream)


def _respond(site: Any, scope: Any, body: bytes) -> Answer:
    """The WSGI application's whole answer to a request that has been read.

    a2wsgi's own middleware would wait on the event loop four times for each.
    """
    headers: list[tuple[str, str]] = []
    environ = _environ(scope, body)
    with closing(site(environ, lambda status, given: headers.extend(given))) as response:
        content = b"".join(response)
    encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
    return Answer(response.status_code, encoded, content)

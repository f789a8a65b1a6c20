"""The pack: every page and file that the service worker caches, sent as one answer."""

import json
import re
from functools import cache
from pathlib import Path
from typing import TypedDict
from urllib.parse import urljoin

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.staticfiles import finders
from django.http import HttpRequest
from django.urls import resolve, reverse
from django.utils import translation

from game.engine.levels import GAMES

FILE_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# A file's name, as an attribute, an import or a stylesheet's url() gives it.
FILE_NAME = re.compile(r"""["'(]([^\s"'()]+\.(?:css|js|svg))["')]""")


class Entry(TypedDict):
    type: str
    text: str


class OfflineCopyRequest(HttpRequest):
    """A request by nobody, so that no cached page holds anything of a player's."""

    for_offline_copy = True  # Templates read this.

    def __init__(self, url: str) -> None:
        super().__init__()
        self.method = "GET"
        self.path = url
        self.session = SessionStore()

    def get_host(self) -> str:
        return "localhost"  # It shows only in link previews, which no cached page is read for.


def page_urls() -> list[str]:
    """The pages that are cached as themselves. The shell stands in for all others."""
    urls = [reverse(name) for name in ("home", "voyage", "classics", "rules")]
    return urls + [reverse("rules", args=[game]) for game in GAMES]


def _page(url: str) -> Entry:
    match = resolve(url.replace(reverse("home"), "/", 1))
    response = match.func(OfflineCopyRequest(url), *match.args, **match.kwargs)
    return {"type": response["Content-Type"], "text": response.text}


def _static_file(url: str) -> Entry | None:
    """The static file at a URL, if there is one. Only collected files have hashed names."""
    if not url.startswith(settings.STATIC_URL):
        return None
    name = url.removeprefix(settings.STATIC_URL)
    path = Path(finders.find(name) or settings.STATIC_ROOT / name)
    if not path.is_file():
        return None
    return {"type": f"{FILE_TYPES[path.suffix]}; charset=utf-8", "text": path.read_text("utf-8")}


@cache
def contents(language: str) -> dict[str, Entry]:
    """The cached pages, the files that they name, and the files that those name, by URL."""
    with translation.override(language):
        entries = {url: _page(url) for url in (*page_urls(), reverse("shell"), reverse("manifest"))}
    unread = list(entries)
    while unread:
        reading = unread.pop()
        for name in FILE_NAME.findall(entries[reading]["text"]):
            url = urljoin(reading, name)
            if url not in entries and (entry := _static_file(url)):
                entries[url] = entry
                unread.append(url)
    return entries


@cache
def as_json(language: str) -> bytes:
    """The pack as it is sent."""
    return json.dumps(contents(language), ensure_ascii=False).encode()

"""Which release this is. Pages, answers and the service worker all carry the same name for it."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest

from riverreckoning.assets import fingerprint

HEADER = "River-Release"  # On every answer, and on every request that a page's scripts make.
GAME = Path(__file__).parent.parent


@cache
def release() -> str:
    """A short hash of all that decides what a page holds."""
    digest = sha256(fingerprint().encode())
    digest.update(repr([settings.PUBLIC_URL, settings.FRAME_ANCESTORS]).encode())
    templates = (settings.ASSETS / "templates").rglob("*.html")
    for path in sorted([*templates, *GAME.rglob("*.py"), *GAME.rglob("*.ftl")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def from_another_release(request: HttpRequest) -> bool:
    """Whether a page of another release sent this. Only browsers send these headers."""
    by_htmx = "HX-Current-URL" in request.headers
    by_fetch = request.headers.get("Sec-Fetch-Dest") == "empty"
    return (by_htmx or by_fetch) and request.headers.get(HEADER) != release()

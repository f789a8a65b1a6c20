"""The service worker, and the list of what it caches."""

import json
from functools import cache
from hashlib import sha256

from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse, reverse_lazy

from game.display.art import drawings
from game.engine.levels import GAMES
from game.text.sentences import language, sources

from .data import twin_data

SHELL = reverse_lazy("shell")
PAGES = [
    reverse_lazy("home"),
    reverse_lazy("voyage"),
    reverse_lazy("classics"),
    reverse_lazy("rules"),
    *(reverse_lazy("rules", args=[game]) for game in GAMES),
]
MANIFEST = reverse_lazy("manifest")
FILES = ("css/*", "js/**/*.js", "vendor/*.js", "art/icon.svg", "art/icon-*.png")
ONLINE_ONLY = (
    "erase.js",
    "no-script.css",
    "online.js",
    "worker.js",
    "workshop.js",
    "review.css",
    "admin.css",
    "sketch.css",
    "admin.js",
    "worksheet.css",
)


@cache
def worker_script() -> str:
    """The service worker. Its text changes whenever anything that it caches does."""
    folder = settings.ASSETS / "static"
    paths = sorted(path for pattern in FILES for path in folder.glob(pattern))
    paths = [path for path in paths if path.name not in ONLINE_ONLY]
    release = sha256(json.dumps([twin_data(), drawings(), sources(language())]).encode())
    release.update(repr(settings.FRAME_ANCESTORS).encode())  # Cached pages keep their headers.
    for path in (*paths, *sorted((settings.ASSETS / "templates").rglob("*.html"))):
        release.update(path.read_bytes())
    files = [MANIFEST, *(static(path.relative_to(folder).as_posix()) for path in paths)]
    plan = {
        "release": release.hexdigest()[:16],
        "shell": SHELL,
        "pages": PAGES,
        "files": files,
        "home": reverse("home"),
        "admin": reverse("admin:index"),
        "playable": (*GAMES, "classic", "workshop", "daily", "go"),
    }
    script = (folder / "js/worker.js").read_text("utf-8")
    return f"const PLAN = {json.dumps(plan, default=str)};\n{script}"

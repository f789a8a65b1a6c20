"""The service worker: static/js/worker.js, after the values that it needs."""

import json
from functools import cache

from django.conf import settings
from django.urls import reverse

from game.engine.levels import GAMES

from . import pack
from .release import release

PLAYABLE = (*GAMES, "classic", "workshop", "daily", "go")  # How the shell's addresses begin.


@cache
def worker_script(language: str) -> str:
    """Its text changes with the release and the language, which makes a browser install it anew."""
    pages = pack.page_urls()
    plan = {
        "release": release(),
        "language": language,
        "pack": reverse("pack"),
        "shell": reverse("shell"),
        "pages": pages,
        "files": [url for url in pack.contents(language) if url not in (*pages, reverse("shell"))],
        "home": reverse("home"),
        "admin": reverse("admin:index"),
        "playable": PLAYABLE,
    }
    script = (settings.ASSETS / "static/js/worker.js").read_text("utf-8")
    return f"const PLAN = {json.dumps(plan)};\n{script}"

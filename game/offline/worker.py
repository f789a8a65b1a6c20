"""The service worker: static/js/worker.js, after the values that it needs."""

import json
from functools import cache

from django.conf import settings
from django.urls import reverse

from game.display.languages import Language
from game.engine.levels import GAMES

from . import pack
from .release import release

PLAYABLE = (*GAMES, "classic", "workshop", "daily", "go")  # How the shell's addresses begin.


@cache
def worker_script(language: Language) -> str:
    """Its text changes with the release and the language, which makes a browser install it anew."""
    pages = pack.page_urls()
    not_files = (*pages, reverse("shell"))
    files = [url for url in pack.contents(language.code) if url not in not_files]
    plan = {
        "release": release(),
        "language": language.folder,
        "manifest": reverse("manifest"),
        "pack": reverse("pack"),
        "shell": reverse("shell"),
        "pages": pages,
        "files": files,
        "home": reverse("home"),
        "admin": reverse("admin:index"),
        "playable": PLAYABLE,
    }
    script = (settings.ASSETS / "static/js/worker.js").read_text("utf-8")
    return f"const PLAN = {json.dumps(plan)};\n{script}"

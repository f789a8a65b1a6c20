"""What a browser keeps in order to play without the server."""

import json
from dataclasses import asdict
from functools import cache
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.templatetags.static import static

from game.display import board, narration
from game.engine import rounds, seeds, themes
from game.engine.levels import GAMES, LEVELS
from game.players import saves
from game.puzzles import dailies, pasting, seed_words
from game.puzzles.named import LESSON
from game.text import SENTENCES

SHELL = "/offline/"
PAGES = ["/", "/rules/", *(f"/rules/{game}/" for game in GAMES)]
MANIFEST = "/manifest.webmanifest"
FILES = ("css/*", "js/**/*.js", "vendor/*.js", "art/*.svg", "art/icon-*.png")
ONLINE_ONLY = ("online.js", "worker.js", "workshop.js", "admin.css", "worksheet.css")


def twin_data() -> dict[str, Any]:
    """Every value that the twin would otherwise have to repeat."""
    return {
        "sentences": SENTENCES,
        "levels": {key: asdict(level) for key, level in LEVELS.items()},
        "lesson": {"address": LESSON.address, "puzzle": asdict(LESSON.puzzle)},
        "themes": list(themes.THEMES.values()),
        "letters": themes.LETTERS,
        "shapes": themes.SHAPES,
        "separators": seeds.SEPARATORS,
        "trailers": seeds.TRAILERS,
        "max_seed": seeds.MAX_SEED,
        "max_trips": rounds.MAX_TRIPS,
        "adjectives": seed_words.ADJECTIVES,
        "animals": seed_words.ANIMALS,
        "patterns": pasting.PATTERNS,
        "wrappers": pasting.WRAPPERS,
        "months": pasting.MONTHS,
        "grace": dailies.GRACE.total_seconds() * 1000,
        "format": saves.FORMAT,
        "roomy": board.ROOMY,
        "tide_ahead": board.TIDE_AHEAD,
        "focus": board.FOCUS,
        "spoken_pairs": narration.SPOKEN_PAIRS,
        "loading": narration.LOADING,
        "moving": narration.MOVING,
    }


@cache
def worker_script() -> str:
    """The service worker. Its text changes whenever anything that it caches does."""
    folder = settings.ASSETS / "static"
    paths = sorted(path for pattern in FILES for path in folder.glob(pattern))
    paths = [path for path in paths if path.name not in ONLINE_ONLY]
    release = sha256(json.dumps(twin_data()).encode())
    for path in (*paths, *sorted((settings.ASSETS / "templates").rglob("*.html"))):
        release.update(path.read_bytes())
    files = [MANIFEST, *(static(path.relative_to(folder).as_posix()) for path in paths)]
    plan = {"release": release.hexdigest()[:16], "shell": SHELL, "pages": PAGES, "files": files}
    return f"const PLAN = {json.dumps(plan)};\n{(folder / 'js/worker.js').read_text('utf-8')}"

"""The values that the twin is given."""

from dataclasses import asdict
from typing import Any

from django.utils.translation import get_language

from game.display import board, links, narration
from game.engine import rounds, seeds, themes
from game.engine.levels import LEVELS
from game.players import saves
from game.puzzles import dailies, pasting, seed_words
from game.puzzles.named import LESSON
from game.text.sentences import catalogue, language


def twin_data() -> dict[str, Any]:
    """Every value that the twin would otherwise have to repeat."""
    return {
        "language": language(),
        "locale": get_language(),
        "sentences": catalogue(language(), "play") | catalogue(language(), "names"),
        "routes": {"home": links.url("home"), "review": links.prefix("review")},
        "links": {
            key: {"new_url": links.new_url(level), "rules_url": links.rules_url(level)}
            for key, level in (LEVELS | {"": None}).items()
        },
        "levels": {key: asdict(level) for key, level in LEVELS.items()},
        "lesson": {"address": LESSON.address, "puzzle": asdict(LESSON.puzzle)},
        "themes": list(themes.THEMES.values()),
        "letters": themes.LETTERS,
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
        "by_bank": narration.BY_BANK,
        "loading": narration.LOADING,
        "moving": narration.MOVING,
    }

"""The values that the twin is given."""

import re
from dataclasses import asdict
from typing import Any

from game.display import art, board, endings, links, moods, narration, notice, places, scene
from game.engine import rounds, seeds, themes
from game.engine.kinds import KINDS
from game.engine.levels import GAMES, LEVELS
from game.engine.shore_stories import shore_stories_data
from game.engine.stories import stories_data
from game.players import saves
from game.puzzles import dailies, pasting, seed_labels, seed_words, voyage
from game.puzzles.classics import every_classic
from game.puzzles.named import NamedPuzzle
from game.text import dates, joined, names, phrases, say
from game.text.folders import ENGLISH, fallbacks, language, locale, sources
from game.text.sentences import TYPED_SLOTS

from . import characters

PLAY_FILES = "play/*.ftl"
# The twin has lists and forms from `_grammar`, so a language need not have English's.
MESSAGE_KEY = re.compile(r"^(?!list-|forms\b)([a-zA-Z][\w-]*) *=", re.MULTILINE)


def puzzle_data(named: NamedPuzzle) -> dict[str, Any]:
    """A puzzle that the twin cannot deal for itself."""
    kept = ("address", "game", "title", "subtitle", "names", "seed", "guided")
    fields = {name: getattr(named, name) for name in kept}
    return fields | {"arts": art.item_arts(named), "puzzle": named.puzzle.as_data()}


def _grammar(code: str) -> dict[str, Any]:
    """A language's names, forms and lists. Browsers' own copies of CLDR differ from ours."""
    direction = locale(code).text_direction
    attributes = {name: each for name, each in names.attributes(code).items() if len(each) > 1}
    genders = {names.gender(code, name) for name in attributes} | {names.UNKNOWN}
    return {
        "attributes": attributes,
        "frames": {
            form: {gender: names.frame(code, form, gender) for gender in sorted(genders)}
            for form in names.forms(code)
        },
        "joints": phrases.joints(code),
        "sound_changes": phrases.sound_changes(code),
        "nothing": joined([]),
        "figure": [say("figure-opening"), say("figure-closing")],
        "sentence_gap": say("sentence-gap"),
        "contrary": names.CONTRARY[direction],
        "attached_and": names.ATTACHED_AND if direction == "rtl" else "",
        "typed_slots": TYPED_SLOTS,
    }


def _keys(code: str) -> set[str]:
    return set(MESSAGE_KEY.findall("\n".join(sources(code, PLAY_FILES))))


def _sentences(code: str) -> list[dict[str, Any]]:
    """A language's own sentences, and the English ones only if it has gaps."""
    needed = [code]
    if _keys(ENGLISH) - _keys(code):
        needed = fallbacks(code)
    return [{"locale": each, "sources": sources(each, PLAY_FILES)} for each in needed]


def twin_data() -> dict[str, Any]:
    """Every value that the twin would otherwise have to repeat."""
    return {
        "locale": language(),
        "sentences": _sentences(language()),
        "grammar": _grammar(language()),
        "calendar": dates.calendar_names(language()),
        "routes": {
            "home": links.url("home"),
            "review": links.prefix("review"),
            "voyage": links.url("voyage"),
            "sets": links.url("new-set"),
        },
        "new_urls": {key: links.new_url(key) for key in (*LEVELS, "classic", "workshop")},
        "rules_urls": {game: links.rules_url(game) for game in ("", *GAMES)},
        "levels": {key: asdict(level) for key, level in LEVELS.items()},
        "classics": {named.seed: puzzle_data(named) for named in every_classic()},
        "stories": stories_data(),
        "shore_stories": shore_stories_data(),
        "optional": {
            kind: [field for field, needed in rule.required().items() if not needed]
            for kind, rule in KINDS.items()
        },
        "voyage": voyage.STAGES,
        "after_link": endings.after_link(),
        "first_day": str(dailies.FIRST_DAY),
        "digits": scene.DIGITS,
        "name_widths": scene.NAME_WIDTHS,
        "typed_name_widths": scene.TYPED_NAME_WIDTHS,
        "first_wide_letter": scene.FIRST_WIDE_LETTER,
        "letter": notice.LETTER,
        "bridges": places.BRIDGES,
        "lights": places.LIGHTS,
        "theme_lights": [places.THEME_LIGHTS[theme] for theme in themes.THEMES],
        "game_lights": places.GAME_LIGHTS,
        "moods": moods.MOODS,
        "moods_by_field": moods.BY_FIELD,
        "prey": moods.PREY,
        "questions": board.QUESTIONS,
        "themes": list(themes.THEMES.values()),
        "letters": themes.LETTERS,
        "separators": seeds.SEPARATORS,
        "trailers": seeds.TRAILERS,
        "max_seed": seeds.MAX_SEED,
        "max_trips": rounds.MAX_TRIPS,
        "adjectives": seed_words.ADJECTIVES,
        "animals": seed_words.ANIMALS,
        "settled": characters.settled(),
        "patterns": pasting.PATTERNS,
        "seed_labels": seed_labels.patterns(),
        "wrappers": pasting.WRAPPERS,
        "daily_wording": pasting.daily_wording()._asdict(),
        "months": pasting.MONTHS,
        "grace": dailies.GRACE.total_seconds() * 1000,
        "format": saves.FORMAT,
        "roomy": notice.ROOMY,
        "focus": board.FOCUS,
        "spoken_pairs": narration.SPOKEN_PAIRS,
        "loading": narration.LOADING,
        "moving": narration.MOVING,
    }

"""The picture for a typed name: its own emoji, our drawing of it, or its initial."""

import re
import unicodedata
from collections import Counter
from functools import cache, lru_cache

from game.engine.themes import LETTERS
from game.reading.names import core, inflections
from game.reading.words import DRAWINGS, WORDS, words
from game.text.sentences import fallbacks, has_sentence, item_names, language

# A flag, a keycap, or any character with the selectors, skin tones and joined parts that follow it.
TRAIL = "[\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
CLUSTER = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|.\ufe0f?\u20e3|.{TRAIL}(?:\u200d.{TRAIL})*")


@cache
def _sprites(code: str) -> dict[str, list[str]]:
    """The sprites that each known name may mean, the likeliest first."""
    found: dict[str, list[str]] = {}
    for names in map(item_names, fallbacks(code)):
        for item, name in names.items():
            found.setdefault(core(name), []).append(item)
    return {core(name): [art] for art, names in DRAWINGS.items() for name in names.split()} | found


def drawing(name: str) -> str | None:
    """The id of our drawing of this name."""
    sprites, plain = _sprites(language()), core(name)
    form = next((form for form in (plain, *sorted(inflections(plain))) if form in sprites), None)
    return name if name in LETTERS else sprites[form][0] if form else None


def _emoji(name: str) -> str | None:
    for cluster in map(re.Match.group, CLUSTER.finditer(name)):
        symbol = cluster[0] > "\u218f" and unicodedata.category(cluster[0]) in ("So", "Cn")
        if symbol or cluster[-1] in "\ufe0f\u20e3":
            return f"={cluster}"
    return None


def _letters(name: str) -> list[str]:
    """A name's letters and digits with their accents, less any article."""
    said = [word for word in words(name) if word.key[:1].isalnum()] or words(name)
    if said[1:] and said[0].key in WORDS["article"] and said[1].key.isalpha() and name[1] != ".":
        said = said[1:]
    letters: list[str] = []
    for char in "".join(word.text for word in said):
        accent = letters and unicodedata.category(char)[0] == "M"
        letters.append(letters.pop() + char if accent else char)
    return letters


def _initials(names: list[str]) -> list[str]:
    """Each name's initial. Where two share one, a letter that tells them apart is added."""
    spelled = [_letters(name) for name in names]
    firsts = [each[0] if each[0].isdigit() else each[0].title() for each in spelled]
    found: list[str] = []
    for name, first, letters in zip(names, firsts, spelled, strict=True):
        rivals = [other for other, its in zip(spelled, firsts, strict=True) if its == first]
        rivals.remove(letters)
        if name.isdecimal() and len(name) < 3:
            found.append(name)
        elif rivals:
            rest = sorted(letters[1:], key=lambda each: sum(each in other for other in rivals))
            wide = unicodedata.east_asian_width(first[0]) in "WF"
            choices = [each if wide else first + each for each in rest] or [first]
            found.append(next((each for each in choices if each not in found), first))
        else:
            found.append(first)
    return found


@lru_cache(maxsize=256)
def _arts(names: tuple[str, ...], code: str) -> tuple[str, ...]:
    arts = [_emoji(name) or drawing(name) for name in names]
    for art, count in Counter(filter(None, arts)).items():
        if count > 1:  # Five sheep have a drawing each. Two goats would look alike.
            ids = (f"{art.removesuffix('-1')}-{number}" for number in range(1, 6))
            spare = [id_ for id_ in ids if has_sentence(f"name-{id_}")]
            spare = [each for each in spare if each == art or each not in arts]
            given = iter(spare if len(spare) >= count else ())
            arts = [next(given, None) if each == art else each for each in arts]
    if "wolf-2" in arts and "wolf-1" not in arts:  # One of a pack is drawn like the others.
        arts = ["wolf-1" if art == "wolf" else art for art in arts]
    plain = iter(_initials([name for name, art in zip(names, arts, strict=True) if not art]))
    return tuple(art or f"={next(plain)}" for art in arts)


def arts(names: tuple[str, ...]) -> tuple[str, ...]:
    """For each name, a sprite's id or, after "=", the text to draw.

    >>> arts(("Foxes", "🦖 Rex", "the élan", "Sam", "Sue"))
    ('fox', '=🦖', '=É', '=Sa', '=Su')
    """
    return _arts(names, language())

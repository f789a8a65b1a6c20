"""The picture for a typed name: its own emoji, our drawing of it, or its initial."""

import unicodedata
from collections import Counter
from functools import cache, lru_cache

import regex

from game.engine.themes import LETTERS
from game.reading.names import core, inflections
from game.reading.words import DRAWINGS, WORDS, key, words
from game.text import has_sentence
from game.text.folders import fallbacks, language, translations
from game.text.names import item_names

MOST_ALIKE = 5  # Drawings of one kind, such as `sheep-1` to `sheep-5`.


@cache
def _sprites(code: str) -> dict[str, str]:
    """The sprite that each known name means, in any language. This one and English come first."""
    found: dict[str, str] = {}
    for names in map(item_names, [*fallbacks(code), *translations()]):
        for item, name in names.items():
            found.setdefault(core(name), item)
    return {core(name): art for art, names in DRAWINGS.items() for name in names.split()} | found


def drawing(name: str) -> str | None:
    """The id of our drawing of this name."""
    if name in LETTERS:
        return name
    sprites = _sprites(language())
    for form in (core(name), *sorted(inflections(core(name)))):
        if form in sprites:
            return sprites[form]
    return None


def singular(name: str) -> str:
    """What one of several is called, if that is known, and otherwise the name as it is."""
    known = _sprites(language()).keys() | WORDS["countable"]
    *before, last = name.split()
    forms = sorted(form for form in inflections(last.casefold()) if key(form) in known)
    if not forms or key(last) in known:
        return name
    form = min(forms, key=len)
    if last.istitle():
        form = form.title()
    return " ".join([*before, form])


def _emoji(name: str) -> str | None:
    for cluster in regex.findall(r"\X", name):
        symbol = cluster[0] > "\u218f" and unicodedata.category(cluster[0]) in ("So", "Cn")
        if symbol or cluster[-1] in "\ufe0f\u20e3":
            return f"={cluster}"
    return None


def _letters(name: str) -> list[str]:
    """A name's letters and digits with their accents, less any article."""
    said = [word for word in words(name) if word.key[:1].isalnum()] or words(name)
    if said[1:] and said[0].key in WORDS["article"] and said[1].key.isalpha() and name[1] != ".":
        said = said[1:]
    return regex.findall(r"(?s).\p{M}*", "".join(word.text for word in said))


def _told_apart(first: str, letters: list[str], rivals: list[list[str]]) -> list[str]:
    """Ways to mark a name among others with its initial, the most telling first."""
    rest = sorted(letters[1:], key=lambda each: sum(each in other for other in rivals))
    if unicodedata.east_asian_width(first[0]) in "WF":
        return rest  # Two wide characters would not fit.
    return [first + each for each in rest]


def _initials(names: list[str]) -> list[str]:
    """Each name's initial. Where two share one, a letter that tells them apart is added."""
    spelled = [_letters(name) for name in names]
    firsts = [each[0].title() for each in spelled]
    found: list[str] = []
    for name, first, letters in zip(names, firsts, spelled, strict=True):
        rivals = [other for other, its in zip(spelled, firsts, strict=True) if its == first]
        rivals.remove(letters)
        if name.isdecimal() and len(name) < 3:
            found.append(name)
        elif rivals:
            unused = (each for each in _told_apart(first, letters, rivals) if each not in found)
            found.append(next(unused, first))
        else:
            found.append(first)
    return found


def _shared_out(arts: list[str | None], art: str) -> list[str | None]:
    """Those who would share a drawing get one each, as five sheep can, or else none."""
    ids = (f"{art.removesuffix('-1')}-{number + 1}" for number in range(MOST_ALIKE))
    drawn = [each for each in ids if has_sentence(f"name-{each}")]
    spare = [each for each in drawn if each == art or each not in arts]
    if len(spare) < arts.count(art):
        spare = []
    given = iter(spare)
    return [next(given, None) if each == art else each for each in arts]


def _numbered_alike(names: tuple[str, ...]) -> dict[str, tuple[str, str]]:
    """The names that differ from another only in a final number, each as its stem and number."""
    found = [regex.fullmatch(r"(.*\S) ([0-9]{1,2})", name) for name in names]
    parts = {each[0]: (each[1], each[2]) for each in found if each}
    stems = Counter(stem for stem, _ in parts.values())
    return {name: (stem, number) for name, (stem, number) in parts.items() if stems[stem] > 1}


def _distinct(names: list[str]) -> dict[str, str | None]:
    """For each name, an emoji or a drawing that no other has."""
    arts = [_emoji(name) or drawing(name) for name in names]
    for art, count in Counter(filter(None, arts)).items():
        if count > 1:
            arts = _shared_out(arts, art)
    if "wolf-2" in arts and "wolf-1" not in arts:  # One of a pack is drawn like the others.
        arts = ["wolf-1" if art == "wolf" else art for art in arts]
    return dict(zip(names, arts, strict=True))


@lru_cache(maxsize=256)
def _arts(names: tuple[str, ...], code: str) -> tuple[str, ...]:
    own = _distinct(list(names))
    numbered = {name: parts for name, parts in _numbered_alike(names).items() if not own[name]}
    # Those who are numbered share one picture, which is found as if they were one name.
    stems = {name: numbered[name][0] if name in numbered else name for name in names}
    drawn = _distinct(list(dict.fromkeys(stems.values())))
    plain = [stem for stem, art in drawn.items() if not art]
    lettered = dict(zip(plain, _initials(plain), strict=True))
    found = []
    for name in names:
        art = drawn[stems[name]] or f"={lettered[stems[name]]}"
        if name in numbered:
            art += f"#{numbered[name][1]}"
        found.append(art)
    return tuple(found)


def arts(names: tuple[str, ...]) -> tuple[str, ...]:
    """For each name, a sprite's id or, after "=", the text to draw. A number may follow "#".

    >>> arts(("Foxes", "🦖 Rex", "the élan", "Sam", "Sue"))
    ('fox', '=🦖', '=É', '=Sa', '=Su')
    """
    return _arts(names, language())

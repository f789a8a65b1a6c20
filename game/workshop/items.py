"""A pasted list of items: names in a line, one on each line, or a table's column."""

import re

from game.codec.checks import MAX_ITEMS, check_room
from game.puzzles.pictures import drawing, singular
from game.reading.names import core
from game.reading.words import MEASURE, NUMBERS, WORDS, key
from game.text import say

from .asking import Asker
from .figures import read_amount
from .lines import COUNTER, Line, is_label, lines, listing, split, unmarked, unquoted
from .tables import Entry, read_table

SPACED_AND = rf"(?:^| )(?:{'|'.join(map(re.escape, sorted(WORDS['and'])))}) "
# 和 is "and", except in 和尚, the monk of the Chinese puzzles.
CHINESE_AND = "(?<=.)(?!和尚)[和与與及跟](?=.)"
AND = rf"{SPACED_AND}|{CHINESE_AND}|(?<=[ァ-ー一-鿿])と(?=[ァ-ー一-鿿])|\bو(?=ال\w{{3}})"
MAYBE_AND = rf"{AND}|(?<=..)と(?=..)| و"  # These may be letters of a name.
SEPARATORS = (";", "\t", "[,、]", r" [/+·•] |\|")
LOOSE_SEPARATORS = rf"{MAYBE_AND}| or |\b(?:\d\d?|[a-z])[.)] |\. |[-/:・②-⑫]"
FULL_STOP = re.compile(r'(?:(?<=[\w"]{3})\.|(?<=[ァ-鿿])\.|(?<=.)。)$')  # "Sam B." keeps its own.
FIRST_MARKS = ("1 2", "a b", "i ii", key("أ ب"), "ア イ")
# A whole entry that begins as "A. Smith" or "1. FC Köln" does.
PREFIXED = re.compile(r'(?<![^,;])(?:(?<=[,;]) )?((?:[A-Z]|\d\d?)\. ([^,;\t"]+?))(?=[,;]|$)')
COUNT_FIRST = re.compile(
    rf"(?P<count>\w+?)(?: [x×] | |(?<=\d)(?:x |× ?)|{MEASURE}の?|(?<=\d)(?=[ァ-鿿]))(?P<name>\D.*)"
)
ARTICLE_OR_NUMBER = "|".join(sorted({*WORDS["article"], *NUMBERS}))
SENTENCE_START = rf"(?:.+ .+ (?=(?:{ARTICLE_OR_NUMBER}) )|\D+ (?=\d\d? ))(?=\w+ \D+$)"
SENTENCE_END = re.compile(rf"^(?:{SENTENCE_START}|[^\d十]+(?=[\d一二两三四五]{MEASURE}\w))(.+)")
COUNT_LAST = re.compile(
    rf"(?P<name>.+?)(?: x ?| ?[×(] ?| ?(?=.{MEASURE}))"
    rf"(?P<count>\d\d?|[一二两三四五六]){MEASURE}?\)?"
)


def _may_cross(label: str, others: list[str]) -> bool:
    """Whether a word such as "Predator" may be one of the names below it, and not their heading."""
    if key(label) not in WORDS["role"] or all(map(drawing, others)):
        return False
    return all(other[:1].isupper() == label[:1].isupper() for other in others)


def _without_headings(found: list[Line], asker: Asker) -> list[str]:
    """The lines, less those marked as headings, and a first that is a label or has no bullet."""
    headings = [line for line in found if line.heading]
    if len(found) > 2 and not re.search("[\t,;]", found[0].text):
        plain = [line for line in found if unmarked(line.text, counters=True) == line.text]
        first, *others = [line.text for line in found]
        labels = is_label(first) and not is_label(others[-1]) and not _may_cross(first, others)
        if plain == found[:1] or labels:
            headings.append(found[0])
    for line in dict.fromkeys(headings):
        asker.note("note-heading", line.text)
    return [line.text for line in found if line not in headings]


def _may_own_prefixes(prefixed: list[str], texts: list[str]) -> bool:
    """Whether these may begin with initials or a name's own number, and not count a list off."""
    entries = texts if len(texts) > 1 else split(texts[0], "[,;]")
    if all(entry[0].isdigit() for entry in prefixed):
        return any(entry and unmarked(entry) == entry for entry in entries)
    return [entry[0] for entry in prefixed[:2]] == ["A", "B"]


def _with_prefixes_settled(texts: list[str], asker: Asker) -> list[str]:
    """The lines, with quotes round names such as "A. Smith" if they are to keep their prefix."""
    found = [match for text in texts for match in PREFIXED.finditer(text)]
    if not found or not all(match[2][0].isupper() and not drawing(match[2]) for match in found):
        return texts
    whole = [match[1] for match in found]
    if not _may_own_prefixes(whole, texts):
        return texts
    labels = [listing([match[2] for match in found]), listing(whole)]
    if asker.choose(say("ask-several", text=listing(whole)), labels) == 0:
        return texts
    return [PREFIXED.sub(r'"\1"', text) for text in texts]


def _in_line(text: str, asker: Asker) -> list[str]:
    """The entries in one line of a plain list."""
    text = re.sub(r"^\((.*,.*)\)$|^\[(.*,.*)\]$", r"\1\2", unmarked(text))
    label = re.match(r"(.{1,40}?)(?::| -| are) ", text)
    if label and (is_label(label[1]) or re.fullmatch(r"[^,]+: .+,.+", text)):
        asker.note("note-heading", label[1])
        text = text[label.end() :]
    for separator in SEPARATORS:
        cells = [cell for cell in split(text, separator) if cell]
        if len(cells) > 1:
            last = [part for part in split(cells[-1], AND) if part]
            if len(last) > 1 and not all(map(drawing, last)):  # As in "fish and chips".
                asker.note("note-split", cells[-1])
            return [*cells[:-1], *last]
    return [text.removeprefix("and ").strip(",; \t")]


def _tidied(texts: list[str]) -> list[str]:
    """Entries without their bullets, the "a." or "1 -" that counts them off, or a full stop."""
    texts = [unmarked(text) for text in texts if not re.fullmatch(r"|\d+\.", text)]
    if len(texts) > 1 and all(text[:2] in ("✓ ", "✔ ", "✅ ") for text in texts):
        texts = [text[2:] for text in texts]
    marks = [key(found[1]) for found in map(COUNTER.match, texts) if found]
    counted = len(marks) == len(texts) and " ".join(marks[:2]) in FIRST_MARKS
    return [FULL_STOP.sub("", unmarked(text, counted)) for text in texts]


def _one_or_several(text: str, texts: list[str], alone: bool, asker: Asker) -> list[str]:
    """An entry that may hide several names, or a heading, is asked about."""
    readings = [[part] for part in split(text, ": ")[-1:0:-1] if part]
    if alone:
        parts = _tidied(split(text, LOOSE_SEPARATORS))
        if parts and all(part[0].isdigit() and core(part) for part in parts):
            return parts  # "3 wolves and 3 chicks", or only "3 wolves".
        readings.append(parts if len(parts) > 1 else _tidied(split(text, " ")))
    elif not any(unmarked(line, counters=True) == text for line in texts):
        readings.append(_tidied(split(text, MAYBE_AND)))
    options = {listing(each): each for each in (*readings, [text]) if each}
    if len(options) == 1:
        return [text]
    return list(options.values())[asker.choose(say("ask-several", text=text), list(options))]


def _is_countable(name: str) -> bool:
    """Whether this is known as something that comes in numbers."""
    return singular(name) != name or key(name) in WORDS["countable"] or bool(drawing(name))


def _group(entry: Entry, name: str, number: int) -> list[Entry]:
    """So many of an entry, numbered and in a group unless there is only one."""
    check_room(number)
    if number == 1 or not unquoted(name):
        return [entry._replace(name=name)]
    name = unquoted(name)
    return [entry._replace(name=f"{singular(name)} {at + 1}", group=name) for at in range(number)]


def _count_in(name: str) -> re.Match[str] | None:
    return COUNT_LAST.fullmatch(name) or COUNT_FIRST.fullmatch(name)


def _counted(entry: Entry, is_only_count: bool, asker: Asker) -> list[Entry]:
    """An entry such as "3 wolves" as a group of that many."""
    if entry.quantity:
        number = NUMBERS.get(key(entry.quantity)) or read_amount(entry.quantity)
        return _group(entry, entry.name, number)
    found = _count_in(entry.name)
    if not found:
        return [entry]
    name = found["name"]
    count = key(found["count"])
    if count in ("1", "one", "一"):
        if entry.name.endswith(name) and name[0].isupper() and not _is_countable(name):
            return [entry]  # As in "One Direction".
        if is_only_count and not _is_countable(name):  # As in 一只耳, or "one eye".
            readings = [name, entry.name]
            name = readings[asker.choose(say("ask-several", text=entry.name), readings)]
        return _group(entry, name, 1)
    number = int(count) if re.fullmatch("[0-9]{1,2}", count) else NUMBERS.get(count, 0)
    if number < 2 or number > 2 * MAX_ITEMS:  # "50 pence" is a name, and "13 hens" too many.
        return [entry]
    may_be_age = entry.name.endswith(f"({count})") and singular(name) == name  # "son (5)"
    if may_be_age or not _is_countable(name):  # As in "7 Up".
        labels = [say("ask-count-several", count=number, text=name), say("ask-count-name")]
        if asker.choose(say("ask-count", text=entry.name), labels) == 1:
            return [entry]
    return _group(entry, name, number)


def _with_groups(entries: list[Entry], asker: Asker) -> list[Entry]:
    """The entries, with counts made into groups, unless the numbers only count the entries off."""
    names = [entry.name for entry in entries]
    openings = [key(name.partition(" ")[0]) for name in names if " " in name]
    if len(names) > 1 and openings == [str(at + 1) for at in range(len(names))]:
        labels = [say("ask-numbers-list"), say("ask-numbers-quantity")]
        if asker.choose(say("ask-numbers", text=listing(names)), labels) == 0:
            return [entry._replace(name=entry.name.partition(" ")[2]) for entry in entries]
    units = {re.sub(r"^\d+ (?=\S)", "", name) for name in names}
    if len(names) > 1 and len(units) == 1 and not _is_countable(min(units)):
        return entries  # "2 kg, 5 kg" are names.
    counts = [found["count"] for found in map(_count_in, names) if found]
    is_only_count = sum(count.isdigit() or key(count) in NUMBERS for count in counts) == 1
    return [each for entry in entries for each in _counted(entry, is_only_count, asker)]


def _may_be_title(names: list[str], found: list[Line], pairs: str) -> bool:
    """Whether the first entry stands out from those on the lines below it."""
    first, *others = names
    if len(found) < 2 or len(others) < 2 or not found[0].text.startswith(first):
        return False
    if WORDS["title"] & set(key(first).split()) or (found[1].apart and not found[-1].apart):
        return True
    alone_unpaired = [name for name in names if core(name) not in pairs] == [first]
    alone_capital = [name for name in names if name[:1].isupper()] == [first]
    return alone_capital or (alone_unpaired and not first[:1].islower())


def _strays(names: list[str], found: list[Line], pairs: str) -> set[str]:
    """The entries that may be a title, a remark, a number or the boat."""
    strays = {name for name in names if is_label(name) or not core(name) or name.count(" ") > 3}
    if len(strays) == len(names):
        strays = set()
    strays |= {name for name in names if core(name) in WORDS["vessel"]}
    if SENTENCE_END.search(names[0]):
        strays.add(names[0])
    if _may_be_title(names, found, key(pairs)):
        strays.add(names[0])
    if len(names) > 2 and [line for line in found[1:] if line.apart] == found[-1:]:
        strays.add(found[-1].text)
    return {name for name in strays if not name.startswith('"')}


def _name_in(stray: str, asker: Asker) -> str:
    """The name to keep of a stray, if any. That of "A farmer has a wolf" is at its end."""
    labels = {"": say("ask-stray-out"), stray: say("ask-stray-in")}
    if ending := SENTENCE_END.search(stray):
        labels[ending[1]] = say("ask-stray-end", text=ending[1])
    return list(labels)[asker.choose(say("ask-stray", text=stray), list(labels.values()))]


def read_items(text: str, pairs: str, asker: Asker) -> list[Entry]:
    """The items in a list. `pairs` is any text pasted with it, in which a title is not named."""
    found = lines(text)
    texts = _with_prefixes_settled(_without_headings(found, asker), asker)
    if len(texts) == 1:
        texts = split(texts[0], ";")  # Its parts may hold commas, as lines may.
    entries = read_table(texts, asker)
    if not entries:
        names = _tidied([name for line in texts for name in _in_line(line, asker)])
        alone = len(names) == 1
        entries = [
            Entry(each) for name in names for each in _one_or_several(name, texts, alone, asker)
        ]
    if not entries:
        return []
    strays = _strays([entry.name for entry in entries], found, pairs)
    kept = []
    for entry in entries:
        if entry.name not in strays:
            kept.append(entry)
        elif name := _name_in(entry.name, asker):
            kept.append(entry._replace(name=name))
    return _with_groups(kept, asker)

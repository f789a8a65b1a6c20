"""A pasted list of items: names in a line, one on each line, or a table's column."""

import re

from game.codec.checks import MAX_ITEMS
from game.puzzles.pictures import drawing, singular
from game.reading.names import core
from game.reading.words import NUMBERS, WORDS, key
from game.text import say

from .asking import Asker
from .lines import COUNTER, Line, is_label, lines, listing, split, unmarked
from .tables import Entry, read_table

AND = rf"(?:^| )(?:{'|'.join(map(re.escape, sorted(WORDS['and'])))}) |[和与與及]"
SEPARATORS = (";", "\t", "[,、]", r" [/+·•] |\|")
LOOSE_SEPARATORS = rf"{AND}| or |\b(?:\d\d?|[a-z])[.)] |\. |[-/:]"
COUNT_FIRST = re.compile(r"(?P<count>\w+?)(?: ?[x×]? |[只个個匹名头位])(?P<name>\D.*)")
COUNT_LAST = re.compile(r"(?P<name>.+) (?:[x×] ?|\()(?P<count>\d\d?)\)?")


def _without_headings(found: list[Line], asker: Asker) -> list[str]:
    """The lines, less those marked as headings, and a first that is a label or has no bullet."""
    headings = [line for line in found if line.heading]
    if len(found) > 2 and not re.search("[\t,;]", found[0].text):
        plain = [line for line in found if unmarked(line.text, counters=True) == line.text]
        if plain == found[:1] or (is_label(found[0].text) and not is_label(found[-1].text)):
            headings.append(found[0])
    for line in dict.fromkeys(headings):
        asker.note("note-heading", line.text)
    return [line.text for line in found if line not in headings]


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
            return [*cells[:-1], *split(cells[-1], AND)]
    return [text.removeprefix("and ").strip(",; \t")]


def _tidied(texts: list[str]) -> list[str]:
    """Entries without their bullets, the "a." or "1 -" that counts them off, or a full stop."""
    texts = [unmarked(text) for text in texts if not re.fullmatch(r"|\d+\.", text)]
    marks = [key(found[1]) for found in map(COUNTER.match, texts) if found]
    counted = len(marks) == len(texts) and marks[:2] in (["a", "b"], ["i", "ii"], ["1", "2"])
    return [re.sub(r'(?<=[\w"]{3})[.。]$', "", unmarked(text, counted)) for text in texts]


def _one_or_several(text: str, texts: list[str], alone: bool, asker: Asker) -> list[str]:
    """An entry that may hide several names, or a heading, is asked about."""
    readings = [[part] for part in split(text, ": ")[-1:0:-1] if part]
    if alone:
        parts = _tidied(split(text, LOOSE_SEPARATORS))
        if parts and all(part[0].isdigit() and core(part) for part in parts):
            return parts  # "3 wolves and 3 chicks", or only "3 wolves".
        readings.append(parts if len(parts) > 1 else _tidied(split(text, " ")))
    elif not any(unmarked(line, counters=True) == text for line in texts):
        readings.append(_tidied(split(text, AND)))
    options = {listing(each): each for each in (*readings, [text]) if each}
    if len(options) == 1:
        return [text]
    return list(options.values())[asker.choose(say("ask-several", text=text), list(options))]


def _counted(entry: Entry) -> list[Entry]:
    """An entry such as "3 wolves" as a group of that many."""
    name = entry.name
    count = key(entry.quantity)
    found = COUNT_LAST.fullmatch(name) or COUNT_FIRST.fullmatch(name)
    if found and not count:
        name = found["name"]
        count = key(found["count"])
    number = int(count) if re.fullmatch("[0-9]{1,2}", count) else NUMBERS.get(count, 0)
    if count in ("1", "one"):
        return [entry._replace(name=name)]
    if number < 2 or number > 2 * MAX_ITEMS:  # "50 pence" is a name, and "13 hens" too many.
        return [entry]
    return [entry._replace(name=f"{singular(name)} {at + 1}", group=name) for at in range(number)]


def _with_groups(entries: list[Entry], asker: Asker) -> list[Entry]:
    """The entries, with counts made into groups, unless the numbers only count the entries off."""
    names = [entry.name for entry in entries]
    if len(names) > 1 and all(name.startswith(f"{at} ") for at, name in enumerate(names, 1)):
        labels = [say("ask-numbers-list"), say("ask-numbers-quantity")]
        if asker.choose(say("ask-numbers", text=listing(names)), labels) == 0:
            return [entry._replace(name=entry.name.partition(" ")[2]) for entry in entries]
    grouped = [each for entry in entries for each in _counted(entry)]
    distinct = len({entry.name for entry in grouped}) == len(grouped)  # "2 kg, 5 kg" are names.
    if not distinct:
        return entries
    for group in dict.fromkeys(entry.group for entry in grouped):
        if group and singular(group) == group and not drawing(group):
            asker.note("note-counted", group)
    return grouped


def _may_be_title(names: list[str], found: list[Line], pairs: str) -> bool:
    """Whether the first entry stands out from those on the lines below it."""
    first, *others = names
    if len(found) < 2 or len(others) < 2 or not found[0].text.startswith(first):
        return False
    if WORDS["title"] & set(key(first).split()) or (found[1].apart and not found[-1].apart):
        return True
    alone_unpaired = [name for name in names if core(name) not in pairs] == [first]
    return first[:1].isupper() and (
        alone_unpaired or not any(each[:1].isupper() for each in others)
    )


def _strays(names: list[str], found: list[Line], pairs: str) -> set[str]:
    """The entries that may be a title, a remark, a number or the boat."""
    strays = {name for name in names if is_label(name) or not core(name) or name.count(" ") > 3}
    if len(strays) == len(names):
        strays = set()
    strays |= {name for name in names if core(name) in WORDS["vessel"]}
    if _may_be_title(names, found, key(pairs)):
        strays.add(names[0])
    if len(names) > 2 and [line for line in found[1:] if line.apart] == found[-1:]:
        strays.add(found[-1].text)
    return {name for name in strays if not name.startswith('"')}


def read_items(text: str, pairs: str, asker: Asker) -> list[Entry]:
    """The items in a list. `pairs` is any text pasted with it, in which a title is not named."""
    found = lines(text)
    texts = _without_headings(found, asker)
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
    labels = [say("ask-stray-out"), say("ask-stray-in")]
    entries = [
        entry
        for entry in entries
        if entry.name not in strays or asker.choose(say("ask-stray", text=entry.name), labels)
    ]
    return _with_groups(entries, asker)

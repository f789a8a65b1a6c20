"""The names in a list of items."""

import re
import unicodedata

from game.codec.checks import MAX_ITEMS, ListError
from game.puzzles.pictures import drawing
from game.reading.lines import (
    BULLET,
    LETTER,
    MARKER,
    NUMBER,
    SEPARATORS,
    Line,
    cells,
    lines,
    uncounted,
    unmarked,
)
from game.reading.names import Mentions
from game.reading.words import WORDS, is_heading, key
from game.text import say

from .asking import Asker
from .tables import is_number, items_in, table_in

AND = r"and|&|y|e|et|und|en|och|og|i|и|ve|dan|و"
JOINER = rf"(?i) (?:{AND}|or|[-–—]) | ?[&+/|·•・和与と] ?"
HEADING = re.compile(r'([^":,;\t]*(?:[^":,;\t\d]| \d\d?(?=: ))):(?!/)\s?(.+)')
LEAD = re.compile(r"(?i)([\w ]{1,30}?) (?:are|has|have|with|[-–—=]) (?=[^,;]+[,;])")
BRACKETED = r"[(\[{]([^()\[\]{}]+)[)\]}]"
INLINE = re.compile(rf"(?i)(?<=[\s,;，、])(?=(?:{BULLET}|{NUMBER}|{LETTER})\s?[^\s,;])")
EMPTY = re.compile(
    r"[-–—=_]{1,2}|[•●☐]|\d\d?[.)]|(?i:etc\.?)|\.\.\.|…"
)  # A bullet with nothing after it.
MOST_CELLS = 150  # Each is looked for among the pairs.
ABBREVIATED = re.compile(r"(?i).*(?:\s\w|\b[js]r|\..*)\.")


def _parts(text: str) -> list[str]:
    """A line's entries, each without its marker."""
    runs = INLINE.split(text) if MARKER.match(text) else [text]
    if re.match(r"a\.[^,;]+ b\.", text):
        runs = re.split(r" (?=[b-l]\.)", text)
    found = (cell for run in runs for cell in cells(unmarked(run), "".join(SEPARATORS)))
    return [unmarked(cell) for cell in found if cell]


def _is_title(line: Line, rest: list[Line], paired: Mentions, asker: Asker) -> bool:
    """Whether a first line heads the list. Where only its look says so, this asks."""
    text, others = line.text, [part for each in rest for part in _parts(each.text)]
    if MARKER.match(text) or text[0] == '"' or len(others) < 2 or paired.count(text):
        return False
    if len(_parts(text)) > 1 or HEADING.fullmatch(text):
        return False
    texts = [each.text for each in rest]
    counted = not any(map(str.__eq__, texts, uncounted(texts)))
    worded = is_heading(text) and not all(map(is_heading, others[:2]))  # Unlike "Item 1, Item 2".
    if counted or worded or all(map(MARKER.match, texts)):
        asker.note("note-heading", text)
        return True
    looks = (
        len(others) > len(rest),
        line.apart and not rest[0].apart,
        len(text.split()) > 1 + max(len(other.split()) for other in others),
        text[0].isupper() and not any(other[0].isupper() for other in others),
        text.isupper() and not any(other.isupper() for other in others),
        WORDS["title"] & {*key(text).split()},
        len(text) > 2 and len(others) > 2 and all(other in paired for other in others),
    )
    return (
        any(looks)
        and text not in paired
        and not drawing(text)
        and asker.agrees("ask-heading", text)
    )


def _body(found: list[Line], paired: Mentions, asker: Asker) -> list[Line]:
    """The lines without their headings, other than a table's."""
    body = []
    for line in found:
        listed = len(_parts(line.text)) > 1 and not line.text.endswith(":")
        if line.heading and not listed and not paired.count(line.text.rstrip(":")):
            asker.note("note-heading", line.text)
        else:
            body.append(line._replace(text=line.text.removesuffix(":").rstrip()))
    for _ in range(3):  # A title, a class and a date, say.
        if body and _is_title(body[0], body[1:], paired, asker):
            del body[0]
    return body


def _unlabelled(text: str, paired: Mentions, asker: Asker) -> str:
    """A line without a label such as "Animals:", or brackets around it all."""
    label = HEADING.fullmatch(unmarked(text))
    if label and not paired.count(_parts(text)[0]):
        first, *more = _parts(label[2]) or [""]
        if is_number(label[2]) and label[1] not in paired:  # "Seats: 1", or "Total: 3".
            return "" if asker.agrees("ask-remark", text) else text
        if is_heading(label[1]) or (label[1] not in paired and (more or first in paired)):
            asker.note("note-heading", label[1])
            text = label[2]
        elif label[1] not in paired and asker.agrees("ask-heading", label[1]):
            text = label[2]
    elif (lead := LEAD.match(text)) and not paired.count(_parts(text)[0]):
        subject = {*key(lead[1]).split()}
        if is_heading(lead[1]) or subject & WORDS["ferryman"]:
            asker.note("note-heading", lead[0].strip())
            text = text[lead.end() :]
    wrapped = re.fullmatch(BRACKETED, text)
    return wrapped[1] if wrapped and len(_parts(wrapped[1])) > 1 else text


def _separated(entry: str, last: bool, alone: bool, paired: Mentions, asker: Asker) -> list[str]:
    """The names in an entry such as "goat and cabbage", which may be one or several."""
    if entry[0] == '"' and not re.search('" .*"', entry):
        return [entry]
    bare = re.sub(rf"(?i)^(?:{AND}) (?=\S)", "", entry)
    if entry.startswith("and ") or (last and (entry[0] == "&" or not paired.count(entry))):
        entry = bare
    if not ABBREVIATED.fullmatch(entry[-40:]) or alone:
        entry = entry.rstrip(".。") or entry
    parts = [part.strip() for part in re.split(JOINER, entry) if part.strip()]
    if alone and len(parts) == 1:
        parts = [part for part in cells(entry.replace(". ", " "), " -") if part]
    if not 2 <= len(parts) <= MOST_CELLS:
        return [entry]
    whole = paired.count(entry)
    apart = [part in paired and (not whole or paired.count(part) > whole) for part in parts]
    unclear = alone or (last and re.search(f"(?i) (?:{AND}) |.[和与と].", entry))
    if all(apart) or (any(apart) and (alone or (whole and unclear))):
        return parts
    return parts if unclear and asker.agrees("ask-several", entry) else [entry]


def _entries(text: str, paired: Mentions, asker: Asker) -> list[str]:
    body = _body(lines(text), paired, asker)
    texts = [_unlabelled(line.text, paired, asker) for line in body]
    if texts == [line.text for line in body] and (rows := table_in(body)):
        listed = [[unmarked(cell)] for cell in items_in(rows, body, paired, asker)]
    else:
        listed = [*filter(None, map(_parts, texts))]
        if body[1:] and body[0].heading and not any(part in paired for part in _parts(texts[0])):
            asker.note("note-heading", texts[0])
            listed = [*filter(None, map(_parts, texts[1:]))]
    listed = [line for line in listed if not all(map(EMPTY.fullmatch, line)) or line[0] in paired]
    flat = [entry for line in listed for entry in line]
    # Only a list written as a sentence ends in "goat and cabbage" or ", and cabbage".
    ends = [entry is line[-1] and len(line) > 1 for line in listed for entry in line]
    bare = uncounted(flat)
    if not any(paired.count(old) for old, new in zip(flat, bare, strict=True) if old != new):
        flat = bare
    return [
        name
        for entry, last in zip(flat, ends, strict=True)
        for name in _separated(entry, last, len(flat) == 1, paired, asker)
    ]


def _wanted(entries: list[str], paired: Mentions, asker: Asker) -> list[str]:
    """The entries without those that turn out to be no items."""
    numbers = [entry for entry in entries if is_number(entry) and entry not in paired]
    mixed = 2 <= len(entries) - len(numbers) <= len(numbers) + 1 and len(numbers) > 1
    if mixed and asker.agrees("ask-numbers", ", ".join(numbers)):
        entries = [entry for entry in entries if entry not in numbers]
    saved = all(entry[0] == '"' for entry in entries)  # A spreadsheet quotes its header too.
    headings = [
        e for e in entries if (e[0] != '"' or (saved and e is entries[0])) and is_heading(e)
    ]
    if len(entries) - len(headings) < 2:
        return entries  # "Item 1, item 2" are names.
    unwanted = {e for e in headings if e not in paired and asker.agrees("ask-heading", e)}
    loose = [entry for entry in entries if entry not in paired and entry not in unwanted]
    if len(loose) == 1 and loose[0][0] != '"':
        lengths = [len(entry.split()) for entry in entries if entry != loose[0]]
        if len(loose[0].split()) > max(lengths) + 1 and asker.agrees("ask-remark", loose[0]):
            unwanted.add(loose[0])
    return [entry for entry in entries if entry not in unwanted]


def entries(text: str, paired: Mentions, asker: Asker) -> list[str]:
    """A list's names as they were typed, with any quotes."""
    text = unicodedata.normalize("NFC", text)
    if (count := sum(len(_parts(line.text)) for line in lines(text))) > MOST_CELLS:
        raise ListError(say("items-too-many", count=count, most=MAX_ITEMS))
    return _wanted(_entries(text, paired, asker), paired, asker)

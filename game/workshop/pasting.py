"""Pasted lists fill a draft's rows and ticks. What cannot be taken yet stays in its box."""

from collections.abc import Mapping
from itertools import product

from game.codec.checks import MAX_ITEMS, UnfitError, check_each_name, check_room, folded
from game.puzzles.pictures import singular
from game.reading.names import Mention, Names, core
from game.reading.words import WORDS, key
from game.text import say

from .asking import Asker, Question
from .copies import has_example_rows, has_example_ticks
from .draft import TICK, Draft, pair_name
from .figures import read_tide
from .items import read_items
from .lines import unquoted
from .pairs import read_pairs
from .tables import Entry

LONGEST = {"items": 1000, "pairs": 5000, "hidden": 100}


def _text(draft: Draft, box: str) -> str:
    text = draft.settings[box].replace("\r\n", "\n")
    if len(text) > LONGEST[box]:
        raise UnfitError(say("paste-too-long", count=len(text), most=LONGEST[box]))
    return text


def _says_none(text: str) -> bool:
    return key(text.strip().strip(".")) in WORDS["none"]


def _may_row(name: str) -> bool:
    called = {core(name), core(name).partition(" ")[0]}  # As in "Farmer Joe".
    return name[0] != '"' and bool(called & WORDS["ferryman"] or core(name) in WORDS["person"])


def _without_ferryman(entries: list[Entry], draft: Draft, asker: Asker) -> tuple[list[Entry], str]:
    """The cargo and its seats, since the old riddle lists the ferryman with what he carries."""
    seats = draft.settings["tide"]
    found = [entry for entry in entries if _may_row(entry.name) and not entry.group]
    if draft.rowed or len(found) != 1 or len(entries) < 3:
        return entries, seats
    name = found[0].name
    cargo = [entry for entry in entries if entry != found[0]]
    tide = read_tide(seats)
    in_pairs = core(name) in key(draft.settings["pairs"][: LONGEST["pairs"]])
    if min(tide) == 1 and core(name) in WORDS["ferryman"] and not in_pairs:
        asker.note("note-ferryman", name)
        return cargo, seats
    outcomes = {"standing": (cargo, seats), "cargo": (entries, seats)}
    if min(tide) > 1:
        outcomes["seated"] = (cargo, ", ".join(str(each - 1) for each in tide))
    labels = [say(f"ask-ferryman-{answer}") for answer in outcomes]
    return list(outcomes.values())[asker.choose(say("ask-ferryman", text=name), labels)]


def _way_in(draft: Draft, names: list[str], asker: Asker) -> str:
    """Whether a list is to `add` to the rows, `replace` them or `rename` them."""
    old = {folded(name) for name in draft.names.values()}
    new = {folded(name) for name in names}
    if len(new) == 1 or not old:
        return "add"
    if old <= new or has_example_rows(draft):
        return "replace"
    ways = ["replace"]
    if len(old | new) <= MAX_ITEMS:
        ways.insert(0, "add")
    if len(names) == len(draft.names):
        ways.append("rename")
    labels = [say(f"ask-rows-{way}") for way in ways]
    return ways[asker.choose(say("ask-rows", count=len(names)), labels)]


def _rows_for(draft: Draft, names: list[str], way: str) -> list[str]:
    """A row for each name. A name that is there already keeps its row, and so all its marks."""
    known = {folded(name): row for row, name in draft.names.items()}
    rows = [known.get(folded(name)) for name in names]
    unmatched = [row for row in draft.names if row not in rows]
    if way == "add":
        check_room(len(unmatched) + len(names))
    rowers_given = not draft.names and bool(draft.marks["rows"])
    found = []
    for row, name in zip(rows, names, strict=True):
        if row is None and way == "rename":
            row = unmatched.pop(0)
        if row is None:
            row = draft.add_row(name)
            if not rowers_given:
                draft.marks["rows"][row] = TICK
        found.append(row)
    if way != "add":
        for row in unmatched:
            draft.remove(row)
        draft.names = dict(zip(found, names, strict=True))
    return found


def _join_group(draft: Draft, row: str, name: str) -> None:
    groups = [group for group, its in draft.groups.items() if folded(its) == folded(name)]
    group = groups[0] if groups else draft.add_group(name)
    draft.marks[f"members-{group}"][row] = TICK


def paste_items(draft: Draft, asker: Asker) -> None:
    """Move the `items` box into the rows. A question or an error leaves the draft as it was."""
    text = _text(draft, "items")
    if not text.strip():
        return
    entries = read_items(text, draft.settings["pairs"][: LONGEST["pairs"]], asker)
    if not entries:
        raise UnfitError(say("paste-no-items"))
    entries, seats = _without_ferryman(entries, draft, asker)
    names = [unquoted(entry.name) for entry in entries]
    check_room(len(names))
    check_each_name(names)
    way = _way_in(draft, names, asker)
    for row, entry in zip(_rows_for(draft, names, way), entries, strict=True):
        for control, figure in (("weight", entry.weight), ("minutes", entry.minutes)):
            if figure:
                draft.marks[control][row] = figure
        if entry.group:
            _join_group(draft, row, entry.group)
    if way == "replace":
        draft.groups = {group: name for group, name in draft.groups.items() if draft.members(group)}
    draft.settings |= {"items": "", "tide": seats}


def _nameable(draft: Draft) -> list[tuple[str, list[str]]]:
    """What a line of pairs may name, each with its rows. "Wolf" names all of "3 wolves"."""
    found = [(draft.name(row), [row]) for row in draft.names]
    found += [(name, draft.members(group)) for group, name in draft.groups.items()]
    for group, name in draft.groups.items():
        taken = {core(each) for each, _ in found if not each[-1:].isdigit()}
        if name.strip() and core(singular(name)) not in taken:
            found.append((singular(name), draft.members(group)))
    return found


def paste_pairs(draft: Draft, answers: Mapping[str, str]) -> list[Question]:
    """Move the settled lines of the `pairs` box into the ticks, and ask about the others."""
    text = _text(draft, "pairs")
    if not text.strip():
        return []
    if _says_none(text):
        text = ""
    if has_example_ticks(draft):
        for row in draft.names:
            draft.marks.pop(f"pair-{row}", None)
    nameable = _nameable(draft)
    meanings = [rows for _, rows in nameable]
    read = read_pairs(text, [name[:100] for name, _ in nameable], answers)
    for first, second in set(read.pairs):
        for one, two in product(meanings[first], meanings[second]):
            if one != two:
                draft.tick_pair(one, two)
    draft.settings |= {"pairs": "\n".join(read.left), "example": ""}
    return read.questions


def paste_hidden(draft: Draft) -> None:
    """Turn a hidden pair that is given in words into the choice that the form itself posts."""
    text = _text(draft, "hidden").strip()
    if text.startswith("pair-"):
        return
    if not text or _says_none(text):
        draft.settings["hidden"] = ""
        return
    if draft.settings["rules"] != "reckoning":
        raise UnfitError(say("hidden-needs-reckoning"))
    rows = list(draft.names)
    parts = Names([draft.name(row)[:100] for row in rows]).find(text)
    named = [rows[part.item] for part in parts if isinstance(part, Mention) and part.sure]
    if len(named) != 2 or not draft.paired(*named):
        raise UnfitError(say("hidden-not-listed"))
    draft.settings["hidden"] = pair_name(*named)

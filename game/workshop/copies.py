"""The drafts that the workshop opens with: its example, or a copy of a puzzle."""

import re
from collections import defaultdict

from game.codec import links
from game.engine.parties import Party
from game.engine.puzzles import CLASSIC
from game.engine.rules import members
from game.puzzles.named import NamedPuzzle
from game.text import item_name

from .draft import NO_FERRYMAN, TICK, Draft, pair_name
from .rules import rule_marks


def example() -> Draft:
    """Wolf, goat and cabbage."""
    draft = Draft()
    for item in CLASSIC.items:
        draft.marks["rows"][draft.add_row(item_name(item))] = TICK
    for one, two in CLASSIC.pairs:
        draft.tick_pair(str(one), str(two))
    draft.settings["example"] = TICK
    return draft


def has_example_rows(draft: Draft) -> bool:
    """Whether there is nothing of the maker's own in the rows, so that a list may replace them."""
    own = draft.kinds or draft.marks["weight"] or draft.marks["minutes"]
    return not own and draft.names == example().names and has_example_ticks(draft)


def has_example_ticks(draft: Draft) -> bool:
    """Whether the only ticks are those of the example's rows that remain."""
    if not draft.settings["example"]:
        return False
    given = {pair_name(*pair) for pair in example().pairs() if set(pair) <= set(draft.names)}
    return {pair_name(*pair) for pair in draft.pairs()} == given


def _add_groups(draft: Draft, named: NamedPuzzle) -> None:
    """Group those who are numbered alike, by name ("hen 1") or by drawing (`sheep-1`)."""
    alike = defaultdict(list)
    for row, art in zip(draft.names, named.arts or named.puzzle.items, strict=True):
        if numbered := re.fullmatch(r"(.+) \d+", draft.names[row]):
            alike[numbered[1]].append(row)
        elif drawn := re.fullmatch(r"([a-z]+)-\d", art):
            alike[item_name(f"{drawn[1]}-1")].append(row)
    for name, rows in alike.items():
        if len(rows) > 1:
            draft.add_group(name, rows)


def _name_groups(draft: Draft, marks: dict[str, str]) -> None:
    """Where all of a group are ticked, tick the group instead."""
    for group in draft.groups:
        if all(marks.get(row) == TICK for row in draft.members(group)):
            for row in draft.members(group):
                del marks[row]
            marks[group] = TICK


def _add_party(draft: Draft, party: Party) -> None:
    draft.settings |= {"rules": NO_FERRYMAN, "limit": str(party.limit or "")}
    draft.settings["island"] = party.island or ""
    for control, group in (("rows", party.rowers), ("far", party.starts_far)):
        draft.marks[control] = {str(item): TICK for item in members(group)}
    for control, figures in (("weight", party.weights), ("minutes", party.minutes)):
        draft.marks[control] = {str(item): str(figure) for item, figure in enumerate(figures)}
    for at, rule in enumerate(party.rules):
        draft.kinds[str(at)] = rule.kind
        for field, marks in rule_marks(rule).items():
            _name_groups(draft, marks)
            draft.marks[f"rule-{at}-{field}"] = marks


def copy_of(named: NamedPuzzle) -> Draft:
    """A classic or a made puzzle, to be edited. Each row's id is its position."""
    puzzle = named.puzzle
    draft = Draft()
    for name in named.names:
        draft.marks["rows"][draft.add_row(name)] = TICK
    for one, two in puzzle.pairs:
        draft.tick_pair(str(one), str(two))
    draft.settings["tide"] = ", ".join(map(str, puzzle.tide))
    draft.settings["title"] = named.title
    if named.game == "workshop":
        draft.settings["title"] = links.decoded(named.seed).title
    if not puzzle.rules.empty_outbound:
        draft.settings["rules"] = "reckoning"
    if puzzle.hidden:
        draft.settings["hidden"] = pair_name(*map(str, puzzle.hidden))
    if puzzle.party:
        _add_groups(draft, named)
        _add_party(draft, puzzle.party)
    return draft

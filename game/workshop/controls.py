"""A draft, described for the form's templates."""

from typing import Any, NamedTuple

from game.codec.checks import MAX_ITEMS, MAX_NAME, MAX_RULES
from game.codec.links import RULES
from game.codec.numbers import ISLANDS
from game.display.art import symbols
from game.engine.kinds import KINDS
from game.puzzles.pictures import arts
from game.text import joined, say

from .checking import Findings
from .draft import NO_FERRYMAN, Draft, pair_name
from .rules import Part, label, sample, worded
from .verdicts import Change


class Row(NamedTuple):
    """An item's line of the form."""

    id: str
    name: str  # As typed.
    label: str
    weight: str = ""
    minutes: str = ""
    neighbour: str = ""  # The row that takes the focus if this one is removed.


class Option(NamedTuple):
    """A row or a group in a picker."""

    id: str
    label: str
    mark: str
    implied: bool = False  # One of its groups is ticked.


class Picker(NamedTuple):
    """The choices behind a blank, under the words that they complete."""

    control: str
    heading: list[Part]
    groups: list[Option]
    rows: list[Option]
    field: str = ""  # The part of the heading that is being chosen.
    figured: bool = False  # Whether each row gets a number, and not a tick.


def _box(draft: Draft, found: Findings, name: str) -> dict[str, Any]:
    """A box for a pasted list, and what was made of its text."""
    return {
        "name": name,
        "text": draft.settings[name],
        "error": found.errors.get(name),
        "questions": found.questions.get(name, []),
        "notes": found.notes.get(name, []),
    }


def _rows(draft: Draft) -> list[Row]:
    weights = draft.marks["weight"]
    minutes = draft.marks["minutes"]
    ids = list(draft.names)
    neighbours = [*ids[1:], *ids[-2:-1], "0"]
    return [
        Row(row, name, label(draft, row), weights.get(row, ""), minutes.get(row, ""), neighbour)
        for (row, name), neighbour in zip(draft.names.items(), neighbours, strict=False)
    ]


def _pictures(draft: Draft) -> str:
    """Each row's picture, as the symbol `#row-art-<id>`."""
    names = {row: draft.name(row)[:MAX_NAME] or "?" for row in draft.names}
    drawn = arts(tuple(names.values()))
    return symbols((f"row-art-{row}", art) for row, art in zip(names, drawn, strict=True))


def _grid(draft: Draft, rows: list[Row]) -> list[dict[str, Any]]:
    """For each row but the first, a tick box against each row above it."""
    return [
        {
            "row": row,
            "boxes": [
                {
                    "name": pair_name(other.id, row.id),
                    "label": joined([other.label, row.label]),
                    "ticked": draft.paired(other.id, row.id),
                }
                for other in rows[:at]
            ],
        }
        for at, row in enumerate(rows)
    ][1:]


def _hidden_choices(draft: Draft) -> dict[str, str]:
    choices = {"": say("hidden-none")}
    for pair in draft.pairs():
        choices[pair_name(*pair)] = joined([label(draft, row) for row in pair])
    typed = draft.settings["hidden"]
    if typed and not typed.startswith("pair-"):
        choices[typed] = typed  # Words that are still to be read.
    return choices


def _group_label(draft: Draft, group: str) -> str:
    number = list(draft.groups).index(group) + 1
    return draft.groups[group].strip()[:MAX_NAME] or say("group-number", number=number)


def _picker(draft: Draft, control: str, heading: list[Part], groups: bool = False) -> Picker:
    marks = draft.marks[control]
    implied = draft.through_groups(control)
    rows = [
        Option(id_, label(draft, id_), marks.get(id_, ""), id_ in implied) for id_ in draft.names
    ]
    offered = [Option(id_, _group_label(draft, id_), marks.get(id_, "")) for id_ in draft.groups]
    return Picker(control, heading, offered if groups else [], rows)


def _choice(draft: Draft, control: str, heading: str, groups: bool = False) -> dict[str, Any]:
    """A blank that stands under a heading, and in no rule."""
    chosen = [label(draft, row) for row in draft.marked(control)]
    text: str = joined(chosen)
    if not chosen:
        text = say("blank-nobody")
    elif len(chosen) == len(draft.names):
        text = say("blank-everyone")
    return {
        "heading": heading,
        "text": text,
        "picker": _picker(draft, control, [Part(heading)], groups),
    }


def _groups(draft: Draft) -> list[dict[str, Any]]:
    described = []
    for group, name in draft.groups.items():
        heading = say("group-members", name=_group_label(draft, group))
        own = {"id": group, "name": name, "label": _group_label(draft, group)}
        described.append(own | _choice(draft, f"members-{group}", heading))
    return described


def _rule(draft: Draft, rule: str, found: Findings) -> dict[str, Any]:
    kind = KINDS[draft.kinds[rule]]
    parts = worded(draft, rule)
    pickers = []
    for field in kind.required():
        heading = worded(draft, rule, wanted=field)
        figured = field in kind.figured
        picker = _picker(draft, f"rule-{rule}-{field}", heading, groups=not figured)
        pickers.append(picker._replace(field=field, figured=figured))
    return {
        "id": rule,
        "kind": kind.kind,
        "anchor": f"sentence-{rule}",
        "text": "".join(part.text for part in parts),
        "parts": parts,
        "pickers": pickers,
        "unsaid": [field for field in kind.required() if field not in {p.field for p in parts}],
        "error": found.errors.get(f"rule-{rule}", ""),
    }


def _new_rules(draft: Draft) -> dict[str, str]:
    """A sample of each kind, while there is room for another rule."""
    if len(draft.kinds) >= MAX_RULES:
        return {}
    return {name: sample(kind) for name, kind in KINDS.items()}


def describe(draft: Draft, found: Findings) -> dict[str, Any]:
    """Every control. Those of both sorts of puzzle are there, and the stylesheet shows one sort."""
    rows = _rows(draft)
    games = {game: say(f"game-{game}") for game in RULES}
    return {
        "settings": draft.settings,
        "games": games | {NO_FERRYMAN: say("field-rules-travellers")},
        "pictures": _pictures(draft),
        "items_box": _box(draft, found, "items"),
        "pairs_box": _box(draft, found, "pairs"),
        "rows": rows,
        "most_rows": MAX_ITEMS,
        "spare": Row(draft.spare, "", say("row-new")) if len(rows) < MAX_ITEMS else None,
        "groups": _groups(draft),
        "next_group": draft.next_group,
        "grid": _grid(draft, rows),
        "hidden_choices": _hidden_choices(draft),
        "rules": [_rule(draft, rule, found) for rule in draft.kinds],
        "new_rules": _new_rules(draft),
        "next_rule": draft.next_rule,
        "rowers": _choice(draft, "rows", say("choice-rowers")),
        "far": _choice(draft, "far", say("choice-far"), groups=True),
        "islands": {island or "": say(f"field-island-{island or 'none'}") for island in ISLANDS},
    }


def remedy_presses(draft: Draft, remedy: tuple[Change, ...]) -> str:
    """The value of a button that makes these changes."""
    presses = []
    for action, amount in remedy:
        subject: object = amount
        if action == "remove-rule":
            subject = list(draft.kinds)[amount]
        elif action == "island":
            subject = ISLANDS[amount]
        presses.append(f"{action}:{subject}")
    return " ".join(presses)

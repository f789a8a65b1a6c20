"""A draft's rules: as the engine takes them, and as sentences with blanks. It names no kind."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.codec.checks import MAX_NAME, check_rule
from game.display.notice import rule_sentence
from game.engine.kinds import KINDS, Rule
from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.engine.rules import Group, group_of, members
from game.engine.themes import LETTERS
from game.puzzles.named import NamedPuzzle
from game.text import joined, say

from .draft import TICK, Draft

STAND_IN = "\x01{}\x02"  # Put in a sentence for a name, to find where the name goes.
SEVERAL = 2  # For one name, two kinds of rule may be worded alike.


class Part(NamedTuple):
    """A stretch of a rule's sentence. If it is a blank, `field` is the one that fills it."""

    text: str
    field: str = ""


def label(draft: Draft, row: str) -> str:
    """What the form calls a row, whatever state its name is in."""
    return draft.name(row)[:MAX_NAME] or say("row-number", number=list(draft.names).index(row) + 1)


def group_in(draft: Draft, control: str) -> Group:
    """The positions of the rows that a control has."""
    marked = draft.marked(control)
    return group_of(at for at, row in enumerate(draft.names) if row in marked)


def rule_in(draft: Draft, rule: str, number: int) -> Rule:
    """One of a draft's rules, which the form shows under this number."""
    kind = KINDS[draft.kinds[rule]]
    made = kind.of({field: group_in(draft, f"rule-{rule}-{field}") for field in kind.required()})
    check_rule(made, number)
    return made


def rule_marks(rule: Rule) -> dict[str, dict[str, str]]:
    """The marks for each of a rule's fields, where each row's id is its position."""
    return {
        field: {str(item): TICK for item in members(group)} for field, group in rule.groups.items()
    }


def _parts(sentence: str, names: list[str], fields: dict[int, str]) -> Iterator[Part]:
    """A sentence of stand-ins, with each run of one field's names made into a blank."""
    opening, *rest = re.split(STAND_IN.format(r"(\d+)"), sentence)
    items = [int(item) for item in rest[::2]]
    yield Part(opening)
    blank = ""
    for item, after, following in zip(items, rest[1::2], [*items[1:], -1], strict=False):
        blank += names[item]
        field = fields.get(item, "")
        if following > item and fields.get(following) == field:
            blank += after
        else:
            yield Part(blank, field)
            yield Part(after)
            blank = ""


def _worded(kind: type[Rule], names: list[str], fields: dict[int, str]) -> list[Part]:
    """The notice's sentence for a rule, given the field that each name is in."""
    groups = {each: group_of(at for at in fields if fields[at] == each) for each in kind.required()}
    stand_ins = tuple(STAND_IN.format(at) for at in range(len(names)))
    party = Party(len(names), (2,), group_of(range(len(names))), (kind.of(groups),))
    named = NamedPuzzle("", Puzzle.of_party(stand_ins, party), "workshop", "", stand_ins)
    return [part for part in _parts(rule_sentence(named, 0), names, fields) if part.text]


def sample(kind: type[Rule]) -> str:
    """A rule of this kind, about A, B and so on."""
    needed = [field for field, needed in kind.required().items() if needed]
    fields = [field for field in needed for _ in range(kind.who_count or SEVERAL)]
    parts = _worded(kind, list(LETTERS[: len(fields)]), dict(enumerate(fields)))
    return "".join(part.text for part in parts)


def worded(draft: Draft, rule: str, wanted: str = "") -> list[Part]:
    """A draft's rule, however unfinished, in the sentence that the player will read.

    An empty field is worded as if it held strangers, if the rule needs it or it is `wanted`.
    """
    kind = KINDS[draft.kinds[rule]]
    stranger = say("blank-empty")
    names = [label(draft, row) for row in draft.names]
    fields: dict[int, str] = {}  # By position among the names.
    for field, needed in kind.required().items():
        chosen = members(group_in(draft, f"rule-{rule}-{field}"))
        extra = [names[item] for item in chosen if item in fields]  # They are in two blanks.
        if kind.who_count and field == "who":
            extra += [stranger] * (kind.who_count - len(chosen))
        elif not chosen and (needed or field == wanted):
            extra += [stranger] * SEVERAL
        fields = dict.fromkeys(chosen, field) | fields
        fields |= dict.fromkeys(range(len(names), len(names) + len(extra)), field)
        names += extra
    parts = _worded(kind, names, fields)
    empty = [joined([stranger] * SEVERAL, word) for word in ("and", "or")]
    return [Part(stranger, part.field) if part.text in empty else part for part in parts]

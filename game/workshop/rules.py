"""A draft's rules: as the engine takes them, and as sentences with blanks. It names no kind."""

from itertools import repeat
from typing import NamedTuple

from game.codec.checks import MAX_NAME, UnfitError, check_rule
from game.display.notice import rule_slots
from game.engine.kinds import KINDS, Rule
from game.engine.rules import Group, group_of, members
from game.engine.themes import LETTERS
from game.text import joined, say
from game.text.sentences import stretches

from .draft import TICK, Draft
from .figures import read_amount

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
    groups = {field: group_in(draft, f"rule-{rule}-{field}") for field in kind.required()}
    typed = {field: draft.marked(f"rule-{rule}-{field}").values() for field in kind.figured}
    made = kind.of(groups, {field: tuple(map(read_amount, typed[field])) for field in typed})
    check_rule(made, number)
    return made


def rule_marks(rule: Rule) -> dict[str, dict[str, str]]:
    """The marks for each of a rule's fields, where each row's id is its position."""
    marks = {}
    for field, group in rule.groups.items():
        values = rule.figures.get(field, repeat(TICK))
        marks[field] = {
            str(item): str(it) for item, it in zip(members(group), values, strict=False)
        }
    return marks


class _Member(NamedTuple):
    """A name in a rule that is being worded."""

    name: str
    field: str
    figure: int


def _field_of(slot: str) -> str:
    """The field that fills a slot of a rule's sentence, such as `who` for `any_who`."""
    return slot.removeprefix("any_").partition("_")[0]


def _worded(kind: type[Rule], cast: list[_Member]) -> list[Part]:
    """The notice's sentence for a rule about this cast, with a blank for each list of names."""
    groups = {}
    figures = {}
    for field in kind.required():
        groups[field] = group_of(at for at, each in enumerate(cast) if each.field == field)
        figures[field] = tuple(each.figure for each in cast if each.field == field)
    slots = rule_slots([each.name for each in cast], kind.of(groups, figures))
    parts: list[Part] = []
    previous = ""
    for text, slot in stretches(f"rule-{kind.kind}", slots):
        field = _field_of(slot)
        if slot == f"{field}_last" and previous == f"{field}_but_last":  # "A nor B" is one blank.
            parts[-2:] = [Part(parts[-2].text + parts[-1].text + text, field)]
        else:
            parts.append(Part(text, field))
        previous = slot or previous
    return [part for part in parts if part.text]


def sample(kind: type[Rule]) -> str:
    """A rule of this kind, about A, B and so on."""
    needed = [field for field, needed in kind.required().items() if needed]
    fields = [field for field in needed for _ in range(kind.who_count or SEVERAL)]
    cast = [_Member(LETTERS[at], field, at % SEVERAL + 1) for at, field in enumerate(fields)]
    return "".join(part.text for part in _worded(kind, cast))


def _figure(mark: str) -> int:
    """A mark's number, or 0 while it has none."""
    try:
        return read_amount(mark)
    except UnfitError:
        return 0


def worded(draft: Draft, rule: str, wanted: str = "") -> list[Part]:
    """A draft's rule, however unfinished, in the sentence that the player will read.

    An empty field is worded as if it held strangers, if the rule needs it or it is `wanted`.
    """
    kind = KINDS[draft.kinds[rule]]
    stranger = say("blank-empty")
    cast = []
    for field, needed in kind.required().items():
        marks = draft.marked(f"rule-{rule}-{field}")
        cast += [_Member(label(draft, row), field, _figure(marks[row])) for row in marks]
        if kind.who_count and field == "who":
            cast += [_Member(stranger, field, 0)] * (kind.who_count - len(marks))
        elif not marks and (needed or field == wanted):
            cast += [_Member(stranger, field, 0)] * SEVERAL
    empty = [joined([stranger] * SEVERAL, word) for word in ("and", "or")]
    parts = _worded(kind, cast)
    return [Part(stranger, part.field) if part.text in empty else part for part in parts]

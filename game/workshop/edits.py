"""What the form's buttons do. Each posts `do`, as one or more of `action:subject`."""

from collections.abc import Callable, Iterable

from game.codec.checks import MAX_ITEMS, MAX_RULES
from game.engine.kinds import KINDS

from .draft import TICK, Draft


def _move_up(draft: Draft, row: str) -> None:
    rows = list(draft.names)
    if row in rows[1:]:
        at = rows.index(row)
        rows.insert(at - 1, rows.pop(at))
        draft.names = {each: draft.names[each] for each in rows}


def _add_group(draft: Draft, _: str) -> None:
    if len(draft.groups) < MAX_ITEMS:
        draft.add_group("")


def _add_rule(draft: Draft, kind: str) -> None:
    if kind in KINDS and len(draft.kinds) < MAX_RULES:
        rule = draft.next_rule
        draft.kinds[rule] = kind
        for field in KINDS[kind].required():
            draft.marks.pop(f"rule-{rule}-{field}", None)


def _remove_rule(draft: Draft, rule: str) -> None:
    draft.kinds.pop(rule, None)


def _let_all_row(draft: Draft, _: str) -> None:
    draft.marks["rows"] = dict.fromkeys(draft.names, TICK)


EDITS: dict[str, Callable[[Draft, str], None]] = {
    "remove": Draft.remove,
    "up": _move_up,
    "add-group": _add_group,
    "remove-group": Draft.remove_group,
    "add-rule": _add_rule,
    "remove-rule": _remove_rule,
    "all-row": _let_all_row,
}


def apply(draft: Draft, presses: Iterable[str]) -> None:
    """Carry out these presses. An action that names a setting, such as `tide:2`, sets it."""
    for step in " ".join(presses).split()[:100]:
        action, _, subject = step.partition(":")
        if action in EDITS:
            EDITS[action](draft, subject)
        elif action in draft.settings:
            draft.settings[action] = subject

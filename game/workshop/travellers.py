"""The controls for a puzzle with no ferryman: who rows, the rules, weights and minutes.

A control's name ends in its traveller's position, and the hidden `cast` says who stood there.
"""

import re
from collections.abc import Mapping
from typing import Any

from game.codec.checks import MAX_ITEMS, MAX_RULES, ListError, check_party, cite, folded
from game.engine.kinds import KINDS
from game.engine.parties import Party
from game.engine.rules import group_of, members
from game.text import say

FIGURES = ("weight", "minutes")
AMOUNT = re.compile(r"(\d{1,6})(?:[.,]0|\.)? ?(?:kg|kilos?|lbs?|pounds?|min|mins|minutes?|m)?\.?")


def typed(party: Party, names: tuple[str, ...]) -> dict[str, str]:
    """What the controls post for this party."""
    data = {"cast": "\t".join(names), "limit": str(party.limit or "")}
    data |= {f"rows-{item}": "on" for item in members(party.rowers)}
    for figure, values in zip(FIGURES, (party.weights, party.minutes), strict=True):
        data |= {f"{figure}-{item}": str(value) for item, value in enumerate(values)}
    for row, rule in enumerate(party.rules):
        data[f"rule-{row}"] = rule.kind
        for field, group in rule.groups.items():
            data |= {f"rule-{row}-{field}-{item}": "on" for item in members(group)}
    return data


def _amount(text: str) -> int:
    found = AMOUNT.fullmatch(folded(text[:40]))
    if not found or not int(found[1]):
        raise ListError(say("party-not-whole", text=cite(text)))
    return int(found[1])


class Travellers:
    """The posted controls, carried over to the names as they now are."""

    def __init__(self, data: Mapping[str, str], names: tuple[str, ...] | None) -> None:
        before = [*filter(None, data.get("cast", "").split("\t"))][:MAX_ITEMS]
        self.data, self.names = data, names or tuple(before)
        self.limit = data.get("limit", "").strip()
        # A name keeps its ticks wherever it moves. A new one takes those of one that it replaces.
        gone = [at for at, name in enumerate(before) if name not in self.names]
        renamed = iter(gone if len(before) == len(self.names) else ())
        self.places = [
            before.index(name) if name in before else next(renamed, None) for name in self.names
        ]
        kinds = ((row, data.get(f"rule-{row}", "")) for row in range(MAX_RULES))
        self.kinds = {row: kind for row, kind in kinds if kind in KINDS}

    def values(self, control: str, new: str = "") -> list[str]:
        """Each traveller's value for a control, or `new` for one who has only just been named."""
        get = self.data.get
        return [new if at is None else get(f"{control}-{at}", "").strip() for at in self.places]

    def _group(self, control: str, new: str = "") -> int:
        return group_of(item for item, value in enumerate(self.values(control, new)) if value)

    def _figures(self, figure: str) -> tuple[int, ...]:
        values = self.values(figure)
        if any(values) and not all(values):
            raise ListError(say(f"party-no-{figure}", text=cite(self.names[values.index("")])))
        return tuple(_amount(value) for value in values if value)

    def party(self, tide: tuple[int, ...]) -> Party:
        """The party that the controls describe."""
        rules = tuple(
            KINDS[kind].of(
                {each: self._group(f"rule-{row}-{each}") for each in KINDS[kind].required()}
            )
            for row, kind in self.kinds.items()
        )
        weights, minutes = map(self._figures, FIGURES)
        limit = _amount(self.limit) if self.limit else 0
        party = Party(
            len(self.names), tide, self._group("rows", "on"), rules, weights, limit, minutes
        )
        check_party(party)
        return party

    def _ticks(self, was: str, control: str, label: str, new: str = "") -> dict[str, Any]:
        boxes = [*zip(self.names, self.values(was, new), strict=True)]
        return {"control": control, "label": say(label), "boxes": boxes}

    def controls(self) -> dict[str, Any]:
        """The controls to show, with the rules numbered afresh and a blank one after them."""
        rules = [
            (
                kind,
                [
                    self._ticks(
                        f"rule-{was}-{field}", f"rule-{row}-{field}", f"tick-{kind}-{field}"
                    )
                    for field in KINDS[kind].required()
                ],
            )
            for row, (was, kind) in enumerate(self.kinds.items())
        ]
        figures = [*zip(self.names, *map(self.values, FIGURES), strict=True)]
        return {
            "cast": "\t".join(self.names),
            "rowers": self._ticks("rows", "rows", "tick-rowers", "on"),
            "rules": [*rules, ("", [])][:MAX_RULES],
            "kinds": {kind: say(f"kind-{kind}") for kind in KINDS},
            "figures": figures,
            "limit": self.limit,
            "measured": bool(self.limit) or any(any(row[1:]) for row in figures),
        }

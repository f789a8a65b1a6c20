"""All that the workshop's form holds. Marks are kept by id, so no edit to a name can lose one."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from game.codec.checks import MAX_ITEMS, MAX_RULES
from game.engine.kinds import KINDS

NO_FERRYMAN = "travellers"
TICK = "on"
SETTINGS = {
    "rules": "cross",
    "items": "",
    "pairs": "",
    "hidden": "",
    "tide": "1",
    "limit": "",
    "island": "",
    "title": "",
    "example": "",  # Set while the ticks are those that the page opened with.
}
MARK = re.compile(r"(.{1,40})-(g?(?:0|[1-9][0-9]{0,5}))")


def _next_id(taken: Iterable[str], prefix: str = "") -> str:
    return prefix + str(max((int(each.lstrip("g")) for each in taken), default=-1) + 1)


def pair_control(one: str, two: str) -> tuple[str, str]:
    """The control and the row under which a pair is ticked, in whichever order the two stand."""
    low, high = sorted((one, two), key=int)
    return f"pair-{low}", high


@dataclass
class Draft:
    """A puzzle being made. Rows, groups and rules are in the order shown."""

    settings: dict[str, str] = field(default_factory=SETTINGS.copy)
    names: dict[str, str] = field(default_factory=dict)  # By row.
    groups: dict[str, str] = field(default_factory=dict)  # Their names.
    kinds: dict[str, str] = field(default_factory=dict)  # By rule.
    marks: dict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))

    @classmethod
    def posted(cls, data: Mapping[str, str]) -> Self:
        """The draft in a form's data. One row or rule over the limit is kept, to be refused."""
        draft = cls({name: data.get(name, default) for name, default in SETTINGS.items()})
        for name, value in data.items():
            found = MARK.fullmatch(name)
            if found and (value.strip() or found[1] in ("name", "group")):
                draft.marks[found[1]][found[2]] = value
        names = draft.marks.pop("name", {})
        rows = [row for row in names if row.isdecimal()][: MAX_ITEMS + 1]
        draft.names = {row: names[row] for row in rows}
        groups = [each for each in draft.marks.pop("group", {}).items() if each[0][0] == "g"]
        draft.groups = dict(groups[:MAX_ITEMS])
        kinds = [
            (rule, kind) for rule, kind in draft.marks.pop("rule", {}).items() if kind in KINDS
        ]
        draft.kinds = dict(kinds[: MAX_RULES + 1])
        if data.get("spare") in rows:
            draft._take_spares(rows[rows.index(data["spare"]) :])
        return draft

    def _take_spares(self, rows: list[str]) -> None:
        """The form ends in spare rows. One with anything typed in it is a row like any other."""
        for row in rows:
            if self.names[row] or row in self.marks["weight"] or row in self.marks["minutes"]:
                self.marks["rows"][row] = TICK
            else:
                self.remove(row)

    @property
    def rowed(self) -> bool:
        """Whether there is no ferryman."""
        return self.settings["rules"] == NO_FERRYMAN

    @property
    def spare(self) -> str:
        """The id that the next row will have."""
        return _next_id(self.names)

    def name(self, row: str) -> str:
        """A row's name, without odd spacing."""
        return " ".join(self.names[row].split())

    def add_row(self, name: str) -> str:
        """Add a row at the end, and give its id."""
        row = self.spare
        self.names[row] = name
        return row

    def add_group(self, name: str, rows: Iterable[str] = ()) -> str:
        """Add a group, and give its id."""
        group = self.next_group
        self.groups[group] = name
        self.marks[f"members-{group}"] = dict.fromkeys(rows, TICK)
        return group

    @property
    def next_group(self) -> str:
        """The id that the next group will have."""
        return _next_id(self.groups, "g")

    @property
    def next_rule(self) -> str:
        """The id that the next rule will have."""
        return _next_id(self.kinds)

    def remove(self, row: str) -> None:
        """Remove a row with all its marks."""
        self.names.pop(row, None)
        self.marks.pop(f"pair-{row}", None)
        for marks in self.marks.values():
            marks.pop(row, None)

    def remove_group(self, group: str) -> None:
        """Remove a group. Its members stay in every rule that named it."""
        members = self.members(group)
        self.groups.pop(group, None)
        for marks in self.marks.values():
            if marks.pop(group, None):
                marks.update(dict.fromkeys(members, TICK))

    def members(self, group: str) -> list[str]:
        """A group's rows."""
        return [row for row in self.names if row in self.marks[f"members-{group}"]]

    def through_groups(self, control: str) -> set[str]:
        """The rows that a control has because it names a group of theirs."""
        named = [group for group in self.groups if group in self.marks[control]]
        return {row for group in named for row in self.members(group)}

    def marked(self, control: str) -> dict[str, str]:
        """Each row that a control has, itself or through a group, with its mark."""
        marks = dict.fromkeys(self.through_groups(control), TICK) | self.marks[control]
        return {row: marks[row] for row in self.names if row in marks}

    def tick_pair(self, one: str, two: str) -> None:
        """Make two rows a pair."""
        control, row = pair_control(one, two)
        self.marks[control][row] = TICK

    def paired(self, one: str, two: str) -> bool:
        """Whether two rows are a pair."""
        control, row = pair_control(one, two)
        return row in self.marks[control]

    def pairs(self) -> list[tuple[str, str]]:
        """The pairs, in the order of the rows."""
        rows = list(self.names)
        every = [(one, two) for at, one in enumerate(rows) for two in rows[at + 1 :]]
        return [pair for pair in every if self.paired(*pair)]


def pair_name(one: str, two: str) -> str:
    """A pair's tick box, which is also how the `hidden` field names it."""
    return "-".join(pair_control(one, two))

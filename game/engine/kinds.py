"""The kinds of rule that travellers bring. static/js/twin/kinds.js is its twin.

A kind is a subclass of `Rule` that is listed in `KINDS`; docs/travellers.md says what else it
needs. Every field is a group, and one with a default may be empty. The solver relies on one thing:
a rule sees how many of each of its `alike` groups a company holds, and how many others, but never
which.
"""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields
from functools import cached_property
from itertools import combinations
from typing import Any, ClassVar, Self

from .rules import Group, members

Figures = Mapping[str, tuple[int, ...]]  # By field, a number for each member in board order.


@dataclass(frozen=True)
class Rule:
    """Something that no company may be."""

    kind: ClassVar[str]
    aboard_only: ClassVar[bool] = False
    who_count: ClassVar[int | None] = None  # How many `who` must name, if that is fixed.
    figured: ClassVar[tuple[str, ...]] = ()  # The fields that give each member a number.

    who: Group

    def broken_by(self, company: Group) -> Group:
        """Those of this company who break the rule: nobody, if it is kept."""
        raise NotImplementedError

    @classmethod
    def required(cls) -> dict[str, bool]:
        """The fields by their JSON names, and whether each must name somebody."""
        return {field.name.rstrip("_"): field.default is MISSING for field in fields(cls)}

    @classmethod
    def of(cls, groups: Mapping[str, Group], figures: Figures | None = None) -> Self:
        """The rule with these groups and figures, by JSON name. A group left out is empty."""
        return cls(*(groups.get(name, 0) for name in cls.required()))

    @cached_property
    def groups(self) -> dict[str, Group]:
        """The groups by their JSON names."""
        return {field.name.rstrip("_"): getattr(self, field.name) for field in fields(self)}

    @property
    def figures(self) -> Figures:
        """The numbers of each field in `figured`."""
        return {}

    def alike(self) -> list[Group]:
        """Groups whose members the rule only counts, and never tells apart."""
        return list(self.groups.values())

    def contradiction(self) -> tuple[str, tuple[str, ...]] | None:
        """Why the rule makes no sense, if it makes none, and the fields at fault.

        >>> Apart(who=0b011, from_=0b010, unless=0b100).contradiction()
        ('overlap', ('who', 'from'))
        """
        groups = self.groups
        for name, needed in self.required().items():
            if needed and not groups[name]:
                return "empty", (name,)
        for name in self.figured:
            if len(self.figures[name]) != groups[name].bit_count():
                return "figures", (name,)
        if self.who_count not in (None, self.who.bit_count()):
            return "count", ("who",)
        for one, two in combinations(groups, 2):
            if groups[one] & groups[two]:
                return "overlap", (one, two)
        return None

    def as_data(self) -> dict[str, Any]:
        """The rule as the twin takes it."""
        data = {"kind": self.kind, **self.groups}
        if self.figured:
            data["figures"] = self.figures
        return data


@dataclass(frozen=True)
class Apart(Rule):
    """None of `who`, the threat, may be with any of `from`, unless one of `unless` is there."""

    kind = "apart"

    from_: Group
    unless: Group = 0

    def broken_by(self, company: Group) -> Group:
        if company & self.who and company & self.from_ and not company & self.unless:
            return company & (self.who | self.from_)
        return 0


@dataclass(frozen=True)
class Outnumbered(Rule):
    """Wherever any of `who` are, there may not be more of `by`."""

    kind = "outnumbered"

    by: Group

    def broken_by(self, company: Group) -> Group:
        if 0 < (company & self.who).bit_count() < (company & self.by).bit_count():
            return company & (self.who | self.by)
        return 0


@dataclass(frozen=True)
class Lonely(Rule):
    """None of `who` may be alone."""

    kind = "lonely"

    def broken_by(self, company: Group) -> Group:
        if company.bit_count() == 1:
            return company & self.who
        return 0


@dataclass(frozen=True)
class Quarrel(Rule):
    """The two may not be alone together."""

    kind = "quarrel"
    who_count = 2

    def broken_by(self, company: Group) -> Group:
        if company == self.who:
            return self.who
        return 0


@dataclass(frozen=True)
class Feud(Rule):
    """The two may not share the ferry."""

    kind = "feud"
    aboard_only = True
    who_count = 2

    def broken_by(self, company: Group) -> Group:
        if company & self.who == self.who:
            return self.who
        return 0


@dataclass(frozen=True)
class Matched(Rule):
    """Wherever any of `who` are, there must be fewer of `by`."""

    kind = "matched"

    by: Group

    def broken_by(self, company: Group) -> Group:
        if 0 < (company & self.who).bit_count() <= (company & self.by).bit_count():
            return company & (self.who | self.by)
        return 0


@dataclass(frozen=True)
class Unwatched(Rule):
    """None of `who` may be anywhere without somebody who is not one of them."""

    kind = "unwatched"

    def broken_by(self, company: Group) -> Group:
        if company & ~self.who:
            return 0
        return company


@dataclass(frozen=True)
class Tempted(Rule):
    """One of `who`, with none of the others there, may not have goods worth over their share.

    In JSON, `shares` holds `who` with their numbers, and `worth` holds `goods` with theirs.
    """

    kind = "tempted"
    figured = ("shares", "worth")

    goods: Group
    shares: tuple[int, ...]  # One for each of `who`, in board order.
    worth: tuple[int, ...]  # One for each of `goods`, in board order.

    def broken_by(self, company: Group) -> Group:
        if (company & self.who).bit_count() != 1:
            return 0
        share = _total(self.who, self.shares, company)
        if _total(self.goods, self.worth, company) > share:
            return company & (self.who | self.goods)
        return 0

    @classmethod
    def required(cls) -> dict[str, bool]:
        return {"shares": True, "worth": True}

    @classmethod
    def of(cls, groups: Mapping[str, Group], figures: Figures | None = None) -> Self:
        figures = figures or {}
        return cls(
            who=groups.get("shares", 0),
            goods=groups.get("worth", 0),
            shares=tuple(figures.get("shares", ())),
            worth=tuple(figures.get("worth", ())),
        )

    @cached_property
    def groups(self) -> dict[str, Group]:
        return {"shares": self.who, "worth": self.goods}

    @property
    def figures(self) -> Figures:
        return {"shares": self.shares, "worth": self.worth}

    def alike(self) -> list[Group]:
        return [1 << item for item in members(self.who | self.goods)]


def _total(group: Group, figures: tuple[int, ...], company: Group) -> int:
    """The sum of a group's figures, over those of it who are in this company."""
    each = zip(members(group), figures, strict=True)
    return sum(figure for item, figure in each if company >> item & 1)


KINDS: dict[str, type[Rule]] = {
    each.kind: each
    for each in (Apart, Outnumbered, Lonely, Quarrel, Feud, Matched, Unwatched, Tempted)
}

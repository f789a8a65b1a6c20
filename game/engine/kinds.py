"""The kinds of rule that travellers bring. static/js/twin/kinds.js is its twin.

To add a kind, subclass `Rule` here and list it in `KINDS`. Every field is a group, and one with a
default may be empty. The solver relies on one thing: a rule sees how many of each field a company
holds, and how many others, but never which.
"""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields
from functools import cache, cached_property
from itertools import combinations
from typing import ClassVar, Self

from .rules import Group


@dataclass(frozen=True)
class Rule:
    """Something that no company may be."""

    kind: ClassVar[str]
    aboard_only: ClassVar[bool] = False
    who_count: ClassVar[int | None] = None  # How many `who` must name, if that is fixed.

    who: Group

    def broken_by(self, company: Group) -> Group:
        """Those of this company who break the rule: nobody, if it is kept."""
        raise NotImplementedError

    @classmethod
    @cache
    def required(cls) -> dict[str, bool]:
        """The fields by their JSON names, and whether each must name somebody."""
        return {field.name.rstrip("_"): field.default is MISSING for field in fields(cls)}

    @classmethod
    def of(cls, groups: Mapping[str, Group]) -> Self:
        """The rule with these groups, by JSON name. One left out is empty."""
        return cls(*(groups.get(name, 0) for name in cls.required()))

    @cached_property
    def groups(self) -> dict[str, Group]:
        """The groups by their JSON names."""
        return {field.name.rstrip("_"): getattr(self, field.name) for field in fields(self)}

    @property
    def figures(self) -> dict[str, tuple[int, ...]]:
        """For each field that gives its members a number, those numbers in board order."""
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
        if self.who_count not in (None, self.who.bit_count()):
            return "count", ("who",)
        for one, two in combinations(groups, 2):
            if groups[one] & groups[two]:
                return "overlap", (one, two)
        return None

    def as_data(self) -> dict[str, str | Group]:
        """The rule as the twin takes it."""
        return {"kind": self.kind, **self.groups}


@dataclass(frozen=True)
class Apart(Rule):
    """None of `who`, the threat, may be with any of `from`, unless one of `unless` is there."""

    kind = "apart"

    from_: Group
    unless: Group = 0

    def broken_by(self, company: Group) -> Group:
        broken = company & self.who and company & self.from_ and not company & self.unless
        return company & (self.who | self.from_) if broken else 0


@dataclass(frozen=True)
class Outnumbered(Rule):
    """Wherever any of `who` are, there may not be more of `by`."""

    kind = "outnumbered"

    by: Group

    def broken_by(self, company: Group) -> Group:
        broken = 0 < (company & self.who).bit_count() < (company & self.by).bit_count()
        return company & (self.who | self.by) if broken else 0


@dataclass(frozen=True)
class Lonely(Rule):
    """None of `who` may be alone."""

    kind = "lonely"

    def broken_by(self, company: Group) -> Group:
        return company & self.who if company.bit_count() == 1 else 0


@dataclass(frozen=True)
class Quarrel(Rule):
    """The two may not be alone together."""

    kind = "quarrel"
    who_count = 2

    def broken_by(self, company: Group) -> Group:
        return self.who if company == self.who else 0


@dataclass(frozen=True)
class Feud(Rule):
    """The two may not share the ferry."""

    kind = "feud"
    aboard_only = True
    who_count = 2

    def broken_by(self, company: Group) -> Group:
        return self.who if company & self.who == self.who else 0


KINDS: dict[str, type[Rule]] = {
    each.kind: each for each in (Apart, Outnumbered, Lonely, Quarrel, Feud)
}

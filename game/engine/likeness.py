"""Who is interchangeable with whom."""

from collections import defaultdict
from collections.abc import Hashable

from .kinds import Rule
from .parties import AnyRiver, Party
from .rules import Group, members


def _part_in(rule: Rule, item: int) -> Hashable:
    """The field of a rule that names an item, with any figure that it gives it."""
    for field, group in rule.groups.items():
        if not group >> item & 1:
            continue
        if field in rule.figures:
            return field, rule.figures[field][members(group).index(item)]
        return field
    return None


def _traits(river: AnyRiver, item: int) -> Hashable:
    """All that a river knows of an item."""
    if not isinstance(river, Party):
        return tuple(item in pair for pair in river.pairs)
    return (
        river.starts_far >> item & 1,
        river.rowers >> item & 1,
        river.weights and river.weights[item],
        river.minutes and river.minutes[item],
        tuple(_part_in(rule, item) for rule in river.rules),
    )


def kinds_of(river: AnyRiver) -> tuple[Group, ...]:
    """The items, in groups whose members no rule, oar, weight, time or shore tells apart.

    Each pair and each rule is asked on its own. So the wolf and the cabbage are two kinds: both
    are the goat's foes, but in different pairs.
    """
    kinds: dict[Hashable, Group] = defaultdict(int)
    for item in range(river.size):
        kinds[_traits(river, item)] |= 1 << item
    return tuple(kinds.values())

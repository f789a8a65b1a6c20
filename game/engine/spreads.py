"""Sets of groups, each held as one integer.

A *spread* has 2**size bits, and bit k stands for group k. Adding item i to every group that lacks
it is a mask and a shift left by 2**i, and taking it away is a mask and a shift right.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

from .rules import Group, members

Spread = int
Masks = tuple[tuple[int, Spread], ...]


@cache
def item_masks(size: int) -> tuple[Spread, Masks]:
    """The spread of all groups and, for each item, its shift and the groups that hold it."""
    width = 1 << size
    masks = []
    for item in range(size):
        shift = 1 << item
        holding = ((1 << shift) - 1) << shift
        filled = 2 * shift
        while filled < width:
            holding |= holding << filled
            filled *= 2
        masks.append((shift, holding))
    return (1 << width) - 1, tuple(masks)


@lru_cache(maxsize=512)
def by_count(size: int, group: Group) -> tuple[Spread, ...]:
    """The groups that hold none of this group, those that hold one of it, two, and so on."""
    if not group:
        return (item_masks(size)[0],)
    shift, holding = item_masks(size)[1][group.bit_length() - 1]
    rest = by_count(size, group ^ shift)
    ways = zip((0, *rest), (*rest, 0), strict=True)
    return tuple(fewer & holding | as_many & ~holding for fewer, as_many in ways)


def passing(size: int, test: Callable[[Group], object], alike: Iterable[Group]) -> Spread:
    """The groups that pass a test which only counts the members of each of `alike`, and the rest.

    One example is tested for each way to make up those counts.
    """
    parts = [(1 << size) - 1]
    for group in alike:
        parts = [half for part in parts for half in (part & group, part & ~group) if half]
    cases = [(0, item_masks(size)[0])]
    for part in sorted(parts, key=int.bit_count):
        examples = [0, *(part & ((2 << item) - 1) for item in members(part))]
        counts = list(zip(examples, by_count(size, part), strict=True))
        cases = [
            (example | more, spread & its) for example, spread in cases for more, its in counts
        ]
    return sum(spread for example, spread in cases if test(example))


def no_heavier(weights: Sequence[int], limit: int) -> Spread:
    """The groups whose weights come to no more than the limit."""
    totals = [0]
    for weight in weights:
        totals += [total + weight for total in totals]
    return int("".join(["1" if total <= limit else "0" for total in reversed(totals)]), 2)


def complements(size: int, spread: Spread) -> Spread:
    """For each of these groups, everyone else."""
    return int(f"{spread:0{1 << size}b}"[::-1], 2)

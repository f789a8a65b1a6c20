"""Sets of groups, each held as one integer.

A *spread* has 2**size bits, and bit k stands for group k. Adding item i to every group that lacks
it is a mask and a shift left by 2**i, and taking it away is a mask and a shift right.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate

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
    # A count is made of this member and one fewer of the rest, or of that many without it.
    ways = zip((0, *rest), (*rest, 0), strict=True)
    return tuple((fewer & holding) | (as_many & ~holding) for fewer, as_many in ways)


def _parts(size: int, groups: Iterable[Group]) -> list[Group]:
    """All the items, split so that each of these groups holds the whole of a part or none of it."""
    parts = [(1 << size) - 1]
    for group in groups:
        parts = [half for part in parts for half in (part & group, part & ~group) if half]
    return parts


def _examples(part: Group) -> list[Group]:
    """None of a part, its first member, its first two, and so on."""
    return list(accumulate((1 << item for item in members(part)), initial=0))


def passing(size: int, test: Callable[[Group], object], alike: Iterable[Group]) -> Spread:
    """The groups that pass a test which only counts the members of each of `alike`, and the rest.

    One example is tested for each way to make up those counts.
    """
    cases = [(0, item_masks(size)[0])]  # Each is an example, and the groups that it stands for.
    for part in sorted(_parts(size, alike), key=int.bit_count):
        counts = list(zip(_examples(part), by_count(size, part), strict=True))
        cases = [
            (example | more, groups & with_count)
            for example, groups in cases
            for more, with_count in counts
        ]
    return sum(groups for example, groups in cases if test(example))


def no_heavier(weights: Sequence[int], limit: int) -> Spread:
    """The groups whose weights come to no more than the limit."""
    totals = [0]
    for weight in weights:
        totals += [total + weight for total in totals]
    bits = ["1" if total <= limit else "0" for total in reversed(totals)]
    return int("".join(bits), 2)


def complements(size: int, spread: Spread) -> Spread:
    """For each of these groups, everyone else."""
    bits = f"{spread:0{1 << size}b}"
    return int(bits[::-1], 2)

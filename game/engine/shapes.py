"""A river's shape: what is left of it when its items have no names."""

from collections.abc import Iterator

from .rules import Pair, River


def shape(river: River) -> str:
    """A text that two rivers share exactly when renaming items turns one into the other."""
    foes: list[set[int]] = [set() for _ in range(river.size)]
    for one, two in river.pairs:
        foes[one].add(two)
        foes[two].add(one)
    least = min(_renamed(river, order) for order in _orders(foes, [0] * river.size))
    pairs = ",".join(f"{one}-{two}" for one, two in least)
    return f"{river.size}|{pairs}|{','.join(map(str, river.tide))}"


def _renamed(river: River, order: list[int]) -> list[Pair]:
    """The pairs once item i is called order[i]."""
    renamed = ((order[one], order[two]) for one, two in river.pairs)
    return sorted((min(pair), max(pair)) for pair in renamed)


def _refined(foes: list[set[int]], ranks: list[int]) -> list[int]:
    """Split items of equal rank by their foes' ranks, until that splits no more."""
    while True:
        marks = [
            (rank, sorted(ranks[foe] for foe in foes[item])) for item, rank in enumerate(ranks)
        ]
        finer = list(map(sorted(marks).index, marks))
        if finer == ranks:
            return ranks
        ranks = finer


def _orders(foes: list[set[int]], ranks: list[int]) -> Iterator[list[int]]:
    """Each way to break the remaining ties, but only one among interchangeable items."""
    ranks = _refined(foes, ranks)
    tie = min((rank for rank in ranks if ranks.count(rank) > 1), default=None)
    if tie is None:
        yield ranks
        return
    tied = [item for item, rank in enumerate(ranks) if rank == tie]
    for item in tied:
        if not any(foes[item] - {twin} == foes[twin] - {item} for twin in tied if twin < item):
            split = [2 * rank + (other != item) for other, rank in enumerate(ranks)]
            yield from _orders(foes, split)

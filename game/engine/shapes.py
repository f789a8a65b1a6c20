"""A river's shape: what is left of it when its items have no names."""

from collections.abc import Iterator

from .analysis import graph
from .parties import AnyRiver, Party
from .rules import Pair, Position, River
from .seeds import digest


def shape(river: AnyRiver) -> str:
    """A text that two rivers share when renaming items turns one into the other.

    No other ferryman's river shares it. Parties share it whenever their graphs of reachable
    positions are alike, whichever rules make them so.
    """
    if isinstance(river, Party):
        return f"{river.size}|{_graph_digest(river)}"
    foes: list[set[int]] = [set() for _ in range(river.size)]
    for one, two in river.pairs:
        foes[one].add(two)
        foes[two].add(one)
    least = min(_renamed(river, order) for order in _orders(foes, [0] * river.size))
    pairs = ",".join(f"{one}-{two}" for one, two in least)
    return f"{river.size}|{pairs}|{','.join(map(str, river.tide))}"


def _graph_digest(party: Party) -> str:
    """A digest of the graph of positions, with its start, its goal and each crossing's cost.

    Positions are ranked by the ranks of those they lead to, until that splits no more. Two graphs
    that differ only in ways that this cannot see would share a digest.
    """
    positions = graph(party)
    numbers = {position: number for number, position in enumerate(positions)}
    crossings = [
        [(party.cost(move.load), numbers[after]) for move, after in moves.items()]
        for moves in positions.values()
    ]
    ranks = [_first_rank(party, position) for position in positions]
    while True:
        marks = [
            (rank, *sorted([(cost, ranks[after]) for cost, after in onward]))
            for rank, onward in zip(ranks, crossings, strict=True)
        ]
        order = {mark: rank for rank, mark in enumerate(sorted(set(marks)))}
        if len(order) == len(set(ranks)):
            return digest(sorted(marks))
        ranks = [order[mark] for mark in marks]


def _first_rank(party: Party, position: Position) -> int:
    if position == party.start:
        return 0
    if party.won(position):
        return 2
    return 1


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
            split = [2 * rank + 1 for rank in ranks]
            split[item] -= 1  # It now comes just before those that it was tied with.
            yield from _orders(foes, split)

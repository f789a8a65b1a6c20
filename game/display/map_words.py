"""A map's facts as sentences."""

from itertools import pairwise

from game.engine import review
from game.engine.rounds import Round
from game.engine.rules import Move, Position
from game.text import joined, run_on, say

from .maps import PuzzleMap
from .narration import unit_of
from .places import craft


def place(shown: PuzzleMap, position: Position) -> str:
    """Where everyone is, and the ferry, and how the tide stands."""
    named = shown.named
    river = named.puzzle.river
    sentences = [
        say("map-landing", landing=landing, items=named.phrase(river.at(position, landing)))
        for landing in river.landings
    ]
    sentences.append(say("ferry-lies", craft=craft(named), side=position.ferry))
    if named.puzzle.tidal and not river.won(position):
        turn = position.crossings % len(river.tide) + 1
        seats = river.capacity(position.crossings)
        sentences.append(say("map-tide", count=seats, turn=turn, turns=len(river.tide)))
    return run_on(*sentences)


def load(shown: PuzzleMap, move: Move) -> str:
    """A load and where it is bound, and its minutes if they count."""
    puzzle = shown.named.puzzle
    items = shown.named.phrase(move.load)
    words = say("map-load", items=items, count=move.load.bit_count(), landing=move.landing)
    if puzzle.timed:
        return say("map-load-timed", load=words, count=puzzle.river.cost(move.load))
    return words


def standing(shown: PuzzleMap, position: Position) -> str:
    """How far a position is from the goal."""
    to_go = shown.to_go[position]
    if position == shown.lost:
        return say("map-lost")
    if shown.is_dead_end(position):
        return say("map-dead-end")
    if to_go is None:
        return ""
    if to_go == 0:
        return say("map-goal")
    return say("to-go", count=to_go, unit=unit_of(shown.named.puzzle))


def on_routes(shown: PuzzleMap, position: Position) -> str:
    """Which routes pass through a position."""
    sentences = []
    if position in shown.routes["best"]:
        sentences.append(say("map-on-best"))
    if trips := shown.visits[position]:
        numbers = joined([str(trip) for trip in trips])
        sentences.append(say("map-on-yours", count=len(trips), trips=numbers))
    if position in shown.routes["rival"]:
        sentences.append(say("map-on-rival"))
    return run_on(*sentences)


def size(shown: PuzzleMap) -> str:
    """How many positions are drawn, and whether they are all."""
    if shown.is_whole:
        return say("map-whole", count=shown.count)
    if shown.solvable:
        return say("map-part", count=shown.count)
    return say("map-part-unsolvable", count=shown.count)


def _why_unsolvable(shown: PuzzleMap) -> str:
    atlas = shown.atlas
    if atlas.broken:
        return say("map-broken-start", number=atlas.broken[0] + 1)
    if not shown.graph[atlas.start] and shown.is_whole:
        return say("map-no-first-crossing")
    furthest = shown.spine[-1]
    arrived = atlas.river.arrived(furthest).bit_count()
    number = shown.numbers[furthest]
    return say("map-unsolvable", count=arrived, size=atlas.river.size, number=number)


def _your_route(shown: PuzzleMap, played: Round) -> list[str]:
    sentences = []
    costs = (review.judged(before, after)[1] for before, after in pairwise(played.states))
    if left_at := next((at for at, cost in enumerate(costs, 1) if cost != 0), None):
        sentences.append(say("map-left", at=left_at))
    elif played.trips:
        sentences.append(say("map-kept"))
    if played.stranded:
        sentences.append(say("map-stranded", at=len(played.trips)))
    elif review.to_go(played) is None:
        distances = [review.to_go(state) for state in played.states]
        sentences.append(say("map-entered", at=distances.index(None)))
    if len(played.trips) > shown.most_trips:
        sentences.append(say("map-route-cut", count=shown.most_trips))
    return sentences


def summary(shown: PuzzleMap) -> str:
    """The map in a few sentences."""
    if not shown.solvable:
        return run_on(size(shown), _why_unsolvable(shown))
    dead_ends = [each for each in shown.graph if shown.is_dead_end(each) and each != shown.lost]
    sentences = [size(shown), say("map-dead-ends", count=len(dead_ends))]
    if shown.played:
        sentences += _your_route(shown, shown.played)
    return run_on(*sentences)


def kinds(shown: PuzzleMap) -> str:
    """Who counts as one kind, if any do."""
    alike = [shown.named.phrase(kind) for kind in shown.atlas.kinds if kind.bit_count() > 1]
    if not alike:
        return ""
    return say("map-kinds", count=len(alike), kinds=joined(alike, "semicolon"))

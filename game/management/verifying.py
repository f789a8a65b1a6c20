"""A JSON object's route, judged."""

from functools import lru_cache

from game.display.judgements import in_a_sentence
from game.engine.parties import AnyRiver, Party
from game.engine.puzzles import GENTLE, Puzzle
from game.engine.solver import distance
from game.puzzles.json_fields import is_searchable
from game.puzzles.json_files import Data
from game.puzzles.json_routes import given_route
from game.puzzles.named import NamedPuzzle

ADDED_FIELDS = ("verdict", "cost", "par", "trip", "reason", "explanation")


@lru_cache(maxsize=4096)  # A batch often holds many answers to one puzzle.
def par_of(river: AnyRiver) -> int | None:
    """Par, unless the river is unsolvable or past the solver's limits."""
    if not is_searchable(river):
        return None
    return distance(river)


def verified(data: Data, river: AnyRiver, par: int | None) -> Data:
    """The same object, with the verdict on its route."""
    route = given_route(data)
    judgement = route.judged(river, par)
    slip = route.slip.value if route.slip else ""
    return data | {
        "verdict": judgement.verdict,
        "cost": judgement.cost,
        "par": par,
        "trip": judgement.trip,
        "reason": judgement.reason,
        "explanation": in_a_sentence(_named(data, river), judgement, par, slip),
    }


def _named(data: Data, river: AnyRiver) -> NamedPuzzle:
    items = tuple(data["items"])
    if isinstance(river, Party):
        puzzle = Puzzle.of_party(items, river)
    else:
        puzzle = Puzzle(items, river.pairs, river.tide, GENTLE)
    return NamedPuzzle("", puzzle, "", "", items)

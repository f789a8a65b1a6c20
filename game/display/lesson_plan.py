"""The teachers' lesson on search: its puzzles, and the figures that its notes quote."""

from typing import Any

from game.engine.atlas import Atlas
from game.engine.kinds import Outnumbered
from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.engine.themes import LETTERS
from game.engine.walks import breadth_first, depth_first
from game.puzzles.classics import classic
from game.puzzles.made import made_puzzle
from game.puzzles.named import NamedPuzzle
from game.text import item_name, say

# Four sheep, four wolves and two seats, which cannot be done.
SHEEP = 0b0000_1111
WOLVES = 0b1111_0000
FOUR_AND_FOUR = Party(8, (2,), SHEEP | WOLVES, (Outnumbered(SHEEP, by=WOLVES),))


def _four_and_four_names() -> tuple[str, ...]:
    ids = [f"{beast}-{number}" for beast in ("sheep", "wolf") for number in range(1, 5)]
    return tuple(map(item_name, ids))


def _four_and_four() -> NamedPuzzle:
    puzzle = Puzzle.of_party(LETTERS[: FOUR_AND_FOUR.size], FOUR_AND_FOUR)
    return made_puzzle(puzzle, _four_and_four_names(), say("teach-unsolvable-title"))


def is_four_and_four(named: NamedPuzzle) -> bool:
    """Whether this is the lesson's puzzle with no answer."""
    return named.puzzle.party == FOUR_AND_FOUR and named.names == _four_and_four_names()


def _with_figures(named: NamedPuzzle) -> dict[str, Any]:
    river = named.puzzle.river
    graph = Atlas(river).whole()
    assert graph
    *_, breadth = breadth_first(graph, river.won)
    *_, depth = depth_first(graph, river.won)
    return {
        "named": named,
        "positions": len(graph),
        "breadth": len(breadth.visited),
        "depth": len(depth.visited),
    }


def describe() -> dict[str, Any]:
    """Each puzzle of the lesson, with its positions and how many of them each search visits."""
    return {
        "wolf": _with_figures(classic("wolf-goat-cabbage")),
        "sheep": _with_figures(classic("missionaries-and-cannibals")),
        "bridge": _with_figures(classic("bridge-and-torch")),
        "unsolvable": _with_figures(_four_and_four()),
    }

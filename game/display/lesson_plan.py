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


def _four_and_four() -> NamedPuzzle:
    """Four sheep, four wolves and two seats, which cannot be done."""
    ids = [f"{beast}-{number}" for beast in ("sheep", "wolf") for number in range(1, 5)]
    sheep = 0b0000_1111
    wolves = 0b1111_0000
    party = Party(len(ids), (2,), sheep | wolves, (Outnumbered(sheep, by=wolves),))
    puzzle = Puzzle.of_party(LETTERS[: len(ids)], party)
    return made_puzzle(puzzle, tuple(map(item_name, ids)), say("teach-unsolvable-title"))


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

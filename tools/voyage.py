"""Choose the Voyage's stages by hardness, and print them for game/puzzles/voyage.py.

Stages that have been released stay as they are, since records mark them by address.
"""

from collections.abc import Callable

from game.engine.kinds import Apart, Outnumbered
from game.engine.levels import LEVELS
from game.engine.review import idea
from game.engine.shapes import shape
from game.puzzles.classics import classic, every_classic
from game.puzzles.ladders import distinct, hardness, spread
from game.puzzles.named import NamedPuzzle, dealt

Test = Callable[[NamedPuzzle], object]
SEEDS = 200


def has(kind: type) -> Test:
    return lambda named: named.puzzle.party and kind in map(type, named.puzzle.party.rules)


def lacks(kind: type) -> Test:
    return lambda named: not has(kind)(named)


def returns(named: NamedPuzzle) -> bool:
    return idea(named.puzzle.river).any_returns


def tide_matters(named: NamedPuzzle) -> bool:
    return idea(named.puzzle.river).tide_cost > 0


def hidden_matters(named: NamedPuzzle) -> bool:
    return named.puzzle.par >= 5


# For each chapter its classics, and then: level, count, the easiest share to draw from, tests.
PLAN: dict[str, tuple[str, list[tuple[str, int, float, list[Test]]]]] = {
    "back": ("wolf-goat-cabbage", [("cross", 4, 0.25, [returns])]),
    "budget": ("", [("cross", 5, 1, [])]),
    "tide": ("", [("deep/easy", 6, 0.4, [tide_matters])]),
    "hidden": (
        "",
        [
            ("reckoning/easy", 2, 1, [hidden_matters]),
            ("reckoning/medium", 3, 1, []),
            ("reckoning/hard", 3, 1, []),
        ],
    ),
    "rowers": ("", [("company/easy", 6, 0.4, [lacks(Outnumbered)])]),
    "keepers": (
        "three-couples family-raft",
        [("company/medium", 6, 0.6, [has(Apart), lacks(Outnumbered)])],
    ),
    "numbers": (
        "missionaries-and-cannibals one-strong-monkey five-and-five",
        [("company/medium", 5, 0.6, [has(Outnumbered)])],
    ),
    "weight": ("heavy-family soldiers-and-boys family-and-dog", []),
    "time": ("bridge-and-torch lantern-family", []),
    "sea": (
        "five-couples",
        [("company/hard", 3, 1, []), ("deep/medium", 2, 1, []), ("deep/hard", 4, 1, [])],
    ),
}


def main() -> None:
    taken = {shape(named.puzzle.river) for named in every_classic()}
    for chapter, (classics, draws) in PLAN.items():
        stages = [classic(name) for name in classics.split()]
        for key, count, share, tests in draws:
            pool = (dealt(LEVELS[key], f"voyage-{number}") for number in range(1, SEEDS))
            rungs = distinct((each for each in pool if all(test(each) for test in tests)), taken)
            stages += spread(rungs[: round(len(rungs) * share)], count)
            taken |= {shape(named.puzzle.river) for named in stages}
        addresses = " ".join(named.address for named in sorted(stages, key=hardness))
        print(f'    "{chapter}": """{addresses}""".split(),')


if __name__ == "__main__":
    main()

"""The levels. Every value here decides what seeds give, so none may change."""

from dataclasses import dataclass, replace

from .puzzles import GENTLE, STRICT, Rules
from .rules import Island

Tide = tuple[int, ...]


@dataclass(frozen=True)
class Level:
    """A game at one difficulty."""

    game: str
    difficulty: str | None
    rules: Rules
    sizes: tuple[int, ...]
    pair_counts: tuple[int, ...]
    tides: tuple[Tide, ...]
    pars: tuple[int, ...]
    themed: bool = False
    hides: bool = False
    hubs: int = 0  # If set, every pair touches one of this many items.
    margin: int = 0  # The crossings that the pairs, or the rules, must add to par.
    rower_counts: tuple[int, ...] = ()  # If set, there is no ferryman.
    rule_counts: tuple[int, ...] = ()
    far_counts: tuple[int, ...] = (0,)  # How many start on the far bank.
    island: Island | None = None

    @property
    def key(self) -> str:
        """The level's name, as in addresses."""
        if self.difficulty:
            return f"{self.game}/{self.difficulty}"
        return self.game


def _span(least: int, most: int) -> tuple[int, ...]:
    return tuple(range(least, most + 1))


def _starts(*tides: Tide) -> tuple[Tide, ...]:
    """Every different way to begin these tides."""
    return tuple(sorted({tide[at:] + tide[:at] for tide in tides for at in range(len(tide))}))


def _reckoning(name: str, size: int, most_pairs: int, tide: Tide, pars: tuple[int, ...]) -> Level:
    counts = _span(2, most_pairs)
    return Level(
        "reckoning", name, GENTLE, (size,), counts, _starts(tide), pars, themed=True, hides=True
    )


_DEEP_TIDES = _starts(
    (3, 2),
    (3, 1, 2),
    (3, 2, 1),
    (3, 2, 2),
    (3, 3, 1),
    (3, 3, 2),
    (3, 3, 2, 2),
    (3, 3, 3, 2),
    (3, 2, 2, 3, 2),
    (3, 3, 2, 3, 2),
)


def _deep(
    name: str, sizes: tuple[int, ...], counts: tuple[int, ...], pars: tuple[int, ...]
) -> Level:
    return Level("deep", name, STRICT, sizes, counts, _DEEP_TIDES, pars, hubs=3, margin=2)


def _company(
    name: str, size: int, rowers: tuple[int, ...], rules: tuple[int, ...], pars: tuple[int, ...]
) -> Level:
    level = Level("company", name, GENTLE, (size,), (), ((2,),), pars, themed=True)
    return replace(level, rower_counts=rowers, rule_counts=rules)


def _shores(
    name: str, size: int, rowers: tuple[int, ...], rules: tuple[int, ...], pars: tuple[int, ...]
) -> Level:
    return replace(_company(name, size, rowers, rules, pars), game="shores", margin=2)


# A count is repeated to draw it more often. Few shapes have one rower or two rules, and a lone
# rower hardly ever makes a hard puzzle.
_ROWERS = (1, *[2] * 8, *[3] * 16)
_FEW_ROWERS = (1, 1, *[2] * 6, *[3] * 7)

_TWO_SHORES = _shores("easy", 5, _FEW_ROWERS, (2, 3, 3), _span(7, 11))
_SMALL_ISLAND = _shores("medium", 5, _FEW_ROWERS, (2, *[3] * 15), _span(9, 13))
_LARGE_ISLAND = _shores("hard", 6, (1, *[2] * 6, *[3] * 13), (3,), _span(12, 17))

LEVELS = {
    level.key: level
    for level in (
        Level("cross", None, STRICT, (6,), _span(4, 7), ((2,),), (7, 9)),
        _reckoning("easy", 4, 3, (1, 2), _span(3, 9)),
        _reckoning("medium", 5, 3, (1, 2, 1), _span(7, 9)),
        _reckoning("hard", 6, 4, (2, 1, 2, 1), _span(7, 13)),
        _deep("easy", (7, 8), _span(7, 11), _span(7, 11)),
        _deep("medium", (9, 10), _span(8, 14), _span(11, 15)),
        _deep("hard", (11, 12), _span(10, 16), _span(15, 21)),
        _company("easy", 5, _ROWERS, (2, 3, 3, 3, 3), _span(9, 15)),
        _company("medium", 6, _ROWERS, (3, 4, 4), _span(11, 19)),
        _company("hard", 7, (2, 3), (4, 5, 5), _span(15, 25)),
        replace(_TWO_SHORES, far_counts=(2, 2, 3)),
        replace(_SMALL_ISLAND, island="beside"),
        replace(_LARGE_ISLAND, island="beside"),
    )
}
GAMES = tuple(dict.fromkeys(level.game for level in LEVELS.values()))
DIFFICULTIES = ("easy", "medium", "hard")


def find_level(game: str, difficulty: str | None = None) -> Level | None:
    """A game's level: easy by default, and its only one if it has no difficulties."""
    return LEVELS.get(game) or LEVELS.get(f"{game}/{difficulty or DIFFICULTIES[0]}")

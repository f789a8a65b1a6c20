"""The daily puzzles, by the day's number: day 0 is Monday 11 January 2027.

A day that has begun may never change, so a new schedule starts from a day yet to come.

No shape comes back within 100 days, and yet no day depends on more than six others. River
Reckoning and River Cross have few shapes, so each takes them in turn from a list. The other
levels' shapes are split into three classes by their digests, and each season of seven weeks takes
different shapes of one class, which then rests for two seasons.
"""

from functools import lru_cache
from itertools import count

from .analysis import padded
from .dealing import deal
from .levels import LEVELS, Level
from .seeds import digest
from .shapes import shape

WEEK = "company/easy reckoning cross company/medium deep/medium company/hard deep/hard".split()
# From Monday 1 March 2027 these two weeks alternate, so that each has all five games.
SHORES_FROM = 49
FORTNIGHT = """
    shores/easy  reckoning cross company/medium deep/medium shores/hard  deep/hard
    company/easy reckoning cross shores/medium  deep/medium company/hard deep/hard
""".split()
# Until the Sunday of the ninth week, earlier dailies leave River Reckoning no shape.
EXCEPTIONS = {57: "deep/easy", 62: "reckoning"}
SEASON = 49
CLASSES = 3

# A level and a shape for each week in turn, with those that the earliest dailies used coming last.
# Shapes with a par under 7, and those dealt less than once in 100 seeds, are left out.
TURNS = {
    "reckoning": (
        ("reckoning/medium", "5|2-4,3-4|1,1,2"),
        ("reckoning/hard", "6|2-5,3-5,4-5|2,1,2,1"),
        ("reckoning/medium", "5|1-4,2-4,3-4|1,2,1"),
        ("reckoning/hard", "6|0-1,2-5,3-5,4-5|2,1,2,1"),
        ("reckoning/medium", "5|0-1,2-4,3-4|2,1,1"),
        ("reckoning/hard", "6|3-4,3-5,4-5|2,1,2,1"),
        ("reckoning/medium", "5|1-4,2-4,3-4|2,1,1"),
        ("reckoning/hard", "6|0-4,1-4,2-5,3-5|2,1,2,1"),
        ("reckoning/hard", "6|1-5,2-5,3-5,4-5|2,1,2,1"),
        ("reckoning/medium", "5|1-4,2-4,3-4|1,1,2"),
        ("reckoning/hard", "6|1-2,3-5,4-5|2,1,2,1"),
        ("reckoning/medium", "5|2-4,3-4|1,2,1"),
        ("reckoning/easy", "4|1-3,2-3|1,2"),
        ("reckoning/hard", "6|3-5,4-5|1,2,1,2"),
        ("reckoning/medium", "5|2-4,3-4|2,1,1"),
        ("reckoning/hard", "6|2-5,3-4,3-5,4-5|2,1,2,1"),
        ("reckoning/medium", "5|1-2,3-4|2,1,1"),
        ("reckoning/hard", "6|1-4,2-5,3-5,4-5|2,1,2,1"),
        ("reckoning/medium", "5|1-3,2-4,3-4|2,1,1"),
        ("reckoning/hard", "6|1-3,2-4,3-5,4-5|2,1,2,1"),
    ),
    "cross": (
        ("cross", "6|0-4,1-5,2-5,3-5,4-5|2"),
        ("cross", "6|1-5,2-5,3-4,3-5,4-5|2"),
        ("cross", "6|0-1,2-5,3-5,4-5|2"),
        ("cross", "6|2-4,2-5,3-4,3-5,4-5|2"),
        ("cross", "6|0-4,1-4,2-5,3-5,4-5|2"),
        ("cross", "6|0-5,1-5,2-5,3-4,3-5,4-5|2"),
        ("cross", "6|1-5,2-3,2-4,3-5,4-5|2"),
        ("cross", "6|1-5,2-4,2-5,3-4,3-5,4-5|2"),
        ("cross", "6|1-4,1-5,2-4,2-5,3-4,3-5|2"),
        ("cross", "6|0-5,1-5,2-4,2-5,3-4,3-5,4-5|2"),
        ("cross", "6|0-4,1-5,2-4,2-5,3-4,3-5|2"),
        ("cross", "6|0-4,1-5,2-4,2-5,3-4,3-5,4-5|2"),
        ("cross", "6|0-4,1-4,2-5,3-5|2"),
        ("cross", "6|0-4,1-5,2-5,3-4,3-5,4-5|2"),
        ("cross", "6|0-5,1-4,1-5,2-4,2-5,3-4,3-5|2"),
        ("cross", "6|2-5,3-4,3-5,4-5|2"),
        ("cross", "6|0-3,1-5,2-5,3-4,4-5|2"),
        ("cross", "6|1-4,2-5,3-4,3-5,4-5|2"),
        ("cross", "6|1-4,2-5,3-5,4-5|2"),
        ("cross", "6|0-5,1-5,2-3,2-4,3-5,4-5|2"),
        ("cross", "6|1-3,2-4,3-5,4-5|2"),
    ),
}


def _usual(day: int) -> str:
    """The level, or the list in TURNS, that the day's place in the week gives it."""
    if day < SHORES_FROM:
        return WEEK[day % len(WEEK)]
    return FORTNIGHT[(day - SHORES_FROM) % len(FORTNIGHT)]


def _slot(day: int) -> tuple[Level, str | None]:
    """A day's level, and its shape if that comes from a list."""
    name = EXCEPTIONS.get(day, _usual(day))
    if name not in TURNS:
        return LEVELS[name], None
    key, wanted = TURNS[name][day // 7 % len(TURNS[name])]
    return LEVELS[key], wanted


def daily_level(day: int) -> Level:
    """A day's level, found without dealing."""
    return _slot(day)[0]


def daily(day: int) -> tuple[Level, str]:
    """A day's level and seed. The seed has slashes, so no player can type it."""
    return daily_level(day), _choice(day)[0]


@lru_cache(maxsize=4096)
def _choice(day: int) -> tuple[str, str]:
    """The day's first seed that suits it, and its shape."""
    level, wanted = _slot(day)
    season = day // SEASON
    earlier = () if wanted else range(season * SEASON, day)
    taken = {_choice(other)[1] for other in earlier if daily_level(other) == level}

    def suits(found: str) -> bool:
        if wanted:
            return found == wanted
        return found not in taken and int(digest(found), 16) % CLASSES == season % CLASSES

    seeds = (f"daily/{day}/{attempt}" for attempt in count())
    shapes = ((seed, shape(deal(level, seed).river)) for seed in seeds)
    return next(
        (seed, found) for seed, found in shapes if suits(found) and not padded(deal(level, seed))
    )

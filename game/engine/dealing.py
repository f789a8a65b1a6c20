"""From a seed to a proven puzzle. The order of the draws is part of every shared link."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, product
from math import comb

from .company import deal_company
from .levels import Level
from .puzzles import Puzzle
from .rules import River
from .seeds import Dice
from .shores import deal_shores
from .solver import distance
from .themes import LETTERS, THEMES


def _draw_count(dice: Dice, counts: tuple[int, ...], candidates: int) -> int:
    """A number of pairs, weighted so that every set of pairs is as likely as any other."""
    ticket = dice.below(sum(comb(candidates, count) for count in counts))
    for count in counts:
        ticket -= comb(candidates, count)
        if ticket < 0:
            break
    return count


def _draw(level: Level, dice: Dice) -> River:
    """A river that the level allows, not yet solved."""
    size = dice.pick(level.sizes)
    tide = dice.pick(level.tides)
    candidates = list(combinations(range(size), 2))
    if level.hubs:
        hubs = dice.sample(range(size), level.hubs)
        candidates = [(one, two) for one, two in candidates if one in hubs or two in hubs]
        count = dice.pick(level.pair_counts)
    else:
        count = _draw_count(dice, level.pair_counts, len(candidates))
    pairs = tuple(sorted(dice.sample(candidates, count)))
    return River(size, pairs, tide, level.rules.empty_outbound)


def added_by_pairs(river: River) -> int:
    """How much shorter a solvable river's par would be with no pairs."""
    return (distance(river) or 0) - (distance(river._replace(pairs=())) or 0)


def qualifies(level: Level, river: River) -> bool:
    """Whether the level deals this river."""
    if distance(river) not in level.pars:
        return False
    return not level.margin or added_by_pairs(river) >= level.margin


@lru_cache(maxsize=2048)
def deal(level: Level, seed: str) -> Puzzle:
    """The puzzle that a canonical seed gives."""
    dice = Dice(f"{level.key}/{seed}")
    if level.game == "shores":
        return deal_shores(level, dice)
    if level.rower_counts:
        return deal_company(level, dice)
    river = _draw(level, dice)
    while not qualifies(level, river):
        river = _draw(level, dice)
    hidden = dice.pick(river.pairs) if level.hides else None
    items = LETTERS[: river.size]
    if level.themed:
        items = tuple(dice.sample(dice.pick(list(THEMES.values())), river.size))
    return Puzzle(items, river.pairs, river.tide, level.rules, hidden)


def allowed_rivers(level: Level) -> Iterator[River]:
    """Every river that a ferryman's level without hubs can draw."""
    for size, tide, count in product(level.sizes, level.tides, level.pair_counts):
        for pairs in combinations(combinations(range(size), 2), count):
            yield River(size, pairs, tide, level.rules.empty_outbound)


@cache
def layout_count(level: Level) -> int | None:
    """How many layouts the level deals, or None if they are too many to run out."""
    if level.hubs or level.rower_counts:
        return None
    dealt = (river for river in allowed_rivers(level) if qualifies(level, river))
    return sum(len(river.pairs) if level.hides else 1 for river in dealt)

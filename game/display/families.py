"""The generated games in two families, so that a newcomer chooses between two things."""

from typing import NamedTuple

from game.engine.levels import GAMES, LEVELS, Level


class Family(NamedTuple):
    """The games that have a ferryman, or those that have none."""

    key: str
    arts: tuple[str, ...]
    first: Level  # What its Play button deals.
    games: list[str]


_ROWED = {level.game for level in LEVELS.values() if level.rower_counts}

FAMILIES = (
    Family(
        "with-ferryman",
        arts=("ferryman", "hen"),
        first=LEVELS["reckoning/easy"],
        games=[game for game in GAMES if game not in _ROWED],
    ),
    Family(
        "without-ferryman",
        arts=("oar", "bear"),
        first=LEVELS["company/easy"],
        games=[game for game in GAMES if game in _ROWED],
    ),
)

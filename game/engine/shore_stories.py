"""What Far Shores is made of. Seeds pick from these by position, so none may change.

It has Strange Company's roles and troupes, but more plots, since it has only three rules a puzzle.
"""

from typing import Any

from .stories import Part, Plot, plots_data, some

# One rower is a keeper and one passenger is fierce. The rest are drawn from these.
ROWERS = "keeper person youth rogue rogue".split()
PASSENGERS = "guard fierce meek meek young young food".split()
PATIENCE = 20  # The rules tried on one set of roles, before other roles are drawn.

_THREATS = "fierce rogue"
_MEEK = "meek young youth"
_GREEDY = "meek young youth rogue"
_GROWN_UPS = "keeper person"
_MINDERS = "keeper person guard"
_HARMLESS = "keeper person guard meek young youth"
_GROWN = "keeper person youth rogue guard fierce meek"


def _apart(threat: Part, threatened: Part, minders: Part) -> Plot:
    return Plot("apart", {"who": threat, "from": threatened, "unless": minders})


def _outnumbered(who: Part, by: Part) -> Plot:
    return Plot("outnumbered", {"who": who, "by": by})


def _matched(who: Part, by: Part) -> Plot:
    return Plot("matched", {"who": who, "by": by})


# A plot is repeated to draw it more often.
PLOTS = (
    # The fierce and the rogues are after the meek.
    _apart(some(_THREATS), some(_MEEK), some(_MINDERS, 2)),
    _apart(some(_THREATS), some(_MEEK, 2), some(_MINDERS)),
    _apart(some(_THREATS), some(_MEEK, 2), some(_MINDERS, 2)),
    _apart(some(_THREATS, 2), some(_MEEK), some(_MINDERS)),
    _apart(some(_THREATS, 2), some(_MEEK), some(_MINDERS, 2)),
    *[_apart(some(_THREATS, 2), some(_MEEK, 2), some(_MINDERS))] * 2,
    # The fierce go for people too.
    _apart(some("fierce"), some(f"{_MEEK} rogue"), some(_MINDERS)),
    _apart(some("fierce"), some(f"{_MEEK} rogue"), some(_MINDERS, 2)),
    _apart(some("fierce"), some(f"{_MEEK} rogue", 2), some(_MINDERS, 2)),
    _apart(some("fierce"), some("person rogue"), some("keeper guard")),
    # The food would be eaten.
    _apart(some(_GREEDY), some("food"), some(_MINDERS)),
    _apart(some(_GREEDY), some("food"), some(_MINDERS, 2)),
    _apart(some(_GREEDY, 2), some("food"), some(_MINDERS)),
    _apart(some(_GREEDY, 2), some("food"), some(_MINDERS, 2)),
    # The dog chases rogues and animals, and youths tease the animals.
    _apart(some("guard"), some("rogue meek young"), some(_GROWN_UPS)),
    _apart(some("guard"), some("rogue meek young"), some(_GROWN_UPS, 2)),
    _apart(some("guard"), some("rogue meek young", 2), some(_GROWN_UPS)),
    _apart(some("youth"), some("meek young"), some(_MINDERS)),
    _apart(some("youth"), some("meek young", 2), some(_MINDERS)),
    _apart(some("youth"), some("meek young"), some(_MINDERS, 2)),
    # The young get trampled.
    _apart(some("meek"), some("young"), some(_MINDERS)),
    _apart(some("meek"), some("young"), some(_MINDERS, 2)),
    _apart(some("meek guard", 2), some("young"), some(_GROWN_UPS)),
    # There is safety in numbers.
    *[_outnumbered(some(_HARMLESS, 2), some(_THREATS, 2))] * 4,
    _outnumbered(some(_HARMLESS, 3), some(_THREATS, 2)),
    _matched(some(_HARMLESS, 2), some(_THREATS)),
    *[_matched(some(_HARMLESS, 3), some(_THREATS))] * 2,
    *[_matched(some(_HARMLESS, 3), some(_THREATS, 2))] * 3,
    # Outnumbered, the threats would be caught, and the minders run ragged.
    *[_outnumbered(some(_THREATS, 2), some(_MINDERS, 2))] * 2,
    *[_outnumbered(some(_MINDERS, 2), some(_GREEDY, 2))] * 2,
    # It takes two to handle a stubborn animal.
    _matched(some("keeper person youth rogue", 2), some("meek guard")),
    _matched(some("keeper person youth rogue", 3), some("meek guard")),
    # Some are frightened alone, and some are not to be trusted alone.
    Plot("lonely", {"who": some(_MEEK)}),
    Plot("lonely", {"who": some(_MEEK, 2)}),
    Plot("unwatched", {"who": some(f"{_GREEDY} fierce", 2)}),
    Plot("unwatched", {"who": some("young youth rogue fierce", 3)}),
    # Anyone can fall out with anyone, so these give the most variety.
    *[Plot("quarrel", {"who": some(_GROWN, 2)})] * 4,
    *[Plot("feud", {"who": some(_GROWN, 2)})] * 4,
)


def shore_stories_data() -> dict[str, Any]:
    """All of the above, as the twin takes it."""
    return {
        "rowers": ROWERS,
        "passengers": PASSENGERS,
        "patience": PATIENCE,
        "plots": plots_data(PLOTS),
    }

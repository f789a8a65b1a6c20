"""What Strange Company is made of. Seeds pick from these by position, so none may change.

Each traveller is given a role, rules are drawn that suit the roles, and then the roles are cast.
"""

from typing import Any, NamedTuple

# One rower is a keeper and one passenger is fierce. The rest are drawn from these.
ROWERS = "keeper person youth rogue rogue".split()
PASSENGERS = "guard fierce fierce meek young young food".split()
PATIENCE = 60  # The rules tried on one set of roles, before other roles are drawn.


class Part(NamedTuple):
    """One group of a rule: how many it names, and the roles that they may have."""

    size: int
    roles: tuple[str, ...]


class Plot(NamedTuple):
    """A rule that is yet to be given its travellers: a part for each of its kind's fields."""

    kind: str
    parts: dict[str, Part]


def some(roles: str, size: int = 1) -> Part:
    """A part for this many travellers, who may have any of these roles."""
    return Part(size, tuple(roles.split()))


def _apart(threat: Part, threatened: Part, keepers: int = 1) -> Plot:
    unless = some("keeper guard", keepers)
    return Plot("apart", {"who": threat, "from": threatened, "unless": unless})


def _outnumbered(meek: Part) -> Plot:
    return Plot("outnumbered", {"who": meek, "by": some(_THREATS, 2)})


_THREATS = "fierce rogue"
_MEEK = "meek young youth"
_GROWN = "keeper person youth rogue guard fierce meek"

PLOTS = (
    _apart(some(_THREATS), some(_MEEK)),
    _apart(some(_THREATS), some(_MEEK), keepers=2),
    _apart(some(_THREATS), some(_MEEK, 2)),
    _apart(some(_THREATS, 2), some(_MEEK)),
    _apart(some("fierce"), some("person youth rogue"), keepers=2),
    _apart(some("meek young youth rogue"), some("food")),
    _outnumbered(some(f"{_MEEK} person", 2)),
    _outnumbered(some(f"{_MEEK} person keeper", 2)),
    _outnumbered(some(f"{_MEEK} person keeper guard", 2)),
    _outnumbered(some(f"{_MEEK} person keeper", 2)),
    Plot("lonely", {"who": some("young youth")}),
    Plot("lonely", {"who": some("young youth", 2)}),
    Plot("quarrel", {"who": some(_GROWN, 2)}),
    Plot("feud", {"who": some(_GROWN, 2)}),
)
# Anyone can fall out, so these rules call for no role.
SQUABBLES = ("quarrel", "feud")


def _troupe(**roles: str) -> dict[str, list[str]]:
    everywhere = {"youth": "drummer runner", "guard": "dog"}
    return {role: names.split() for role, names in (everywhere | roles).items()}


# Within a troupe, any of the fierce might go for any of the meek, and any of the meek for any of
# the food. A rogue would steal the animals, cook them or lure them away.
TROUPES = (
    _troupe(
        keeper="farmer shepherd",
        person="grandma grandpa sailor",
        rogue="thief cook",
        fierce="wolf fox bear",
        meek="goat pig goose hen duck",
        young="lamb chick",
        food="cabbage corn apple",
    ),
    _troupe(
        keeper="ranger shepherd",
        person="explorer cook grandpa",
        rogue="thief piper",
        fierce="wolf bear gorilla",
        meek="donkey rabbit goat parrot pig",
        young="lamb chick",
        food="carrot apple banana",
    ),
    _troupe(
        keeper="officer sergeant",
        person="sailor grandma cook",
        rogue="thief piper",
        fierce="fox wolf cat",
        meek="mouse parrot duck rabbit hen",
        young="chick cub",
        food="cheese cake carrot",
    ),
)


def plots_data(plots: tuple[Plot, ...]) -> list[Any]:
    """Plots as the twin takes them."""
    return [(kind, [(name, *part) for name, part in parts.items()]) for kind, parts in plots]


def stories_data() -> dict[str, Any]:
    """All of the above, as the twin takes it."""
    return {
        "rowers": ROWERS,
        "passengers": PASSENGERS,
        "patience": PATIENCE,
        "plots": plots_data(PLOTS),
        "squabbles": SQUABBLES,
        "troupes": TROUPES,
    }

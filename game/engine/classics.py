"""The famous puzzles, by the names in their addresses. Stored rounds rely on each cast's order."""

from .kinds import Apart, Matched, Outnumbered, Tempted
from .parties import Party
from .puzzles import CLASSIC, Puzzle
from .rules import Group, Island, group_of

_COUPLES = "hen chick frog tadpole butterfly caterpillar bear cub sheep-1 lamb".split()


def _first(count: int) -> Group:
    return group_of(range(count))


def _weighed(weights: dict[str, int], limit: int, rowers: int) -> Puzzle:
    """Two seats and a limit. The first few can row."""
    party = Party(len(weights), (2,), _first(rowers), (), tuple(weights.values()), limit)
    return Puzzle.of_party(tuple(weights), party)


def _timed(minutes: dict[str, int]) -> Puzzle:
    """Two at a time, at the pace of the slower."""
    party = Party(len(minutes), (2,), _first(len(minutes)), minutes=tuple(minutes.values()))
    return Puzzle.of_party(tuple(minutes), party)


def _couples(count: int, seats: int, island: Island | None = None) -> Puzzle:
    """Each guardian is followed by a ward, who meets no other guardian without them."""
    size = 2 * count
    guardians = [1 << item for item in range(0, size, 2)]
    rules = tuple(Apart(sum(guardians) ^ own, from_=own << 1, unless=own) for own in guardians)
    party = Party(size, (seats,), _first(size), rules, island=island)
    return Puzzle.of_party(tuple(_COUPLES[:size]), party)


def _two_sides(cast: list[str], seats: int, rowers: int) -> Puzzle:
    """The first half is never outnumbered by the second. The first few can row."""
    meek = _first(len(cast) // 2)
    rule = Outnumbered(meek, by=_first(len(cast)) ^ meek)
    return Puzzle.of_party(tuple(cast), Party(len(cast), (seats,), _first(rowers), (rule,)))


def _sheep_and_wolves(count: int, seats: int) -> Puzzle:
    cast = [f"{beast}-{number + 1}" for beast in ("sheep", "wolf") for number in range(count)]
    return _two_sides(cast, seats, rowers=len(cast))


def _family_raft() -> Puzzle:
    cast = "father mother son-1 son-2 daughter-1 daughter-2 officer thief".split()
    father, mother, son_1, son_2, daughter_1, daughter_2, officer, thief = (
        1 << item for item in range(len(cast))
    )
    sons = son_1 | son_2
    daughters = daughter_1 | daughter_2
    rules = (
        Apart(father, from_=daughters, unless=mother),
        Apart(mother, from_=sons, unless=father),
        Apart(thief, from_=father | mother | sons | daughters, unless=officer),
    )
    return Puzzle.of_party(tuple(cast), Party(len(cast), (2,), father | mother | officer, rules))


def _smugglers() -> Puzzle:
    """Three rowers, and a sack that holds each one's share."""
    shares = (800, 500, 300)
    cast = [f"{who}-{share}" for who in ("smuggler", "sack") for share in shares]
    smugglers = group_of((0, 1, 2))
    rule = Tempted(smugglers, goods=group_of((3, 4, 5)), shares=shares, worth=shares)
    return Puzzle.of_party(tuple(cast), Party(len(cast), (2,), smugglers, (rule,)))


def _merchants_and_robbers() -> Puzzle:
    """The two bands change banks. The first of each can row."""
    cast = [f"{band}-{number}" for band in ("merchant", "robber") for number in (1, 2, 3)]
    merchants = group_of((0, 1, 2))
    rule = Outnumbered(merchants, by=group_of((3, 4, 5)))
    party = Party(len(cast), (2,), group_of((0, 3)), (rule,), starts_far=merchants)
    return Puzzle.of_party(tuple(cast), party)


def _stranger() -> Puzzle:
    """The werewolf, who comes last, is never with a lone villager."""
    cast = "farmer shepherd cook grandma grandpa piper werewolf".split()
    rule = Matched(_first(6), by=1 << 6)
    return Puzzle.of_party(tuple(cast), Party(len(cast), (2,), _first(len(cast)), (rule,)))


CLASSICS = {
    "wolf-goat-cabbage": CLASSIC,
    "heavy-family": _weighed(
        {"father": 80, "mother": 80, "son-1": 40, "daughter-1": 40}, limit=80, rowers=4
    ),
    "three-couples": _couples(3, seats=2),
    "soldiers-and-boys": _weighed(
        {"sergeant": 80, "drummer": 80, "piper": 80, "son-1": 40, "son-2": 40}, limit=80, rowers=5
    ),
    "family-and-dog": _weighed(
        {"father": 150, "mother": 150, "son-1": 75, "son-2": 75, "dog": 30}, limit=150, rowers=4
    ),
    "missionaries-and-cannibals": _sheep_and_wolves(3, seats=2),
    "one-strong-monkey": _two_sides(
        "explorer sailor cook gorilla monkey-1 monkey-2".split(), seats=2, rowers=4
    ),
    "five-and-five": _sheep_and_wolves(5, seats=3),
    "five-couples": _couples(5, seats=3),
    "bridge-and-torch": _timed({"runner": 1, "explorer": 2, "cook": 5, "grandma": 10}),
    "lantern-family": _timed(
        {"son-1": 1, "daughter-1": 3, "father": 6, "mother": 8, "grandpa": 12}
    ),
    "family-raft": _family_raft(),
    "merchants-and-robbers": _merchants_and_robbers(),
    "the-stranger": _stranger(),
    "three-smugglers": _smugglers(),
    "four-couples-and-an-island": _couples(4, seats=2, island="beside"),
}

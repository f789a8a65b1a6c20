"""For each classic, the best route that its idea tells. A search may well find another."""

from game.engine.classics import CLASSICS
from game.engine.rules import Route, group_of

# Loads, as their items' ids, with a bar between one crossing and the next.
TOLD = {
    "wolf-goat-cabbage": """
        goat | | cabbage | goat |
        wolf | | goat
    """,
    "heavy-family": """
        son-1 daughter-1 | son-1 | mother | daughter-1 |
        son-1 daughter-1 | son-1 | father | daughter-1 |
        son-1 daughter-1
    """,
    "three-couples": """
        tadpole caterpillar | tadpole | chick tadpole | chick |
        frog butterfly | frog tadpole | hen frog | caterpillar |
        tadpole caterpillar | tadpole | chick tadpole
    """,
    "soldiers-and-boys": """
        son-1 son-2 | son-1 | piper | son-2 |
        son-1 son-2 | son-1 | drummer | son-2 |
        son-1 son-2 | son-1 | sergeant | son-2 |
        son-1 son-2
    """,
    "family-and-dog": """
        son-1 son-2 | son-1 | mother | son-2 |
        son-1 son-2 | son-1 | father | son-2 |
        son-1 dog | son-1 | son-1 son-2
    """,
    "missionaries-and-cannibals": """
        wolf-2 wolf-3 | wolf-2 | wolf-1 wolf-2 | wolf-1 |
        sheep-2 sheep-3 | sheep-2 wolf-2 | sheep-1 sheep-2 | wolf-3 |
        wolf-2 wolf-3 | wolf-2 | wolf-1 wolf-2
    """,
    "one-strong-monkey": """
        gorilla monkey-2 | gorilla | gorilla monkey-1 | gorilla |
        sailor cook | sailor monkey-1 | sailor gorilla | sailor monkey-2 |
        explorer sailor | gorilla | gorilla monkey-2 | gorilla |
        gorilla monkey-1
    """,
    "five-and-five": """
        wolf-3 wolf-4 wolf-5 | wolf-3 | wolf-2 wolf-3 | wolf-2 |
        sheep-3 sheep-4 sheep-5 | sheep-3 wolf-3 | sheep-1 sheep-2 sheep-3 | wolf-4 |
        wolf-2 wolf-3 wolf-4 | wolf-2 | wolf-1 wolf-2
    """,
    "five-couples": """
        caterpillar cub lamb | caterpillar | tadpole caterpillar | tadpole |
        butterfly bear sheep-1 | butterfly caterpillar | hen frog butterfly | cub |
        tadpole caterpillar cub | tadpole | chick tadpole
    """,
    "bridge-and-torch": """
        runner explorer | runner | cook grandma | explorer |
        runner explorer
    """,
    "lantern-family": """
        son-1 daughter-1 | son-1 | mother grandpa | daughter-1 |
        son-1 father | son-1 | son-1 daughter-1
    """,
    "family-raft": """
        officer thief | officer | officer daughter-2 | officer thief |
        mother daughter-1 | mother | father mother | father |
        officer thief | mother | father mother | father |
        father son-1 | officer thief | officer son-2 | officer |
        officer thief
    """,
}


def told_route(name: str) -> Route | None:
    """The route that a classic's idea tells, if it tells one."""
    if name not in TOLD:
        return None
    items = CLASSICS[name].items
    return tuple(group_of(map(items.index, load.split())) for load in TOLD[name].split("|"))

"""For each classic, the best route that its idea tells. A search may well find another."""

from typing import cast

from game.engine.classics import CLASSICS
from game.engine.rules import NEAR, OPPOSITE, Landing, Move, group_of

# Loads, as their items' ids, with a bar between one crossing and the next. With an island, each
# load is followed by its landing.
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
    "merchants-and-robbers": """
        robber-1 | merchant-1 merchant-2 | merchant-1 robber-2 | merchant-1 robber-1 |
        merchant-1 robber-3 | merchant-1 merchant-3 | robber-1
    """,
    "the-stranger": """
        farmer shepherd | farmer | farmer cook | farmer |
        farmer grandma | farmer | werewolf | cook |
        cook grandpa | cook | cook piper | cook |
        farmer cook
    """,
    "three-smugglers": """
        smuggler-300 sack-300 | smuggler-300 | smuggler-800 sack-500 | smuggler-800 |
        smuggler-500 smuggler-300 | smuggler-500 sack-500 | smuggler-800 sack-800 |
        smuggler-300 sack-300 | smuggler-500 smuggler-300 | smuggler-800 |
        smuggler-800 sack-500 | smuggler-800 | smuggler-800 sack-300
    """,
    "four-couples-and-an-island": """
        bear cub > far | bear > near | tadpole caterpillar > island | caterpillar > near |
        frog bear > far | frog > near | butterfly caterpillar > far | caterpillar > island |
        tadpole > near | hen frog > far | butterfly > island | butterfly caterpillar > far |
        caterpillar > near | tadpole caterpillar > far | hen > near | hen chick > far
    """,
}


def told_route(name: str) -> list[Move]:
    """The route that a classic's idea tells. It is empty if the idea tells none."""
    if name not in TOLD:
        return []
    items = CLASSICS[name].items
    moves = []
    ferry: Landing = NEAR
    for crossing in TOLD[name].split("|"):
        load, _, landing = crossing.partition(">")
        ferry = cast(Landing, landing.strip()) or OPPOSITE[ferry]
        moves.append(Move(group_of(map(items.index, load.split())), ferry))
    return moves

"""Seeded parties that use every kind of rule, with and without tides, weights, minutes,
two shores and islands.
"""

from random import Random

from game.engine.kinds import KINDS
from game.engine.parties import Party
from game.engine.rules import Position, group_of


def random_rule(chance, size):
    kind = chance.choice(list(KINDS.values()))
    names = list(kind.required())
    items = chance.sample(range(size), kind.who_count or chance.randint(len(names), size))
    groups = {name: group_of(items[at :: len(names)]) for at, name in enumerate(names)}
    figures = {name: chance.choices(range(6), k=groups[name].bit_count()) for name in kind.figured}
    return kind.of(groups, figures)


def random_party(chance, size):
    def numbers(most):
        return tuple(chance.randint(1, most) for _ in range(size)) if chance.random() < 0.4 else ()

    tide = tuple(chance.choices((1, 2, 2, 3, 3, 4), k=chance.choice((1, 1, 2, 3, 4))))
    rowers = group_of(chance.sample(range(size), chance.randint(1, size)))
    rules = tuple(random_rule(chance, size) for _ in range(chance.randint(0, 4)))
    weights = numbers(9)
    limit = chance.randint(9, 18) if weights else 0
    return Party(size, tide, rowers, rules, weights, limit, numbers(chance.choice((3, 12))))


def with_any_geography(chance, party):
    """Two shores for about a third of parties, and an island for a third of the smaller ones."""
    if chance.random() < 0.35:
        far = chance.sample(range(party.size), chance.randint(1, party.size - 1))
        party = party._replace(starts_far=group_of(far))
    if chance.random() < 0.4 and party.size <= 5:
        party = party._replace(island=chance.choice(("beside", "between")))
    return party


def random_parties(count, largest=7):
    chance = Random(largest)
    parties = [random_party(chance, chance.randint(3, largest)) for _ in range(count)]
    return [with_any_geography(chance, party) for party in parties]


def random_position(chance, party):
    """Any position between two banks. With an island, one that safe play can reach."""
    if not party.island:
        return Position(chance.randint(0, party.everything), chance.randint(0, 12))
    position = party.start
    for _ in range(0 if party.broken_at_start() else chance.randint(0, 12)):
        if moves := list(party.moves(position)):
            position = position.after(*chance.choice(moves))
    return position

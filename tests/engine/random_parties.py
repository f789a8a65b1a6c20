"""Seeded parties that use every kind of rule, with and without tides, weights and minutes."""

from random import Random

from game.engine.kinds import KINDS
from game.engine.parties import Party
from game.engine.rules import group_of


def random_rule(chance, size):
    kind = chance.choice(list(KINDS.values()))
    names = list(kind.required())
    items = chance.sample(range(size), kind.who_count or chance.randint(len(names), size))
    return kind.of({name: group_of(items[at :: len(names)]) for at, name in enumerate(names)})


def random_party(chance, size):
    def numbers(most):
        return tuple(chance.randint(1, most) for _ in range(size)) if chance.random() < 0.4 else ()

    tide = tuple(chance.choices((1, 2, 2, 3, 3, 4), k=chance.choice((1, 1, 2, 3, 4))))
    rowers = group_of(chance.sample(range(size), chance.randint(1, size)))
    rules = tuple(random_rule(chance, size) for _ in range(chance.randint(0, 4)))
    weights = numbers(9)
    limit = chance.randint(9, 18) if weights else 0
    return Party(size, tide, rowers, rules, weights, limit, numbers(chance.choice((3, 12))))


def random_parties(count, largest=7):
    chance = Random(largest)
    return [random_party(chance, chance.randint(3, largest)) for _ in range(count)]

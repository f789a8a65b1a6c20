"""Dealing Strange Company. The order of the draws is part of every shared link."""

from .analysis import idle_rule
from .kinds import KINDS, Rule
from .levels import Level
from .parties import Party
from .puzzles import Puzzle
from .rules import group_of, members
from .seeds import Dice
from .solver import distance
from .stories import PASSENGERS, PATIENCE, PLOTS, ROWERS, SQUABBLES, TROUPES, Plot

Opening = tuple[str, list[tuple[list[int], int]]]  # A kind, and each field's candidates and size.


def openings(plots: tuple[Plot, ...], roles: list[str]) -> list[Opening]:
    """The plots that these roles can fill."""
    found = []
    for kind, parts in plots:
        fields = [
            ([item for item, role in enumerate(roles) if role in part.roles], part.size)
            for part in parts.values()
        ]
        if all(len(suited) >= size for suited, size in fields):
            found.append((kind, fields))
    return found


def draw_rule(dice: Dice, choices: list[Opening]) -> Rule:
    """One of these plots, with travellers in its parts."""
    kind, fields = dice.pick(choices)
    groups = [group_of(dice.sample(suited, size)) for suited, size in fields]
    return KINDS[kind](*groups)


def alike(one: Rule, two: Rule) -> bool:
    """Whether two rules are the same, or both name one lonely traveller or one threat's prey."""
    if one.kind != two.kind or one.kind in SQUABBLES:
        return one == two
    first_fields = list(one.groups)[:2]
    return all(one.groups[name] & two.groups[name] for name in first_fields)


def _draw_party(level: Level, dice: Dice, roles: list[str], rowers: int) -> Party | None:
    """Add rules one by one and then exchange them, keeping each change that does not lower par."""
    party = Party(len(roles), dice.pick(level.tides), group_of(range(rowers)))
    count = dice.pick(level.rule_counts)
    choices = openings(PLOTS, roles)
    longest = 0
    for _ in range(PATIENCE):
        rule = draw_rule(dice, choices)
        kept = party
        if len(party.rules) == count:
            kept = party.without(dice.pick(party.rules))
        if any(alike(rule, other) for other in party.rules):
            continue
        changed = kept._replace(rules=(*kept.rules, rule))
        par = distance(changed)
        if par is None or not longest <= par <= level.pars[-1]:
            continue
        party = changed
        longest = par
        if len(party.rules) == count and par in level.pars:
            if not (idle := idle_rule(party)):
                return party
            party = party.without(idle)
    return None


def _draw_some(dice: Dice, first: str, others: list[str], count: int) -> list[str]:
    """This role and some of the others, in any order."""
    return dice.sample([first, *dice.sample(others, count - 1)], count)


def draw_roles(
    dice: Dice, size: int, rowers: int, rowing: list[str], riding: list[str]
) -> list[str]:
    """A role for each traveller. The rowers come first, and draw from `rowing`."""
    roles = _draw_some(dice, "keeper", rowing, rowers)
    return roles + _draw_some(dice, "fierce", riding, size - rowers)


def cast(dice: Dice, party: Party, roles: list[str]) -> tuple[str, ...]:
    """Someone from one troupe for each role. Whoever's role no rule calls for is someone mild."""
    telling = (rule for rule in party.rules if rule.kind not in SQUABBLES)
    needed = {item for rule in telling for group in rule.groups.values() for item in members(group)}
    free = {role: list(names) for role, names in dice.pick(TROUPES).items()}
    chosen = []
    for item, role in enumerate(roles):
        if item in needed:
            names = free[role]
        elif party.rowers >> item & 1:
            names = free["person"]
        else:
            names = free["meek"]
        chosen.append(names.pop(dice.below(len(names))))
    return tuple(chosen)


def deal_company(level: Level, dice: Dice) -> Puzzle:
    """A puzzle with no ferryman."""
    while True:
        size = dice.pick(level.sizes)
        rowers = dice.pick(level.rower_counts)
        roles = draw_roles(dice, size, rowers, ROWERS, PASSENGERS)
        if party := _draw_party(level, dice, roles, rowers):
            return Puzzle.of_party(cast(dice, party, roles), party)

"""Dealing Strange Company. The order of the draws is part of every shared link."""

from .analysis import reachable
from .kinds import KINDS, Rule
from .levels import Level
from .parties import Party
from .puzzles import Puzzle
from .rules import group_of, members
from .seeds import Dice
from .solver import distance
from .stories import PASSENGERS, PATIENCE, PLOTS, ROWERS, SQUABBLES, TROUPES

Opening = tuple[str, list[tuple[list[int], int]]]  # A kind, and each field's candidates and size.


def _openings(roles: list[str]) -> list[Opening]:
    """The plots that these roles can fill."""
    found = []
    for kind, parts in PLOTS:
        fields = [
            ([item for item, role in enumerate(roles) if role in part.roles], part.size)
            for part in parts.values()
        ]
        if all(len(suited) >= size for suited, size in fields):
            found.append((kind, fields))
    return found


def _alike(one: Rule, two: Rule) -> bool:
    """Whether two rules are the same, or both name one lonely traveller or one threat's prey."""
    if one.kind != two.kind or one.kind in SQUABBLES:
        return one == two
    return all([group & two.groups[name] for name, group in one.groups.items()][:2])


def _idle_rule(party: Party) -> Rule | None:
    """The first rule without which no reachable position would gain a crossing."""
    graph = reachable(party)
    playing = [position for position in graph if position.far != party.everything]
    for rule in party.rules:
        eased = _without(party, rule)
        if all(graph[each].keys() >= set(eased.safe_loads(each)) for each in playing):
            return rule
    return None


def _without(party: Party, rule: Rule) -> Party:
    return party._replace(rules=tuple(other for other in party.rules if other is not rule))


def _draw_party(level: Level, dice: Dice, roles: list[str], rowers: int) -> Party | None:
    """Add rules one by one and then exchange them, keeping each change that does not lower par."""
    party = Party(len(roles), dice.pick(level.tides), group_of(range(rowers)))
    count, openings, longest = dice.pick(level.rule_counts), _openings(roles), 0
    for _ in range(PATIENCE):
        kind, fields = dice.pick(openings)
        rule = KINDS[kind](*[group_of(dice.sample(suited, size)) for suited, size in fields])
        kept = _without(party, dice.pick(party.rules)) if len(party.rules) == count else party
        if any(_alike(rule, other) for other in party.rules):
            continue
        changed = kept._replace(rules=(*kept.rules, rule))
        par = distance(changed)
        if par is None or not longest <= par <= level.pars[-1]:
            continue
        party, longest = changed, par
        if len(party.rules) == count and par in level.pars:
            if not (idle := _idle_rule(party)):
                return party
            party = _without(party, idle)
    return None


def _draw_roles(dice: Dice, first: str, others: list[str], count: int) -> list[str]:
    """This role and some of the others, in any order."""
    return dice.sample([first, *dice.sample(others, count - 1)], count)


def _cast(dice: Dice, party: Party, roles: list[str]) -> tuple[str, ...]:
    """Someone from one troupe for each role. Whoever's role no rule calls for is someone mild."""
    telling = (rule for rule in party.rules if rule.kind not in SQUABBLES)
    needed = {item for rule in telling for group in rule.groups.values() for item in members(group)}
    free = {role: list(names) for role, names in dice.pick(TROUPES).items()}
    cast = []
    for item, role in enumerate(roles):
        mild = "person" if party.rowers >> item & 1 else "meek"
        names = free[role if item in needed else mild]
        cast.append(names.pop(dice.below(len(names))))
    return tuple(cast)


def deal_company(level: Level, dice: Dice) -> Puzzle:
    """A puzzle with no ferryman. The rowers come first on the board."""
    while True:
        size, rowers = dice.pick(level.sizes), dice.pick(level.rower_counts)
        roles = _draw_roles(dice, "keeper", ROWERS, rowers)
        roles += _draw_roles(dice, "fierce", PASSENGERS, size - rowers)
        if party := _draw_party(level, dice, roles, rowers):
            return Puzzle.of_party(_cast(dice, party, roles), party)

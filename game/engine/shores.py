"""Dealing Far Shores. The order of the draws is part of every shared link."""

from collections.abc import Iterator

from .analysis import idle_rule
from .company import alike, cast, draw_roles, draw_rule, openings
from .levels import Level
from .parties import Party
from .puzzles import Puzzle
from .rules import group_of
from .seeds import Dice
from .shore_stories import PASSENGERS, PATIENCE, PLOTS, ROWERS
from .solver import distance


def _drafts(level: Level, dice: Dice) -> Iterator[tuple[Party, list[str]]]:
    """Parties that open legally, with their roles. Each new rule takes the oldest one's place."""
    while True:
        size = dice.pick(level.sizes)
        rowers = dice.pick(level.rower_counts)
        roles = draw_roles(dice, size, rowers, ROWERS, PASSENGERS)
        count = dice.pick(level.rule_counts)
        far = dice.sample(range(1, size), dice.pick(level.far_counts))  # A rower stays near.
        party = Party(size, dice.pick(level.tides), group_of(range(rowers)))
        party = party._replace(starts_far=group_of(far), island=level.island)
        choices = openings(PLOTS, roles)
        for _ in range(PATIENCE):
            rule = draw_rule(dice, choices)
            kept = party.rules[1:] if len(party.rules) == count else party.rules
            changed = party._replace(rules=(*kept, rule))
            if any(alike(rule, other) for other in kept) or changed.broken_at_start():
                continue
            party = changed
            if len(party.rules) == count:
                yield party, roles


def _needs_its_geography(party: Party) -> bool:
    """Whether there is no winning without the island or, with none, a rule joins the two shores."""
    if party.island:
        return distance(party._replace(island=None)) is None
    named = [sum(rule.groups.values()) for rule in party.rules]
    return any(group & party.starts_far and group & party.ends_far for group in named)


def _is_worthy(level: Level, party: Party) -> bool:
    """Whether the level deals this party. The quickest tests come first."""
    if not _needs_its_geography(party):
        return False
    par = distance(party)
    if par is None or par not in level.pars:
        return False
    added_by_rules = par - (distance(party._replace(rules=())) or 0)
    return added_by_rules >= level.margin and idle_rule(party) is None


def deal_shores(level: Level, dice: Dice) -> Puzzle:
    """A puzzle on two shores or with an island: the first draft that is worth playing."""
    party, roles = next(draft for draft in _drafts(level, dice) if _is_worthy(level, draft[0]))
    return Puzzle.of_party(cast(dice, party, roles), party)

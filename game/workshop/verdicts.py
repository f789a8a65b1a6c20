"""Whether a made puzzle works and, if not, why, and what would mend it."""

from bisect import bisect_left
from typing import NamedTuple

from game.codec.checks import MAX_ON_ISLAND, MAX_PAR, MAX_WEIGHT, best_crossings
from game.codec.numbers import ISLANDS
from game.engine.dealing import added_by_pairs
from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.engine.rules import River, members
from game.engine.solver import distance, layers, least_capacity
from game.text import run_on, say


class Change(NamedTuple):
    """A way to make a puzzle easier, named as the edit that makes it."""

    action: str  # "tide", "limit", "all-row", "island" or "remove-rule".
    amount: int = 0  # The seats, the limit, or the index of the island or the rule.


class Verdict(NamedTuple):
    """A headline, its explanation, and any changes that together would give a route."""

    headline: str
    why: str
    remedy: tuple[Change, ...] = ()
    unsolvable: bool = False


def _pairs_add(river: River, par: int) -> str:
    if not river.pairs:
        return say("verdict-no-pairs")
    added = added_by_pairs(river)
    return say("verdict-pairs-add", count=added, plain=par - added)


def _rules_add(party: Party, par: int, crossings: int) -> str:
    if party.rules:
        plain = distance(party._replace(rules=()))
        if plain == par:
            return say("verdict-rules-add-nothing")
        return say("verdict-rules-add", plain=plain)
    if party.weights or party.minutes:
        return say("verdict-crossings", count=crossings)
    return say("verdict-no-rules")


def _river_fails(river: River) -> Verdict:
    reached = layers(river)[0]
    if len(reached) == 1:
        why = say("verdict-no-start", count=river.capacity(0))
    else:
        most = max(far.bit_count() for spread in reached for far in members(spread))
        why = say("verdict-stalls", most=most, count=river.size)
    seats = least_capacity(river)
    why += " " + say("verdict-least", count=seats)
    return Verdict(say("verdict-unsolvable"), why, (Change("tide", seats),), unsolvable=True)


def _solved_by(party: Party, changes: list[Change]) -> bool:
    amounts = dict(changes)
    kept = [rule for at, rule in enumerate(party.rules) if ("remove-rule", at) not in changes]
    party = party._replace(rules=tuple(kept), minutes=(), limit=amounts.get("limit", party.limit))
    if "tide" in amounts:
        party = party._replace(tide=(amounts["tide"],))
    if "island" in amounts:
        party = party._replace(island=ISLANDS[amounts["island"]])
    if "all-row" in amounts:
        party = party._replace(rowers=party.everything)
    return not party.broken_at_start() and distance(party) is not None


def _least(party: Party, changes: list[Change], at: int) -> Change:
    """One of the changes, with its seats or its limit as low as will do."""
    action, most = changes[at]
    if action not in ("tide", "limit"):
        return changes[at]
    others = changes[:at] + changes[at + 1 :]
    amounts = range(1, most + 1)
    found = bisect_left(
        amounts, True, key=lambda n: _solved_by(party, [*others, Change(action, n)])
    )
    return Change(action, amounts[found])


def remedy(party: Party) -> tuple[Change, ...]:
    """One change that gives a route if one will, or else several of which none can be spared.

    No change ever closes a route. So all are made, and each is taken back if a route remains.
    """
    possible = [Change("tide", party.size), Change("all-row")]
    if party.weights:
        possible.insert(1, Change("limit", min(sum(party.weights), MAX_WEIGHT)))
    if party.size <= MAX_ON_ISLAND:
        possible.append(Change("island", ISLANDS.index("beside")))
    possible += [Change("remove-rule", at) for at in range(len(party.rules))]
    if not _solved_by(party, possible):
        return ()
    changes = next(([each] for each in possible if _solved_by(party, [each])), possible)
    for change in reversed(changes):
        fewer = [each for each in changes if each != change]
        if fewer and _solved_by(party, fewer):
            changes = fewer
    for at in range(len(changes)):
        changes[at] = _least(party, changes, at)
    return tuple(changes)


def why_no_route(party: Party) -> str:
    """The plainest cause of a party's having no route."""
    if not party.rowers:
        return say("verdict-no-rower")
    if not party.rowers & party.ends_far:
        return say("verdict-no-near-rower")
    if broken := party.broken_at_start():
        return say("verdict-broken-start", number=broken[0] + 1)
    if max(party.weights, default=0) > party.limit:
        return say("verdict-too-heavy")
    return say("verdict-no-route")


def _party_fails(party: Party) -> Verdict:
    changes = remedy(party)
    sentences = [why_no_route(party)]
    if changes:
        sentences.append(say("remedy", count=len(changes)))
    for action, amount in changes:
        sentences.append(say(f"remedy-{action}", count=amount, number=amount + 1))
    return Verdict(say("verdict-unsolvable"), run_on(*sentences), changes, unsolvable=True)


def verdict(puzzle: Puzzle) -> Verdict:
    """What the workshop says of a puzzle."""
    river = puzzle.river
    crossings = best_crossings(puzzle)
    if crossings is None:
        if isinstance(river, Party):
            return _party_fails(river)
        return _river_fails(river)
    if crossings > MAX_PAR:
        return Verdict(say("verdict-long"), say("verdict-long-why", par=crossings, most=MAX_PAR))
    headline = say("verdict-solvable", par=puzzle.par)
    if puzzle.timed:
        headline = say("verdict-solvable-minutes", count=puzzle.par)
    if isinstance(river, Party):
        return Verdict(headline, _rules_add(river, puzzle.par, crossings))
    return Verdict(headline, _pairs_add(river, puzzle.par))

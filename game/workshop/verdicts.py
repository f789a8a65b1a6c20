"""Whether a made puzzle works and, if not, why."""

from collections.abc import Iterator

from game.codec.checks import MAX_PAR, best_crossings
from game.engine.dealing import added_by_pairs
from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.engine.rules import River, members
from game.engine.solver import distance, layers, least_capacity
from game.text import say


def _pairs_add(river: River, par: int) -> str:
    added = added_by_pairs(river)
    key = "verdict-added" if added else "verdict-added-nothing"
    return say(key if river.pairs else "verdict-no-pairs", count=added, plain=par - added)


def _rules_add(party: Party, par: int, crossings: int) -> str:
    if party.rules:
        plain = distance(party._replace(rules=()))
        return say(
            "verdict-rules-add-nothing" if plain == par else "verdict-rules-add", plain=plain
        )
    measured = party.weights or party.minutes
    return say("verdict-crossings" if measured else "verdict-no-rules", count=crossings)


def _river_fails(river: River) -> str:
    reached = layers(river)[0]
    if len(reached) == 1:
        why = say("verdict-no-start", count=river.capacity(0))
    else:
        most = max(far.bit_count() for spread in reached for far in members(spread))
        why = say("verdict-stalls", most=most, count=river.size)
    return f"{why} {say('verdict-least', count=least_capacity(river))}"


def _remedies(party: Party) -> Iterator[tuple[Party, str]]:
    """Single changes that might let a party cross."""
    for seats in range(2, party.size + 1):
        yield party._replace(tide=(seats,)), say("verdict-least", count=seats)
    yield party._replace(weights=(), limit=0), say("verdict-more-limit")
    yield party._replace(rowers=party.everything), say("verdict-more-rowers")
    for at in range(len(party.rules)):
        fewer = party.rules[:at] + party.rules[at + 1 :]
        yield party._replace(rules=fewer), say("verdict-drop-rule", number=at + 1)


def _party_fails(party: Party) -> str:
    if not party.rowers:
        return say("verdict-no-rower")
    if broken := party.broken_at_start():
        return say("verdict-broken-start", number=broken[0] + 1)
    if max(party.weights, default=0) > party.limit:
        return say("verdict-too-heavy")
    untimed = party._replace(minutes=())
    remedy = next((text for changed, text in _remedies(untimed) if distance(changed)), "")
    return f"{say('verdict-no-route')} {remedy}".rstrip()


def verdict(puzzle: Puzzle) -> tuple[str, str]:
    """A headline and its explanation."""
    river, crossings = puzzle.river, best_crossings(puzzle)
    if crossings is None:
        why = _party_fails(river) if isinstance(river, Party) else _river_fails(river)
        return say("verdict-unsolvable"), why
    if crossings > MAX_PAR:
        return say("verdict-long"), say("verdict-long-why", par=crossings, most=MAX_PAR)
    par = puzzle.par
    headline = say(
        "verdict-solvable-minutes" if puzzle.timed else "verdict-solvable", par=par, count=par
    )
    if isinstance(river, Party):
        return headline, _rules_add(river, par, crossings)
    return headline, _pairs_add(river, par)

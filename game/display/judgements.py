"""A judged route in words, which tell nothing of any better one."""

from game.engine.judging import Foul, Judgement
from game.engine.parties import Party, breaches_in, pairs_in
from game.engine.rules import Position
from game.puzzles.named import NamedPuzzle
from game.text import say

from .narration import unit_of
from .notice import rule_sentence
from .places import craft

MOST_PAIRS = 3  # Of those that one crossing strands.


def in_a_sentence(named: NamedPuzzle, judgement: Judgement, par: int | None, slip: str = "") -> str:
    """The verdict. `slip` is the value at fault in a crossing that is no move at all."""
    if judgement.foul:
        return _foul_in_words(named, judgement.position, judgement.foul, slip)
    if judgement.verdict == "unfinished":
        return _unfinished(named, judgement.position)
    unit = unit_of(named.puzzle)
    if par is None:
        return say(f"judged-won-{unit}", count=judgement.cost)
    if judgement.verdict == "par":
        return say(f"judged-par-{unit}", count=judgement.cost)
    return say(f"judged-over-par-{unit}", count=judgement.cost, extra=judgement.cost - par)


def _unfinished(named: NamedPuzzle, position: Position) -> str:
    if not position.crossings:
        return say("judged-empty")
    river = named.puzzle.river
    astray = river.everything & ~river.arrived(position)
    return say("judged-unfinished", count=position.crossings, items=named.phrase(astray))


def _foul_in_words(named: NamedPuzzle, position: Position, foul: Foul, slip: str) -> str:
    river = named.puzzle.river
    slots: dict[str, object] = {
        "trip": position.crossings + 1,
        "made": position.crossings,
        "ferry": position.ferry,
        "craft": craft(named),
        "value": slip,
    }
    reason = foul.reason
    if reason == "wrong-bank":
        slots["items"] = named.phrase(foul.load & ~river.at_ferry(position))
    elif reason == "full":
        slots["aboard"] = foul.load.bit_count()
        slots["count"] = river.capacity(position.crossings)
    elif reason == "wrong-landing" and foul.landing == position.ferry:
        reason = "already-there"
    elif reason == "wrong-landing" and not river.island:
        reason = "no-island"
    elif reason == "stranded":
        slots["pairs"] = named.pair_phrase(pairs_in(foul.faults)[:MOST_PAIRS])
    elif isinstance(river, Party) and foul.faults:
        slots |= _breach_slots(named, river, position, foul)
    return say(f"foul-{reason}", **slots)


def _breach_slots(
    named: NamedPuzzle, party: Party, position: Position, foul: Foul
) -> dict[str, object]:
    breach = breaches_in(foul.faults)[0]
    if breach.rule is None:
        return {"weight": party.weight(foul.load), "limit": party.limit}
    return {
        "number": breach.rule + 1,
        "rule": rule_sentence(named, breach.rule),
        "place": party.where(position, breach),
        "items": named.phrase(breach.who),
    }

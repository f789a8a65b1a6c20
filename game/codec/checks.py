"""The limits on a made puzzle, whether it is typed or comes in a link."""

import unicodedata

from game.engine.parties import Party
from game.engine.party_solver import MAX_MINUTES, MAX_TIMED_TIDE
from game.engine.puzzles import Puzzle
from game.engine.rounds import MAX_TRIPS
from game.engine.solver import distance, route
from game.engine.themes import LETTERS
from game.text import say

MAX_ITEMS = len(LETTERS)
MAX_NAME = 30
MAX_TIDE = 8
MAX_TITLE = 60
MAX_RULES = 12
MAX_WEIGHT = 9999
MAX_PAR = MAX_TRIPS // 2


class ListError(ValueError):
    """Text that is unknown or ambiguous. The message is for the person who typed it."""


def folded(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def cite(text: str) -> str:
    """Typed text, in quotes and cut short."""
    return say("typed", text=text if len(text) <= 50 else text[:49] + "…")


def _has_controls(text: str) -> bool:
    return any(unicodedata.category(char) in ("Cc", "Cs") for char in text)


def check_title(title: str) -> None:
    """Refuse a title that a puzzle cannot have."""
    if len(title) > MAX_TITLE or _has_controls(title):
        raise ListError(say("title-unfit", most=MAX_TITLE))


def check_names(names: list[str]) -> None:
    """Refuse names that a puzzle cannot have."""
    if len(names) < 2:
        raise ListError(say("items-too-few"))
    if len(names) > MAX_ITEMS:
        raise ListError(say("items-too-many", count=len(names), most=MAX_ITEMS))
    keys = [folded(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if not key or len(name) > MAX_NAME:
            raise ListError(say("items-length", text=cite(name), most=MAX_NAME))
        if _has_controls(name):
            raise ListError(say("items-control"))
        if keys.count(key) > 1:
            raise ListError(say("items-twice", text=cite(name)))


def check_tide(tide: tuple[int, ...]) -> None:
    """Refuse a tide that a puzzle cannot have."""
    if not 1 <= len(tide) <= MAX_TIDE or not all(1 <= seats <= MAX_ITEMS for seats in tide):
        raise ListError(say("seats-unreadable", most=MAX_ITEMS, longest=MAX_TIDE))


def check_party(party: Party) -> None:
    """Refuse rules and figures that make no sense."""
    groups = [party.rowers, *(group for rule in party.rules for group in rule.groups.values())]
    counts = {len(party.weights), len(party.minutes)}
    if max(groups) >> party.size or counts - {0, party.size} or len(party.rules) > MAX_RULES:
        raise ValueError  # Only a link can hold these.
    for number, rule in enumerate(party.rules, 1):
        if fault := rule.contradiction():
            one, *_, two = [say(f"tick-{rule.kind}-{field}") for field in fault[1]] * 2
            raise ListError(say(f"party-rule-{fault[0]}", number=number, one=one, two=two))
    if bool(party.weights) != bool(party.limit):
        raise ListError(say("party-no-limit" if party.weights else "party-no-weights"))
    if not all(1 <= weight <= MAX_WEIGHT for weight in (*party.weights, party.limit or 1)):
        raise ListError(say("party-weight-range", most=MAX_WEIGHT))
    if not all(1 <= minutes <= MAX_MINUTES for minutes in party.minutes):
        raise ListError(say("party-minutes-range", most=MAX_MINUTES))
    if party.minutes and len(party.tide) > MAX_TIMED_TIDE:
        raise ListError(say("party-timed-tide", most=MAX_TIMED_TIDE))


def best_crossings(puzzle: Puzzle) -> int | None:
    """The length of a best route, if there is one."""
    if not puzzle.party:
        return distance(puzzle.river)
    loads = None if puzzle.party.broken_at_start() else route(puzzle.party)
    return len(loads) if loads else None


def playable(puzzle: Puzzle) -> bool:
    """Whether a round has room to win it."""
    crossings = best_crossings(puzzle)
    return crossings is not None and crossings <= MAX_PAR

"""The limits on a made puzzle, whether it is typed or comes in a link."""

import unicodedata

from game.engine.kinds import Rule
from game.engine.parties import Party
from game.engine.party_solver import MAX_MINUTES, MAX_TIMED_TIDE
from game.engine.puzzles import Puzzle
from game.engine.rounds import MAX_TRIPS
from game.engine.tables import table_of
from game.engine.themes import LETTERS
from game.text import say

MAX_ITEMS = len(LETTERS)
MAX_NAME = 30
MAX_TIDE = 8
MAX_TITLE = 60
MAX_RULES = 12
MAX_WEIGHT = 9999  # And any figure in a rule.
MAX_ON_ISLAND = 8
MAX_PAR = MAX_TRIPS // 2


class UnfitError(ValueError):
    """Something that a made puzzle cannot have. The message is for the person who typed it."""


def folded(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def cite(text: str) -> str:
    """Typed text, in quotes and cut short."""
    if len(text) > 50:
        text = text[:49] + "…"
    return say("quoted-text", text=text)


def _has_controls(text: str) -> bool:
    return any(unicodedata.category(char) in ("Cc", "Cs") for char in text)


def check_title(title: str) -> None:
    """Refuse a title that a puzzle cannot have."""
    if len(title) > MAX_TITLE or _has_controls(title):
        raise UnfitError(say("title-unfit", most=MAX_TITLE))


def check_room(count: int) -> None:
    """Refuse more items than a puzzle holds."""
    if count > MAX_ITEMS:
        raise UnfitError(say("items-too-many", count=count, most=MAX_ITEMS))


def check_names(names: list[str]) -> None:
    """Refuse a cast that a puzzle cannot have."""
    if len(names) < 2:
        raise UnfitError(say("items-too-few"))
    check_room(len(names))
    check_each_name(names)


def check_each_name(names: list[str]) -> None:
    """Refuse a name that is too long, unprintable or there twice."""
    keys = [folded(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if not key or len(name) > MAX_NAME:
            raise UnfitError(say("items-length", text=cite(name), most=MAX_NAME))
        if _has_controls(name):
            raise UnfitError(say("items-control"))
        if keys.count(key) > 1:
            raise UnfitError(say("items-twice", text=cite(name)))


def check_tide(tide: tuple[int, ...]) -> None:
    """Refuse a tide that a puzzle cannot have."""
    if not 1 <= len(tide) <= MAX_TIDE or not all(1 <= seats <= MAX_ITEMS for seats in tide):
        raise UnfitError(say("seats-unreadable", most=MAX_ITEMS, longest=MAX_TIDE))


def check_rule(rule: Rule, number: int) -> None:
    """Refuse a rule that makes no sense."""
    if number > MAX_RULES:
        raise UnfitError(say("rules-too-many", most=MAX_RULES))
    if fault := rule.contradiction():
        raise UnfitError(say(f"party-rule-{fault[0]}", number=number, count=rule.who_count or 0))
    if not all(1 <= figure <= MAX_WEIGHT for each in rule.figures.values() for figure in each):
        raise UnfitError(say("party-rule-range", number=number, most=MAX_WEIGHT))


def check_island(party: Party) -> None:
    """Refuse an island to a party that is too large for one."""
    if party.island and party.size > MAX_ON_ISLAND:
        raise UnfitError(say("island-too-many", count=party.size, most=MAX_ON_ISLAND))


def check_party(party: Party) -> None:
    """Refuse rules and figures that make no sense."""
    groups = [party.rowers, party.starts_far]
    groups += [group for rule in party.rules for group in rule.groups.values()]
    counts = {len(party.weights), len(party.minutes)}
    if max(groups) >> party.size or counts - {0, party.size}:
        raise ValueError  # Only a link can hold these.
    for number, rule in enumerate(party.rules, 1):
        check_rule(rule, number)
    check_island(party)
    _check_figures(party)


def _check_figures(party: Party) -> None:
    if party.weights and not party.limit:
        raise UnfitError(say("party-no-limit"))
    if party.limit and not party.weights:
        raise UnfitError(say("party-no-weights"))
    if not all(1 <= weight <= MAX_WEIGHT for weight in (*party.weights, party.limit or 1)):
        raise UnfitError(say("party-weight-range", most=MAX_WEIGHT))
    if not all(1 <= minutes <= MAX_MINUTES for minutes in party.minutes):
        raise UnfitError(say("party-minutes-range", most=MAX_MINUTES))
    if party.minutes and len(party.tide) > MAX_TIMED_TIDE:
        raise UnfitError(say("party-timed-tide", most=MAX_TIMED_TIDE))


def best_crossings(puzzle: Puzzle) -> int | None:
    """The length of a best route, if there is one."""
    if puzzle.party and puzzle.party.broken_at_start():
        return None
    moves = table_of(puzzle.river).route()
    return len(moves) if moves else None


def playable(puzzle: Puzzle) -> bool:
    """Whether a round has room to win it."""
    crossings = best_crossings(puzzle)
    return crossings is not None and crossings <= MAX_PAR

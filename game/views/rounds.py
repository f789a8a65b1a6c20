"""Reading from a query which finished round a review or a map is about."""

from django.http import QueryDict

from game.engine.rounds import Round
from game.players import practice, reviews
from game.players.reviews import Pin
from game.players.sessions import RoundStore
from game.puzzles.named import NamedPuzzle

WHICH_ROUND = ("practice", *Pin._fields)


def number_in(text: str) -> int:
    """The whole number that a query gives, or else 0."""
    digits = text[:9]
    return int(digits) if digits.isdecimal() else 0


def given(query: QueryDict, names: tuple[str, ...]) -> dict[str, str]:
    """Those of these options that the query has."""
    return {name: query.get(name, "") for name in names if name in query}


def wanted_round(store: RoundStore, named: NamedPuzzle, query: QueryDict) -> Round | None:
    """The finished round that a link or a form names, unless it has changed or gone."""
    pin = Pin(**given(query, Pin._fields))
    if "practice" not in query:
        return reviews.find(store.player, named, store.get(named).round, pin)
    if save := practice.get(store, named):
        return reviews.find(None, named, save.round, pin)
    return None

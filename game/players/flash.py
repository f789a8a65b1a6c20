"""Carries an action's event over the redirect, in a cookie, so that the page writes nothing."""

from typing import Any
from zlib import crc32

from django.core import signing
from django.http import HttpRequest, HttpResponse

from game.engine.actions import Event
from game.engine.parties import Breach
from game.engine.rules import Pair
from game.puzzles.named import NamedPuzzle

SECONDS = 30


def _name(named: NamedPuzzle) -> str:
    return f"event-{crc32(named.address.encode()) + named.practice:x}"


def _fault(fields: list[Any]) -> Pair | Breach:
    if len(fields) == len(Breach._fields):
        return Breach(*fields)
    return (fields[0], fields[1])


def event_from(fields: list[Any]) -> Event:
    """An event that has been through JSON."""
    kind, seats, pairs = fields
    return Event(kind, tuple(seats), tuple(map(_fault, pairs)))


def put(response: HttpResponse, named: NamedPuzzle, event: Event, pressed: str = "") -> None:
    """Leave an event, and the id that takes focus after it, for this puzzle's next view."""
    response.set_cookie(
        _name(named),
        signing.dumps([*event, pressed], salt=named.address),
        max_age=SECONDS,
        httponly=True,
        samesite="Lax",
    )


def get(request: HttpRequest, named: NamedPuzzle) -> tuple[Event | None, str]:
    """The event and id that were left, if any."""
    try:
        *fields, pressed = signing.loads(
            request.COOKIES.get(_name(named), ""), salt=named.address, max_age=SECONDS
        )
    except signing.BadSignature:
        return None, ""
    return event_from(fields), pressed


def clear(response: HttpResponse, named: NamedPuzzle) -> None:
    """Show an event only once."""
    response.delete_cookie(_name(named), samesite="Lax")

"""Remembers when a daily's board was shown, in a cookie, so that the page writes nothing.

A round begins at its first press, unless its board was shown on the daily's date shortly before.
"""

from datetime import datetime

from django.http import HttpRequest, HttpResponse

from game.puzzles.dailies import GRACE
from game.puzzles.named import NamedPuzzle

from . import identity
from .saves import Save

COOKIE = "shown"


def _salt(named: NamedPuzzle, save: Save) -> str:
    return f"{named.address} {save.round.attempt}"


def beginning(request: HttpRequest, named: NamedPuzzle, save: Save) -> datetime:
    """When this round began or, if it is yet to begin, would begin with a press now."""
    now = identity.now(request)
    if save.began or named.day in (None, now.date()):
        return save.began or now
    stamp = request.get_signed_cookie(COOKIE, None, _salt(named, save), GRACE)
    shown = datetime.fromtimestamp(int(stamp), now.tzinfo) if stamp else now
    return shown if shown.date() == named.day else now


def note(request: HttpRequest, response: HttpResponse, named: NamedPuzzle, save: Save) -> None:
    """Note that this response shows a round that is yet to begin."""
    if not named.day or save.began:
        return
    if beginning(request, named, save).date() == identity.now(request).date():
        response.set_signed_cookie(
            COOKIE,
            str(int(identity.now(request).timestamp())),
            _salt(named, save),
            max_age=GRACE,
            path=named.url,
            httponly=True,
            samesite="Lax",
        )

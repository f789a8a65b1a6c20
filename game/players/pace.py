"""How fast one player may begin new puzzles, each of which can leave a result for a year.

Only a puzzle's first press is ever refused, so a round that has begun can always be finished.
"""

import time

from django.conf import settings
from django.contrib.sessions.backends.base import SessionBase

from game.limits import TooFastError

AT_ONCE = 1000
SECONDS_EACH = 60  # After those, one more is allowed this often.
KEPT_FOR_PLAY = 100  # Uploads leave this many, so that a backlog does not stop play.


class TooManyPuzzlesError(TooFastError):
    """A player has begun all the new puzzles that are allowed for now."""


def check(session: SessionBase, spare: int = 0) -> None:
    """Refuse a new puzzle, unless that leaves so many to spare."""
    if settings.RATE_LIMIT and _used(session) + 1 + spare > AT_ONCE:
        raise TooManyPuzzlesError


def count(session: SessionBase) -> None:
    """Count a new puzzle, and refuse it if it is one too many."""
    check(session)
    session["pace"] = [min(_used(session) + 1, AT_ONCE), time.time()]


def _used(session: SessionBase) -> float:
    """How much of the allowance is in use now."""
    used, counted_at = session.get("pace", (0, 0))
    waited = abs(time.time() - counted_at)  # A clock that is put back must not keep anyone out.
    return float(max(0, used - waited / SECONDS_EACH))

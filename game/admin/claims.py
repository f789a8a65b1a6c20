"""Which puzzle each reviewer has open, so that the queue gives the others different ones.

A claim only steers the queue. Anyone may still open the puzzle and judge it.
"""

from datetime import timedelta
from hashlib import sha256

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from game.models import Claim, Puzzle
from game.puzzles import verdicts

LIFETIME = timedelta(minutes=15)


def _sitting(request: HttpRequest) -> str:
    """One sign-in, so that people who share an account get different puzzles too."""
    return sha256(str(request.session.session_key).encode()).hexdigest()


def of_others(request: HttpRequest) -> QuerySet[Claim]:
    """Everyone else's claims that have not lapsed."""
    return Claim.objects.filter(until__gt=timezone.now()).exclude(sitting=_sitting(request))


def take(request: HttpRequest, pk: int) -> None:
    """Claim a puzzle, in place of the one that this reviewer had."""
    now = timezone.now()
    with verdicts.turn():
        Claim.objects.filter(until__lte=now).delete()
        release(request)
        if Puzzle.objects.filter(pk=pk).exists():
            Claim.objects.create(
                sitting=_sitting(request),
                reviewer=request.user.get_username(),
                puzzle_id=pk,
                until=now + LIFETIME,
            )


def release(request: HttpRequest) -> None:
    """Give up this reviewer's claim."""
    Claim.objects.filter(sitting=_sitting(request)).delete()

"""The challenges that this browser is part way through, so that "Carry on" keeps them.

The server stores no challenge, so a cookie holds their tokens. Each opens only at its own puzzle.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.puzzles import challenges
from game.puzzles.challenges import Challenge
from game.puzzles.named import NamedPuzzle

COOKIE = "answering"
KEPT = 4  # As many of the longest tokens as a cookie holds.


def _tokens(request: HttpRequest) -> list[str]:
    """The tokens, the earliest first."""
    parts = request.COOKIES.get(COOKIE, "").split(".")
    return [part for part in parts[-KEPT:] if challenges.TOKEN.fullmatch(part)]


def recall(request: HttpRequest, named: NamedPuzzle) -> Challenge | None:
    """The latest challenge at this puzzle."""
    for token in reversed(_tokens(request)):
        if challenge := challenges.opened(named, token):
            return challenge
    return None


def note(request: HttpRequest, response: HttpResponse, named: NamedPuzzle, over: bool) -> None:
    """Keep the token that an action was made under, until its round is over.

    An action in mid-round replays no route, so a token is not believed until it is recalled.
    """
    before = _tokens(request)
    given = challenges.TOKEN.fullmatch(request.GET.get(challenges.OPTION, ""))
    tokens = before
    if over:
        tokens = [token for token in before if not challenges.opened(named, token)]
    elif given:
        others = [token for token in before if token != given[1]]
        tokens = [*others, given[1]]
    if tokens != before:
        value = ".".join(tokens[-KEPT:])
        lifetime = settings.SESSION_COOKIE_AGE if tokens else 0
        response.set_cookie(COOKIE, value, max_age=lifetime, httponly=True, samesite="Lax")

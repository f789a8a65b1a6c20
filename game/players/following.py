"""What became of the id that a browser holds: its record may have been joined or erased since."""

from django.http import HttpRequest, HttpResponse

from game.models import Erasure, Player

from . import identity

# When another device erased this one's record, in milliseconds. store.js deletes its copies.
ERASED_COOKIE = "erased"


def keeper_of(player: str) -> str:
    """The id under which this player's record is kept now."""
    while keeper := Player.objects.filter(pk=player).values_list("joined", flat=True).first():
        player = keeper
    return player


def catch_up(request: HttpRequest) -> str | None:
    """Treat the rest of the request as its record's keeper's, or as a newcomer's if it is erased.

    Returns the player that the request now belongs to.
    """
    player = identity.known(request)
    if player is None:
        return None
    row = Player.objects.filter(pk=player).first()
    if row and row.joined:
        identity.assume(request, keeper_of(row.joined))
    elif row is None and (erasure := Erasure.objects.filter(pk=player).first()):
        identity.assume(request, identity.new_id())
        request.COOKIES[ERASED_COOKIE] = str(int(erasure.at.timestamp() * 1000))
    return identity.known(request)


def last_erasure(request: HttpRequest) -> str:
    """When another device last erased this one's record, or nothing."""
    return request.COOKIES.get(ERASED_COOKIE, "")


def tell_of_erasure(request: HttpRequest, response: HttpResponse) -> None:
    """Have the browser's scripts delete their copies of the record that is erased."""
    response.set_cookie(ERASED_COOKIE, last_erasure(request), max_age=identity.YEAR, samesite="Lax")

"""Finding a puzzle from whatever a player sent, and listing it if it is not listed."""

from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from game.engine.levels import LEVELS
from game.models import Puzzle
from game.puzzles import addresses, catalogue, dailies, pasting, verdicts
from game.puzzles.named import NamedPuzzle, NoPuzzleError
from game.text import say

from .pages import require


def meant(text: str, levels: Iterable[str] = LEVELS) -> list[NamedPuzzle]:
    """The dealt puzzle that a link or a heading names, or a bare seed's on each of these levels.

    Raises NoPuzzleError, with the reason, if there is none.
    """
    if len(text) > addresses.MAX_TEXT:
        raise NoPuzzleError(say("seed-long"))
    if "daily" in text and (row := _listed_daily(text)):
        return [catalogue.puzzle_of(row)]
    found, reason = {}, say("admin-not-dealt")
    for level in levels:
        try:
            named = _resolve(pasting.meant(text, level))
        except NoPuzzleError as error:
            reason = str(error)
        else:
            found[named.address] = named
    if puzzles := [named for named in found.values() if named.level]:
        return puzzles
    raise NoPuzzleError(reason)


def _listed_daily(name: str) -> Puzzle | None:
    """A daily's listing, by its name. Its seed has slashes, so that name is no address."""
    rows = Puzzle.objects.filter(seed__startswith="daily/")
    return next((row for row in rows if str(row) == name.strip()), None)


def _resolve(address: str) -> NamedPuzzle:
    if address.strip("/") == "daily":
        raise NoPuzzleError(say("admin-which-daily", day=dailies.latest_day()))
    if address.strip("/") in LEVELS:
        raise NoPuzzleError(say("admin-no-seed"))
    return addresses.resolve(address)


def layouts(text: str) -> list[str]:
    """The layouts that a search may mean."""
    try:
        return [named.layout for named in meant(text)]
    except NoPuzzleError:
        return []


def findings(text: str) -> dict[str, Any]:
    """Each puzzle that a search may mean, with its listing, or else the reason for none."""
    try:
        puzzles = meant(text)
    except NoPuzzleError as error:
        return {"reason": str(error)}
    rows = Puzzle.objects.in_bulk([named.layout for named in puzzles], field_name="layout")
    return {"puzzles": [(named, rows.get(named.layout)) for named in puzzles]}


@require_POST
def list_one(request: HttpRequest, model_admin: Any) -> HttpResponse:
    """List the puzzle at an address, and open its desk."""
    require(model_admin.has_add_permission(request))
    try:
        named = addresses.resolve(request.POST.get("address", ""))
        if not named.level:
            raise NoPuzzleError(say("admin-not-dealt"))
    except NoPuzzleError as error:
        messages.error(request, str(error))
        return redirect("admin:game_puzzle_changelist")
    with verdicts.turn():
        if not (row := Puzzle.objects.filter(layout=named.layout).first()):
            row = catalogue.listing(named)
            row.save()
            model_admin.log_addition(request, row, say("admin-log-listed"))
    messages.success(request, say("admin-listed", puzzle=row))
    return redirect("admin:game_puzzle_change", row.pk)

"""Finding a puzzle from whatever a player sent, and listing it if it is not listed."""

from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from game.engine.levels import LEVELS
from game.engine.seeds import tidy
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
    found = {}
    reason = say("admin-search-not-dealt")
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
    """A listed daily, by its name. Its seed has slashes, so that name is no address."""
    rows = Puzzle.objects.filter(seed__startswith="daily/")
    return next((row for row in rows if str(row) == name.strip()), None)


def _resolve(address: str) -> NamedPuzzle:
    if address.strip("/") == "daily":
        raise NoPuzzleError(say("admin-search-needs-date", day=dailies.latest_day()))
    if address.strip("/") in LEVELS:
        raise NoPuzzleError(say("admin-search-needs-seed"))
    return addresses.resolve(address)


def matching(text: str) -> Q:
    """The rows that a search lists: by part of their seed, or the one puzzle that it names.

    Any text is a seed on every level too, so the layouts that it gives by chance are not listed.
    They could be ticked with the rest. `findings` shows them apart.
    """
    typed = text[: addresses.MAX_TEXT]
    by_seed = Q(seed__icontains=tidy(typed) or typed)
    try:
        puzzles = meant(text)
    except NoPuzzleError:
        return by_seed
    if len(puzzles) == 1:
        return by_seed | Q(layout=puzzles[0].layout)
    return by_seed | Q(seed=puzzles[0].seed)


def findings(text: str) -> dict[str, Any]:
    """Each puzzle that a search may mean, with its row, or else the reason for none."""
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
            raise NoPuzzleError(say("admin-search-not-dealt"))
    except NoPuzzleError as error:
        messages.error(request, str(error))
        return redirect("admin:game_puzzle_changelist")
    with verdicts.turn():
        if not (row := Puzzle.objects.filter(layout=named.layout).first()):
            row = catalogue.new_row(named)
            row.save()
            model_admin.log_addition(request, row, say("admin-log-listed"))
    messages.success(request, say("admin-found-added", puzzle=row))
    return redirect("admin:game_puzzle_change", row.pk)

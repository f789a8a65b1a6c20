"""The Voyage, and teachers' sets."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from game import limits
from game.display import endings, links, stages, worksheet
from game.engine.seeds import tidy
from game.players import identity, records
from game.puzzles import addresses, sets
from game.puzzles.named import NamedPuzzle
from game.puzzles.voyage import CHAPTERS, STAGES

from .common import origin
from .set_forms import SetForm

LONGEST_QR = 2300  # A little under what the largest code holds.


@require_safe
@never_cache
def voyage(request: HttpRequest) -> HttpResponse:
    results = records.results_for(identity.known(request), list(STAGES))
    context = stages.describe({address: stages.stage_name(address) for address in STAGES}, results)
    chapters = {
        chapter: [row for row in context["stages"] if row["address"] in its]
        for chapter, its in CHAPTERS.items()
    }
    return render(request, "stages/voyage.html", context | {"chapters": chapters})


def _sharing(request: HttpRequest, token: str) -> dict[str, Any]:
    link = origin(request) + links.set_url(token)
    return {
        "token": token,
        "link": link,
        "code": len(link) < LONGEST_QR and worksheet.qr_code(link),
    }


def _opened(token: str) -> tuple[str, list[NamedPuzzle]]:
    title, listed = sets.opened(token)
    return title, [addresses.resolve(address) for address in listed]


def _as_pasted(request: HttpRequest, puzzles: list[NamedPuzzle]) -> str:
    return "\n".join(origin(request) + named.url for named in puzzles)


@csrf_exempt  # Making a set stores nothing.
@require_http_methods(["GET", "HEAD", "POST"])
def new_set(request: HttpRequest) -> HttpResponse:
    """Make a set from pasted links, or as a ladder."""
    initial = {}
    if "edit" in request.GET:
        title, puzzles = _opened(request.GET["edit"])
        initial = {"title": title, "puzzles": _as_pasted(request, puzzles)}
    form = SetForm(request.POST if request.method == "POST" else None, initial=initial)
    context: dict[str, Any] = {"form": form}
    if form.is_bound:
        limits.count(request, "sets")
    if form.is_valid():
        puzzles = form.cleaned_data["chosen"]
        typed = request.POST.dict() | {"puzzles": _as_pasted(request, puzzles)}
        context = {"form": SetForm(None, initial=typed), "puzzles": puzzles}
        context |= _sharing(request, form.cleaned_data["token"])
    return render(request, "stages/new_set.html", context, status=400 if form.errors else 200)


@require_safe
@never_cache
def puzzle_set(request: HttpRequest, token: str) -> HttpResponse:
    """A set's stages, with this player's ticks."""
    canonical = tidy(token[: 2 * sets.MAX_TOKEN])
    title, puzzles = _opened(canonical)
    if token != f"{canonical}/":
        return HttpResponsePermanentRedirect(links.set_url(canonical))
    names = {
        named.address: named.heading if named.game == "workshop" else named.title
        for named in puzzles
    }
    results = records.results_for(identity.known(request), list(names))
    context = stages.describe(names, results, partial(endings.in_set, token=canonical))
    return render(
        request, "stages/set.html", context | _sharing(request, canonical) | {"title": title}
    )


@require_safe
def print_set(request: HttpRequest, token: str) -> HttpResponse:
    """Every worksheet of a set in one job, and then the answers if they are asked for."""
    title, puzzles = _opened(token := tidy(token[: 2 * sets.MAX_TOKEN]))
    answers = request.GET.get("answer") in worksheet.YES
    sheets = [worksheet.describe(named, origin(request) + named.url, answers) for named in puzzles]
    context = {"title": title, "token": token, "sheets": sheets, "answers": answers}
    return render(request, "stages/print.html", context)

"""The workshop."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from game import limits
from game.codec.checks import playable
from game.display.links import page_url
from game.display.sketch import sketch
from game.puzzles import made
from game.workshop import controls, copies, edits
from game.workshop.checking import Findings, check
from game.workshop.draft import Draft
from game.workshop.verdicts import Verdict, verdict

from . import errors
from .common import is_htmx, origin, see_other


def _draft(request: HttpRequest, data: QueryDict) -> Draft:
    if request.method == "POST" or "items" in data:
        return Draft.posted(data.dict())  # type: ignore[arg-type]
    draft = copies.example()
    if "edit" in data:
        draft = copies.copy_of(made.to_copy(request.GET["edit"]))
    draft.settings |= {name: data.get(name, "") for name in draft.settings if name in data}
    return draft


def _answers(data: QueryDict) -> dict[str, str]:
    """What has been answered, by question."""
    given = [answer.partition(":") for answer in data.getlist("answer")]
    return {question: answer for question, _, answer in given}


def _outcome(draft: Draft, found: Findings) -> dict[str, Any]:
    """The verdict and the small board, if the draft is a puzzle, and its link if it plays."""
    if not found.named:
        return {}
    judged = verdict(found.named.puzzle)
    return {
        "verdict": judged,
        "remedy": controls.remedy_presses(draft, judged.remedy),
        "sketch": sketch(found.named),
        "named": found.named if playable(found.named.puzzle) else None,
    }


def _page(
    request: HttpRequest, draft: Draft, found: Findings, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    context |= {"form": controls.describe(draft, found), "found": found, "origin": origin(request)}
    template = "workshop/partial.html" if is_htmx(request) else "workshop/page.html"
    return render(request, template, context, status=status)


@csrf_exempt  # A check stores nothing. It is a POST to keep the hidden pair out of the address.
@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def workshop(request: HttpRequest) -> HttpResponse:
    data = request.POST if request.method == "POST" else request.GET
    draft = _draft(request, data)
    answers = _answers(data)
    try:
        limits.count(request, "workshop")
    except limits.TooFastError:
        if is_htmx(request):
            raise
        # An error page would lose the typing.
        return _page(request, draft, Findings(), {"verdict": Verdict(*errors.REFUSALS[429])}, 429)
    edits.apply(draft, data.getlist("do"))
    found = check(draft, answers)
    context = _outcome(draft, found)
    if named := context.get("named"):
        onward = {"play": named.url, "print": page_url("worksheet", named)}
        if url := onward.get(data.get("go", "")):
            return see_other(url)
    if "items" in found.questions:
        context["answers"] = answers  # They are needed again until the list is taken.
    return _page(request, draft, found, context)

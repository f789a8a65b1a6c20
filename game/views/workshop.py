"""The workshop."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from game import limits
from game.display.links import page_url
from game.puzzles import made
from game.workshop.forms import EXAMPLE, WorkshopForm
from game.workshop.verdicts import playable, verdict

from . import errors
from .common import is_htmx, origin


def _go(request: HttpRequest, url: str) -> HttpResponse:
    if is_htmx(request):
        return HttpResponse(headers={"HX-Redirect": url})
    return HttpResponse(status=303, headers={"Location": url})


@csrf_exempt  # A check stores nothing. It is a POST to keep the hidden pair out of the address.
@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def workshop(request: HttpRequest) -> HttpResponse:
    posted = request.method == "POST"
    opening = made.typed(made.opened(request.GET["edit"])) if "edit" in request.GET else EXAMPLE
    form = WorkshopForm(request.POST if posted else opening)
    context: dict[str, Any] = {"form": form, "origin": origin(request), "posted": posted}
    try:
        limits.count(request, "workshop")
    except limits.TooFastError:
        if is_htmx(request):
            raise
        # An error page would lose the typing.
        context |= {"form": WorkshopForm(None, form.data), "verdict": errors.REFUSALS[429]}
        return render(request, "workshop/page.html", context, status=429)
    if form.is_valid():
        puzzle, names = form.cleaned_data["puzzle"], form.cleaned_data["names"]
        context |= {"verdict": verdict(puzzle), "pieces": zip(puzzle.items, names, strict=True)}
        if playable(puzzle):
            context["named"] = named = made.made_puzzle(puzzle, names)
            onward = {"play": named.url, "print": page_url("worksheet", named)}
            if url := onward.get(request.POST.get("go", "")):
                return _go(request, url)
    template = "workshop/partial.html" if is_htmx(request) else "workshop/page.html"
    return render(request, template, context)

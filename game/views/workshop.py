"""The workshop."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from game import limits
from game.codec.checks import playable
from game.display.links import page_url
from game.display.sketch import sketch
from game.puzzles import made
from game.workshop.copies import typed
from game.workshop.forms import EXAMPLE, WorkshopForm
from game.workshop.verdicts import verdict

from . import errors
from .common import is_htmx, origin


@csrf_exempt  # A check stores nothing. It is a POST to keep the hidden pair out of the address.
@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def workshop(request: HttpRequest) -> HttpResponse:
    posted = request.method == "POST"
    opening = typed(made.to_copy(request.GET["edit"])) if "edit" in request.GET else EXAMPLE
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
        named = made.made_puzzle(*(form.cleaned_data[key] for key in ("puzzle", "names", "title")))
        context |= {"verdict": verdict(named.puzzle), "sketch": sketch(named)}
        if playable(named.puzzle):
            context["named"] = named
            onward = {"play": named.url, "print": page_url("worksheet", named)}
            if url := onward.get(request.POST.get("go", "")):
                return HttpResponse(status=303, headers={"Location": url})
    template = "workshop/partial.html" if is_htmx(request) else "workshop/page.html"
    return render(request, template, context)

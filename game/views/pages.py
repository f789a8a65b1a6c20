"""The pages that are the same for everybody, and so may be cached for offline play."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.views.decorators.http import require_safe

from game.display.choices import LEVEL_CHOICES

from .common import origin
from .forms import SeedForm


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/home.html", {"levels": LEVEL_CHOICES, "origin": origin(request)})


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("art/icon.svg"))


@require_safe
def go(request: HttpRequest) -> HttpResponse:
    """Open the puzzle for a typed seed or a pasted link."""
    form = SeedForm(request.GET)
    if form.is_valid():
        return redirect(form.cleaned_data["url"])
    return render(request, "pages/go.html", {"levels": LEVEL_CHOICES, "form": form}, status=400)


@require_safe
def rules(request: HttpRequest, game: str = "index") -> HttpResponse:
    return render(request, f"rules/{game}.html")

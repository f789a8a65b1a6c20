"""What the admin's own pages share."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.models import Puzzle
from game.text import joined, say

NAMED = 3  # Puzzles that a sentence names, before it counts the rest.
TABLED = 20  # And that a table does.
CSRF = "csrfmiddlewaretoken"


def page(request: HttpRequest, name: str, title: str, **context: Any) -> HttpResponse:
    """One of the templates in admin/game/. Its breadcrumbs lead to the puzzles, or to `opts`."""
    shared = admin.site.each_context(request) | {"opts": Puzzle._meta, "title": title}
    return render(request, f"admin/game/{name}.html", shared | context)


def refusal(request: HttpRequest, reason: str, **context: Any) -> HttpResponse:
    """A 403 for something that no permission allows."""
    response = page(request, "refusal", say("admin-refusal-title"), reason=reason, **context)
    response.status_code = 403
    return response


def require(allowed: bool) -> None:
    """Refuse a user who lacks a permission."""
    if not allowed:
        raise PermissionDenied


def is_id(text: str) -> bool:
    """Whether a text could be a row's id."""
    return text.isdecimal() and len(text) < 19


def resent(request: HttpRequest, *dropped: str) -> list[tuple[str, str]]:
    """A posted form's fields, for a page that asks a question and then posts them again."""
    return [
        (name, value)
        for name, values in request.POST.lists()
        if name not in (CSRF, *dropped)
        for value in values
    ]


def names(rows: list[Puzzle], count: int | None = None) -> str:
    """The first few of `count` puzzles by name, and how many more there are."""
    parts = [str(row) for row in rows[:NAMED]]
    more = (count or len(rows)) - NAMED
    if more > 0:
        parts.append(say("admin-more-puzzles", count=more))
    return joined(parts)

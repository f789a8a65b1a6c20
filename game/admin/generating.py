"""Generating a batch, once however often its form is sent."""

from hashlib import sha256
from secrets import token_hex

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from game.engine.levels import Level, find_level
from game.models import Puzzle
from game.puzzles import catalogue, verdicts
from game.text import say

from .forms import GenerateForm
from .pages import page


def generate(request: HttpRequest, may_look: bool) -> HttpResponse:
    """Ask for a level and a count, and then show the new batch."""
    form = GenerateForm(request.POST or None)
    asked = form.cleaned_data if form.is_valid() else {}
    level = find_level(asked.get("game", ""), asked.get("difficulty"))
    if not level:
        return page(request, "puzzle/generate", say("admin-generate-title"), form=form)
    sent = f"{asked['token'] or token_hex()} {level.key} {asked['count']}"
    batch = sha256(sent.encode()).hexdigest()[:12]
    made = _list_once(level, asked["count"], batch)
    tone = messages.SUCCESS if made == asked["count"] else messages.WARNING
    messages.add_message(request, tone, catalogue.report(level, made))
    if not may_look:
        return redirect("admin:index")
    query = {"batch": batch} if made else {}
    return redirect(reverse("admin:game_puzzle_changelist", query=query))


def _list_once(level: Level, count: int, batch: str) -> int:
    """List a batch unless that is done, and give its size."""
    listed = Puzzle.objects.filter(batch=batch)
    if listed.exists():
        return listed.count()
    # Dealing is slow, and on SQLite a turn keeps the players waiting.
    rows = list(catalogue.unlisted(level, count))
    for row in rows:
        row.batch = batch
    with verdicts.turn():
        if not listed.exists():
            Puzzle.objects.bulk_create(rows, ignore_conflicts=True)
    return listed.count()

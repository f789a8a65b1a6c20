"""The desk's queue. It lives in the address, so that each tab keeps its own."""

from copy import copy
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse

from game.models import Puzzle
from game.puzzles import verdicts
from game.text import say

from . import claims
from .pages import is_id

FILTERS = "_changelist_filters"  # Django's name for the list's query string, on a row's page.
TRAIL = 50  # Steps that Back remembers.


def wanted_status(query: QueryDict) -> str:
    """The status that a list's queue is made of: the one it is filtered by, or else pending."""
    status = query.get("status__exact") or query.get("status") or ""
    if status in Puzzle.Status.values:
        return status
    return Puzzle.Status.PENDING


class Queue:
    """The puzzles that wait in a list, in its order, and the trail of those visited."""

    def __init__(self, model_admin: Any, request: HttpRequest) -> None:
        self.model_admin = model_admin
        self.request = request
        self.may_judge: bool = model_admin.has_change_permission(request)
        self.filters = request.GET.get(FILTERS, "")
        self.status = wanted_status(QueryDict(self.filters))
        steps = request.GET.get("back", "").split(".")
        self.trail = [int(step) for step in steps if is_id(step)]

    @cached_property
    def _statuses(self) -> dict[int, str]:
        """The status of each puzzle in the list, in its order. Judged ones keep their places."""
        query = QueryDict(self.filters, mutable=True)
        for name in ("p", "status", "status__exact"):
            query.pop(name, None)
        asking = copy(self.request)
        asking.GET = query  # type: ignore[assignment]
        try:
            rows = self.model_admin.get_changelist_instance(asking).queryset
        except (IncorrectLookupParameters, SuspiciousOperation):
            rows = Puzzle.objects.all()
        return dict(rows.values_list("pk", "status"))

    def waiting(self, after: int | None = None) -> list[int]:
        """The puzzles that wait, or those that wait after one.

        A pending puzzle that was skipped comes round again. Judged ones are gone through once.
        """
        order = list(self._statuses)
        if after in order:
            at = order.index(after)
            earlier = order[:at]
            order = order[at + 1 :]
            if self.status == Puzzle.Status.PENDING:
                order += earlier
        return [pk for pk in order if self._statuses[pk] == self.status]

    def count_from(self, pk: int) -> int:
        """How many puzzles wait, from this one on."""
        count = len(self.waiting(after=pk))
        if self._statuses.get(pk) == self.status:
            count += 1
        return count

    def advance(self, order: list[int], trail: list[int]) -> HttpResponse:
        """Go to the first of these puzzles that still waits, and that nobody else has open."""
        with verdicts.turn():
            unchanged = set(Puzzle.objects.filter(status=self.status).values_list("pk", flat=True))
            waiting = [pk for pk in order if pk in unchanged]
            chosen = self._claim_first_free(waiting)
        if chosen:
            return redirect(self.url(chosen, trail))
        if waiting:
            messages.info(self.request, say("admin-queue-taken", count=len(waiting)))
        else:
            messages.info(self.request, say("admin-queue-empty"))
        return redirect(self.list_url)

    def _claim_first_free(self, waiting: list[int]) -> int | None:
        if not self.may_judge:  # Someone who only looks is in nobody's way.
            return next(iter(waiting), None)
        taken = set(claims.of_others(self.request).values_list("puzzle", flat=True))
        for pk in waiting:
            if pk not in taken:
                claims.take(self.request, pk)
                return pk
        claims.release(self.request)
        return None

    def back_to(self, ids: list[int]) -> tuple[int, list[int]]:
        """The last visited of these puzzles, or else the first, and the trail that leads to it."""
        for at in reversed(range(len(self.trail))):
            if self.trail[at] in ids:
                return self.trail[at], self.trail[:at]
        return ids[0], self.trail

    def query(self, trail: list[int]) -> str:
        """The query string that carries this queue on, with that trail."""
        fields = {FILTERS: self.filters, "back": ".".join(map(str, trail[-TRAIL:]))}
        query = urlencode({name: value for name, value in fields.items() if value})
        return f"?{query}" if query else ""

    def url(self, pk: int, trail: list[int]) -> str:
        """A puzzle's desk."""
        return reverse("admin:game_puzzle_change", args=[pk]) + self.query(trail)

    @property
    def list_url(self) -> str:
        """The list that the queue follows."""
        return reverse("admin:game_puzzle_changelist", query=QueryDict(self.filters))

    @property
    def back_url(self) -> str:
        """The puzzle visited before this one, or else the list."""
        if not self.trail:
            return self.list_url
        return self.url(self.trail[-1], self.trail[:-1])

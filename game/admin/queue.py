"""The desk's queue. It lives in the address, so that each tab keeps its own."""

from copy import copy
from typing import Any
from urllib.parse import urlencode

from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, QueryDict
from django.urls import reverse

from game.models import Puzzle

from .pages import is_id

FILTERS = "_changelist_filters"  # Django's name for the list's query string, on a row's page.
TRAIL = 50  # Steps that Back remembers.


def wanted_status(query: QueryDict) -> str:
    """The status that a list's queue is made of: the one it is filtered by, or else pending."""
    return query.get("status__exact") or query.get("status") or Puzzle.Status.PENDING


class Queue:
    """The puzzles that wait in a list, in its order, and the trail of those visited."""

    def __init__(self, model_admin: Any, request: HttpRequest) -> None:
        self.model_admin, self.request = model_admin, request
        self.filters = request.GET.get(FILTERS, "")
        steps = request.GET.get("back", "").split(".")
        self.trail = [int(step) for step in steps if is_id(step)]

    def waiting(self, current: int = 0) -> tuple[list[int], bool]:
        """The puzzles that wait after this one, and whether it waits itself.

        A pending puzzle that was skipped comes round again. Judged ones are gone through once.
        """
        query = QueryDict(self.filters, mutable=True)
        wanted = wanted_status(query)
        for name in ("p", "status", "status__exact"):  # A judged puzzle keeps its place.
            query.pop(name, None)
        rows = list(self._listed(query).values_list("pk", "status"))
        at = next((at for at, (pk, _) in enumerate(rows) if pk == current), -1)
        again = rows[: max(at, 0)] if wanted == Puzzle.Status.PENDING else []
        later = [pk for pk, status in rows[at + 1 :] + again if status == wanted]
        return later, (current, wanted) in rows

    def _listed(self, query: QueryDict) -> Any:
        asking = copy(self.request)
        asking.GET = query  # type: ignore[assignment]
        try:
            return self.model_admin.get_changelist_instance(asking).queryset
        except (IncorrectLookupParameters, SuspiciousOperation):
            return Puzzle.objects.all()

    def query(self, trail: list[int]) -> str:
        """The query string that carries this queue on, with that trail."""
        fields = {FILTERS: self.filters, "back": ".".join(map(str, trail[-TRAIL:]))}
        query = urlencode({name: value for name, value in fields.items() if value})
        return query and f"?{query}"

    def url(self, pk: int, trail: list[int]) -> str:
        """A puzzle's desk."""
        return reverse("admin:game_puzzle_change", args=[pk]) + self.query(trail)

    @property
    def list_url(self) -> str:
        """The list that the queue follows."""
        query = QueryDict(self.filters).urlencode()
        return reverse("admin:game_puzzle_changelist") + (query and f"?{query}")

    @property
    def back_url(self) -> str:
        """The puzzle visited before this one, or else the list."""
        return self.url(self.trail[-1], self.trail[:-1]) if self.trail else self.list_url

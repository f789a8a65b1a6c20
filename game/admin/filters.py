"""The list's own filters. The model carries no labels."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from game.display.choices import DIFFICULTY_CHOICES, GAME_CHOICES
from game.models import Puzzle
from game.text import lazy_say, say


class LabelledFilter(admin.SimpleListFilter):
    """Its parameter is a field's lookup, and `labels` are the choices."""

    labels: list[tuple[str, Any]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return self.labels

    def queryset(self, request: HttpRequest, queryset: QuerySet[Puzzle]) -> QuerySet[Puzzle]:
        return queryset.filter(**self.used_parameters)


class GameFilter(LabelledFilter):
    title = lazy_say("admin-filter-game")
    parameter_name = "game__exact"
    labels = GAME_CHOICES


class DifficultyFilter(LabelledFilter):
    title = lazy_say("admin-filter-difficulty")
    parameter_name = "difficulty__exact"
    labels = DIFFICULTY_CHOICES


class BatchFilter(LabelledFilter):
    """Offers the latest batch, and the one that the list is showing."""

    title = lazy_say("admin-filter-batch")
    parameter_name = "batch"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        latest = Puzzle.objects.exclude(batch="").values_list("batch", flat=True).last()
        choices = []
        if latest:
            choices.append((latest, say("admin-batch-latest")))
        showing = self.value()
        if showing and showing != latest:
            choices.append((showing, say("admin-batch-earlier")))
        return choices

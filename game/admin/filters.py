"""The list's filters, for fields whose labels the model does not carry."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from game.display.choices import DIFFICULTY_CHOICES, GAME_CHOICES
from game.models import Listing
from game.text import lazy_say


class LabelledFilter(admin.SimpleListFilter):
    """Its parameter is a field's lookup, and `labels` are the choices."""

    labels: list[tuple[str, Any]]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return self.labels

    def queryset(self, request: HttpRequest, queryset: QuerySet[Listing]) -> QuerySet[Listing]:
        return queryset.filter(**self.used_parameters)


class GameFilter(LabelledFilter):
    title, parameter_name, labels = lazy_say("admin-game"), "game__exact", GAME_CHOICES


class DifficultyFilter(LabelledFilter):
    title, parameter_name = lazy_say("admin-difficulty"), "difficulty__exact"
    labels = DIFFICULTY_CHOICES

"""Previewing the coming dailies, and replacing them while there is time."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path

from game.display.facts import facts
from game.engine.analysis import best_routes
from game.models import Daily, Listing
from game.puzzles import dailies
from game.text import lazy_say, say

DAYS_AHEAD = 28


class DailyForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        help_texts = {"puzzle": lazy_say("admin-daily-help")}

    def clean_day(self) -> date:
        day: date = self.cleaned_data["day"]
        if day <= dailies.latest_day():
            raise forms.ValidationError(say("admin-day-begun"))
        return day


def _fixed(daily: Daily | None) -> bool:
    return daily is not None and daily.day <= dailies.latest_day()


def _coming() -> list[dict[str, Any]]:
    days = [dailies.latest_day() + timedelta(days=ahead + 1) for ahead in range(DAYS_AHEAD)]
    chosen = Daily.objects.select_related("puzzle").in_bulk(days, field_name="day")
    puzzles = [dailies.for_day(day, chosen.get(day)) for day in days if day >= dailies.FIRST_DAY]
    listed = Listing.objects.in_bulk([named.layout for named in puzzles], field_name="layout")
    return [
        {
            "named": named,
            "hardness": best_routes(named.puzzle.river)[1],
            "listed": listed.get(named.layout),
            "chosen": chosen.get(named.day),
        }
        for named in puzzles
    ]


class DailyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = DailyForm
    list_display = ("day", "puzzle")
    raw_id_fields = ("puzzle",)
    actions = None

    def has_change_permission(self, request: HttpRequest, obj: Daily | None = None) -> bool:
        return super().has_change_permission(request, obj) and not _fixed(obj)

    def has_delete_permission(self, request: HttpRequest, obj: Daily | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not _fixed(obj)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": say("admin-dailies"), "coming": _coming})

    def get_urls(self) -> list[URLPattern]:
        preview = self.admin_site.admin_view(self.preview)
        return [path("preview/<day>/", preview, name="game_daily_preview"), *super().get_urls()]

    def preview(self, request: HttpRequest, day: str) -> HttpResponse:
        """The facts of any day's puzzle."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            when = max(date.fromisoformat(day), dailies.FIRST_DAY)
        except ValueError:
            raise Http404 from None
        named = dailies.for_day(when, Daily.objects.filter(day=when).first())
        context = {"title": named.heading, "opts": self.opts} | facts(named)
        return render(
            request, "admin/game/facts.html", self.admin_site.each_context(request) | context
        )

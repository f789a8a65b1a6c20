"""Previewing the coming dailies, and replacing them while there is time."""

from copy import copy
from datetime import date
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern, path, reverse

from game.display.facts import facts
from game.models import Daily, Puzzle
from game.puzzles import dailies, verdicts
from game.text import joined, lazy_say, say
from game.text.dates import spelled

from . import calendar
from .daily_form import DailyForm, summary
from .pages import NAMED, page, refusal, require

SUGGESTED = 200  # Approved puzzles that the form offers, the latest first.


def _fixed(daily: Daily | None) -> bool:
    return daily is not None and daily.day <= dailies.latest_day()


def _calendar(day: date) -> HttpResponseRedirect:
    """Go to the weeks that hold a day."""
    coming = (day - dailies.latest_day()).days <= calendar.DAYS_AHEAD
    query = {} if coming else {"from": str(day)}
    return HttpResponseRedirect(reverse("admin:game_daily_changelist", query=query))


def _stored(request: HttpRequest) -> Daily | None:
    """The stored replacement that is just what the posted form describes, if there is one."""
    try:
        day = DailyForm.base_fields["day"].clean(request.POST.get("day"))
    except ValidationError:
        return None
    daily = Daily.objects.filter(day=day).first()
    if not daily:
        return None
    form = DailyForm(request.POST, instance=copy(daily))  # Validation alters its instance.
    if form.is_valid() and form.cleaned_data["puzzle"] == daily.puzzle:
        return daily
    return None


def _warn_of_repeats(request: HttpRequest, daily: Daily) -> None:
    if days := calendar.repeats(daily):
        days.sort(key=lambda day: abs(day - daily.day))
        dates = joined([spelled(day) for day in sorted(days[:NAMED])])
        messages.warning(
            request, say("admin-daily-repeat-warning", puzzle=daily.puzzle, days=dates)
        )


class DailyAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = DailyForm
    fields = ("day", "puzzle", "level", "seen")
    list_display = ("day", "puzzle")
    readonly_fields = ("puzzle_name",)
    actions = None

    def has_change_permission(self, request: HttpRequest, obj: Daily | None = None) -> bool:
        return super().has_change_permission(request, obj) and not _fixed(obj)

    def has_delete_permission(self, request: HttpRequest, obj: Daily | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not _fixed(obj)

    def get_fields(self, request: HttpRequest, obj: Daily | None = None) -> Any:
        read_only = obj and not self.has_change_permission(request, obj)
        return ("day", "puzzle_name") if read_only else self.fields

    @admin.display(description=lazy_say("admin-puzzle"))
    def puzzle_name(self, daily: Daily) -> str:
        """Django would link to the puzzle, even for a user who may not open it."""
        return str(daily.puzzle)

    def get_form(self, request: HttpRequest, *args: Any, **options: Any) -> Any:
        form: Any = super().get_form(request, *args, **options)  # A new class for each request.
        form.may_look = admin.site.get_model_admin(Puzzle).has_view_permission(request)
        return form

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        query = request.GET.copy()
        weeks = calendar.weeks(query.pop("from", [""])[-1])
        request.GET = query  # type: ignore[assignment]
        return super().changelist_view(request, {"title": say("admin-dailies"), **weeks})

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        daily = self.get_object(request, object_id) if object_id else None
        unused = Puzzle.objects.filter(status=Puzzle.Status.APPROVED, daily=None)
        context = {
            "title": say("admin-daily-title"),
            "approved": unused.order_by("-reviewed_at")[:SUGGESTED],
            "fixed": _fixed(daily),
            "show_save_and_add_another": False,
        }
        if request.method != "POST":
            return super().changeform_view(request, object_id, form_url, context)
        if _fixed(daily) and self.has_change_permission(request):
            return refusal(request, say("admin-day-begun"), opts=self.opts)
        with verdicts.turn():
            if not object_id and self.has_add_permission(request) and (daily := _stored(request)):
                response = self.response_add(request, daily)  # The second press of a double click.
            else:
                response = super().changeform_view(request, object_id, form_url, context)
        if response.status_code == 302 and (daily := _stored(request)):
            _warn_of_repeats(request, daily)  # It deals many days, so it is outside the turn.
        return response

    def response_post_save_add(self, request: HttpRequest, obj: Daily) -> HttpResponseRedirect:
        if self.has_view_permission(request):
            return _calendar(obj.day)
        return super().response_post_save_add(request, obj)

    def response_post_save_change(self, request: HttpRequest, obj: Daily) -> HttpResponseRedirect:
        return _calendar(obj.day)

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        require(self.has_delete_permission(request))
        with verdicts.turn():
            daily = self.get_object(request, object_id)
            if not daily:
                return super().delete_view(request, object_id)
            if _fixed(daily):
                return refusal(request, say("admin-day-begun"), opts=self.opts)
            seen = summary(daily.day, daily.puzzle)
            if request.POST.get("seen", seen) != seen:
                day = spelled(daily.day)
                warning = say("admin-daily-not-deleted", puzzle=daily.puzzle, day=day)
                messages.warning(request, warning)
                return HttpResponseRedirect(request.get_full_path())
            return super().delete_view(request, object_id, {"seen": seen})

    def get_urls(self) -> list[URLPattern]:
        preview = self.admin_site.admin_view(self.preview)
        return [path("preview/<day>/", preview, name="game_daily_preview"), *super().get_urls()]

    def preview(self, request: HttpRequest, day: str) -> HttpResponse:
        """The facts of any day's puzzle."""
        require(self.has_view_permission(request))
        try:
            when = max(date.fromisoformat(day), dailies.FIRST_DAY)
        except ValueError:
            raise Http404 from None
        named, chosen = calendar.puzzles(when, when)[when]
        context = {"opts": self.opts, "chosen": chosen, "open": when > dailies.latest_day()}
        return page(request, "daily/preview", named.heading, **context, **facts(named))

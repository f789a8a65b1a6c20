"""The list of puzzles, generating more, and a page to judge each."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from game.display.choices import DIFFICULTY_CHOICES, GAME_CHOICES, game_name
from game.display.facts import facts
from game.engine.levels import find_level
from game.engine.seeds import tidy
from game.models import Daily, Listing
from game.puzzles import catalogue, verdicts
from game.puzzles.dailies import latest_day
from game.text import lazy_say, say

from .facts import with_figures
from .filters import DifficultyFilter, GameFilter

Status = Listing.Status
MAX_BATCH = 200


class GenerateForm(forms.Form):
    game = forms.ChoiceField(choices=GAME_CHOICES)
    difficulty = forms.ChoiceField(
        choices=DIFFICULTY_CHOICES,
        required=False,
        help_text=lazy_say("admin-one-difficulty"),
    )
    count = forms.IntegerField(min_value=1, max_value=MAX_BATCH, initial=20)


class NoteForm(ActionForm):
    note = forms.CharField(required=False, max_length=2000)


class VerdictForm(forms.Form):
    status = forms.ChoiceField(choices=Status.choices, required=False)
    status_and_next = forms.ChoiceField(choices=Status.choices, required=False)
    note = forms.CharField(required=False, max_length=2000, widget=forms.Textarea({"rows": 2}))
    whole_shape = forms.BooleanField(required=False)


def _percent(share: float | None) -> str | None:
    return None if share is None else f"{share:.0%}"


def _of_shapes(puzzles: QuerySet[Listing]) -> QuerySet[Listing]:
    return Listing.objects.filter(shape__in=puzzles.values("shape"))


class PuzzleAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = (
        *("seed", "game_label", "difficulty_label", "status", "par", "pairs", "tide", "bits"),
        *("plays", "win_rate", "at_par"),
    )
    list_filter = ("status", GameFilter, DifficultyFilter, "par", "pairs", "tide")
    search_fields = ("seed",)
    search_help_text = lazy_say("admin-search-help")
    action_form = NoteForm
    actions = ("approve", "reject", "approve_shapes", "reject_shapes")

    class Media:
        css = {"all": ["css/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Listing]:
        return with_figures(super().get_queryset(request))

    def has_delete_permission(self, request: HttpRequest, obj: Listing | None = None) -> bool:
        """Deleting a rejected puzzle would let it be dealt again."""
        rejected = obj is not None and obj.status == Status.REJECTED
        return super().has_delete_permission(request, obj) and not rejected

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Listing], search_term: str
    ) -> tuple[QuerySet[Listing], bool]:
        return super().get_search_results(request, queryset, tidy(search_term))

    @admin.display(description=lazy_say("admin-game"), ordering="game")
    def game_label(self, puzzle: Listing) -> str:
        return game_name(puzzle)

    @admin.display(description=lazy_say("admin-difficulty"), ordering="difficulty")
    def difficulty_label(self, puzzle: Listing) -> str | None:
        return say(puzzle.difficulty) if puzzle.difficulty else None

    @admin.display(description=lazy_say("admin-hardness-bits"), ordering="hardness")
    def bits(self, puzzle: Listing) -> str:
        return f"{puzzle.hardness:.1f}"

    @admin.display(description=lazy_say("admin-plays"), ordering="plays")
    def plays(self, puzzle: Any) -> int:
        return int(puzzle.plays)

    @admin.display(description=lazy_say("admin-win-rate"), ordering="win_rate")
    def win_rate(self, puzzle: Any) -> str | None:
        return _percent(puzzle.win_rate)

    @admin.display(description=lazy_say("admin-at-par"), ordering="par_rate")
    def at_par(self, puzzle: Any) -> str | None:
        return _percent(puzzle.par_rate)

    @admin.action(description=lazy_say("admin-approve"), permissions=["change"])
    def approve(self, request: HttpRequest, puzzles: QuerySet[Listing]) -> None:
        self._judge(request, puzzles, Status.APPROVED)

    @admin.action(description=lazy_say("admin-reject"), permissions=["change"])
    def reject(self, request: HttpRequest, puzzles: QuerySet[Listing]) -> None:
        self._judge(request, puzzles, Status.REJECTED)

    @admin.action(description=lazy_say("admin-approve-shapes"), permissions=["change"])
    def approve_shapes(self, request: HttpRequest, puzzles: QuerySet[Listing]) -> None:
        self._judge(request, _of_shapes(puzzles), Status.APPROVED)

    @admin.action(description=lazy_say("admin-reject-shapes"), permissions=["change"])
    def reject_shapes(self, request: HttpRequest, puzzles: QuerySet[Listing]) -> None:
        self._judge(request, _of_shapes(puzzles), Status.REJECTED)

    def _judge(self, request: HttpRequest, puzzles: QuerySet[Listing], status: str) -> bool:
        note, user = request.POST.get("note", "").strip(), request.user
        assert user.pk
        in_bulk = "action" in request.POST or "whole_shape" in request.POST
        try:
            rows = verdicts.judge(
                puzzles, status, None if in_bulk and not note else note, user.get_username()
            )
        except verdicts.LastPuzzleError as error:
            messages.error(request, str(error))
            return False
        LogEntry.objects.log_actions(
            user.pk, rows, CHANGE, say("admin-log", status=status, note=note).strip()
        )
        messages.success(request, say("admin-marked", count=len(rows), status=status))
        if status == Status.REJECTED:
            for daily in Daily.objects.filter(day__gt=latest_day()).select_related("puzzle"):
                if daily.puzzle in rows:
                    messages.warning(
                        request, say("admin-still-daily", puzzle=daily.puzzle, day=daily.day)
                    )
        return True

    def _page(self, request: HttpRequest, name: str, context: dict[str, Any]) -> HttpResponse:
        context = self.admin_site.each_context(request) | {"opts": self.opts} | context
        return render(request, f"admin/game/puzzle/{name}.html", context)

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        """Generate a batch: puzzles are never entered by hand."""
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = GenerateForm(request.POST or None)
        asked = form.cleaned_data if form.is_valid() else None
        if asked and (level := find_level(asked["game"], asked["difficulty"])):
            made = len(list(catalogue.generate(level, asked["count"])))
            tone = messages.SUCCESS if made == asked["count"] else messages.WARNING
            messages.add_message(request, tone, catalogue.report(level, made))
            may_look = self.has_view_permission(request)
            return redirect("admin:game_puzzle_changelist" if may_look else "admin:index")
        return self._page(request, "generate", {"title": say("admin-generate-title"), "form": form})

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        """Show the facts, and take a verdict."""
        may_judge, posted = self.has_change_permission(request), request.method == "POST"
        if not (may_judge if posted else self.has_view_permission(request)):
            raise PermissionDenied
        puzzle = self.get_object(request, object_id)
        if not puzzle:
            raise Http404
        form = VerdictForm(request.POST if posted else None, initial={"note": puzzle.note})
        data = form.cleaned_data if form.is_valid() else {}
        if status := data.get("status") or data.get("status_and_next"):
            alone = Listing.objects.filter(pk=puzzle.pk)
            if self._judge(request, _of_shapes(alone) if data["whole_shape"] else alone, status):
                return _after(puzzle) if data["status_and_next"] else redirect(request.path)
        context = {"title": str(puzzle), "puzzle": puzzle, "form": form, "may_judge": may_judge}
        return self._page(request, "judge", context | facts(catalogue.puzzle_of(puzzle)))


def _after(puzzle: Listing) -> HttpResponse:
    """Go to the next pending puzzle, of the same level if there is one, or else to the list."""
    pending = Listing.objects.filter(status=Status.PENDING)
    alike = pending & catalogue.listings(puzzle.level)
    if following := alike.filter(pk__gt=puzzle.pk).first() or alike.first() or pending.first():
        return redirect("admin:game_puzzle_change", following.pk)
    return redirect("admin:game_puzzle_changelist")

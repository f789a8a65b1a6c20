"""The list of puzzles, and the routes to the pages around it."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern, path

from game.display.choices import game_name
from game.engine.seeds import tidy
from game.models import Puzzle
from game.puzzles import verdicts
from game.puzzles.addresses import MAX_TEXT
from game.text import lazy_say, say

from . import deleting, desk, generating, judging, search
from .facts import with_figures
from .filters import BatchFilter, DifficultyFilter, GameFilter
from .forms import NoteForm, Status
from .pages import is_id, refusal, require
from .queue import wanted_status

Question = HttpResponse | None  # A page that asks before an action is carried out.


def _percent(share: float | None) -> str | None:
    return None if share is None else f"{share:.0%}"


def _ticked(request: HttpRequest) -> list[int]:
    return [int(pk) for pk in request.POST.getlist(ACTION_CHECKBOX_NAME)]


class PuzzleAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = (
        *("seed", "game_label", "difficulty_label", "status", "par", "pairs", "tide", "bits"),
        *("plays", "win_rate", "at_par"),
    )
    list_filter = ("status", GameFilter, DifficultyFilter, BatchFilter, "par", "pairs", "tide")
    search_fields = ("seed",)
    search_help_text = lazy_say("admin-search-help")
    action_form = NoteForm
    actions = ("approve", "reject", "approve_shapes", "reject_shapes", "delete_selected")

    class Media:
        css: dict[str, list[str]] = {}  # base_site.html gives every page the stylesheet.

    def get_urls(self) -> list[URLPattern]:
        guarded, given = self.admin_site.admin_view, {"model_admin": self}
        return [
            path("desk/", guarded(desk.start), given, name="game_puzzle_desk"),
            path("undo/<int:pk>/", guarded(desk.undo), given, name="game_puzzle_undo"),
            path("list/", guarded(search.list_one), given, name="game_puzzle_list_one"),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Puzzle]:
        return with_figures(super().get_queryset(request))

    def has_delete_permission(self, request: HttpRequest, obj: Puzzle | None = None) -> bool:
        """Deleting a rejected puzzle would let it be dealt again."""
        rejected = obj is not None and obj.status == Status.REJECTED
        return super().has_delete_permission(request, obj) and not rejected

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Puzzle], search_term: str
    ) -> tuple[QuerySet[Puzzle], bool]:
        if not search_term.strip():
            return queryset, False
        by_seed = Q(seed__icontains=tidy(search_term[:MAX_TEXT]) or search_term[:MAX_TEXT])
        if search_term.strip().isalpha() and Puzzle.objects.filter(by_seed).exists():
            return queryset.filter(by_seed), False  # Any word is a seed too, but was hardly meant.
        return queryset.filter(by_seed | Q(layout__in=search.layouts(search_term))), False

    @admin.display(description=lazy_say("admin-game"), ordering="game")
    def game_label(self, puzzle: Puzzle) -> str:
        return game_name(puzzle)

    @admin.display(description=lazy_say("admin-difficulty"), ordering="difficulty")
    def difficulty_label(self, puzzle: Puzzle) -> str | None:
        return say(puzzle.difficulty) if puzzle.difficulty else None

    @admin.display(description=lazy_say("admin-hardness-bits"), ordering="hardness")
    def bits(self, puzzle: Puzzle) -> str:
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
    def approve(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> Question:
        return self._judge(request, puzzles, Status.APPROVED)

    @admin.action(description=lazy_say("admin-reject"), permissions=["change"])
    def reject(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> Question:
        return self._judge(request, puzzles, Status.REJECTED)

    @admin.action(description=lazy_say("admin-approve-shapes"), permissions=["change"])
    def approve_shapes(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> Question:
        return self._judge(request, puzzles, Status.APPROVED, whole_shapes=True)

    @admin.action(description=lazy_say("admin-reject-shapes"), permissions=["change"])
    def reject_shapes(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> Question:
        return self._judge(request, puzzles, Status.REJECTED, whole_shapes=True)

    @admin.action(description=lazy_say("admin-delete-selected"), permissions=["delete"])
    def delete_selected(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> Question:
        return deleting.delete(request, self, puzzles)

    def _judge(
        self,
        request: HttpRequest,
        puzzles: QuerySet[Puzzle],
        status: str,
        whole_shapes: bool = False,
    ) -> Question:
        note = request.POST.get("note", "").strip() or None
        puzzles = judging.of_shapes(puzzles) if whole_shapes else puzzles
        try:
            return judging.rule(request, puzzles, judging.Ruling(status, note, _ticked(request)))
        except verdicts.LastPuzzleError as error:
            messages.error(request, str(error))
            return None

    def response_action(
        self, request: HttpRequest, queryset: QuerySet[Puzzle], *args: Any, **options: Any
    ) -> Question:
        form = NoteForm(request.POST)
        faults = [str(fault) for fault in form.errors.get("note", ())]
        if not all(map(is_id, request.POST.getlist(ACTION_CHECKBOX_NAME))):
            faults.append(say("admin-bad-selection"))
        if faults:
            messages.error(request, say("admin-nothing-changed", reason=faults[0]))
            return HttpResponseRedirect(request.get_full_path())
        if not form.cleaned_data.get("select_across"):
            queryset = Puzzle.objects.all()  # Another's verdict may have taken a row out of view.
        return super().response_action(request, queryset, *args, **options)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        seen = verdicts.revision()
        response = super().changelist_view(request, extra_context)
        context = getattr(response, "context_data", {})
        if listed := context.get("cl"):
            context |= {
                "title": say("admin-puzzles"),
                "seen": seen,
                "waiting": listed.queryset.filter(status=wanted_status(request.GET)).count(),
                "last": self.has_change_permission(request) and judging.last_verdict(request),
                "found": listed.query.strip() and search.findings(listed.query),
            }
        return response

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        """Generate a batch: puzzles are never entered by hand."""
        require(self.has_add_permission(request))
        return generating.generate(request, self.has_view_permission(request))

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        return desk.desk(request, self, object_id)

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        require(self.has_delete_permission(request))
        with verdicts.turn():
            puzzle = self.get_object(request, object_id)
            if puzzle and (reason := deleting.must_stay([puzzle]).get(puzzle)):
                return refusal(request, reason)
            return super().delete_view(request, object_id, extra_context)

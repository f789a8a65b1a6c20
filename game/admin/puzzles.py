"""The list of puzzles, and the routes to the pages around it."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import Max, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern, path
from django.utils.text import Truncator

from game.display.choices import game_name
from game.models import Puzzle
from game.puzzles import verdicts
from game.text import lazy_say, say

from . import deleting, desk, drafts, generating, judging, search
from .facts import with_figures
from .filters import BatchFilter, DifficultyFilter, GameFilter
from .forms import NoteForm, SeenForm, Status
from .pages import is_id, require
from .queue import wanted_status

NOTE_WIDTH = 20  # Characters of a note that the list shows.
Question = HttpResponse | None  # A page that asks before an action is carried out.


def _percent(share: float | None) -> str | None:
    return None if share is None else f"{share:.0%}"


def _ticked(request: HttpRequest) -> list[int]:
    return [int(pk) for pk in request.POST.getlist(ACTION_CHECKBOX_NAME)]


class PuzzleAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = (
        "seed",
        "game_label",
        "difficulty_label",
        "status",
        "par",
        "pairs",
        "tide",
        "bits",
        "plays",
        "win_rate",
        "helped",
        "at_par",
        "latest_note",
    )
    list_filter = ("status", GameFilter, DifficultyFilter, BatchFilter, "par", "pairs", "tide")
    search_fields = ("seed",)
    search_help_text = lazy_say("admin-search-help")
    action_form = NoteForm
    actions = ("approve", "reject", "approve_shapes", "reject_shapes", "delete_selected")

    def get_urls(self) -> list[URLPattern]:
        def guarded(view: drafts.View) -> drafts.View:
            return drafts.keeping_notes(self.admin_site.admin_view(view))

        given = {"model_admin": self}
        return [
            path("", guarded(self.changelist_view), name="game_puzzle_changelist"),
            path("desk/", guarded(desk.start), given, name="game_puzzle_desk"),
            path("undo/<int:pk>/", guarded(desk.undo), given, name="game_puzzle_undo"),
            path("list/", guarded(search.list_one), given, name="game_puzzle_list_one"),
            path("<path:object_id>/change/", guarded(self.change_view), name="game_puzzle_change"),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Puzzle]:
        return with_figures(super().get_queryset(request))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Puzzle], search_term: str
    ) -> tuple[QuerySet[Puzzle], bool]:
        if not search_term.strip():
            return queryset, False
        return queryset.filter(search.matching(search_term)), False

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

    @admin.display(description=lazy_say("admin-helped"), ordering="help_rate")
    def helped(self, puzzle: Any) -> str | None:
        return _percent(puzzle.help_rate)

    @admin.display(description=lazy_say("admin-at-par"), ordering="par_rate")
    def at_par(self, puzzle: Any) -> str | None:
        return _percent(puzzle.par_rate)

    @admin.display(description=lazy_say("admin-latest-note"), ordering="note")
    def latest_note(self, puzzle: Puzzle) -> str:
        return Truncator(puzzle.note).chars(NOTE_WIDTH)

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

    @admin.action(description=lazy_say("admin-delete"), permissions=["delete"])
    def delete_selected(self, request: HttpRequest, puzzles: QuerySet[Puzzle]) -> Question:
        return deleting.delete(request, self, puzzles, cancel_url=request.get_full_path())

    def _judge(
        self,
        request: HttpRequest,
        puzzles: QuerySet[Puzzle],
        status: str,
        whole_shapes: bool = False,
    ) -> Question:
        if whole_shapes:
            puzzles = judging.of_shapes(puzzles)
        note = request.POST.get("note", "").strip()
        ruling = judging.Ruling(status, note, drafts.LIST, knowingly=_ticked(request))
        try:
            return judging.rule(request, puzzles, ruling)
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
            messages.error(request, say("admin-action-refused", reason=faults[0]))
            return HttpResponseRedirect(request.get_full_path())
        if not form.cleaned_data.get("select_across"):
            queryset = Puzzle.objects.all()  # Another's verdict may have taken a row out of view.
        elif newest := SeenForm.read(request)["newest"]:
            queryset = queryset.filter(pk__lte=newest)  # "All" is no more than the page counted.
        return super().response_action(request, queryset, *args, **options)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        seen = verdicts.revision()  # Read before the rows, so that a change between them is unseen.
        newest = Puzzle.objects.aggregate(newest=Max("pk"))["newest"]
        response = super().changelist_view(request, extra_context)
        context = getattr(response, "context_data", {})
        if "cl" in context:  # Or else it is a redirect, or an action's question.
            context.update(title=say("admin-puzzles"), seen=seen, newest=newest)
            self._complete_list(request, context)
        return response

    def _complete_list(self, request: HttpRequest, context: dict[str, Any]) -> None:
        changelist = context["cl"]
        context["waiting"] = changelist.queryset.filter(status=wanted_status(request.GET)).count()
        context["ticket"] = drafts.ticket(request, drafts.LIST)
        if context["action_form"]:
            context["action_form"].initial["note"] = drafts.read(request, drafts.LIST)
        if self.has_change_permission(request):
            context["last"] = judging.last_verdict(request)
        if changelist.query.strip():
            context["found"] = search.findings(changelist.query)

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
        return deleting.delete_one(request, self, object_id)

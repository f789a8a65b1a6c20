"""Choosing a day's puzzle by its link or its seed."""

from datetime import date
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.html import format_html

from game.display.choices import LEVEL_CHOICES
from game.engine.levels import LEVELS
from game.models import Daily, Puzzle
from game.puzzles import dailies
from game.puzzles.addresses import MAX_TEXT
from game.puzzles.named import NoPuzzleError
from game.text import lazy_say, say
from game.text.dates import spelled

from . import search
from .calendar import LAST_DAY
from .pages import is_id, names


def summary(day: date | None, puzzle: Puzzle | None) -> str:
    """A replacement as text, by which a page can tell that it has changed."""
    return f"{day} {puzzle and puzzle.pk}"


class DailyForm(forms.ModelForm):  # type: ignore[type-arg]
    day = forms.DateField(
        label=lazy_say("admin-day"), widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    level = forms.ChoiceField(
        label=lazy_say("admin-level"),
        help_text=lazy_say("admin-daily-level-help"),
        choices=[("", lazy_say("admin-daily-any-level")), *LEVEL_CHOICES],
        required=False,
    )
    puzzle = forms.CharField(
        label=lazy_say("admin-puzzle"),
        help_text=lazy_say("admin-daily-help"),
        max_length=MAX_TEXT,
        widget=forms.TextInput({"list": "approved", "autocapitalize": "none", "size": 50}),
    )
    seen = forms.CharField(widget=forms.HiddenInput, required=False)  # As the page was opened.

    may_look = False  # Whether the user may open the list of puzzles.

    class Meta:
        model = Daily
        fields = ("day", "puzzle")

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if self.instance.pk:
            self.initial["puzzle"] = str(self.instance.puzzle)
            self.initial["seen"] = summary(self.instance.day, self.instance.puzzle)

    def clean(self) -> dict[str, Any]:
        """Ask once before overwriting a change that was made since the page was opened."""
        data = self.cleaned_data
        stored = self.initial.get("seen")
        wanted = summary(data.get("day"), data.get("puzzle"))
        if stored and data.get("seen") and stored not in (data["seen"], wanted):
            self.data = dict(self.data.items()) | {"seen": stored}
            day = spelled(self.instance.day)
            raise forms.ValidationError(
                say("admin-daily-changed", puzzle=self.instance.puzzle, day=day)
            )
        return data

    def clean_day(self) -> date:
        day: date = self.cleaned_data["day"]
        if day <= dailies.latest_day():
            raise forms.ValidationError(say("admin-day-begun"))
        if not dailies.FIRST_DAY <= day <= LAST_DAY:
            raise forms.ValidationError(
                say("admin-day-out-of-range", first=dailies.FIRST_DAY, last=LAST_DAY)
            )
        taken = Daily.objects.filter(day=day).exclude(pk=self.instance.pk).first()
        if taken:
            raise forms.ValidationError(say("admin-day-taken", puzzle=taken.puzzle))
        return day

    def clean_puzzle(self) -> Puzzle:
        rows = self._rows_named(self.cleaned_data["puzzle"])
        approved = [row for row in rows if row.status == Puzzle.Status.APPROVED]
        if len(approved) > 1:
            raise forms.ValidationError(say("admin-daily-needs-level", puzzles=names(approved)))
        if approved:
            return approved[0]
        raise forms.ValidationError(self._why_unusable(rows))

    def _why_unusable(self, rows: list[Puzzle]) -> str:
        """The reason, with a link to the list for a user who may open it."""
        if rows:
            reason = say("admin-daily-unapproved", puzzle=rows[0], status=rows[0].status)
        else:
            reason = say("admin-daily-unlisted")
        if not self.may_look:
            return reason
        url = reverse("admin:game_puzzle_changelist", query={"q": self.cleaned_data["puzzle"]})
        return format_html('{} <a href="{}">{}</a>', reason, url, say("admin-daily-search-link"))

    def _rows_named(self, text: str) -> list[Puzzle]:
        # A number is a puzzle's id, except from the page, which always sends a level.
        if is_id(text) and "level" not in self.data:
            return list(Puzzle.objects.filter(pk=text))
        level = self.data.get("level")
        try:
            puzzles = search.meant(text, [level] if level in LEVELS else LEVELS)
        except NoPuzzleError as error:
            raise forms.ValidationError(str(error)) from None
        rows = Puzzle.objects.filter(layout__in=[named.layout for named in puzzles])
        if len(puzzles) > 1:  # On a small level, any slip of the finger gives some listed layout.
            rows = rows.filter(seed=puzzles[0].seed)
        return list(rows)

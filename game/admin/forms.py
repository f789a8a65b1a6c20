"""What the list and the desk send."""

from secrets import token_hex
from typing import Any

from django import forms
from django.contrib.admin.helpers import ActionForm
from django.http import HttpRequest

from game.display.choices import DIFFICULTY_CHOICES, GAME_CHOICES
from game.models import Puzzle
from game.text import lazy_say, say

Status = Puzzle.Status
MAX_BATCH = 200
MAX_NOTE = 2000


class GenerateForm(forms.Form):
    game = forms.ChoiceField(label=lazy_say("admin-game"), choices=GAME_CHOICES)
    difficulty = forms.ChoiceField(
        label=lazy_say("admin-difficulty"),
        choices=DIFFICULTY_CHOICES,
        required=False,
        help_text=lazy_say("admin-generate-difficulty-help"),
    )
    count = forms.IntegerField(
        label=lazy_say("admin-generate-count"), min_value=1, max_value=MAX_BATCH, initial=20
    )
    # Tells one form sent twice from two forms.
    token = forms.CharField(required=False, initial=token_hex, widget=forms.HiddenInput)


class NoteForm(ActionForm):
    note = forms.CharField(label=lazy_say("admin-note"), required=False, max_length=MAX_NOTE)


class VerdictForm(forms.Form):
    """The desk's form. "Save the note" sends neither status."""

    status = forms.ChoiceField(choices=Status.choices, required=False)
    status_and_next = forms.ChoiceField(choices=Status.choices, required=False)
    note = forms.CharField(
        required=False, max_length=MAX_NOTE, widget=forms.Textarea({"rows": 2, "accesskey": "n"})
    )
    # On going Back, the browser restores a typed note. It must not restore this tick.
    whole_shape = forms.BooleanField(
        required=False, widget=forms.CheckboxInput({"autocomplete": "off"})
    )
    seen = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors and not (data["status"] or data["status_and_next"] or data["note"]):
            self.add_error("note", say("admin-note-missing"))
        return data


class SeenForm(forms.Form):
    """What a reviewer knew when they sent a verdict."""

    seen = forms.IntegerField(required=False)  # The revision at which their page was drawn,
    newest = forms.IntegerField(required=False)  # and the id of the newest puzzle by then.
    warned = forms.IntegerField(required=False)  # The revision at which they were asked,
    overrule = forms.BooleanField(required=False)  # and their answer.

    @classmethod
    def read(cls, request: HttpRequest) -> dict[str, Any]:
        """The posted fields, with None for any that is missing or unreadable."""
        form = cls(request.POST)
        form.full_clean()
        return {name: form.cleaned_data.get(name) for name in form.fields}

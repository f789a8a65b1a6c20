"""What the list and the desk send."""

from secrets import token_hex

from django import forms
from django.contrib.admin.helpers import ActionForm

from game.display.choices import DIFFICULTY_CHOICES, GAME_CHOICES
from game.models import Puzzle
from game.text import lazy_say

Status = Puzzle.Status
MAX_BATCH = 200
MAX_NOTE = 2000


class GenerateForm(forms.Form):
    game = forms.ChoiceField(label=lazy_say("admin-game"), choices=GAME_CHOICES)
    difficulty = forms.ChoiceField(
        label=lazy_say("admin-difficulty"),
        choices=DIFFICULTY_CHOICES,
        required=False,
        help_text=lazy_say("admin-one-difficulty"),
    )
    count = forms.IntegerField(
        label=lazy_say("admin-count"), min_value=1, max_value=MAX_BATCH, initial=20
    )
    # Tells one form sent twice from two forms.
    token = forms.CharField(required=False, initial=token_hex, widget=forms.HiddenInput)


class NoteForm(ActionForm):
    note = forms.CharField(label=lazy_say("admin-note"), required=False, max_length=MAX_NOTE)


class VerdictForm(forms.Form):
    status = forms.ChoiceField(choices=Status.choices, required=False)
    status_and_next = forms.ChoiceField(choices=Status.choices, required=False)
    note = forms.CharField(
        required=False, max_length=MAX_NOTE, widget=forms.Textarea({"rows": 2, "accesskey": "n"})
    )
    whole_shape = forms.BooleanField(required=False)


class SeenForm(forms.Form):
    """The revisions at which a page was drawn, and at which it warned of a clash."""

    seen = forms.IntegerField(required=False)
    warned = forms.IntegerField(required=False)
    overrule = forms.BooleanField(required=False)

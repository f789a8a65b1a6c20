"""The form that makes a set."""

from typing import Any

from django import forms

from game.puzzles import ladders, set_lists, sets
from game.puzzles.named import NamedPuzzle
from game.text import lazy_say, say

USUAL_LADDER = "mixed"
USUAL_COUNT = 8
GAME_CHOICES = [
    (USUAL_LADDER, lazy_say("ladder-mixed")),
    *((game, lazy_say(f"game-{game}")) for game in ladders.LADDERS if game != USUAL_LADDER),
]


class SetForm(forms.Form):
    """Once valid, `cleaned_data` has the set's `token`, and how many lines were `left_out`."""

    title = forms.CharField(
        label=lazy_say("set-title-label"),
        max_length=sets.MAX_TITLE,
        required=False,
        error_messages={"max_length": lazy_say("set-title-too-long", most=sets.MAX_TITLE)},
    )
    puzzles = forms.CharField(
        label=lazy_say("set-puzzles-label"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 6, "spellcheck": "false", "autocapitalize": "none"}),
    )
    game = forms.ChoiceField(
        label=lazy_say("ladder-game-label"), choices=GAME_CHOICES, required=False
    )
    count = forms.TypedChoiceField(
        label=lazy_say("ladder-count-label"),
        choices=[(count, count) for count in range(2, sets.MAX_PUZZLES + 1)],
        coerce=int,
        initial=USUAL_COUNT,
        required=False,
    )

    def clean_puzzles(self) -> set_lists.PastedList:
        text = self.cleaned_data["puzzles"]
        if len(text) > sets.MAX_TEXT:  # `max_length` would have the browser cut a paste short.
            raise forms.ValidationError(say("set-list-too-long", most=sets.MAX_TEXT))
        pasted = set_lists.read(text)
        if pasted.errors:
            raise forms.ValidationError(pasted.errors)
        return pasted

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        pasted = self.cleaned_data["puzzles"]
        puzzles = pasted.puzzles
        # Enter in a field makes whichever the form is ready for.
        if "ladder" in self.data or ("either" in self.data and not puzzles):
            puzzles = puzzles + self._ladder(room=sets.MAX_PUZZLES - len(puzzles))
        if not puzzles:
            raise forms.ValidationError({"puzzles": say("set-empty")})
        title = " ".join(self.cleaned_data["title"].split()) or pasted.title
        token = sets.token_of(title, puzzles)
        if len(token) > sets.MAX_TOKEN:
            raise forms.ValidationError({"puzzles": say("set-too-long")})
        return self.cleaned_data | {"token": token, "left_out": pasted.left_out}

    def _ladder(self, room: int) -> list[NamedPuzzle]:
        count = self.cleaned_data["count"] or USUAL_COUNT
        if count > room:
            error = say("ladder-no-room", most=sets.MAX_PUZZLES, count=room)
            raise forms.ValidationError({"count": error})
        return ladders.ladder(self.cleaned_data["game"] or USUAL_LADDER, count)

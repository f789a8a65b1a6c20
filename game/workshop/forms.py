"""The workshop's form."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms

from game.engine.puzzles import Puzzle
from game.engine.themes import LETTERS
from game.text import say

from .checks import ListError
from .links import RULES
from .lists import read_items, read_pairs, read_tide

EXAMPLE = {
    "items": "wolf, goat, cabbage",
    "pairs": "wolf & goat\ngoat & cabbage",
    "tide": "1",
    "rules": "cross",
}


class WorkshopForm(forms.Form):
    """Once valid, `cleaned_data` has the `puzzle`, which may be unsolvable, and its `names`."""

    items = forms.CharField(
        max_length=1000,
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text="Up to 12 names, between commas or one on each line.",
    )
    pairs = forms.CharField(
        label="Pairs that cannot be left together",
        max_length=5000,
        required=False,
        widget=forms.Textarea({"rows": 5}),
        help_text="Write them like wolf & goat, wolf-goat or wolf and goat.",
    )
    tide = forms.CharField(
        label="Seats on the ferry",
        max_length=60,
        required=False,
        help_text="One number, or several for a tide that repeats: 2, 1, 2.",
    )
    rules = forms.ChoiceField(
        choices=[(game, say(f"game-{game}")) for game in RULES],
        help_text="River Cross has a budget, and a slip loses. River Reckoning refuses a slip.",
    )
    hidden = forms.CharField(
        label="Hidden pair, if you like",
        max_length=100,
        required=False,
        help_text="One of the pairs above, under River Reckoning’s rules.",
    )

    def __init__(self, data: Any, initial: Any = None) -> None:
        super().__init__(data, initial=initial, label_suffix="")
        for name, field in self.fields.items():
            field.widget.attrs["aria-describedby"] = f"{name}-hint {name}-error"
            field.widget.attrs.pop("maxlength", None)  # A browser would cut a paste off silently.

    @contextmanager
    def _reading(self, field: str) -> Iterator[None]:
        try:
            yield
        except ListError as error:
            self.add_error(field, str(error))

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        with self._reading("tide"):
            tide = read_tide(data["tide"])
        with self._reading("items"):
            names = read_items(data["items"])
            with self._reading("pairs"):
                pairs = read_pairs(data["pairs"], names)
                with self._reading("hidden"):
                    hidden = read_pairs(data["hidden"], names)
                    if hidden and data["rules"] != "reckoning":
                        raise ListError("Only River Reckoning’s rules hide a pair.")
                    if len(hidden) > 1 or not set(hidden) <= set(pairs):
                        raise ListError("Hide just one pair, and list it among the pairs too.")
        if self.errors:
            return data
        items, withheld = LETTERS[: len(names)], hidden[0] if hidden else None
        puzzle = Puzzle(items, pairs, tide, RULES[data["rules"]], withheld)
        return data | {"puzzle": puzzle, "names": names}

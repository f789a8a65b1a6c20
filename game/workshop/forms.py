"""The workshop's form."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms

from game.codec.checks import ListError, check_title, cite
from game.codec.links import RULES
from game.engine.puzzles import Puzzle
from game.engine.rules import Pair
from game.engine.themes import LETTERS
from game.text import joined, lazy_say, say

from .asking import Asker
from .lists import read_cargo, read_items, read_pairs, read_tide
from .travellers import Travellers

NO_FERRYMAN = "travellers"
EXAMPLE = {
    "items": say("example-items"),
    "pairs": say("example-pairs"),
    "tide": "1",
    "rules": "cross",
}


def _text(name: str, most: int, rows: int = 0) -> forms.CharField:
    return forms.CharField(
        label=lazy_say(f"field-{name}"),
        help_text=lazy_say(f"field-{name}-hint"),
        max_length=most,
        required=False,
        widget=forms.Textarea({"rows": rows}) if rows else None,
    )


class WorkshopForm(forms.Form):
    """Once valid, `cleaned_data` has the `puzzle`, which may be unsolvable, and its `names`.

    `asker` has the questions that the text raised. The form is valid once all are answered.
    """

    items = _text("items", 1000, rows=3)
    pairs = _text("pairs", 5000, rows=3)
    tide = _text("tide", 60)
    rules = forms.ChoiceField(
        label=lazy_say("field-rules"),
        help_text=lazy_say("field-rules-hint"),
        choices=[(game, lazy_say(f"game-{game}")) for game in RULES]
        + [(NO_FERRYMAN, lazy_say("field-rules-travellers"))],
    )
    hidden = _text("hidden", 100)
    title = _text("title", 1000)

    def __init__(self, data: Any, initial: Any = None) -> None:
        super().__init__(data, initial=initial, label_suffix="")
        self.asker = Asker(self.data)
        self.travellers = Travellers(initial or self.data, None)
        for name, field in self.fields.items():
            field.widget.attrs["aria-describedby"] = f"{name}-hint {name}-error"
            field.widget.attrs.pop("maxlength", None)  # A browser would cut a paste off silently.

    @contextmanager
    def _reading(self, field: str) -> Iterator[None]:
        """Give a field the error or the open questions that reading it raises."""
        self.asker.field = field
        try:
            yield
        except ListError as error:
            self.add_error(field, forms.ValidationError(str(error)))
        for question in self.asker.open:
            if question.field == field:
                self.add_error(field, forms.ValidationError(question.text, code="question"))

    def _hidden(self, names: tuple[str, ...], pairs: tuple[Pair, ...]) -> Pair | None:
        hidden = read_pairs(self.cleaned_data["hidden"], names, self.asker)
        if hidden and self.cleaned_data["rules"] != "reckoning":
            raise ListError(say("hidden-needs-reckoning"))
        if len(hidden) > 1 or not set(hidden) <= set(pairs):
            raise ListError(say("hidden-not-listed"))
        return hidden[0] if hidden else None

    def _with_ferryman(self, tide: tuple[int, ...]) -> dict[str, Any]:
        data = self.cleaned_data
        with self._reading("items"):
            names, tide = read_cargo(data["items"], data["pairs"], tide, self.asker)
        if "items" in self.errors:
            return {}
        self.travellers = Travellers(self.data, names)
        with self._reading("pairs"):
            pairs = read_pairs(data["pairs"], names, self.asker)
        if "pairs" in self.errors:
            return {}
        with self._reading("hidden"):
            hidden = self._hidden(names, pairs)
        if self.errors:
            return {}
        loose = [cite(name) for at, name in enumerate(names) if all(at not in p for p in pairs)]
        if pairs and loose:
            self.asker.notes[say("note-unpaired", text=joined(loose), count=len(loose))] = None
        puzzle = Puzzle(LETTERS[: len(names)], pairs, tide, RULES[data["rules"]], hidden)
        return {"puzzle": puzzle, "names": names}

    def _without_ferryman(self, tide: tuple[int, ...]) -> dict[str, Any]:
        with self._reading("items"):
            names = read_items(self.cleaned_data["items"], self.asker)
        if "items" in self.errors:
            return {}
        self.travellers = Travellers(self.data, names)
        try:
            party = self.travellers.party(tide)
        except ListError as error:
            self.add_error(None, str(error))
            return {}
        return {"puzzle": Puzzle.of_party(LETTERS[: len(names)], party), "names": names}

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        tide: tuple[int, ...] = (1,)  # To read the rest by, if the seats are wrong.
        with self._reading("tide"):
            tide = read_tide(self.cleaned_data["tide"])
        with self._reading("title"):
            check_title(title := " ".join(self.cleaned_data["title"].split()))
        rowed = self.cleaned_data["rules"] == NO_FERRYMAN
        made = self._without_ferryman(tide) if rowed else self._with_ferryman(tide)
        return self.cleaned_data | made | {"title": title}

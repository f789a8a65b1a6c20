"""The form that makes a set."""

import re
from typing import Any

from django import forms

from game.engine.levels import LEVELS
from game.puzzles import addresses, pasting, sets
from game.puzzles.named import NamedPuzzle, NoPuzzleError
from game.text import lazy_say, say

LADDERS = [
    (key, lazy_say("ladder-mixed" if key == "mixed" else f"game-{key}")) for key in sets.LADDERS
]
BETWEEN_LINKS = re.compile(r"\s|(?<![(\[])(?=https?://)")  # Markdown gives one link twice.


def _linked(line: str) -> list[NamedPuzzle]:
    """The puzzles that one line links to, or names by its heading."""
    words = [word for word in BETWEEN_LINKS.split(line) if pasting.has_link(word)] or [line]
    found = [pasting.meant(word, "") for word in words]
    if any(
        address.startswith("/") or address.strip("/") in (*LEVELS, "daily") for address in found
    ):
        raise NoPuzzleError(say("set-no-link"))
    return [addresses.resolve(address) for address in found]


class SetForm(forms.Form):
    """Once valid, `cleaned_data` has the `chosen` puzzles and their `token`."""

    title = forms.CharField(label=lazy_say("set-title"), max_length=sets.MAX_TITLE, required=False)
    game = forms.ChoiceField(label=lazy_say("set-game"), choices=LADDERS, required=False)
    count = forms.TypedChoiceField(
        label=lazy_say("set-count"),
        choices=[(count, count) for count in range(2, sets.MAX_PUZZLES + 1)],
        coerce=int,
        initial=8,
        required=False,
    )
    puzzles = forms.CharField(
        label=lazy_say("set-puzzles"),
        max_length=sets.MAX_TEXT,
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 6, "spellcheck": "false", "autocapitalize": "none"}),
    )

    def _pasted(self, text: str) -> list[NamedPuzzle]:
        found: dict[str, NamedPuzzle] = {}
        for number, line in enumerate(text.splitlines(), 1):
            try:
                for named in _linked(line[: addresses.MAX_TEXT]) if line.strip() else ():
                    if found.setdefault(named.address, named) is not named:
                        raise NoPuzzleError(say("set-twice"))
            except NoPuzzleError as error:
                self.add_error("puzzles", say("set-line", line=number, cause=error))
            if len(found) + len(self.errors.get("puzzles", ())) > sets.MAX_PUZZLES:
                self.add_error("puzzles", say("set-too-many", most=sets.MAX_PUZZLES))
                break
        if not found and not self.errors:
            self.add_error("puzzles", say("set-empty"))
        return list(found.values())

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        if "ladder" in self.data:
            chosen = sets.ladder(data["game"] or "mixed", data["count"] or 8)
        else:
            chosen = self._pasted(data["puzzles"])
        token = sets.token(" ".join(data["title"].split()), [named.address for named in chosen])
        if len(token) > sets.MAX_TOKEN:
            self.add_error("puzzles", say("set-too-long"))
        return data | {"chosen": chosen, "token": token}

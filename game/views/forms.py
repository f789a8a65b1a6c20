"""What the play page and the seed box send."""

import re
from typing import Any

from django import forms
from django.urls import reverse

from game.display.choices import LEVEL_CHOICES
from game.engine.levels import LEVELS
from game.puzzles import addresses, pasting
from game.puzzles.named import NoPuzzleError
from game.text import lazy_say, say


class ActionForm(forms.Form):
    """A button pressed, and the revision of the round that the page showed."""

    action = forms.CharField(max_length=40)
    revision = forms.IntegerField()


class SeedForm(forms.Form):
    """A typed seed or a pasted link. Once valid, `cleaned_data["url"]` leads to its puzzle."""

    seed = forms.CharField(
        max_length=addresses.MAX_TEXT,
        error_messages={"required": lazy_say("seed-empty"), "max_length": lazy_say("seed-long")},
    )
    level = forms.ChoiceField(choices=LEVEL_CHOICES, required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        try:
            address = pasting.meant(data["seed"], data["level"] or "cross")
            if address.strip("/") in (*LEVELS, "daily", "daily/archive", "classic", "workshop"):
                if address.strip("/") not in data["seed"]:
                    raise NoPuzzleError(say("seed-empty"))
                return data | {"url": f"{reverse('home')}{address.strip('/')}/"}
            named = addresses.resolve(re.sub("^(classic/.*)/solution/?$", r"\1", address))
        except NoPuzzleError as error:
            raise forms.ValidationError({"seed": str(error)}) from None
        return data | {"url": named.url}

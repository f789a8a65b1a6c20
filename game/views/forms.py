"""What the play page and the seed box send."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django import forms
from django.urls import reverse

from game.display import links
from game.display.choices import LEVEL_CHOICES, level_name
from game.engine.levels import LEVELS
from game.engine.seeds import SeedError, canonical
from game.puzzles import addresses, challenges, pasting, set_lists
from game.puzzles.named import NoPuzzleError
from game.puzzles.seed_labels import UnclearError
from game.text import lazy_say, say

SECTION_PAGES = (*LEVELS, "daily", "daily/archive", "classic", "workshop")

# The button pressed, and the revision of the round that the page showed. A form would copy its
# fields for each action, while the session is locked.
ACTION = forms.CharField(max_length=40)
REVISION = forms.IntegerField()


class SeedForm(forms.Form):
    """A typed seed or a pasted link. Once valid, `cleaned_data["url"]` leads to its puzzle."""

    seed = forms.CharField(
        max_length=addresses.MAX_TEXT,
        error_messages={"required": lazy_say("seed-empty"), "max_length": lazy_say("seed-long")},
    )
    level = forms.ChoiceField(choices=LEVEL_CHOICES, required=False)
    readings: Sequence[tuple[str, str]] = ()  # For unclear text, each puzzle's heading and URL.

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        try:
            return data | {"url": _url_meant(data["seed"], data["level"] or "cross")}
        except NoPuzzleError as error:
            if isinstance(error, UnclearError):
                self.readings = _offered(error)
            raise forms.ValidationError({"seed": str(error)}) from None


def _url_meant(text: str, level: str) -> str:
    """Where the seed box's text leads."""
    if token := set_lists.linked_token(text):
        return links.set_url(token)
    address = pasting.meant(text, level)
    path = address.strip("/")
    if path not in SECTION_PAGES:
        named = addresses.resolve(re.sub("^(classic/.*)/solution/?$", r"\1", address))
        if challenge := challenges.pasted(named, text):
            return links.with_query(named.url, {challenges.OPTION: challenge.token})
        return named.url
    if path not in text:  # It is only the chosen level, with nothing left for a seed.
        raise NoPuzzleError(say("seed-empty"))
    return f"{reverse('home')}{path}/"


def _offered(unclear: UnclearError) -> list[tuple[str, str]]:
    """A heading and a URL for each reading that can be a seed."""
    offers = []
    for level, text in unclear.readings:
        with suppress(SeedError):
            seed = canonical(text)
            heading = say("heading", title=level_name(level), subtitle=seed)
            offers.append((heading, links.play_url(f"{level}/{seed}")))
    return offers

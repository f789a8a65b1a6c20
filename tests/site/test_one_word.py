"""Each language has one word for a crossing. Only a trip turned back may have another."""

import re

import pytest

from game.text import folders
from tools.check_language import Folder

OTHER_WORDS = {
    "en": r"\btrips?\b",
    "es": r"\b(viaje|trayecto)s?\b",
    "pt": r"\b(viagem|viagens|trajetos?)\b",
    "fr": r"\btrajets?\b",
    "de": r"\b(über)?fahrt(en)?\b",
    "ja": "出航",
    "zh-hans": "趟",
    "ar": "عبورات|نقلات",
}
TURNED_BACK = {"turned-back", "rules-reckoning-hidden-pair-html"}
NOT_ABOUT_A_CROSSING = ("answer-words-", "title-")  # What the checker reads, and stages' titles.


@pytest.mark.parametrize("code", OTHER_WORDS)
def test_only_a_trip_turned_back_has_another_word(code):
    folder = Folder(folders.FOLDER / code)
    using_another = {
        key
        for key, entry in folder.entries.items()
        if entry.file not in folders.ENGLISH_ONLY
        and not key.startswith(NOT_ABOUT_A_CROSSING)
        and re.search(OTHER_WORDS[code], folder.wording(key), re.IGNORECASE)
    }
    assert using_another <= TURNED_BACK

"""For tests that need particular translations."""

import pytest
from django.utils import translation

from game.text import say
from game.text.folders import translations


def needs(*codes):
    absent = sorted(set(codes) - set(translations()))
    return pytest.mark.skipif(bool(absent), reason=f"game/text has no folder for {absent}")


def said(code, key, **slots):
    with translation.override(code):
        return say(key, **slots)

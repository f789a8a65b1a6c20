"""A kind of rule is its class, its twin, its sentences and its picture. None may be missing."""

import re

import pytest

from game.display import art
from game.display.signs import every_sign
from game.engine.kinds import KINDS, Rule
from game.text import has_sentence
from tests.servers import ROOT


def test_the_classes_and_the_twins_are_of_the_same_kinds():
    script = (ROOT / "static/js/twin/kinds.js").read_text()
    table = script.partition("export const KINDS")[2].partition("\n};")[0]
    twins = re.findall(r"(?m)^  (\w+): \{", table)
    assert sorted(twins) == sorted(KINDS)


def test_every_class_is_a_known_kind():
    written = [each for each in Rule.__subclasses__() if each.__module__ == Rule.__module__]
    assert written
    assert set(written) <= set(KINDS.values())


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_has_its_sentence(kind):
    assert has_sentence(f"rule-{kind}")


@pytest.mark.parametrize("sign", every_sign())
def test_a_sign_is_drawn_and_explained(sign):
    assert f"rule-{sign}" in art.drawings()
    assert has_sentence(f"company-{sign}")

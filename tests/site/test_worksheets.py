"""What a worksheet says. tests/browser/test_paper.py checks how it prints."""

import re

import pytest

from game.puzzles import sets
from tests.support import CROSS, HARD


@pytest.mark.parametrize(
    ("name", "meanings"),
    [
        ("five-couples", ["Apart:", "An eye names their keepers."]),
        ("missionaries-and-cannibals", ["Outnumbered:"]),
        ("bridge-and-torch", []),
    ],
)
def test_the_key_has_each_sign_that_the_rules_use_and_no_other(client, name, meanings):
    html = client.get(f"/print/classic/{name}/").text
    key = html.partition('class="key"')[2].partition("</ul>")[0]
    assert re.findall(r"<span>([^:.]*.)", key) == meanings


def test_a_sets_sheets_and_answers_carry_its_title_and_their_numbers(client):
    token = sets.token("Year <4>", [CROSS.address, HARD.address])
    html = client.get(f"/print/set/{token}/?answer=1").text
    assert re.findall(r"<h[12]>\s*(\d)\.\s", html) == ["1", "2", "1", "2"]
    assert html.count("<bdi>Year &lt;4&gt;</bdi>") == 4

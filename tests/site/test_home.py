"""The home page offers two families of games."""

import re

from game.engine.levels import LEVELS
from tests.support import Page


def test_each_level_is_offered_in_its_own_family(client):
    html = client.get("/").text
    for key, level in LEVELS.items():
        family = "without-ferryman" if level.rower_counts else "with-ferryman"
        section = html.partition(f'id="{family}"')[2].partition("</section>")[0]
        assert f'href="/{key}/"' in section
        assert f'href="/rules/{level.game}/"' in section


def test_play_deals_a_puzzle_of_its_family(client):
    links = re.findall(r'class="button play" href="(.*?)"', client.get("/").text)
    boards = [Page(client.get(link, follow=True)) for link in links]
    assert ["can row" in board.html for board in boards] == [False, True]

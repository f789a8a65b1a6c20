"""Every puzzle can be won at par from its page's sentences, read literally."""

import re
from html import unescape
from math import inf

import pytest
from django.utils.html import strip_tags

from game.puzzles.voyage import STAGES
from tests.literal import Story
from tests.support import Page

WITH_A_FERRYMAN = ("cross/", "reckoning/", "deep/", "classic/wolf-goat-cabbage")


def texts(pattern, html):
    return [" ".join(unescape(text).split()) for text in re.findall(pattern, html, re.DOTALL)]


def read_notice(client, address):
    """What the play page says of travellers who row themselves, and its par."""
    page = Page(client.get(f"/{address}/"))
    labels = [each["aria-label"] for name, each in page.attrs.items() if name.startswith("item-")]
    cards = {label.split(", ")[0]: label for label in labels}
    story = Story(cards)
    for name, label in cards.items():
        if ", can row" in label:
            story.oars.add(name)
        if weight := re.search(r"weighs (\d+)", label):
            story.weights[name] = int(weight[1])
        if minutes := re.search(r"takes (\d+) minute", label):
            story.minutes[name] = int(minutes[1])
    notice = page.html.partition('id="notice"')[2].partition("</ul>")[0]
    if "<li" in notice:
        assert page["notice"].startswith(("On either bank, and aboard", "At every landing, and"))
    rules = [" ".join(strip_tags(rule).split()) for rule in texts("<li[^>]*>(.*?)</li>", notice)]
    for text in (*rules, page["ferry-facts"]):
        story.hear(text)
    return story, int(page["par"])


def read_worksheet(client, address):
    """The same for a ferryman, from the worksheet, which names a hidden pair too."""
    html = client.get(f"/print/{address}/").content.decode()
    story = Story(texts("<bdi>(.*?)</bdi>", html.partition('class="cards"')[2]))
    story.seats = [int(texts(r"</th>\s*<td>(\d+)", html)[0])]
    for text in texts('<span class="words">(.*?)</span>', html):
        story.hear(text)
    return story, int(texts(r"It can be done in (\d+)", html)[0])


def assert_won_at_par(client, address):
    read = read_worksheet if address.startswith(WITH_A_FERRYMAN) else read_notice
    story, par = read(client, address)
    assert story.least() == par, address


@pytest.mark.parametrize("level", ["company/easy", "company/medium", "company/hard"])
def test_dealt_travellers(client, level):
    for number in range(20):
        assert_won_at_par(client, f"{level}/t{number}")


def test_the_voyage_and_the_twelve_classics_in_it(client):
    assert sum(address.startswith("classic/") for address in STAGES) >= 12
    for address in STAGES:
        assert_won_at_par(client, address)


def test_the_reader_is_literal():
    story = Story(["chick", "bear"])
    story.oars = {"bear"}
    story.hear("The ferry has 2 seats, and needs someone with an oar.")
    assert story.least() == 1
    story.hear("Never let chick and bear be alone together.")
    assert story.least() == inf
    with pytest.raises(AssertionError, match="No meaning"):
        story.hear("Never leave chick or bear alone.")

"""Every puzzle can be won at par from its page's sentences, read literally."""

import re
from dataclasses import replace
from html import unescape
from math import inf

import pytest
from django.utils.html import strip_tags

from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.puzzles.classics import classic, every_classic
from game.puzzles.made import made_puzzle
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
        if ", on the far bank" in label:
            story.starts_far.add(name)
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
    if rules:  # The heading must cover the island, if there is one.
        assert page["notice"].startswith("At every") == ("island" in story.landings)
    return story, int(page["par"])


def read_worksheet(client, address):
    """The same for a ferryman, from the worksheet, which names a hidden pair too."""
    html = client.get(f"/print/{address}/").content.decode()
    story = Story(texts("<bdi>(.*?)</bdi>", html.partition('class="cards"')[2]))
    story.seats = [int(texts(r"</th>\s*<td>(\d+)", html)[0])]
    for text in texts('<span class="words">(.*?)</span>', html):
        story.hear(text)
    return story, int(texts(r"It can be done in (\d+)", html)[0])


def read_travellers_sheet(client, address):
    """The same for travellers, whose oars are on their cut-outs."""
    html = client.get(f"/print/{address}/").content.decode()
    cards = texts("<li>(.*?)</li>", html.partition('class="cards"')[2])
    names = [texts("<bdi>(.*?)</bdi>", card)[0] for card in cards]
    story = Story(names)
    story.oars = {name for name, card in zip(names, cards, strict=True) if "can row" in card}
    seats = texts(r"</th>\s*<td>(\d+)", html)[0]
    for text in texts(r'<span class="words">(.*?)</span>', html):
        story.hear(text.replace("The ferry needs", f"The ferry has {seats} seats, and needs"))
    for text in texts(r"Get everyone to the bank [^.]*\.", html):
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


@pytest.mark.parametrize("read", [read_notice, read_travellers_sheet])
@pytest.mark.parametrize("level", ["shores/easy", "shores/medium", "shores/hard"])
def test_far_shores(client, level, read):
    for number in range(10):
        story, par = read(client, f"{level}/t{number}")
        assert story.least() == par, number


@pytest.mark.parametrize("read", [read_notice, read_travellers_sheet])
@pytest.mark.parametrize(("couples", "par"), [(2, 10), (3, 18)])
def test_an_island_between_the_banks(client, couples, par, read):
    four = classic("four-couples-and-an-island")
    size = 2 * couples
    everyone = (1 << size) - 1
    rules = tuple(replace(rule, who=rule.who & everyone) for rule in four.puzzle.party.rules)
    party = Party(size, (2,), everyone, rules[:couples], island="between")
    named = made_puzzle(Puzzle.of_party(four.puzzle.items[:size], party), four.names[:size])
    story, stated = read(client, named.address)
    assert story.least() == stated == par


@pytest.mark.slow
def test_the_voyage_and_the_classics(client):
    for address in {*STAGES, *(named.address for named in every_classic())}:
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

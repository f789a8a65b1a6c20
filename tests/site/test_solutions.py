"""Each classic's solution page draws the route that its idea tells."""

import re

import pytest

from game.engine.classics import CLASSICS
from game.engine.rounds import Round
from game.engine.rules import group_of
from game.puzzles.classics import classic
from tests.servers import ROOT
from tests.support import Page

WARDS = {
    "hen": "chick",
    "frog": "tadpole",
    "butterfly": "caterpillar",
    "bear": "cub",
    "sheep": "lamb",
}
# The part that each name plays in the idea. Other names stand for themselves.
PARTS = {
    "couples": dict.fromkeys(WARDS, "guardian") | dict.fromkeys(WARDS.values(), "ward"),
    "heavy-family": {"father": "parent", "mother": "parent", "boy": "child", "girl": "child"},
    "soldiers": dict.fromkeys(("sergeant", "drummer", "piper"), "soldier"),
    "dog": {"father": "parent", "mother": "parent"},
    "monkey": dict.fromkeys(("explorer", "sailor", "cook"), "person"),
    "torch": {"runner": "1", "explorer": "2", "cook": "5", "grandma": "10"},
    "lantern": {"mother": "slow", "grandpa": "slow"},
    "stranger": dict.fromkeys("farmer shepherd cook grandma grandpa piper".split(), "villager"),
    "raft": {"father": "parent", "mother": "parent", "boy": "child", "girl": "child"},
}
# For each classic: whose parts it uses, some of its idea's words, and the crossings that they tell.
TOLD = {
    "wolf-goat-cabbage": ("", "crosses first", "goat,,(wolf|cabbage),goat,(wolf|cabbage),,goat"),
    "heavy-family": (
        "heavy-family",
        "Do that twice, and the children cross last",
        "(child child,child,parent,child,){2}child child",
    ),
    "three-couples": (
        "couples",
        "Send the wards first",
        "(ward ward,ward,){2}guardian guardian,guardian ward,guardian guardian(,ward,ward ward){2}",
    ),
    "soldiers-and-boys": ("soldiers", "3 × 4 + 1", "(boy boy,boy,soldier,boy,){3}boy boy"),
    "family-and-dog": (
        "dog",
        "4 + 4 + 2 + 1",
        "(boy boy,boy,parent,boy,){2}boy dog,boy,boy boy",
    ),
    "missionaries-and-cannibals": (
        "",
        "move wolves first, then two sheep at once",
        "(wolf wolf,wolf,){2}sheep sheep,sheep wolf,sheep sheep(,wolf,wolf wolf){2}",
    ),
    "one-strong-monkey": (
        "monkey",
        "a person takes the gorilla over and brings a monkey back",
        "(gorilla monkey,gorilla,){2}person person,monkey person,gorilla person,monkey person,"
        "person person(,gorilla,gorilla monkey){2}",
    ),
    "five-and-five": (
        "",
        "A sheep and a wolf row back, and the last three sheep cross",
        "(wolf[ ,])+sheep sheep sheep,sheep wolf,sheep sheep sheep([ ,]wolf)+",
    ),
    "five-couples": (
        "couples",
        "One guardian and its ward row back",
        "(ward[ ,])+guardian guardian guardian,guardian ward,guardian guardian guardian([ ,]ward)+",
    ),
    "bridge-and-torch": ("torch", "2 + 1 + 10 + 2 + 2", "1 2,1,10 5,2,1 2"),
    "lantern-family": (
        "lantern",
        "Send the two slowest together",
        "boy girl,(boy|girl),slow slow,(boy|girl),boy father,boy,boy girl",
    ),
    "family-raft": (
        "raft",
        "The second half mirrors the first",
        "officer thief,officer,child officer,officer thief,child parent,parent,parent parent,"
        "parent,officer thief,parent,"
        "parent parent,parent,child parent,officer thief,child officer,officer,officer thief",
    ),
    "merchants-and-robbers": (
        "",
        "the fourth: he brings the rowing robber back",
        "robber,merchant merchant,(merchant robber,){3}merchant merchant,robber",
    ),
    "the-stranger": (
        "stranger",
        "seventh of thirteen, with three villagers on each bank",
        "(villager villager,villager,){3}werewolf(,villager,villager villager){3}",
    ),
    "three-smugglers": (
        "",
        "both of those sacks come back, on crossings 6 and 8",
        r"(\w+ sack,\w+,){2}Jasper Timothy,\w+ sack,Giles sack,\w+ sack,Jasper Timothy"
        "(,Giles,Giles sack){2}",
    ),
    "four-couples-and-an-island": (
        "couples",
        "Then the last two guardians cross",
        r"([\w ]+,){4}guardian guardian,guardian,guardian ward,ward,ward,guardian guardian"
        "(,(guardian|ward),(guardian|ward) ward){3}",
    ),
}
CROSSING = r"(Over|Back|To the [\w ]+?) with ([^.]+)\."
LANDINGS = {
    "Over": "far",
    "Back": "near",
    "To the near bank": "near",
    "To the island": "island",
    "To the far bank": "far",
}


def loads_in(text):
    """Each crossing's names, without the hats and bells that tell like from like."""
    loads = [load for _, load in re.findall(CROSSING, text)]
    return [[name.split()[-1] for name in re.split(", | and ", load)] for load in loads]


def as_parts(loads, parts):
    told = [sorted(parts.get(name, name) for name in load if name != "nothing") for load in loads]
    return ",".join(" ".join(load) for load in told)


@pytest.mark.parametrize("name", CLASSICS)
def test_the_drawn_route_is_the_one_that_the_idea_tells(client, name):
    parts, words, crossings = TOLD[name]
    page = Page(client.get(f"/classic/{name}/solution/"))
    assert words in page["idea"]
    assert re.fullmatch(crossings, as_parts(loads_in(page["best-route"]), PARTS.get(parts, {})))


def drawn_round(client, name):
    named = classic(name)
    drawn = Page(client.get(f"/classic/{name}/solution/"))["best-route"]
    played = Round(named.puzzle)
    for way, load in re.findall(CROSSING, drawn):
        aboard = [each for each in re.split(", | and ", load) if each != "nothing"]
        played = played.trip(group_of(map(named.names.index, aboard)), LANDINGS[way])
    return played


@pytest.mark.parametrize("name", CLASSICS)
def test_the_drawn_route_wins_at_par(client, name):
    assert drawn_round(client, name).at_par


def test_the_ferry_goes_round_the_island_as_the_idea_says(client):
    played = drawn_round(client, "four-couples-and-an-island")
    positions = [state.position for state in played.states]
    assert [each.ferry for each in positions[6:10]] == ["near", "far", "island", "near"]
    assert played.puzzle.named(positions[6].island) == ["tadpole"]
    assert played.puzzle.named(positions[9].island) == ["caterpillar"]


def test_the_sacks_and_the_rowers_go_as_their_ideas_say(client):
    played = drawn_round(client, "three-smugglers")
    sacks = [played.puzzle.named(load)[-1] for load in played.trips[5:8]]
    assert sacks == ["sack-500", "sack-800", "sack-300"]
    played = drawn_round(client, "merchants-and-robbers")
    assert played.trips[3] == played.puzzle.party.rowers


def test_the_answer_sheet_has_the_same_route(client):
    sheet = client.get("/print/classic/bridge-and-torch/?answer=1").content.decode()
    assert as_parts(loads_in(sheet), PARTS["torch"]) == TOLD["bridge-and-torch"][2]


def test_only_the_rule_that_holds_aboard_alone_is_drawn_on_a_hull():
    drawings = (ROOT / "static/art/cast.svg").read_text()
    signs = dict(re.findall(r'<symbol id="rule-(\w+)"(.*?)</symbol>', drawings))
    hull = 'fill="#c56d35"'
    assert [kind for kind, drawing in signs.items() if hull in drawing] == ["feud"]

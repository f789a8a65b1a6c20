"""What the scene's buttons, moods and lights say of a round."""

import re
from dataclasses import replace
from itertools import combinations

import pytest

from game.display.board import describe
from game.engine.actions import act
from game.engine.kinds import Apart
from game.engine.levels import LEVELS
from game.engine.parties import Party
from game.engine.puzzles import Puzzle
from game.engine.rounds import Outcome, Round
from game.engine.rules import members
from game.puzzles.classics import classic
from game.puzzles.made import made_puzzle
from game.puzzles.named import dealt
from game.text import folders
from tests.support import CROSS, HARD, HTMX, LESSON, Page, Tab

RAFT = classic("family-raft")
NAMES = ("fox", "hen", "Ann")
HEN_NEEDS_ANN = Apart(who=0b001, from_=0b010, unless=0b100)


def with_island(**geography):
    party = Party(3, (2,), 0b111, (HEN_NEEDS_ANN,), **{"island": "beside"} | geography)
    return made_puzzle(Puzzle.of_party(("A", "B", "C"), party), NAMES)


def board_after(named, *actions):
    now, event = Round(named.puzzle), None
    for action in actions:
        now, event = act(now, action)
    return describe(named, now, event, "")


def loadings(now):
    """The round with each load that fits the ferry."""
    here = members(now.puzzle.river.at_ferry(now.position))
    for count in range(now.capacity + 1):
        for seats in combinations(here, count):
            yield replace(now, seats=seats)


TIDAL = pytest.param(dealt(LEVELS["deep/easy"], "0"), marks=pytest.mark.slow)


@pytest.mark.parametrize("named", [CROSS, TIDAL], ids=["cross", "deep"])
def test_the_button_tells_of_every_loss_but_never_which_load_is_best(named):
    waiting = [Round(named.puzzle)]
    seen, outcomes = set(), set()
    while waiting:
        cautions = set()
        for now in loadings(waiting.pop()):
            [button] = describe(named, now, None, "")["departures"]
            after = now.cast_off()
            outcomes.add(after.outcome)
            cautions.add(button["risky"])
            assert ("lose" in button["label"]) == (after.outcome is Outcome.STRANDED)
            if after.outcome in (Outcome.SHORT, Outcome.STUCK):
                assert button["risky"]
            if not after.outcome and after.position not in seen:
                seen.add(after.position)
                waiting.append(after)
        assert len(cautions) == 1
    assert {Outcome.STRANDED, Outcome.SHORT, Outcome.WON} <= outcomes


def test_with_crossings_to_spare_and_no_tide_there_is_no_caution(client):
    assert Tab(client, CROSS).press("item-C", "item-D")["cast-off"] == "Cast off"


def moods(board):
    return {item["art"]: item["mood"] for item in board["items"] if item["mood"]}


def test_travellers_react_to_the_load():
    assert moods(board_after(LESSON)) == {}
    assert moods(board_after(LESSON, "item-cabbage")) == {"wolf": "menacing", "goat": "afraid"}
    felt = moods(board_after(RAFT, "item-officer"))
    assert (felt["officer"], felt["thief"], felt["son-1"]) == ("watchful", "menacing", "afraid")


def test_no_mood_or_light_depends_on_the_hidden_pair():
    puzzle = HARD.puzzle
    known = tuple(pair for pair in puzzle.pairs if pair != puzzle.hidden)
    other = replace(HARD, puzzle=replace(puzzle, pairs=(*known, (1, 2)), hidden=(1, 2)))
    for now in loadings(Round(puzzle)):
        one = describe(HARD, now, None, "")
        two = describe(other, replace(now, puzzle=other.puzzle), None, "")
        assert (one["items"], one["pairs"]) == (two["items"], two["pairs"])


def test_a_rule_is_cut_at_whole_names_only():
    party = Party(3, (2,), 0b111, (HEN_NEEDS_ANN,))
    named = made_puzzle(Puzzle.of_party(("A", "B", "C"), party), ("a.", "less", "<b>"))
    [rule] = board_after(named)["rules"]
    assert [mention["name"] for mention in rule["mentions"]] == ["a.", "less", "<b>"]
    pieces = (mention["name"] + mention["after"] for mention in rule["mentions"])
    assert rule["start"] + "".join(pieces) == rule["text"]


def test_each_landing_on_offer_has_its_button_and_its_warning():
    board = board_after(with_island(), "item-A", "item-C", "cast-off-island", "item-A")
    buttons = [(each["control"], each["barred"]) for each in board["departures"]]
    assert buttons == [("cast-off-far", ""), ("cast-off-near", "yes")]
    assert board["warning"].splitlines() == [
        "The far bank is safe.",
        "Warning: with fox and hen on the near bank, rule 1 would be broken.",
    ]
    assert "Island: Ann." in board["position"]
    assert [item["place"] for item in board["items"]] == ["ferry", "near", "island"]


def test_a_ferry_with_one_way_to_go_has_the_usual_button():
    [button] = board_after(with_island(island="between"), "item-A")["departures"]
    assert (button["control"], button["name"]) == ("cast-off", "Cast off to the island with fox")


def test_between_two_shores_each_says_where_they_must_end():
    board = board_after(with_island(island=None, starts_far=0b001))
    assert [item["goal"] for item in board["items"]] == ["near", "far", "far"]
    assert "on the far bank, must end on the near bank" in board["items"][0]["label"]


def test_places_differ(client):
    scene = Page(client.get("/classic/bridge-and-torch/")).attrs["scene"]
    assert (scene["data-craft"], scene["data-light"]) == ("bridge", "night")
    themed = (dealt(LEVELS["reckoning/easy"], str(seed)) for seed in range(30))
    assert len({board_after(named)["light"] for named in themed}) == 4


@pytest.mark.parametrize("key", ["deep/hard", "company/hard", "shores/hard"])
def test_an_action_sends_at_most_4_kb(client, key):
    named = dealt(LEVELS[key], "heron")
    form = {"action": f"item-{named.puzzle.items[0]}", "revision": 0}
    response = client.post(named.url, form, headers=HTMX | {"Accept-Encoding": "gzip, br, zstd"})
    assert 1000 < len(response.content) <= 4000


@pytest.mark.parametrize(
    ("name", "ghosts"),
    [
        ("four-couples-and-an-island", ["far"] * 8),
        ("merchants-and-robbers", ["near"] * 3 + ["far"] * 3),
        ("three-smugglers", [""] * 6),
    ],
)
def test_ghosts_stand_at_the_goal_wherever_it_could_be_mistaken(name, ghosts):
    named = classic(name)
    board = describe(named, Round(named.puzzle), None, "")
    assert [item["ghost"] for item in board["items"]] == ghosts


def test_a_finished_island_board_is_moored_once(client):
    tab = Tab(client, classic("four-couples-and-an-island"))
    assert tab.page.html.count('class="cast-off"') == 2
    assert tab.press("confirm-give-up").html.count("<b>Moored</b>") == 1


def test_only_the_caption_of_a_long_name_says_where_it_breaks(client):
    page = Page(client.get("/classic/four-couples-and-an-island/?lang=de"))
    assert "Kaul\u00adquappe" in page["item-tadpole"]
    assert page.attrs["item-tadpole"]["aria-label"].startswith("Kaulquappe")
    assert page.html.count("\u00ad") == 1


def test_no_japanese_rule_opens_a_bracket_before_a_portrait():
    """A line may break before a portrait, which would leave the bracket at its end."""
    rules = (folders.FOLDER / "ja/play/rules.ftl").read_text("utf-8")
    assert re.findall(r"[（「]\{ \$.*", rules) == []

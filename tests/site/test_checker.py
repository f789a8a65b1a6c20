"""The box that checks a pasted answer."""

import json
import re
from html import unescape

import pytest
from django.contrib.sessions.models import Session

from game.display.checker import describe
from game.engine.solver import best_route
from game.puzzles import addresses
from game.puzzles.classics import every_classic
from game.puzzles.puzzle_json import dealt_data

pytestmark = pytest.mark.django_db

FARM = "classic/wolf-goat-cabbage"
SHEEP = "classic/missionaries-and-cannibals"
ISLAND = "classic/four-couples-and-an-island"
BRIDGE = "classic/bridge-and-torch"
CRATES = "cross/misty-otter-42"
BEST = "goat\nnothing\nwolf\ngoat\ncabbage\nnothing\ngoat"
CHATBOT = """Sure! Here's how to get the wolf, goat and cabbage across:

1. **The farmer takes the goat across**, leaving the wolf and cabbage.
2. **The farmer returns alone.** (Left: wolf, cabbage | Right: goat)
3. He takes the wolf to the far bank.
   - Left bank: cabbage
4. He brings the goat back.
5. Take the cabbage from the near bank to the other side.
**Step 6:**
Return empty-handed.
7. Finally, take the goat across again.

Done!"""


def checked(text, address=FARM, replies=None):
    return describe(addresses.resolve(address), text, replies or {})


@pytest.mark.parametrize(
    "text",
    [
        BEST,
        CHATBOT,
        "\ufeff" + BEST.upper().replace("\n", "\r\n\r\n"),
        "1 goat\n2 -\n3 wolf\n4 goat\n5 cabbage\n6 -\n7 goat",
        "1) goat 2) none 3) wolf 4) goat 5) cabbage 6) none 7) goat",
        "goat; nothing; wolf; goat; cabbage; nothing; goat",
        "goat ->\n<-\nwolf ->\n<- goat\ncabbage →\n←\ngoat →",
        "- Take the goat over and return alone\n- Take the wolf over, then bring the goat back\n"
        "- Take the cabbage over. Go back.\n- Take the goat over",
        "| Trip | Load |\n|---|---|\n| 1 | goat |\n| 2 | none |\n| 3 | wolf |\n| 4 | goat |\n"
        "| 5 | cabbage |\n| 6 | none |\n| 7 | goat |",
        '```json\n[["goat"], [], ["wolf"], ["goat"], ["cabbage"], [], ["goat"]]\n```',
        "[['goat'], [], ['wolf'], ['goat'], ['cabbage'], [], ['goat']]",
        '["goat", null, "wolf", "goat", "cabbage", "", "goat"]',
    ],
)
def test_an_answer_reads_the_same_however_it_is_written(text):
    assert checked(text).get("verdict") == "par"


@pytest.mark.parametrize(
    ("line", "address"),
    [
        ("take the gaot", FARM),
        ("don't take the wolf", FARM),
        ("take the goat, not the wolf", FARM),
        ("go back for the goat", FARM),
        ("goat or wolf", FARM),
        ("goat -> wolf", FARM),
        ("goat, nothing, wolf", FARM),
        ("goat, goat", FARM),
        ("2 goats", FARM),
        ("~~wolf~~ goat", FARM),
        ("take the goat across twice", FARM),
        ("| 1 | goat | wolf, cabbage |", FARM),
        ("take the goat, leaving the wolf, and return with the cabbage", FARM),
        ("return to take the wolf", FARM),
        ("take the goat and go back", FARM),
        ("pick up the goat and return", FARM),
        ("bring her back", FARM),
        ("wolf 2", SHEEP),
        ("the cannibals cross", SHEEP),
        ("Near bank: wolf, cabbage", FARM),
        ("goat across, wolf left side", FARM),
        ("goat: wolf, cabbage", FARM),
        ("take the goat (aboard: wolf)", FARM),
        ("make a return trip", CRATES),
        ("a return trip", CRATES),
        ("the wolves cross", SHEEP),
        ("4 wolves", SHEEP),
        ("he returns", SHEEP),
        ("hen and chick", ISLAND),
    ],
)
def test_what_is_unclear_is_asked(line, address):
    page = checked(line, address)
    assert len(page["questions"]) == 1
    assert "verdict" not in page


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("G\n-\nw\nG back\nC\n-\nG", FARM),
        ("WW\nW\nWW\nW\nSS\nS + W\nSS\nW\nWW\nW\nWW", SHEEP),
        ("1 and 2\n1\n5, 10\n2\n1+2", BRIDGE),
        ("[[1, 2], [1], [5, 10], [2], [1, 2]]", BRIDGE),
    ],
)
def test_initials_and_minutes_are_asked_about_with_the_right_ticks(client, text, address):
    asked = client.post(f"/check/{address}/", {"answer": text}).text
    assert 'id="verdict"' not in asked
    form = {"answer": [text], "confirm": ["1"]}
    for name, value in re.findall(r'name="([^"]+)"\s+value="([^"]+)"\s+checked', asked):
        form.setdefault(name, []).append(value)
    assert "wins at par" in client.post(f"/check/{address}/", form).text


@pytest.mark.parametrize(("line", "address"), [("B", SHEEP), ("GX", FARM), ("1 and 3", BRIDGE)])
def test_shorthand_that_fits_several_or_nobody_ticks_nobody(client, line, address):
    asked = client.post(f"/check/{address}/", {"answer": line}).text
    boxes = re.findall(r'<input type="checkbox"[^>]*>', asked)
    assert boxes
    assert not any("checked" in box for box in boxes)


@pytest.mark.parametrize(
    ("text", "address", "sentence"),
    [
        ("goat\ngoat\n" + BEST, FARM, "wins, 2 over par"),
        ("goat over\nwolf over", FARM, "Crossing 2 heads for the far bank, but"),
        ("bring the goat from the far bank", FARM, "Crossing 1 heads for the near bank"),
        ("goat", FARM, "Still to arrive: wolf and cabbage."),
        ("two sheep", SHEEP, "Crossing 1 breaks rule 1"),
        ("2 wolves\n1 wolf\n2 wolves\nwolf\n2 sheep\nwolf and sheep", SHEEP, "after 6 crossings"),
        ("hen, chick: near → island\nhen back", ISLAND, "after 2 crossings"),
        ("runner + explorer (2 min)", "classic/bridge-and-torch", "after 1 crossing"),
        ("ABCDEF", CRATES, "Crossing 1 takes 6"),
    ],
)
def test_verdicts(text, address, sentence):
    assert sentence in checked(text, address)["sentence"]


def test_what_deal_prints_and_what_the_checker_shows_both_win():
    for named in every_classic():
        page = checked(json.dumps(dealt_data(named)), named.address)
        assert page["verdict"] == "par"
        shown = "\n".join(row["meaning"] for row in page["rows"])
        assert checked(shown, named.address)["verdict"] == "par"


def test_a_hidden_pair_is_neither_named_nor_placed():
    sentences = set()
    for seed in range(6):
        named = addresses.resolve(f"reckoning/hard/{seed}")
        route = [named.puzzle.named(load) for load, _ in best_route(named.puzzle.published)]
        page = checked(json.dumps(route), named.address)
        if page["verdict"] == "illegal":
            sentences.add(page["sentence"])
            assert not any(row["at_fault"] for row in page["rows"])
            assert checked(json.dumps(route[:-1]), named.address)["verdict"] == "unfinished"
    assert len(sentences) == 1


def test_a_reply_counts_once_confirmed_and_until_its_line_changes(client):
    text = BEST.replace("wolf", "<b>wlof</b>")
    asked = client.post(f"/check/{FARM}/", {"answer": text}).text
    assert "<b>wlof" not in asked
    field = re.search(r'type="radio" name="(.*?)"', asked)[1]
    form = {"answer": text, field: "cross", f"{field}-aboard": "0"}

    def wins(**fields):
        return 'data-verdict="par"' in client.post(f"/check/{FARM}/", form | fields).text

    assert not wins()
    assert wins(confirm="yes")
    assert wins(confirmed=field)
    assert not wins(confirm="yes", answer=text.replace("wlof", "yak"))
    assert not Session.objects.exists()


@pytest.mark.parametrize(
    "text",
    ["[]", "狼" * 10_001, "goat\n" * 201, "goat\n" * 401, "yak\n" * 41, "[" * 5000],
    ids=["empty", "long", "crossings", "lines", "questions", "deep"],
)
def test_past_a_limit_the_typing_is_kept(client, text):
    page = client.post(f"/check/{FARM}/", {"answer": text}).text
    assert 'id="error"' in page
    assert text in unescape(page)


@pytest.mark.parametrize("page", [f"/print/{FARM}/", f"/{FARM}/solution/", "/teachers/"])
def test_pages_that_lead_here(client, page):
    assert f'href="/check/{FARM}/"' in client.get(page).text

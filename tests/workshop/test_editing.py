"""Rows keep their marks through any edit, and what the form shows is the puzzle."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.display.notice import rule_sentence
from game.engine.kinds import KINDS
from game.puzzles.classics import classic
from tests.support import Page

from .filling import Form

SHEEP = "missionaries-and-cannibals"


def test_emptying_and_retyping_a_name_keeps_its_rules(client):
    form = Form(client, SHEEP)
    assert form["name-5"] == "hat wolf"
    assert "Row 6 has no name" in form.post({"name-5": ""}).page["verdict"]
    assert not form.made
    named = form.post({"name-5": "grey wolf"}).made
    assert (named.names[5], named.puzzle.party) == ("grey wolf", classic(SHEEP).puzzle.party)


def test_retyping_every_name_keeps_the_minutes(client):
    form = Form(client, "bridge-and-torch").post({f"name-{row}": "" for row in range(4)})
    form.post({f"name-{row}": name for row, name in enumerate("wxyz")})
    assert form.made.puzzle.party.minutes == (1, 2, 5, 10)


def test_a_moved_row_keeps_its_pairs_and_the_hidden_one(client):
    form = Form(client).post(rules="reckoning", hidden="pair-0-1").post(do=["up:2", "up:2"])
    assert form.made.names == ("cabbage", "wolf", "goat")
    assert (form.pairs, form.made.puzzle.hidden) == ({"cabbage-goat", "wolf-goat"}, (1, 2))


def test_a_new_row_inherits_nothing_from_a_removed_one(client):
    form = Form(client).post(do="remove:2")
    assert form.post({f"name-{form['spare']}": "fox"}).pairs == {"wolf-goat"}


def test_the_spare_row_takes_a_name_and_figures_at_once(client):
    form = Form(client, "bridge-and-torch").post({"name-4": "Ann", "minutes-4": "7"})
    party = form.made.puzzle.party
    assert (party.minutes, party.rowers) == ((1, 2, 5, 10, 7), 0b11111)


def test_the_other_sort_of_puzzle_keeps_its_controls(client):
    form = Form(client, SHEEP).post({"rules": "cross", "pair-0-1": "on"}).post(rules="travellers")
    assert form.made.puzzle.party == classic(SHEEP).puzzle.party
    assert form.post(rules="cross").made.puzzle.pairs == ((0, 1),)


def test_pasted_lists_replace_the_example_and_then_add_to_the_makers_own(client):
    form = Form(client).post(items="wolf, goat, fox, hen", tide="2").post(pairs="fox eats hen")
    assert form.pairs == {"fox-hen"}
    assert form.post(items="corn", pairs="hen eats corn").pairs == {"fox-hen", "hen-corn"}


@pytest.mark.parametrize(
    ("answer", "names", "minutes"),
    [
        ("Rename", ["a", "cook", "c", "d"], ["1", "5", "2", "10"]),
        ("Replace", ["a", "cook", "c", "d"], ["", "5", "", ""]),
        ("Join", "runner explorer cook grandma a c d".split(), ["1", "2", "5", "10", "", "", ""]),
    ],
)
def test_a_list_that_would_lose_rows_is_asked_about(client, answer, names, minutes):
    form = Form(client, "bridge-and-torch").post(items="a, cook, c, d")
    assert (form.made, form.names[0], form["items"]) == (None, "runner", "a, cook, c, d")
    assert form.answer(answer).names == names
    assert [form[name] for name in form.controls.data if "minutes" in name][:-1] == minutes


def test_a_rule_that_names_a_group_follows_its_members(client):
    form = Form(client).post(items="3 wolves, 3 chicks", rules="travellers", tide="3")
    form.post(do="add-rule:outnumbered").post({"rule-0-who-g1": "on", "rule-0-by-g0": "on"})
    form.post({"name-0": "Akela", f"name-{form['spare']}": "cheep"})
    assert form.post({"members-g1-9": "on"}).made.puzzle.party.rules[0].groups == {
        "who": 0b1111000,
        "by": 0b0000111,
    }
    assert form.made == form.post(do="remove-group:g0").made


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_kind_is_edited_as_the_sentence_that_the_player_reads(client, kind):
    form = Form(client).post(items="a, b, c, d, e, f, g", rules="travellers", tide="7")
    assert "has a blank to fill" in form.post(do=f"add-rule:{kind.kind}").page["verdict"]
    rows = iter(name.removeprefix("name-") for name in form.controls.data if "name-" in name)
    marks = {}
    for field, count in zip(kind.required(), (2, 1, 1), strict=False):
        assert f'popovertarget="pick-rule-0-{field}"' in form.page.html
        marks |= {f"rule-0-{field}-{next(rows)}": "1" for _ in range(count)}
    form.post(marks)
    assert form.page["sentence-0"] == rule_sentence(form.made, 0)


CAST = {"rules": "travellers", "items": "a, b, c", "tide": "2"}
TEMPTED = {"rule-0": "tempted", "rule-0-shares-0": "500", "rule-0-shares-1": "300"}


def ticks(kind, **groups):
    boxes = {f"rule-0-{field}-{at}": "on" for field, group in groups.items() for at in group}
    return {"rule-0": kind, **boxes}


def column(figure, *values):
    return {f"{figure}-{at}": value for at, value in enumerate(values)}


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({}, "par 3 There are no rules yet."),
        (column("minutes", "1", "2 min", "５"), "par 8 minutes"),
        (column("weight", "1", "1", "2kg") | {"limit": "2"}, "par 5 A best route has 5"),
        (column("weight", "1", "1", "3") | {"limit": "2"}, "weighs more than the ferry bears"),
        (column("weight", "2", "2", "2") | {"limit": "3"}, "Let the ferry bear 4."),
        ({"tide": "1"}, "One change would solve it. Give the ferry 2 seats."),
        (ticks("apart", who=[0], **{"from": [1]}), "Rule 1 is broken before anyone moves"),
        (ticks("feud", who=[0, 1]), "The rules add nothing"),
        (ticks("quarrel", who=[0]), "Rule 1 must name exactly 2"),
        (ticks("outnumbered", who=[0], by=[0]), "the same traveller in two of its blanks"),
        (column("minutes", "1", "", "3"), "“b” has no minutes"),
        (column("minutes", "1", "2.5", "3"), "“2.5” is not a whole number"),
        (column("minutes", "1", "100", "3"), "from 1 to 99"),
        (column("weight", "1", "1", "1"), "Say the most that the ferry bears"),
        ({"limit": "5"}, "Give everyone a weight"),
        ({"limit": "0"}, "“0” is not a whole number above 0"),
        ({"far-0": "on"}, "par 2"),
        ({"far-0": "on", "rows-0": "on"}, "on the near bank, where the ferry lies. One change"),
        (column("far", "on", "on", "on"), "Nobody who can row starts on the near bank"),
        ({"island": "between"}, "par 6"),
        ({"island": "over"}, "Choose where the island lies"),
        ({"island": "beside", "items": "9 hens"}, "with an island holds 8 at most"),
        (ticks("tempted", shares=[0], worth=[1]), "“on” is not a whole number"),
        (TEMPTED | {"rule-0-worth-2": "10000"}, "from 1 to 9999"),
        (TEMPTED | {"rule-0-worth-2": "500"}, "Solvable"),
        ({f"rule-{at}": "lonely" for at in range(20)}, "12 rules at most"),
    ],
)
def test_travellers_get_a_verdict_or_what_to_put_right(client, fields, said):
    assert said in Page(client.post("/workshop/", CAST | fields))["verdict"]


def test_a_puzzle_that_needs_several_changes_gets_them_in_one_press(client):
    form = Form(client).post(rules="travellers").post(ticks("apart", who=[0], **{"from": [1]}))
    assert (
        "These 2 changes together would solve it. Give the ferry 2 seats. Remove rule 1."
        in (form.page["verdict"])
    )
    form.post({f"rows-{row}": "" for row in range(3)})
    assert "Nobody can row. These 3 changes" in form.page["verdict"]
    assert form.post(do=form.page.attrs["remedy"]["value"]).made.puzzle.par == 3


def test_only_a_puzzle_that_needs_the_third_link_gets_it(client):
    form = Form(client, "five-couples").post(do=["remove:8", "remove:9", "remove-rule:4"], tide="2")
    assert "Give the ferry 3 seats" in form.page["verdict"]
    named = form.post(island="beside").made
    assert (named.seed[0], named.puzzle.par) == ("3", 16)
    assert form.post(island="", tide="3").made.seed[0] == "2"


IDS = st.sampled_from(["0", "1", "2", "5", "g0", "g1", "999999"])
CONTROLS = "name group rule rows far weight pair-0 members-g0 rule-0-who rule-0-by rule-0-shares"
ACTIONS = "remove up add-group remove-group add-rule remove-rule all-row tide island hidden rules"
VALUES = st.sampled_from(["", " ", "on", "3", "a", "\0", "\x010\x02", "\u0301", *KINDS])


@settings(max_examples=60, derandomize=True)
@given(
    st.dictionaries(st.builds("{}-{}".format, st.sampled_from(CONTROLS.split()), IDS), VALUES),
    st.lists(st.builds("{}:{}".format, st.sampled_from(ACTIONS.split()), IDS | VALUES), max_size=4),
    st.sampled_from(["cross", "travellers"]),
)
def test_any_controls_and_presses_get_the_form(client, marks, presses, rules):
    data = {"name-0": "x", "name-1": "y", "spare": "2", "rules": rules, "do": presses} | marks
    assert Page(client.post("/workshop/", data))["verdict"]

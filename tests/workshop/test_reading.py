"""What people type is read rightly or asked about, and never taken for another puzzle."""

import sys
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.reading.lines import quoted
from game.workshop.forms import EXAMPLE, WorkshopForm
from game.workshop.lists import read_items, read_pairs

from .corpus import ASKED, LONG, READ


def outcome(fields):
    form = WorkshopForm(EXAMPLE | fields)
    if not form.is_valid():
        return "asked" if form.asker.open else "refused"
    puzzle = form.cleaned_data["puzzle"]
    right = (len(puzzle.items), puzzle.pairs, puzzle.tide) == (3, ((0, 1), (1, 2)), (1,))
    return "read" if right and not puzzle.hidden else "silently wrong"


def can_be_answered(fields):
    """Whether some answers to its questions give the right puzzle."""
    form = WorkshopForm(EXAMPLE | fields)
    if form.is_valid() or not form.asker.open:
        return outcome(fields) == "read"
    question = form.asker.open[0]
    return any(can_be_answered(fields | {question.name: each}) for each in question.options)


def test_the_corpus_is_read_or_asked_about_and_never_silently_wrong():
    found = [(fields, outcome(fields)) for fields in (*READ, *ASKED)]
    assert [each for each in found if (each[0] in READ) != (each[1] == "read")] == []
    assert Counter(result for _, result in found) == {"read": len(READ), "asked": len(ASKED)}


def test_every_question_has_an_answer_that_gives_the_puzzle():
    assert [fields for fields in ASKED if not can_be_answered(fields)] == []


@pytest.mark.parametrize("line", ["wolf admires cabbage", "wolf respeta cabbage"])
def test_a_lone_line_in_unknown_words_is_asked_about(line):
    assert outcome({"pairs": line}) == "asked"


def test_an_answer_is_not_carried_over_to_other_text():
    form = WorkshopForm(EXAMPLE | {"pairs": "wolf, goat, cabbage"})
    assert not form.is_valid()
    assert outcome({"pairs": "goat, wolf, cabbage", form.asker.open[0].name: "0"}) == "asked"


@pytest.mark.parametrize(
    ("items", "pairs", "names", "found"),
    [
        ("a. x\nb. y", "", ("x", "y"), ()),
        ("● ant\n☐ bee\n① cat", "", ("ant", "bee", "cat"), ()),
        ("Sam B., Tom K.", "Sam B. & Tom K.", ("Sam B.", "Tom K."), ((0, 1),)),
        ("Mr. Fox, Mrs. Hen", "Mr Fox eats Mrs Hen", ("Mr. Fox", "Mrs. Hen"), ((0, 1),)),
        ("T. rex\ngoat", "T. rex & goat", ("T. rex", "goat"), ((0, 1),)),
        ("farmer, wolf, goat", "farmer-wolf", ("farmer", "wolf", "goat"), ((0, 1),)),
        ('"farmer", wolf, goat', "", ("farmer", "wolf", "goat"), ()),
        ("cat, cats, dog", "cats-dog", ("cat", "cats", "dog"), ((1, 2),)),
        ("cote, côte, côté", "côté-cote", ("cote", "côte", "côté"), ((0, 2),)),
        ("○, △, □", "○ & △", ("○", "△", "□"), ((0, 1),)),
        ("+\n-\n*", "+ & -", ("+", "-", "*"), ((0, 1),)),
        ("1、2、3", "1. 2-3", ("1", "2", "3"), ((1, 2),)),
        ("1/2, 12:30", "1/2 & 12:30", ("1/2", "12:30"), ((0, 1),)),
        ("item 1, item 2", "item 1-item 2", ("item 1", "item 2"), ((0, 1),)),
        ("Item 1\nItem 2\nItem 3", "", ("Item 1", "Item 2", "Item 3"), ()),
        ("a, b\nc, d", "a: b, c and d", tuple("abcd"), ((0, 1), (0, 2), (0, 3))),
        ("fox\nwolf\ngoat\nhen", "wolf-goat-", ("fox", "wolf", "goat", "hen"), ((1, 2),)),
    ],
)
def test_what_only_looks_like_a_marker_a_heading_or_a_ferryman_is_kept(items, pairs, names, found):
    form = WorkshopForm(EXAMPLE | {"items": items, "pairs": pairs})
    assert form.is_valid(), form.errors
    assert (form.cleaned_data["names"], form.cleaned_data["puzzle"].pairs) == (names, found)


NAME = st.lists(
    st.sampled_from([*"wolf and eats not a 1 é 狼".split(), *' -&.,:"(']), min_size=1, max_size=4
)


@settings(max_examples=150, derandomize=True)
@given(st.lists(NAME.map("".join), min_size=2, max_size=4))
def test_quotes_settle_any_names(typed):
    names = (*dict.fromkeys(f"k{' '.join(name.split())}" for name in typed), "z")
    assert read_items("\n".join(map(quoted, names))) == names
    for one, two in combinations(range(len(names)), 2):
        assert read_pairs(f"{quoted(names[one])} & {quoted(names[two])}", names) == ((one, two),)


def steps(fields):
    """How many calls reading these fields takes, and how much text is handed to them."""
    count = 0

    def counting(frame, event, _):
        nonlocal count
        given = frame.f_locals.get("text") if event == "call" else None
        count += 1 + (len(given) if isinstance(given, str) else 0)

    form = WorkshopForm(EXAMPLE | {"items": "a, b, wolf, goat"} | fields)
    sys.setprofile(counting)
    try:
        form.is_valid()
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize("text", LONG.values(), ids=LONG)
def test_reading_takes_steps_in_proportion_to_the_text(text):
    assert steps({"pairs": text(1200)}) < 4.4 * steps({"pairs": text(300)})

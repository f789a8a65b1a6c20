import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.seeds import Dice, SeedError, canonical, tidy


@pytest.mark.parametrize(
    ("typed", "seed"),
    [
        ("Misty Otter_42", "misty-otter-42"),
        (" --a – b/c\\d\t\ne-. ", "a-b-c-d-e"),
        ("ＭＩＳＴＹ　４２", "misty-42"),
        ("(hello).", "(hello"),
        ("川。", "川"),
        ("Straße", "straße"),
        ("e\u0301te\u0301", "été"),
        ("J\u030c", "\u01f0"),
        ("a.b?c#d%e", "a.b?c#d%e"),
        ("🦦" * 64, "🦦" * 64),
    ],
)
def test_spellings_come_to_one_seed(typed, seed):
    assert canonical(typed) == seed


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "seed-empty"),
        (" -_/..", "seed-empty"),
        ("x" * 65, "seed-long"),
        ("a\x00b", "seed-control"),
        ("a\x1fb", "seed-control"),
        ("a\ud800", "seed-control"),
    ],
)
def test_what_is_no_seed_says_why(typed, reason):
    with pytest.raises(SeedError, match=reason):
        canonical(typed)


@settings(max_examples=500)
@given(st.text())
def test_a_canonical_spelling_never_redirects_again(text):
    assert tidy(tidy(text)) == tidy(text)
    assert "/" not in tidy(text)


def test_the_dice_are_splitmix64():
    dice = Dice("")
    dice._state = 0
    assert [dice.below(1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]

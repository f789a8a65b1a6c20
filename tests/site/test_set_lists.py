"""Lists as teachers paste them."""

from urllib.parse import quote

import pytest

from game.puzzles import addresses, set_lists, sets
from tests.support import CROSS, HARD, LESSON

SITE = "https://river.example"
ONE = SITE + CROSS.url
TWO = SITE + HARD.url
TOKEN = sets.token("Tuesday", [CROSS.address, HARD.address])
# Each of these holds the same two puzzles, with this title, and leaves out this many lines.
LISTS = {
    **{joiner.join([ONE, TWO]): ("", 0) for joiner in (",", ";", "|", ", ", "", "\r", "\u2028")},
    f"Week 3: rivers\n\n{ONE}\n{TWO}": ("Week 3: rivers", 0),
    f"\ufeff## Year 4:\r\n- {ONE}\r\n- {TWO}\r\n": ("Year 4", 0),
    f"**Homework**\n--------\n1) [First]({ONE})\n2) [{TWO}]({TWO})": ("Homework", 0),
    f"River Cross homework\n{ONE}\n{TWO}": ("River Cross homework", 0),
    f"River Reckoning\n{ONE}\n{TWO}": ("River Reckoning", 0),
    f"12/01/2027\n{ONE}\n{TWO}": ("12/01/2027", 0),
    f"Hausaufgaben für Montag\nLeicht:\n{ONE}\nSchwer:\n{TWO}": ("Hausaufgaben für Montag", 2),
    **{f"{head}\n{ONE}\n{TWO}": ("", 1) for head in ("link", '"URL"', "Puzzle links:", "链接")},
    f"Liens\nWeek 3\n{ONE}\n{TWO}": ("Week 3", 1),
    f"Hi all,\n{ONE}\n{TWO}": ("", 1),
    f"{'Do these at home. ' * 5}\n{ONE}\n{TWO}": ("", 1),
    f"Day\tLink\nMonday\t{ONE}\nTuesday\t{TWO}": ("", 1),
    f"link,day\n{ONE[:-1]},12/01/2027\n{TWO[:-1]},Tuesday": ("", 1),
    f'sep=;\n"day";"link"\n"1";"{ONE}"\n"2";"{TWO}"': ("", 2),
    f"```text\n{ONE}\n{TWO}\n```": ("", 1),
    f"Year 4, Monday\n{ONE}\n{TWO}": ("Year 4, Monday", 0),
    f"| Day | Link |\n|---|---|\n| 1 | {ONE} |\n| 2 | {TWO} |": ("", 1),
    f'<a href="{ONE}">{ONE}</a>\n{TWO} <{TWO}>': ("", 0),
    f"{CROSS.heading}\n{ONE}\n{HARD.heading}\n{TWO}": ("", 0),
    f"1. {CROSS.heading}\n2. {TWO}": ("", 0),
    f"{CROSS.heading}\n{HARD.heading}": ("", 0),
    f"https://mail.example/?a=1&url={quote(ONE, safe='')}&data=05\n{TWO}": ("", 0),
    f"{ONE}?set={TOKEN}\n{TWO}?set={TOKEN}": ("", 0),
    f"{SITE}/set/{TOKEN}/": ("Tuesday", 0),
    f"{SITE}/set/{TOKEN}/?made": ("Tuesday", 0),
    f"{SITE}/print/set/{TOKEN.upper()}/?answer=1": ("Tuesday", 0),
    f"Again\n{ONE}\n{SITE}/set/?edit={TOKEN}": ("Again", 0),
}


@pytest.mark.parametrize("text", LISTS)
def test_a_list_gives_its_puzzles_and_title(text):
    pasted = set_lists.read(text)
    assert (pasted.errors, pasted.puzzles) == ([], [CROSS, HARD])
    assert (pasted.title, pasted.left_out) == LISTS[text]


def test_a_comma_within_a_seed_is_no_cell():
    [named] = set_lists.read(f"{SITE}/cross/one,two/").puzzles
    assert named == addresses.resolve("cross/one,two")


def test_a_classic_can_be_named_and_its_link_still_turns_the_guide_off():
    assert set_lists.read(f"• {LESSON.title}\n{ONE}").puzzles == [LESSON, CROSS]
    [named] = set_lists.read(f"{LESSON.title}:\n{SITE}{LESSON.url}?guide=off.").puzzles
    assert (named.address, named.guided) == (LESSON.address, False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{ONE}\nhello", "Line 2: That is not the link"),
        ("/cross/\n/daily/", "Line 2: That is not the link"),
        (f"velvet-kestrel-70\n{ONE}", "Line 1: "),
        (f"{SITE}/cross/misty-\notter-42/\n{TWO}", "Line 2: That is not the link"),
        (f"{ONE}\nRiver Cross extras\n{TWO}", "Line 2: That could be a heading"),
        (f"{ONE}\n{SITE}/cross/MISTY-OTTER-42", "Line 2: That puzzle is in the list"),
        ("words\n" * 200 + ONE, "200 lines at most"),
        ("/daily/2999-01-01/", "Line 1: That day has not begun"),
        (f"https://elsewhere.example/\n{ONE}", "Line 1: That link does not lead"),
        (f"{SITE}/set/{TOKEN[:-5]}", "Line 1: This set’s link is cut off"),
        ("\n".join(f"/cross/{number}/" for number in range(21)), "20 puzzles at most"),
        (" ".join(f"{SITE}/cross/{number}/" for number in range(500)), "20 puzzles at most"),
    ],
)
def test_a_line_that_cannot_be_read_is_named(text, message):
    assert message in " ".join(set_lists.read(text).errors)

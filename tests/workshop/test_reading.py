"""What people paste is read rightly or asked about, and never taken for another puzzle."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.reading.names import Mention, Names
from game.workshop.checking import check
from game.workshop.draft import Draft
from game.workshop.figures import read_tide

from .corpus import TRAPS, WAYS
from .filling import EXAMPLE, Form

RIDDLE = (3, ((0, 1), (1, 2)), (1,), None)


def read(fields, answers=None):
    return check(Draft.posted(EXAMPLE | fields), answers or {})


def is_the_riddle(named):
    puzzle = named.puzzle
    return (len(named.names), puzzle.pairs, puzzle.tide, puzzle.hidden) == RIDDLE


def can_be_answered(fields, answers):
    """Whether some answers to its questions give wolf, goat and cabbage."""
    found = read(fields, answers)
    if not found.questions:
        return bool(found.named and is_the_riddle(found.named))
    offered = [answer.value.split(":") for answer in found.open_questions[0][1].answers]
    return any(can_be_answered(fields, answers | {name: value}) for name, value in offered)


def test_nothing_in_the_corpus_is_misread_in_silence():
    found = [(fields, read(fields)) for fields in (*WAYS, *TRAPS)]
    unasked = [(fields, each.named) for fields, each in found if not each.questions]
    assert [fields for fields, named in unasked if not (named and is_the_riddle(named))] == []
    assert len(unasked) >= 150


def test_a_question_has_an_answer_that_gives_the_puzzle_unless_the_text_must_be_mended():
    assert [fields for fields in (*WAYS, *TRAPS) if not can_be_answered(fields, {})] == [
        {"pairs": "wolf-gaot\ngoat-cabbage"},
        {"pairs": "wolf eats goat, goat eats cabbage, wolf and cabbage are fine"},
    ]


@pytest.mark.parametrize(
    "text",
    [
        "wolf; goat;cabbage,",
        "wolf\tgoat\tcabbage",
        "\ufeffwolf\r\n\r\n goat \r\n\r\ncabbage\r\n",
        "- wolf\n• goat\n3. cabbage",
        '"wolf","goat",“cabbage”',
        "wolf、goat，cabbage",
        "Items: wolf, goat, and cabbage.",
        "1. wolf, 2.goat, c) cabbage",
        "1\twolf\n2\tgoat\n3\tcabbage",
        "\uf0b7\twolf\no\tgoat\n-\u200ecabbage",
        "Our farm\n- wolf\n- goat\n- cabbage",
        "farmer, wolf, goat, cabbage",
        "1 wolf, 1 goat and 1 cabbage",
        "Ø\twolf\nv\tgoat\no\xa0\xa0 cabbage",
        "✓ wolf\n✓ goat\n✓ cabbage",
        "Personnages\u202f:\nwolf\u202f;\ngoat\u202f;\ncabbage.",
        "1.º wolf\n2.º goat\n3.º cabbage",
        "\u2067١- wolf\u2069\n\u061c٢- goat\n\u202e٣- cabbage",
        "أ) wolf\nب) goat\nج) cabbage",
        "【私の問題】\n（一）ｗｏｌｆ\n（二）goat\n（三）cabbage。",
        "wolf､goat､cabbage",
    ],
)
def test_items_are_read_however_they_are_listed(text):
    assert read({"items": text}).named.names == ("wolf", "goat", "cabbage")


@pytest.mark.parametrize(
    "text",
    [
        "wolf-goat, goat-cabbage",
        "Wolf & Goat; GOAT&cabbage",
        "wolf and goat\r\n\r\ncabbage and goat.\r\ngoat and wolf",
        "wolf\tgoat\t\ngoat\tcabbage\t",
        "wolf\teats\tgoat\ngoat\teats\tcabbage\n\t\t",
        "\u2067wolf\u2069 － goat\nｇｏａｔ・cabbage",
        "wolf, goat; goat, cabbage",
        "wolf;goat\ngoat;cabbage",
        "1. wolf – goat\n2. goat / cabbage",
        "(wolf, goat), (goat, cabbage)",
        "goat: wolf and cabbage",
        "The goat eats the wolf,\nthe cabbage",
        "goat:\n- wolf\n- cabbage",
        "wolf -> goat -> cabbage",
        "Wolves eat goats. The goat eats the cabbage.",
        "Predator\tPrey\nwolf\tgoat\ngoat\tcabbage",
    ],
)
def test_plain_pairs_are_ticked_unasked(text):
    assert is_the_riddle(read({"pairs": text}).named)


@pytest.mark.parametrize(
    "line",
    [
        "The fox eats the hen. It also eats the goose.",
        "The fox chases the hen, then eats the goose",
        "fox eats hen, eats goose",
        "fox eats hen and eats goose",
        "fox - hen, goose and corn",
        "fox and hen eat goose and corn",
        "fox eats hen; goose",
        "fox eats hen; goose and corn",
        "The fox eats the hen. The goose, the corn.",
        "fox: hen and goose, corn and hen",
        "[ ] fox & hen\n[x] hen & corn",
        "☐ fox & hen\n☑ hen & corn",
        "he eats corn",
        "fox eats hen?",
        "fox != hen",
        "[x] fox & hen",
        "no\nfox & hen",
        "Safe:\nAnimal 1\tAnimal 2\nfox\then",
        "Friends\nfox & hen",
        "fox is safe with:\nhen, goose",
        "fox o hen",
        "le fox a la hen",
        "○ foxとhen",
        "Item\tItem\tForbidden\nfox\then\tx\nfox\tcorn\t",
    ],
)
def test_any_other_line_ticks_nothing_and_stays_in_its_box(client, line):
    form = Form(client).post(items="fox, hen, goose, corn", pairs=line)
    for _ in range(2):  # What is left in the box is read again at every check.
        assert form.controls.answers
        assert not form.made
        assert not [name for name in form.controls.data if name.startswith("pair-")]
        assert line.splitlines()[-1] in form["pairs"]
        form.post()


def test_one_press_answers_a_line_or_all_that_are_worded_alike(client):
    pairs = "susi syö vuohi\nsusi rakastaa kaali\nvuohi syö kaali\nhiiri & kaali"
    form = Form(client).post(items="susi, vuohi, kaali, hiiri", pairs=pairs, tide="2")
    assert form.answer("both lines")["pairs"] == "susi rakastaa kaali"
    assert not form.made
    assert form.answer("Tick nothing").pairs == {"susi-vuohi", "vuohi-kaali", "kaali-hiiri"}


def test_lines_under_another_heading_are_not_worded_alike(client):
    pairs = "Never:\nwolf & goat\ngoat & cabbage\nSafe:\nwolf & cabbage"
    form = Form(client).post(pairs=pairs).answer("both lines")
    assert form["pairs"] == "Safe:\nwolf & cabbage"


def test_an_answer_is_not_carried_over_to_other_text():
    answer = read({"pairs": "wolf, goat, cabbage"}).open_questions[0][1].answers[0]
    assert read({"pairs": "goat, wolf, cabbage"}, dict([answer.value.split(":")])).questions


@pytest.mark.parametrize(
    "text",
    [
        "3 wolves, 3 chicks",
        "3 wolves and 3 chicks",
        "three wolves\nthree chicks",
        "wolf x3; chick x3",
        "wolves (3), chicks (3)",
        "Name\tQty\nwolf\t3\nchick\t3",
        "Name\tQty\nwolf\t3.0\nchick\t3.0",
        '"Name","Qty"\n"wolf","3"\n"chick","3"',
    ],
)
def test_a_count_makes_a_group(text):
    draft = Draft.posted({"items": text})
    check(draft, {})
    groups = [[draft.names[row] for row in draft.members(group)] for group in draft.groups]
    assert groups == [["wolf 1", "wolf 2", "wolf 3"], ["chick 1", "chick 2", "chick 3"]]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("オオカミ２匹、ヤギ", "オオカミ 1|オオカミ 2|ヤギ"),
        ("2匹のオオカミ、ヤギとキャベツ", "オオカミ 1|オオカミ 2|ヤギ|キャベツ"),
        ("オオカミ×2、ヤギ", "オオカミ 1|オオカミ 2|ヤギ"),
        ("狼（2只）、一只羊跟白菜。", "狼 1|狼 2|羊|白菜"),
        ("角色\n狼\n羊", "狼|羊"),
        ("狼、羊、和尚", "狼|羊|和尚"),
        ("٢ ذئاب، العنزة، والملفوف", "ذئب 1|ذئب 2|العنزة|الملفوف"),
        ("2 Wölfe und 2 Schafe", "Wolf 1|Wolf 2|Schaf 1|Schaf 2"),
        ("tre\u0302s lobos, che\u0300vre", "lobo 1|lobo 2|lobo 3|chèvre"),
    ],
)
def test_items_are_read_as_other_languages_list_them(text, names):
    assert read({"items": text, "pairs": ""}).named.names == tuple(names.split("|"))


@pytest.mark.parametrize(
    "text",
    ["ذئب، عنزة وملفوف", "deux chevaux, un chou", "有3只狼、3只羊", "１\u3000狼\n２\u3000羊"],
)
def test_a_list_with_two_readings_is_asked_about_in_any_language(text):
    assert read({"items": text, "pairs": ""}).questions


@pytest.mark.parametrize("quantity", ["0", "30", "2.5", "2E+00"])
def test_a_quantity_that_cannot_be_used_is_refused_and_not_dropped(quantity):
    assert "items" in read({"items": f"Name\tQty\nwolf\t{quantity}\nhen\t1"}).errors


def test_a_column_of_numbers_with_no_heading_is_asked_about(client):
    form = Form(client).post(items="Wolves: 2\nHens: 3")
    assert form.answer("How many").names == ["Wolf 1", "Wolf 2", "Hen 1", "Hen 2", "Hen 3"]


def test_a_line_that_names_no_item_is_not_dropped_as_a_heading(client):
    form = Form(client).post(pairs="fox, hen\nwolf, goat").answer("Tick wolf and goat")
    assert (form["pairs"], form.made) == ("fox, hen", None)
    form.post(items="wolf, goat, cabbage, fox, hen", tide="2")
    assert form.pairs == {"wolf-goat", "fox-hen"}


@pytest.mark.parametrize(
    ("items", "line", "pairs"),
    [
        ("fox, 2 hens", "The fox eats the hens", {"fox-hen 1", "fox-hen 2"}),
        ("fox, 2 hens", "fox eats hen", {"fox-hen 1", "fox-hen 2"}),
        ("fox, 2 hens", "fox eats hen 2", {"fox-hen 2"}),
        ("fox, hen, 2 hens", "fox eats hen", {"fox-hen"}),
    ],
)
def test_a_line_of_pairs_may_name_a_group(client, items, line, pairs):
    assert Form(client).post(items=items, pairs=line).pairs == pairs


def test_a_number_that_may_be_part_of_a_name_is_asked_about(client):
    assert Form(client).post(items="7 Up, cola").answer("One name").names == ["7 Up", "cola"]
    form = Form(client).post(items="2 susi, kaali").answer("A group of 2")
    assert form.names == ["susi 1", "susi 2", "kaali"]


@pytest.mark.parametrize("opening", ["There are 2", "There are two", "Take 2"])
def test_a_count_inside_a_sentence_is_not_taken_for_one_name(client, opening):
    form = Form(client).post(items=f"{opening} wolves, 2 chicks", pairs="")
    assert form.answer("Keep only").names == ["wolf 1", "wolf 2", "chick 1", "chick 2"]


def test_two_counts_of_one_animal_are_not_taken_for_two_names():
    assert not read({"items": "3 wolves, 2 wolves", "pairs": ""}).named


@pytest.mark.parametrize("opening", ["A farmer has", "I have", "There is"])
def test_one_press_takes_the_first_name_out_of_its_sentence(client, opening):
    form = Form(client).post(items=f"{opening} a wolf, a goat and a cabbage.")
    assert form.answer("Keep only").names == ["a wolf", "a goat", "a cabbage"]


@pytest.mark.parametrize(
    ("fields", "press"),
    [
        ({"pairs": "wolf can't be left with goat\ngoat can't be left with cabbage"}, "both lines"),
        ({"pairs": "wolf pesters goat\ngoat pesters cabbage"}, "both lines"),
        ({"pairs": "wolf eats goat eats cabbage"}, "wolf and goat; goat and cabbage"),
        ({"items": "wolf\tlobo\ngoat\tcabra\ncabbage\tcol"}, "One column: wolf"),
        ({"items": "Wolf\ngoat\ncabbage"}, "Yes"),
    ],
)
def test_what_release_1_1_read_unasked_takes_one_press(client, fields, press):
    hidden = {"rules": "reckoning", "hidden": "the goat can't be left with the cabbage"}
    puzzle = Form(client).post(EXAMPLE | fields | hidden).answer(press).made.puzzle
    assert (puzzle.pairs, puzzle.hidden) == (((0, 1), (1, 2)), (1, 2))


def test_a_comma_on_every_line_is_asked_about(client):
    form = Form(client).post(items="Smith, John\nPatel, Mia\nLi, Wei")
    assert not form.made
    assert form.answer("Each whole line").names == ["Smith, John", "Patel, Mia", "Li, Wei"]


@pytest.mark.parametrize(
    "table",
    [
        "Name\tWeight (kg)\tMinutes\nAnn\t40\t1\nBo\t80\t5\nCy\t40\t2",
        "Name;Minutes;Weight\r\nAnn;1 min;40 kg\r\nBo;5 min;80 kg\r\nCy;2 min;40 kg\r\n;;",
        '"Name","Weight","Minutes"\n"Ann\nLee","40","1"\n"Bo","80","5"\n"Cy","40","2"',
    ],
)
def test_a_spreadsheet_fills_weights_and_minutes(client, table):
    party = (
        Form(client).post(items=table, rules="travellers", tide="2", limit="80").made.puzzle.party
    )
    assert (party.weights, party.minutes) == ((40, 80, 40), (1, 5, 2))


@pytest.mark.parametrize(
    ("items", "pairs", "names", "found"),
    [
        ("a. x\nb. y", "", ("x", "y"), ()),
        ("● ant\n☐ bee\n① cat", "", ("ant", "bee", "cat"), ()),
        ("Sam B., Tom K.", "Sam B. & Tom K.", ("Sam B.", "Tom K."), ((0, 1),)),
        ("Mr. Fox, Mrs. Hen", "Mr Fox eats Mrs Hen", ("Mr. Fox", "Mrs. Hen"), ((0, 1),)),
        ("T. rex\ngoat", "T. rex & goat", ("T. rex", "goat"), ((0, 1),)),
        ('"farmer", wolf, goat', "", ("farmer", "wolf", "goat"), ()),
        ("cat, cats, dog", "cats-dog", ("cat", "cats", "dog"), ((1, 2),)),
        ("cote, côte, côté", "côté-cote", ("cote", "côte", "côté"), ((0, 2),)),
        ("○, △, □", "○ & △", ("○", "△", "□"), ((0, 1),)),
        ("1、2、3", "1. 2-3", ("1", "2", "3"), ((1, 2),)),
        ("1/2, 12:30", "1/2 & 12:30", ("1/2", "12:30"), ((0, 1),)),
        ("item 1, item 2", "item 1-item 2", ("item 1", "item 2"), ((0, 1),)),
        ("Item 1\nItem 2\nItem 3", "", ("Item 1", "Item 2", "Item 3"), ()),
        ("2 kg, 5 kg", "", ("2 kg", "5 kg"), ()),
        ("One Piece\n1 Up\nMario", "", None, ()),
        ('6" nail, 4" nail', "", ('6" nail', '4" nail'), ()),
        ("Jean-Luc\nsalt and pepper", "jean-luc-salt and pepper", None, ((0, 1),)),
    ],
)
def test_what_only_looks_like_a_marker_or_a_heading_is_kept(items, pairs, names, found):
    named = read({"items": items, "pairs": pairs}).named
    assert (named.names, named.puzzle.pairs) == (names or tuple(items.splitlines()), found)


def test_a_name_that_overlaps_another_is_unsure():
    assert Names(["a", "a-b", "b-c", "c"]).find("a-b-c")[0] == Mention(1, sure=False)


@pytest.mark.parametrize("text", ["2,1", "2 1", "[2, 1]", "2-1", "２；１"])
def test_a_tide_is_read_however_it_is_listed(text):
    assert read_tide(text) == (2, 1)


NAME = st.lists(
    st.sampled_from([*"wolf and eats not a 1 é 狼".split(), *' -&.,:"(']), min_size=1, max_size=4
)


@settings(max_examples=100, derandomize=True)
@given(st.lists(NAME.map("".join), min_size=2, max_size=4))
def test_a_name_in_quotes_is_taken_whole(typed):
    names = (*dict.fromkeys(f"k{' '.join(name.split())}" for name in typed), "z")
    quoted = ['"{}"'.format(name.replace('"', '""')) for name in names]
    assert read({"items": "\n".join(quoted), "pairs": ""}).named.names == names


@pytest.mark.parametrize(
    "items", ["Time\nMoney\nLove", "Tiere\nPflanzen\nPilze", "動物\n植物\n人間"]
)
def test_a_heading_word_that_is_written_like_the_names_below_it_is_asked_about(client, items):
    form = Form(client).post(items=items, pairs="none", tide="2")
    assert not form.made
    assert form.answer("Yes, keep it").made.names == tuple(items.splitlines())


@pytest.mark.parametrize("items", ["Animals\nWolf\nGoat", "动物\n狼\n羊", "Animals\nyak\nemu"])
def test_a_heading_word_above_names_of_another_sort_is_a_heading(items):
    assert read({"items": items, "pairs": "none"}).named.names == tuple(items.splitlines()[1:])


@pytest.mark.parametrize(
    ("items", "answer", "names"),
    [
        ("①オオカミ②ヤギ③キャベツ", "オオカミ · ヤギ", ("オオカミ", "ヤギ", "キャベツ")),
        ("老和尚和小和尚", "老和尚 · 小和尚", ("老和尚", "小和尚")),
    ],
)
def test_a_list_without_spaces_is_offered_in_its_right_parts(client, items, answer, names):
    form = Form(client).post(items=items, pairs="none", tide="2")
    assert form.answer(answer).made.names == names


def test_a_number_in_brackets_is_a_count_unasked_only_after_a_plural(client):
    form = Form(client).post(items="son (5), hens (2)", pairs="none", tide="2")
    assert not form.made
    assert form.answer("One name").made.names == ("son (5)", "hen 1", "hen 2")


@pytest.mark.parametrize(
    ("items", "whole", "bare"),
    [
        ("A. Smith\nB. Jones", "A. Smith|B. Jones", "Smith|Jones"),
        ("A. Smith, B. Jones", "A. Smith|B. Jones", "Smith|Jones"),
        ("Ajax\n1. FC Köln\nPorto", "Ajax|1. FC Köln|Porto", "Ajax|FC Köln|Porto"),
        ("1. FC Köln, Ajax, Porto", "1. FC Köln|Ajax|Porto", "FC Köln|Ajax|Porto"),
        ("黑猫警长、一只耳", "黑猫警长|一只耳", "黑猫警长|耳"),
    ],
)
def test_a_prefix_that_may_belong_to_its_name_is_asked_about(items, whole, bare):
    fields = {"items": items, "pairs": "none"}
    answers = read(fields).open_questions[0][1].answers
    found = [read(fields, dict([answer.value.split(":")])).named.names for answer in answers]
    assert ["|".join(names) for names in found] == [bare, whole]


@pytest.mark.parametrize(
    ("items", "names"),
    [
        ("A. yak\nB. emu", "yak|emu"),
        ("A. Wolf\nB. Goat", "Wolf|Goat"),
        ("1. Ann\n2. Bo", "Ann|Bo"),
        ("1. Ann, 2. Bo", "Ann|Bo"),
        ("一只鸸鹋、一头牦牛", "鸸鹋|牦牛"),
    ],
)
def test_a_prefix_that_only_counts_is_dropped_unasked(items, names):
    assert read({"items": items, "pairs": "none"}).named.names == tuple(names.split("|"))


def test_a_last_entry_that_may_be_one_name_is_split_with_a_note():
    (note,) = read({"items": "pie, peas, fish and chips", "pairs": "none"}).notes["items"]
    assert "“fish and chips” was split" in note
    assert not read({"items": "wolf, goat and cabbage"}).notes["items"]

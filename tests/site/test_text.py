"""Sentences live in one place, and can be translated there. Paths live in the URL table."""

import ast
import re
import shutil
from collections import Counter

import pytest
from django.template import engines
from fluent.syntax import ast as fluent
from fluent.syntax import parse

from game.engine.levels import GAMES, LEVELS
from game.puzzles.named import dealt
from game.text import has_sentence, joined, say, sentences
from tests.servers import ROOT
from tests.support import Tab

TEMPLATES = sorted((ROOT / "templates").rglob("*.html"))
MODULES = [
    path
    for path in sorted((ROOT / "game").rglob("*.py"))
    if not {"engine", "migrations"} & {*path.parts}
]
NOT_TEXT = (
    r"(?s)\{% comment %\}.*?\{% endcomment %\}|\{#.*?#\}"
    r"|\{% block kind %\}[\w -]*|\{%.*?%\}|\{\{.*?\}\}"
)


def strings(path):
    """A module's strings, other than docstrings, assertions and log lines."""
    tree = ast.parse(path.read_text())
    skipped = {
        id(inner)
        for node in ast.walk(tree)
        if isinstance(node, ast.Assert)
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.Call) and ast.unparse(node.func).startswith("logger."))
        for inner in ast.walk(node)
    }
    return [
        node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and id(node) not in skipped
    ]


def test_every_file_parses_and_no_key_is_in_two():
    entries = [entry for source in sentences.sources("en") for entry in parse(source).body]
    assert [entry.content for entry in entries if isinstance(entry, fluent.Junk)] == []
    keys = Counter(entry.id.name for entry in entries if isinstance(entry, fluent.Message))
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_key_that_is_spelled_out_exists():
    scripts = (ROOT / "static/js").rglob("*.js")
    source = "".join(path.read_text() for path in (*TEMPLATES, *MODULES, *scripts))
    keys = re.findall(r"""(?:say\(|\{% say )["']([\w-]+)["'][,) ]""", source)
    assert len(keys) > 200
    assert [key for key in keys if not has_sentence(key)] == []


def test_no_path_is_spelled_out():
    sections = "|".join(
        (*GAMES, "classic|daily|go|rules|record|review|print|workshop|upload|admin")
    )
    path_like = rf"""(?:["'`]|^)/(?:{sections}|offline|health|worker\.js)\b"""
    texts = [text for path in MODULES for text in strings(path)]
    texts += [path.read_text() for path in (*TEMPLATES, *(ROOT / "static/js").rglob("*.js"))]
    assert [found for text in texts for found in re.findall(path_like, text)] == []
    assert [
        path.name for path in TEMPLATES if re.search('(href|action)="/', path.read_text())
    ] == []


def test_a_slot_may_be_long_and_stays_text():
    text = '<b>{ $items }\0items\0"' * 500
    assert say("loaded", items=text) == f"Loaded {text}."
    template = engines["django"].from_string('{% say "loaded" items=items %}')
    assert template.render({"items": '<b>"'}) == "Loaded &lt;b&gt;&quot;."


def test_a_missing_slot_is_an_error():
    with pytest.raises(ValueError, match="items"):
        say("loaded")


SEATS = "seats = {{ $count ->\n [one] {}\n [few] {}\n *[other] {}\n}}\n"
TRANSLATIONS = {
    "ru": SEATS.format("место", "места", "мест")
    + "-ferry = { $case ->\n [prepositional] пароме\n *[nominative] паром\n}\n"
    + 'loaded = На { -ferry(case: "prepositional") }: { $items }.\n'
    + "name-fox = лиса\n",
    "fr": SEATS.format("place", "-", "places") + "restart = Recommencer\nnothing = rien\n",
    "fr-ca": "restart = Reprendre\n",
}


@pytest.fixture
def speak(settings, tmp_path, monkeypatch):
    """A function that switches to one of the small translations above."""
    shutil.copytree(sentences.FOLDER / "en", tmp_path / "en")
    for code, source in TRANSLATIONS.items():
        (tmp_path / code).mkdir()
        (tmp_path / code / "all.ftl").write_text(source, "utf-8")
    monkeypatch.setattr(sentences, "FOLDER", tmp_path)
    return lambda code: setattr(settings, "LANGUAGE_CODE", code)


@pytest.mark.parametrize(
    ("code", "count", "word"),
    [("fr", 0, "place"), ("fr", 2, "places"), ("ru", 21, "место"), ("ru", 22, "места")],
)
def test_plurals_follow_the_language(speak, code, count, word):
    speak(code)
    assert say("seats", count=count) == word


def test_a_region_overrules_its_language(speak):
    speak("fr-ca")
    assert (say("restart"), say("nothing")) == ("Reprendre", "rien")
    assert joined(["A", "B", "C"], "or") == "A, B ou C"


def test_a_translation_needs_only_its_files(speak, client):
    speak("ru")
    page = Tab(client, dealt(LEVELS["reckoning/hard"], "misty-otter")).press("item-fox")
    assert page["status"].startswith("На пароме: лиса.")
    assert page["restart"] == "Start again"


def test_templates_and_styles_hold_no_words():
    found = []
    for path in TEMPLATES:
        markup = re.sub(NOT_TEXT, "", path.read_text())
        spoken = re.findall(r' (?:aria-label|title|placeholder|alt)="([^"]*)"', markup)
        words = re.findall("[a-zA-Z]{2,}.*", re.sub("<[^>]*>", "\n", markup) + "\n".join(spoken))
        found += [(path.name, each) for each in words]
    for path in (ROOT / "static/css").glob("*.css"):
        found += re.findall(
            r'content:[^;]*"[^";]*[a-zA-Z]{2}[^";]*"[;/ ]',
            re.sub(r"attr\(.*?\)", "", path.read_text()),
        )
    assert found == []


def test_python_holds_no_sentences():
    sentence = r"(?:^| )[A-Z][a-z]+ [a-z]+|[a-z]+ [a-z]+ [a-z]+[.:?]"
    found = [
        (path.name, text) for path in MODULES for text in strings(path) if re.search(sentence, text)
    ]
    assert found == []

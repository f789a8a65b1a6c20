"""Sentences live in one place, and can be translated there. Paths live in the URL table."""

import ast
import re
import shutil
import tomllib
from collections import Counter
from string import Formatter

import pytest

from game.engine.levels import GAMES, LEVELS
from game.puzzles.named import dealt
from game.text import say, sentences
from tests.servers import ROOT
from tests.support import Tab

ENGLISH = sorted((sentences.FOLDER / "en").glob("*.toml"))
TEMPLATES = sorted((ROOT / "templates").rglob("*.html"))
MODULES = [
    path
    for path in sorted((ROOT / "game").rglob("*.py"))
    if not {"engine", "migrations", "moved.py"} & {*path.parts}
]
NOT_TEXT = (
    r"(?s)\{% comment %\}.*?\{% endcomment %\}|\{% block kind %\}[\w -]*|\{%.*?%\}|\{\{.*?\}\}"
)


def slots(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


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


def test_no_key_is_in_two_files_and_no_plural_has_a_slot_of_its_own():
    keys = Counter(key for path in ENGLISH for key in tomllib.loads(path.read_text()))
    assert [key for key, count in keys.items() if count > 1] == []
    for key, sentence in sentences.SENTENCES.items():
        assert slots(sentence) <= slots(sentences.SENTENCES[key.removesuffix("-one")]), key


def test_every_key_that_is_spelled_out_exists():
    scripts = (ROOT / "static/js").rglob("*.js")
    source = "".join(path.read_text() for path in (*TEMPLATES, *MODULES, *scripts))
    keys = re.findall(r"""(?:say\(|\{% say )["']([\w-]+)["'][,) ]""", source)
    assert len(keys) > 200
    assert set(keys) - sentences.SENTENCES.keys() == {"key"}  # The tag's docstring.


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


@pytest.fixture
def polish(settings, tmp_path, monkeypatch):
    shutil.copytree(sentences.FOLDER / "en", tmp_path / "en")
    (tmp_path / "pl").mkdir()
    (tmp_path / "pl/play.toml").write_text(
        'seats = "{count} miejsc"\nseats-one = "1 miejsce"\nseats-few = "{count} miejsca"\n'
        'name-fox = "lis"\nloaded = "Na pokładzie: {items}."\nplay-give-up = "Poddaj się"\n',
        "utf-8",
    )
    monkeypatch.setattr(sentences, "FOLDER", tmp_path)
    settings.LANGUAGE_CODE = "pl"


@pytest.mark.usefixtures("polish")
def test_a_translation_needs_only_its_files(client):
    words = [say("seats", count=count).split()[1] for count in (1, 2, 5, 22)]
    assert words == ["miejsce", "miejsca", "miejsc", "miejsca"]
    page = Tab(client, dealt(LEVELS["reckoning/hard"], "misty-otter")).press("item-fox")
    assert (page["give-up"], page["restart"]) == ("Poddaj się", "Start again")
    assert page["status"].startswith("Na pokładzie: lis.")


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

"""Sentences live in one place, and can be translated there. Paths live in the URL table."""

import ast
import re
from collections import Counter

import pytest
from django.template import engines
from fluent.syntax import ast as fluent
from fluent.syntax import parse

from game.engine.levels import GAMES
from game.text import folders, has_sentence, say
from tests.servers import ROOT

TEMPLATES = sorted((ROOT / "templates").rglob("*.html"))
MODULES = [
    path
    for path in sorted((ROOT / "game").rglob("*.py"))
    if not {"engine", "migrations"} & {*path.parts}
]
NOT_TEXT = (
    r"(?s)\{% comment %\}.*?\{% endcomment %\}|\{#.*?#\}"
    r"|\{% block kind %\}.*?\{% endblock[^%]*%\}|\{%.*?%\}|\{\{.*?\}\}"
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
    entries = [entry for source in folders.sources("en") for entry in parse(source).body]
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
    assert say("loaded", craft="ferry", items=text) == f"Loaded {text}."
    template = engines["django"].from_string('{% say "loaded" craft="ferry" items=items %}')
    assert template.render({"items": '<b>"'}) == "Loaded &lt;b&gt;&quot;."


def test_a_missing_slot_is_an_error():
    with pytest.raises(ValueError, match="items"):
        say("loaded", craft="ferry")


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

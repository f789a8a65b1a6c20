"""A cached fragment is never given to a board that would have drawn it otherwise."""

import re

import pytest
from django.template import engines

from tests.servers import ROOT

FRAGMENT = re.compile(r"(?s)\{% cache None \S+ (.*?)%\}(.*?)\{% endcache %\}")
FRAGMENTS = [
    found
    for path in sorted((ROOT / "templates").rglob("*.html"))
    for found in FRAGMENT.findall(path.read_text())
]
KEYWORDS = {"if", "endif", "for", "endfor", "in", "say"}


def unlisted(listed, body):
    """The variables that a fragment uses, but does not vary on. An include counts as one."""
    tags = " ".join(re.findall(r"\{[{%](.*?)[%}]\}", body))
    used = set(re.findall(r"[a-z_][\w.]*", re.sub(r"""["'].*?["']""", "", tags)))
    known = {*listed.split(), *re.findall(r"for (\w+) in", tags), *KEYWORDS}
    return sorted(name for name in used if not {name, name.partition(".")[0]} & known)


def test_each_fragment_varies_on_all_that_it_uses():
    assert len(FRAGMENTS) >= 5
    assert [name for listed, body in FRAGMENTS for name in unlisted(listed, body)] == []


@pytest.mark.parametrize("body", ["{{ board.par }}", "{% if oob %}", '{% include "a.html" %}'])
def test_an_unlisted_variable_is_found(body):
    assert unlisted("board.items", body)


def test_a_fragment_is_kept_for_each_language(settings):
    template = engines["django"].from_string("{% cache None greeting %}{{ word }}{% endcache %}")
    assert template.render({"word": "hello"}) == "hello"
    assert template.render({"word": "unseen"}) == "hello"
    settings.LANGUAGE_CODE = "fr"
    assert template.render({"word": "bonjour"}) == "bonjour"

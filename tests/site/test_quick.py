"""The quick renderer gives exactly what Django's does."""

import pytest
from django.template import Context, Engine, NodeList
from django.template.loader import get_template
from django.utils.safestring import mark_safe

from game.views.quick import QUICK, Quick
from tests.support import CROSS, DEEP, HARD, Tab, presses

VALUES = {
    "row": {"risky": "<'&\">", "safe": mark_safe("<b>"), "none": None, "rows": [{"n": 1}, {}]}
}


@pytest.mark.parametrize("named", [CROSS, HARD, DEEP], ids=["cross", "hard", "deep"])
def test_every_answer_of_a_round_is_the_same(client, monkeypatch, named):
    quick, compared = Quick.render, []

    def both(node, context):
        with context.push():
            compared.append(node.nodelist.render(context))
        assert quick(node, context) == compared[-1]
        return compared[-1]

    monkeypatch.setattr(Quick, "render", both)
    actions = [*presses(named.puzzle)[:5], "give-up", "confirm-give-up", "restart"]
    actions += presses(named.puzzle)
    assert Tab(client, named).press(*actions).outcome == "won"
    assert len(compared) == len(actions)


def test_the_templates_that_it_names_exist():
    assert all(isinstance(get_template(name).template.nodelist[0], Quick) for name in QUICK)


@pytest.mark.parametrize(
    "source",
    [
        "{{ row.risky }} {{ row.safe }} {{ row.none }} {{ row.nothing }} {{ no.one }} {{ 1.5 }}",
        "{{ row.risky|upper }} {{ row.rows.0.n }} {{ row.risky.upper }} {{ row.keys }}",
        "{% if row.none %}a{% elif nobody == row.none %}b{% else %}c{% endif %}",
        "{% if not row.rows or row.safe != 'x' %}a{% endif %}{% if row.rows == 'x' %}b{% endif %}",
        "{% for row in row.rows %}{{ row.n }},{% endfor %}{{ row.safe }}",
        "{% for each in row.rows %}{{ forloop.counter }}{% endfor %}",
        "{% for each in nobody %}a{% endfor %}{% for each in nobody %}a{% empty %}b{% endfor %}",
        '{% say "about" as word %}{{ word }} {% say "about" %} {% say "seats" count=1 %}',
        '{% include "play/status.html" with board=row %}{{ board }}{% url "home" %}',
        "{% with one=row.risky %}{{ one }}{% endwith %}",
        "{% autoescape off %}{{ row.risky }}{% endautoescape %}",
    ],
)
def test_whatever_a_template_holds_comes_out_the_same(source):
    template = Engine.get_default().from_string(source)
    usual = template.render(Context(dict(VALUES)))
    template.nodelist = NodeList([Quick(template)])
    assert template.render(Context(dict(VALUES))) == usual

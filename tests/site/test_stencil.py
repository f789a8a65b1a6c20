"""The play templates use only what static/js/stencil.js can fill in."""

import re

import pytest
from django.template import engines
from django.template.base import TextNode, VariableNode
from django.template.defaulttags import ForNode, IfNode
from django.template.loader import get_template
from django.template.loader_tags import IncludeNode
from django.templatetags.cache import CacheNode

PLAIN = r"\w+\.\w+"


def faults(nodes, names):
    """What is wrong in these nodes. `names` maps each variable of the board to its prefix there."""

    def field(text):
        owner, _, name = text.partition(".")
        return names[owner] + name

    def opens_with(nodelist, attribute):
        if len(nodelist) > 1 and isinstance(nodelist[1], CacheNode):
            return opens_with(nodelist[1].nodelist, attribute)
        first = nodelist[0].s if isinstance(nodelist[0], TextNode) else ""
        return re.match(rf"\s*<[^>]*{attribute}", first)

    for node in nodes:
        text = node.token.contents
        uses_board = not isinstance(node, TextNode) and re.search(
            rf"(?<![\w./])({'|'.join([*names, 'forloop'])})\.", text
        )
        inner = names
        if isinstance(node, IncludeNode):
            yield from faults(get_template(node.template.var).template.nodelist, names)
        if isinstance(node, CacheNode):
            sound = True
        elif not uses_board or re.fullmatch(rf"if autofocus == {PLAIN}", text):
            sound = True  # Autofocus is only for pages without JavaScript.
        elif isinstance(node, VariableNode):
            sound = re.fullmatch(PLAIN, text) and "forloop" not in text
        elif text.startswith("say "):
            sound = (
                "count" not in node.kwargs
                and "|" not in text
                and node.token.split_contents()[1][0] == '"'
            )
        elif isinstance(node, IfNode):
            sound = len(node.conditions_nodelists) == 1 and re.fullmatch(f"if {PLAIN}", text)
            sound = sound and opens_with(node.nodelist, f'data-if="{field(text[3:])}"')
        elif isinstance(node, ForNode):
            sound = not node.nodelist_empty and re.fullmatch(rf"for \w+ in {PLAIN}", text)
            sound = sound and opens_with(
                node.nodelist_loop, f'data-each="{field(text.split()[3])}"'
            )
            inner = names | {node.loopvars[0]: f"{field(text.split()[3])}."} if sound else names
        else:
            sound = False
        if not sound:
            yield text
        for child in node.child_nodelists:
            yield from faults(getattr(node, child, ()), inner)


def test_the_stencil_can_carry_the_play_templates():
    assert list(faults(get_template("play/table.html").template.nodelist, {"board": ""})) == []


@pytest.mark.parametrize(
    "source",
    [
        "{{ board.par|add:1 }}",
        '{% if board.par %}<p data-if="par">{% else %}<p>{% endif %}',
        '{% if board.par == "7" %}<p data-if="par">{% endif %}',
        '{% if not board.par %}<p data-if="par">{% endif %}',
        '{% if board.par %}<p data-if="budget">{% endif %}',
        "{% for step in board.tide %}<li>{% endfor %}",
        '{% for step in board.tide %}<li data-each="tide">{{ step.way|upper }}{% endfor %}',
        '{% for step in board.tide %}<li data-each="tide">{{ forloop.counter }}{% endfor %}',
        '{% for step in board.tide %}<li data-each="tide">{% empty %}<li>{% endfor %}',
        "{% with par=board.par %}{% endwith %}",
        '{% say "seats" count=board.count %}',
    ],
)
def test_what_it_cannot_carry_is_found(source):
    assert list(faults(engines["django"].from_string(source).template.nodelist, {"board": ""}))

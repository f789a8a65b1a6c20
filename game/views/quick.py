"""Renders an action's answer from Django's own parse of its templates, several times as fast.

Each plain node becomes a closure over one flat dictionary, includes are inlined, and sentences
without slots are looked up once. Any other node is left to Django, so the output is the same.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

from django.template import Context, Engine, Node, NodeList, Template
from django.template.base import FilterExpression, TextNode, VariableNode, render_value_in_context
from django.template.defaulttags import ForNode, IfNode
from django.template.loader_tags import IncludeNode
from django.template.loaders import cached

from game.text.sentences import language

from .tags import Sentence

QUICK = ("play/partial.html",)
Scope = dict[str, Any]  # The template's variables, and under "" the context that they are atop.
Part = Callable[[Scope], str]


@lru_cache(4096, typed=True)
def _escaped(text: str) -> str:
    return render_value_in_context(text, Context())


def _value(expression: FilterExpression) -> Callable[[Scope], Any]:
    """Resolves `name` or `name.key` directly if that gives plain data, and else as Django does."""
    lookups = () if expression.filters else getattr(expression.var, "lookups", None) or ()
    if not 0 < len(lookups) < 3:
        return lambda scope: expression.resolve(scope[""], ignore_failures=True)
    name, key = (*lookups, "")[:2]

    def value(scope: Scope) -> Any:
        try:
            found = scope[name][key] if key else scope.get(name)
        except (LookupError, TypeError):
            return expression.resolve(scope[""], ignore_failures=True)
        return expression.resolve(scope[""], ignore_failures=True) if callable(found) else found

    return value


def _variable(node: VariableNode) -> Part:
    lookups = getattr(node.filter_expression.var, "lookups", None) or ()
    if len(lookups) not in (1, 2):
        return lambda scope: node.render(scope[""])
    name, key = (*lookups, "")[:2]

    def part(scope: Scope) -> str:
        try:
            found = scope[name][key] if key else scope[name]
        except (LookupError, TypeError):
            found = None
        return _escaped(found) if isinstance(found, str) else node.render(scope[""])

    return part


def _test(condition: Any) -> Callable[[Scope], Any]:
    if condition is None:  # An `else`.
        return lambda scope: True
    if condition.id == "literal":
        return _value(condition.value)
    if condition.id == "==":
        one, two = _test(condition.first), _test(condition.second)
        return lambda scope: one(scope) == two(scope)
    return lambda scope: condition.eval(scope[""])


def _if(node: IfNode, engine: Engine) -> Part:
    branches = [(_test(test), _join(nodes, engine)) for test, nodes in node.conditions_nodelists]

    def part(scope: Scope) -> str:
        for test, body in branches:
            if test(scope):
                return body(scope)
        return ""

    return part


def _for(node: Any, engine: Engine) -> Part:
    rows, body = _value(node.sequence), _join(node.nodelist_loop, engine)
    (name,) = node.loopvars
    return _apart(lambda scope: "".join([body(scope) for scope[name] in rows(scope) or ()]))


def _include(node: IncludeNode, engine: Engine) -> Part:
    body = _join(engine.get_template(str(node.template.var)).nodelist, engine)

    def part(scope: Scope) -> str:
        scope |= {name: each.resolve(scope[""]) for name, each in node.extra_context.items()}
        return body(scope)

    return _apart(part)


def _apart(inner: Part) -> Part:
    """Forgets the variables that a part sets."""

    def part(scope: Scope) -> str:
        before = scope.copy()
        text = inner(scope)
        scope.clear()
        scope.update(before)
        return text

    return part


def _is_fixed(expression: FilterExpression) -> bool:
    return isinstance(expression.var, str) and not expression.filters


def _is_plain(loop: Any) -> bool:
    """Whether a loop has one variable, and nothing in it could need `forloop`."""
    inside = loop.nodelist_loop.get_nodes_by_type(Node)
    counts = any("forloop" in each.token.contents or type(each) is IncludeNode for each in inside)
    return len(loop.loopvars) == 1 and not (counts or loop.is_reversed or loop.nodelist_empty)


def _part(node: Node, engine: Engine) -> str | Part:
    match node:
        case TextNode():
            return node.s
        case VariableNode() if not node.filter_expression.filters:
            return _variable(node)
        case Sentence() if _is_fixed(node.key) and not (node.slots or node.target):
            return node.render(Context())
        case IfNode():
            return _if(node, engine)
        case ForNode() if _is_plain(node):
            return _for(node, engine)
        case IncludeNode() if _is_fixed(node.template) and not node.isolated_context:
            return _include(node, engine)
    return lambda scope: node.render(scope[""])


def _join(nodes: Iterable[Node], engine: Engine) -> Part:
    texts, parts = [""], []  # A text, and then a part and a text by turns.
    for node in nodes:
        if isinstance(part := _part(node, engine), str):
            texts[-1] += part
        else:
            parts.append(part)
            texts.append("")
    first, rest = texts[0], list(zip(parts, texts[1:], strict=True))

    def joined(scope: Scope) -> str:
        whole = first
        for part, text in rest:
            whole += f"{part(scope)}{text}"
        return whole

    return joined


class Quick(Node):
    """Stands for all of a template's nodes."""

    def __init__(self, template: Template) -> None:
        self.nodelist = nodes = template.nodelist
        self.token = nodes[0].token
        self.compiled = cache(lambda code: _join(nodes, template.engine))

    def render(self, context: Context) -> str:
        with context.push(context.flatten()) as scope:
            scope[""] = context
            return self.compiled(language())(scope)


class Loader(cached.Loader):
    """Django's caching loader, which makes the templates in QUICK quick."""

    def get_template(self, template_name: str, skip: Any = None) -> Template:
        template = super().get_template(template_name, skip)
        if template_name in QUICK and not isinstance(template.nodelist[0], Quick):
            template.nodelist = NodeList([Quick(template)])
        return template

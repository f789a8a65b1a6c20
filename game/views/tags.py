"""The site's template tags, which every template has."""

from django import template
from django.template.base import Parser, Token, token_kwargs
from django.utils.html import conditional_escape, json_script
from django.utils.safestring import SafeString

from game.display import art, links
from game.text.sentences import catalogue, language, pattern

SCRIPTS_ROUTES = ("home", "go", "daily", "dailies", "upload", "health", "worker")
register = template.Library()
register.simple_tag(links.page_url)
register.simple_tag(art.picture)
register.simple_tag(art.board_symbols)


class Sentence(template.Node):
    """{% say "key" slot=value %}, or with `as name`. Slots are escaped; "-html" keys are not."""

    def __init__(self, parser: Parser, token: Token) -> None:
        _, key, *rest = token.split_contents()
        self.key, self.slots = parser.compile_filter(key), token_kwargs(rest, parser)
        self.target = rest[1] if rest[:1] == ["as"] else None

    def render(self, context: template.Context) -> str:
        key = self.key.resolve(context)
        values = {name: value.resolve(context) for name, value in self.slots.items()}
        text = pattern(catalogue(language()), key, values.get("count"))
        markup = text if key.endswith("-html") else conditional_escape(text)
        slots = {name: conditional_escape(value) for name, value in values.items()}
        sentence = SafeString(markup.format_map(slots))
        if self.target:
            context[self.target] = sentence
        return "" if self.target else sentence


register.tag("say", Sentence)


@register.simple_tag
def routes() -> SafeString:
    """The URLs that scripts need."""
    return json_script({name: links.url(name) for name in SCRIPTS_ROUTES}, "routes")

"""The site's template tags, which every template has."""

from collections.abc import Sequence
from urllib.parse import parse_qsl

from django import template
from django.utils.html import conditional_escape, escape, json_script
from django.utils.safestring import SafeString

from game.display import art, languages, links
from game.display.choices import LEVEL_CHOICES
from game.offline.release import release
from game.text import dates, joined, run_on
from game.text.folders import language
from game.text.sentences import compose

SCRIPTS_ROUTES = ("home", "go", "daily", "dailies", "upload", "health", "worker")
TURNED = str.maketrans("→←▶↷", "←→◀↶")
register = template.Library()
register.simple_tag(links.page_url)
register.simple_tag(release)
register.simple_tag(languages.in_use, name="language_in_use")
register.simple_tag(art.picture)
register.simple_tag(art.board_symbols)
register.filter("spelled", dates.spelled)


@register.filter
def with_commas(values: Sequence[object]) -> str:
    """Numbers, with the language's commas between them."""
    return joined([str(value) for value in values], "comma")


@register.filter
def mirrored(arrows: str) -> str:
    """Arrows, turned to point the other way in a language that runs right to left."""
    if languages.in_use().direction == "rtl":
        return arrows.translate(TURNED)
    return arrows


@register.filter
def as_paragraph(sentences: Sequence[str]) -> str:
    """Sentences, one after another."""
    return run_on(*sentences)


@register.simple_tag
def say(key: str, **slots: object) -> SafeString:
    """A sentence as HTML. Its slots are escaped, and its wording too unless the key says html."""
    if key.endswith("-html"):
        return SafeString(compose(key, slots, write_slot=conditional_escape))
    return SafeString(compose(key, slots, write_wording=escape, write_slot=conditional_escape))


def fragment_key(key: str, prefix: str, version: int) -> str:
    """The key under which `{% cache %}` keeps a fragment, which is one language's alone."""
    return f"{language()}:{key}"


@register.simple_tag
def level_choices() -> Sequence[tuple[str, object]]:
    """Each level's key and name, for the seed box."""
    return LEVEL_CHOICES


@register.simple_tag
def languages_on_offer() -> list[languages.Language]:
    """What the picker lists."""
    return list(languages.on_offer().values())


@register.simple_tag(takes_context=True)
def language_query(context: template.Context) -> str:
    """What ends a form's action, so that it is answered in the language that its tab asked for."""
    return languages.link_in(languages.of_the_tab(context["request"]), "")


@register.simple_tag(takes_context=True)
def kept_query(context: template.Context) -> list[tuple[str, str]]:
    """The fields of the page's query that the picker sends again. An error page has no request."""
    if "request" not in context:
        return []
    fields = parse_qsl(context["request"].META.get("QUERY_STRING", ""), keep_blank_values=True)
    dropped = (languages.LINK_OPTION, languages.PICKER_FIELD)
    return [(name, value) for name, value in fields if name not in dropped]


@register.simple_tag
def routes() -> SafeString:
    """The URLs that scripts need."""
    return json_script({name: links.url(name) for name in SCRIPTS_ROUTES}, "routes")

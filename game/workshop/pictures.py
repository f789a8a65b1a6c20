"""The picture for a typed name: our drawing of it, its own emoji, or its initial."""

from game.text.sentences import ENGLISH, catalogue, language

from .names import core, inflections


def drawing(name: str) -> str | None:
    """The id of the sprite that a name means, in the site's language or in English."""
    forms = inflections(core(name))
    known = (*catalogue(language(), "names").items(), *catalogue(ENGLISH, "names").items())
    return next((k[5:] for k, text in known if k[:5] == "name-" and core(text) in forms), None)

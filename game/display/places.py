"""Where a puzzle is set. static/css/light.css has each light's colours."""

from game.engine.themes import THEMES
from game.puzzles import voyage
from game.puzzles.named import NamedPuzzle

BRIDGES = ("classic/bridge-and-torch", "classic/lantern-family")  # Crossed on foot, by torchlight.
CHAPTER_LIGHTS = ("day", "dawn", "seaside", "mist", "autumn", "dusk")  # Taken in turn.
THEME_LIGHTS = {"farm": "day", "seaside": "seaside", "pantry": "autumn", "castle": "dusk"}
GAME_LIGHTS = {"deep": "seaside", "company": "autumn", "shores": "dawn"}


def _lights_by_address() -> dict[str, str]:
    lights: dict[str, str] = {}
    for number, stages in enumerate(voyage.CHAPTERS.values()):
        lights |= dict.fromkeys(stages, CHAPTER_LIGHTS[number % len(CHAPTER_LIGHTS)])
    return lights | dict.fromkeys(BRIDGES, "night")


LIGHTS = _lights_by_address()


def light(named: NamedPuzzle) -> str:
    """The light of the puzzle's chapter of the Voyage, or else of its theme, or of its game."""
    if named.address in LIGHTS:
        return LIGHTS[named.address]
    for theme, pool in THEMES.items():
        if set(named.puzzle.items) <= set(pool):
            return THEME_LIGHTS[theme]
    return GAME_LIGHTS.get(named.game, "day")


def craft(named: NamedPuzzle) -> str:
    """How the travellers cross: by "ferry" or by "bridge"."""
    return "bridge" if named.address in BRIDGES else "ferry"


def has_oar(named: NamedPuzzle, item: int) -> bool:
    """Whether a traveller is shown as a rower. Nobody rows over a bridge."""
    party = named.puzzle.party
    if not party or craft(named) == "bridge":
        return False
    return bool(party.rowers >> item & 1)

"""A seed among the words that label it, as in "seed: otter" or "Deep Water, hard, otter".

static/js/twin/seed-labels.js is its twin.
"""

import re

from game.engine.levels import DIFFICULTIES, GAMES, LEVELS
from game.text import say
from game.text.sentences import in_english

from .named import NoPuzzleError
from .seed_words import ADJECTIVES, ANIMALS

EMOJI = r"\u200d\u2190-\u2bff\ufe0f" + "\U0001f000-\U0001faff"
STOPS = rf" .,;:!?。！…{EMOJI}"
MARKS = rf"{STOPS}\x22'`*|()\[\]<\xab\xbb\u2018-\u201f\u2039\u203a\u3008-\u3011（）"
_DASH = r"[\-\u2010-\u2015]"
_PUNCTUATION = r",:;=|()\[\]\xb7：，（）、،؛"
_BREAK = rf" ?(?:[{_PUNCTUATION}]|{_DASH} )[ {_PUNCTUATION}]{{0,3}}"
_GAP = rf"(?:{_BREAK}| )"
MOST_READINGS = 6


class UnclearError(NoPuzzleError):
    """Text that could mean several puzzles. `readings` holds the level and seed of each."""

    def __init__(self, message: str, levels: list[str], seeds: list[str]) -> None:
        super().__init__(message, status=400)
        self.readings = [(level, seed) for seed in seeds for level in levels][:MOST_READINGS]


def escaped(words: str) -> str:
    """As `re.escape`, but with no escape that JavaScript refuses."""
    return re.sub(r"[$()*+.?[\\\]^{|}]", r"\\\g<0>", words.lower())


def _wording(key: str) -> str:
    """A pattern for any entry of a sentence, in the page's language or in English."""
    entries = {entry.strip() for entry in f"{say(key)},{in_english(key)}".split(",")} - {""}
    return f"(?:{'|'.join(map(escaped, sorted(entries, reverse=True)))})"


def patterns() -> dict[str, str]:
    """What reads the labels, in lower case. Each means the same to Python and to JavaScript."""
    games = {game: _wording(f"game-{game}") for game in GAMES}
    difficulties = {each: _wording(each) for each in DIFFICULTIES}
    seed = _wording("seed-box-words-seed")
    others = _wording("seed-box-words-label")
    graded = "|".join(title for game, title in games.items() if game not in LEVELS)
    ungraded = "|".join(title for game, title in games.items() if game in LEVELS)
    difficulty = "|".join(difficulties.values())
    level = f"(?:{graded}){_GAP}(?:{difficulty})"
    label = f"(?:{graded}|{ungraded}|{difficulty}|{seed}(?: is)?|{others})"
    labels = f"{label}(?:{_GAP}{label}){{0,5}}"
    # Words such as "hard" are part of the seed, unless punctuation or a whole level sets them off.
    before = (
        f"(?:{level}|{graded}|{ungraded}|{difficulty}){_BREAK}{seed}(?: is)?{_GAP}",
        f"{level}{_GAP}(?:{labels}{_BREAK}|{seed}(?: is)? )?",
        f"{labels}{_BREAK}",
        f"{seed} is ",
        f"(?:{ungraded}) (?=[^ ]+$)",
    )
    after = (f"{_BREAK}{labels}", f" {level}", f" difficulty{_GAP}(?:{difficulty})")
    join = rf"(?:[ _]|{_DASH}){{1,3}}"
    fresh = f"(?:{'|'.join(ADJECTIVES)}){join}(?:{'|'.join(ANIMALS)}){join}[1-9][0-9]"
    return {
        **{
            name: f"(?<![a-z])(?:{words})(?![a-z])"
            for name, words in (games | difficulties).items()
        },
        "before": rf"^[(\[]?(?:{'|'.join(before)})(?=[^ ])",
        "after": rf"(?<=[^ ])(?:{'|'.join(after)})[)\].!]{{0,3}}$",
        "fresh": f"(?<![a-z0-9]){fresh}(?![a-z0-9])",  # As "New puzzle" makes.
        "marked": rf"^[{MARKS}#]*([a-z]+-[a-z]+-[0-9][0-9])[{MARKS}]*$",
        "no_news": rf"(?<![a-z]){label}(?![a-z])|(?<= ){_DASH}(?= )|[{MARKS}{_PUNCTUATION}#]",
    }


def split(text: str) -> tuple[str, str]:
    """The seed, and any labels that stand before or after it."""
    known = patterns()
    seed = text.lower()
    labels = []
    for end in ("before", "after"):
        if found := re.search(known[end], seed):
            labels.append(found[0])
            seed = seed[: found.start()] + seed[found.end() :]
    if not labels:
        return text, ""
    return seed, " ".join(labels)


def address(seed: str, labels: str, chosen: str) -> str:
    """The address that a seed and its labels mean, where the chosen level fills any gaps."""
    known = patterns()
    lowered = seed.lower()
    if marked := re.search(known["marked"], lowered):
        seed = marked[1]
    elif fresh := re.findall(known["fresh"], lowered):
        rest = re.sub(known["fresh"], " ", lowered)
        if len(fresh) > 1 or re.sub(known["no_news"], "", rest):
            levels = _levels(f"{labels} {rest}", chosen)
            raise UnclearError(say("which-seed", seed=fresh[0]), levels, [*fresh, seed])
        seed = fresh[0]
        labels = f"{labels} {rest}"
    return f"{_level(labels, chosen, seed)}/{seed}"


def _named(names: list[str], labels: str) -> list[str]:
    known = patterns()
    return [name for name in names if re.search(known[name], labels)]


def _levels(labels: str, chosen: str) -> list[str]:
    """The levels that the labels allow, narrowed by the chosen one."""
    games = _named(list(GAMES), labels)
    difficulties = _named(list(DIFFICULTIES), labels)
    if not games and not difficulties:
        return [chosen]
    allowed = [
        key
        for key, level in LEVELS.items()
        if (not games or level.game in games)
        and (not difficulties or level.difficulty in difficulties)
    ]
    if len(games) > 1 or len(difficulties) > 1:
        return allowed
    if chosen in allowed:
        return [chosen]
    chosen_game = chosen.partition("/")[0]
    return [key for key in allowed if LEVELS[key].game == chosen_game] or allowed


def _level(labels: str, chosen: str, seed: str) -> str:
    """The one level that is meant."""
    levels = _levels(labels, chosen)
    if len(levels) == 1:
        return levels[0]
    if not levels:
        raise NoPuzzleError(say("no-such-level"), status=400)
    one_game = len({LEVELS[key].game for key in levels}) == 1
    raise UnclearError(say("which-difficulty" if one_game else "which-game"), levels, [seed])

"""A round in words. static/js/twin/narration.js is its twin."""

from game.engine.actions import Event
from game.engine.parties import breaches_in
from game.engine.puzzles import Puzzle
from game.engine.rounds import MAX_TRIPS, Outcome, Round
from game.engine.rules import LANDINGS, OPPOSITE, group_of
from game.puzzles.named import NamedPuzzle
from game.text import run_on, say

from .endings import share_text
from .help import hint_in_words
from .notice import as_posted, why_not
from .places import craft

SPOKEN_PAIRS = 2
LOADING = ("loaded", "unloaded", "cleared")
CATCHING_UP = ("failed", "uploaded", "upload-conflict", "damaged")
# The events after which the player needs to hear how everything stands.
MOVING = (
    "crossed",
    "crossed-empty",
    "crossed-staying",
    "crossed-too-many",
    "turned-back",
    "took-back",
    "restarted",
    "gave-up",
    "position",
    "outdated",
    "practising",
    *CATCHING_UP,
)


def cycle(now: Round) -> list[int]:
    """The seats for one whole turn of the tide, from the next crossing on."""
    river = now.puzzle.river
    return [river.capacity(now.position.crossings + step) for step in range(len(river.tide_turn))]


def unit_of(puzzle: Puzzle) -> str:
    """What a puzzle's par is counted in."""
    return "minutes" if puzzle.timed else "crossings"


class Narration:
    """The sentences that one state of a round gives rise to."""

    def __init__(self, named: NamedPuzzle, now: Round) -> None:
        self.named = named
        self.now = now
        self.puzzle = named.puzzle
        self.craft = craft(named)
        self.side = now.position.ferry
        self.unit = unit_of(self.puzzle)
        self.used = now.spent if self.puzzle.timed else len(now.trips)
        self.faults = now.warning
        # Until the player has chosen a load, nothing is cause for alarm.
        self.calm = now.untouched or bool(self.puzzle.party and not now.load)
        river = self.puzzle.river
        self.places = {"ferry": named.phrase(now.load)}
        for landing in LANDINGS:
            self.places[landing] = named.phrase(river.at(now.position, landing) & ~now.load)

    @property
    def shortest(self) -> str:
        """The least still needed, or a dash once no route is left."""
        if self.now.stranded or self.now.shortest is None:
            return "–"
        return str(self.now.shortest)

    @property
    def position(self) -> str:
        """Who is where."""
        key = "position"
        if self.puzzle.river.island:
            key = "position-with-island"
        elif self.craft == "bridge":
            key = "position-with-bridge"
        return say(key, side=self.side, **self.places)

    def warning(self, when: str) -> str:
        """What casting off would do wrong, at each landing on offer. `when` is as in `why_not`."""
        if pairs := as_posted(self.now, self.faults):
            phrase = self.named.pair_phrase(pairs)
            return say("warning-pairs", side=self.side, count=len(pairs), pairs=phrase)
        if self.calm or not self.faults:
            return ""
        by_landing = self.now.warnings
        breaches = breaches_in(self.faults)
        # A breach aboard, or among those left behind, bars every landing.
        everywhere = [one for one in breaches if all(one in each for each in by_landing.values())]
        if everywhere:
            return why_not(self.named, self.now, tuple(everywhere), when)
        lines = []
        for landing, faults in reversed(by_landing.items()):
            if faults:
                lines.append(why_not(self.named, self.now, breaches_in(faults), when))
            else:
                lines.append(say("landing-safe", landing=landing))
        return "\n".join(lines)

    @property
    def present_warning(self) -> str:
        """The warning line for the load aboard."""
        if self.calm and (pairs := as_posted(self.now, self.faults)):
            return say("warning-opening", pairs=self.named.pair_phrase(pairs))
        return self.warning("shown")

    @property
    def all_clear(self) -> str:
        """What stands in the warning's place when there is none, or before a load is chosen."""
        party = self.puzzle.party
        load = self.now.load
        if self.now.outcome:
            return ""
        if party and not load:
            return say("party-empty", craft=self.craft)
        if self.faults and self.calm:
            return say("opening-pairs")
        if self.faults:
            return ""
        if not party:
            return say("safe")
        sentences = [say("party-safe", count=len(self.now.destinations))]
        if party.weights:
            sentences.append(say("party-weight", weight=party.weight(load), limit=party.limit))
        if party.minutes:
            sentences.append(say("party-minutes", count=party.cost(load)))
        return run_on(*sentences)

    def said(self, event: Event) -> str:
        """What an action did, or why it did nothing."""
        if breaches := breaches_in(event.pairs):
            return why_not(self.named, self.now, breaches, "refusal")
        if event.kind == "position":
            return self.position
        if event.kind == "hinted":
            return hint_in_words(self.named, self.now)
        return say(
            event.kind,
            craft=self.craft,
            side=self.side,
            items=self.named.phrase(group_of(item for item in event.seats if item is not None)),
            pairs=self.named.pair_phrase(as_posted(self.now, event.pairs)),
            aboard=self.places["ferry"],
            count=self.now.capacity,
            attempt=self.now.attempt,
            most_trips=MAX_TRIPS,
            island=self.puzzle.river.island or "none",
            starts_far=self.puzzle.river.starts_far.bit_count(),
        )

    def standing(self, kind: str) -> str:
        """What the live region adds to `said`: the facts that sighted players see change."""
        if not kind and self.now.untouched:
            return say("opening-party" if self.puzzle.party else "opening", craft=self.craft)
        if kind in LOADING:
            return run_on(self._brief_warning(), self.guide)
        if kind not in MOVING:
            return ""
        if self.now.outcome is Outcome.WON:
            return run_on(self.headline, self.result)
        if self.now.outcome:
            return say("spoken-loss", headline=self.headline, result=self.result)
        ahead = say("dead-end") if self.now.dead_end else self._brief_warning()
        return run_on(self._counters(), self._tide(), ahead, self.guide)

    def _brief_warning(self) -> str:
        pairs = as_posted(self.now, self.faults)
        if self.calm and pairs:
            return say("opening")
        if len(pairs) <= SPOKEN_PAIRS:
            return self.warning("warning") or self.all_clear
        first = self.named.pair_phrase(pairs[:SPOKEN_PAIRS])
        return say("warning-long", count=len(pairs), pairs=first)

    def _counters(self) -> str:
        budget = self.puzzle.budget
        if budget is None:
            return say("counters", unit=self.unit, count=self.used, par=self.puzzle.par)
        return say("counters-budget", used=self.used, budget=budget, shortest=self.shortest)

    def _tide(self) -> str:
        if not self.puzzle.tidal:
            return ""
        seats, *then = cycle(self.now)
        return say("tide-next", count=seats, then=say("comma").join(map(str, then)))

    @property
    def headline(self) -> str:
        """The outcome in a few words."""
        if not self.now.outcome:
            return ""
        if self.now.at_par:
            return say("ended-at-par")
        if self.now.helped and self.now.outcome is Outcome.WON:
            return say("ended-helped")
        return say(f"ended-{self.now.outcome}")

    @property
    def result(self) -> str:
        """The outcome in full, against par."""
        now = self.now
        par = self.puzzle.par
        match now.outcome:
            case Outcome.WON:
                return run_on(self._score(), self._revelation())
            case Outcome.GAVE_UP:
                return say("result-gave-up", unit=self.unit, count=self.used, par=par)
            case Outcome.STRANDED:
                pairs = as_posted(now, now.stranded)
                phrase = self.named.pair_phrase(pairs)
                side = OPPOSITE[self.side]
                return say("result-stranded", side=side, count=len(pairs), pairs=phrase, par=par)
            case Outcome.SHORT:
                assert self.puzzle.budget
                left = self.puzzle.budget - now.position.crossings
                needed = self.shortest
                return say("result-short", count=now.short_by, shortest=needed, left=left, par=par)
            case Outcome.STUCK:
                return say("result-stuck", par=par)
        return ""

    def _score(self) -> str:
        """A win against par."""
        par = self.puzzle.par
        extra = self.now.spent - par
        if self.now.helped:
            return say("result-helped", unit=self.unit, count=self.used, par=par)
        if self.now.turned_back:
            return say("result-turned-back", count=self.used, par=par, extra=extra)
        if extra:
            return say("result-over-par", unit=self.unit, count=self.used, par=par, extra=extra)
        return say("result-at-par", unit=self.unit, count=self.used, par=par)

    def _revelation(self) -> str:
        """The hidden pair, if only the win revealed it."""
        hidden = self.puzzle.hidden
        if not hidden or self.now.knew or self.now.turned_back:
            return ""
        return say("revealed", pairs=self.named.pair_phrase((hidden,)))

    @property
    def guide(self) -> str:
        """The lesson's line for this step."""
        now = self.now
        if not self.named.guided:
            return ""
        if now.outcome:
            return say("lesson-over")
        if not now.load:
            return say(f"lesson-{self.side}-{now.position.far}")
        if now.looks_best(now.load):
            return say("lesson-ready")
        return say("lesson-astray")

    def share(self, link: str) -> str:
        """Text to pass on."""
        return share_text(self.named, self.now, link)

"""A round in words. static/js/twin/narration.js is its twin."""

from game.engine.actions import Event
from game.engine.parties import Faults, breaches_in
from game.engine.puzzles import Puzzle
from game.engine.rounds import MAX_TRIPS, Outcome, Round
from game.engine.rules import group_of
from game.puzzles.named import NamedPuzzle
from game.text import say

from .endings import share_text
from .notice import as_posted, bank, why_not

SPOKEN_PAIRS = 2
BY_BANK = ("crossed", "crossed-empty", "position")  # Events with a sentence for each bank.
LOADING = ("loaded", "unloaded", "cleared")
CATCHING_UP = ("failed", "uploaded", "upload-conflict", "damaged")
# The events after which the player needs to hear how everything stands.
MOVING = (
    *("crossed", "crossed-empty", "turned-back", "restarted", "gave-up", "position", "outdated"),
    "practising",
    *CATCHING_UP,
)


def cycle(now: Round) -> list[int]:
    """The seats for one whole turn of the tide, from the next crossing on."""
    tide, made = now.puzzle.tide, now.position.crossings
    length = next(n for n in range(1, len(tide) + 1) if tide[n:] + tide[:n] == tide)
    return [now.puzzle.river.capacity(made + step) for step in range(length)]


def unit_of(puzzle: Puzzle) -> str:
    """What a round is counted in. Only a ferryman without a budget can be turned back."""
    return "minutes" if puzzle.timed else "crossings" if puzzle.budget or puzzle.party else "trips"


class Narration:
    """The sentences that one state of a round gives rise to."""

    def __init__(self, named: NamedPuzzle, now: Round) -> None:
        self.named, self.now, self.puzzle = named, now, named.puzzle
        self.side = bank(now.position)
        self.shortest = "–" if now.stranded or now.shortest is None else str(now.shortest)
        self.unit = unit_of(self.puzzle)
        self.used = now.spent if self.puzzle.timed else len(now.trips)
        # Until the player has chosen a load, nothing is cause for alarm.
        self.calm = now.untouched or bool(self.puzzle.party and not now.load)
        self.faults = now.warning
        far, load = now.position.far, now.load
        self.places = {
            "near": named.phrase(self.puzzle.river.everything & ~far & ~load),
            "ferry": named.phrase(load),
            "far": named.phrase(far & ~load),
        }

    def warning(self, pairs: Faults) -> str:
        """The warning line for these pairs, or breaches."""
        if breaches := breaches_in(pairs):
            if self.calm:
                return ""
            return say("breach-warning", why=why_not(self.named, self.now, breaches))
        phrase = self.named.pair_phrase(as_posted(self.now, pairs))
        return phrase and say(f"warning-{self.side}", count=len(pairs), pairs=phrase)

    @property
    def present_warning(self) -> str:
        """The warning line for the load aboard."""
        if self.calm and (pairs := as_posted(self.now, self.faults)):
            return say("warning-opening", pairs=self.named.pair_phrase(pairs))
        return self.warning(self.faults)

    @property
    def all_clear(self) -> str:
        """What stands in the warning's place when there is none."""
        party, load = self.puzzle.party, self.now.load
        if party and not load:
            return say("party-empty")
        if self.faults or not party:
            return "" if self.faults else say("safe")
        weight = party.weights and say("party-weight", weight=party.weight(load), limit=party.limit)
        minutes = party.minutes and say("party-minutes", count=party.cost(load))
        return " ".join(filter(None, (say("party-safe"), weight or "", minutes or "")))

    def button_name(self, key: str) -> str:
        """The accessible name of the cast-off button."""
        if self.now.outcome:
            return say(key)
        name = f"{key}-name-{self.side}" if key == "cast-off" else f"{key}-name"
        return say(name, items=self.places["ferry"])

    def said(self, event: Event) -> str:
        """What an action did, or why it did nothing."""
        if breaches := breaches_in(event.pairs):
            return say("breach-refusal", why=why_not(self.named, self.now, breaches))
        return say(
            f"{event.kind}-{self.side}" if event.kind in BY_BANK else event.kind,
            items=self.named.phrase(group_of(item for item in event.seats if item is not None)),
            pairs=self.named.pair_phrase(as_posted(self.now, event.pairs)),
            count=self.now.capacity,
            attempt=self.now.attempt,
            most_trips=MAX_TRIPS,
            **self.places,
        )

    def standing(self, kind: str) -> str:
        """What the live region adds to `said`: the facts that sighted players see change."""
        if kind in LOADING:
            parts = [self._brief_warning(), self.guide]
        elif kind not in MOVING:
            parts = []
        elif self.now.outcome:
            parts = [self.headline + ("" if self.now.outcome is Outcome.WON else "."), self.result]
        else:
            ahead = say("dead-end") if self.now.dead_end else self._brief_warning()
            parts = [self._counters(), self._tide(), ahead, self.guide]
        return " ".join(filter(None, parts))

    def _brief_warning(self) -> str:
        pairs = as_posted(self.now, self.faults)
        if self.calm and pairs:
            return say("opening")
        if len(pairs) <= SPOKEN_PAIRS:
            return self.warning(self.faults) or self.all_clear
        first = self.named.pair_phrase(pairs[:SPOKEN_PAIRS])
        return say("warning-long", count=len(pairs), pairs=first)

    def _counters(self) -> str:
        if self.puzzle.budget is None:
            return say(f"counters-{self.unit}", count=self.used, par=self.puzzle.par)
        used, budget = len(self.now.trips), self.puzzle.budget
        return say("counters-budget", used=used, budget=budget, shortest=self.shortest)

    def _tide(self) -> str:
        if not self.puzzle.tidal:
            return ""
        seats, *then = cycle(self.now)
        return say("tide-next", count=seats, then=say("comma").join(map(str, then)))

    @property
    def headline(self) -> str:
        """The outcome in a few words."""
        outcome = "at-par" if self.now.at_par else self.now.outcome
        return say(f"ended-{outcome}") if outcome else ""

    @property
    def result(self) -> str:
        """The outcome in full, against par."""
        now, puzzle = self.now, self.puzzle
        if not now.outcome:
            return ""
        if now.outcome is not Outcome.WON:
            return self._loss()
        extra = now.spent - puzzle.par
        key = f"won-{self.unit}" + "-extra" * bool(extra) + "-finding" * now.turned_back
        result = say(key, count=self.used, par=puzzle.par, extra=extra)
        if puzzle.hidden and not now.knew and not now.turned_back:
            return f"{result} {say('revealed', pairs=self.named.pair_phrase((puzzle.hidden,)))}"
        return result

    def _loss(self) -> str:
        now, par = self.now, self.puzzle.par
        if now.outcome is Outcome.GAVE_UP:
            return say(f"stopped-{self.unit}", count=self.used, par=par)
        if now.stranded:
            key, pairs = (
                f"result-stranded-{bank(now.position.after(0))}",
                as_posted(now, now.stranded),
            )
            return say(key, count=len(pairs), pairs=self.named.pair_phrase(pairs), par=par)
        left = (self.puzzle.budget or 0) - now.position.crossings
        key = f"result-{now.outcome}"
        return say(key, count=now.short_by, shortest=self.shortest, left=left, par=par)

    @property
    def guide(self) -> str:
        """The lesson's line for this step."""
        now = self.now
        if not self.named.guided:
            return ""
        if now.outcome:
            return say("lesson-over")
        if not now.load:
            return say(f"lesson-{bank(now.position)}-{now.position.far}")
        return say("lesson-ready" if now.looks_best(now.load) else "lesson-astray")

    def share(self, link: str) -> str:
        """Text to pass on."""
        return share_text(self.named, self.now, link)

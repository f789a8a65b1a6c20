"""A round in words. static/js/twin/narration.js is its twin."""

from game.engine.actions import Event
from game.engine.rounds import MAX_TRIPS, Outcome, Round
from game.engine.rules import Pair, Position, group_of
from game.puzzles.named import NamedPuzzle
from game.text import say

SPOKEN_PAIRS = 2
BY_BANK = ("crossed", "crossed-empty", "position")  # Events with a sentence for each bank.
LOADING = ("loaded", "unloaded", "cleared")
CATCHING_UP = ("failed", "uploaded", "upload-conflict", "damaged")
# The events after which the player needs to hear how everything stands.
MOVING = (
    *("crossed", "crossed-empty", "turned-back", "restarted", "gave-up", "position", "outdated"),
    *CATCHING_UP,
)


def bank(position: Position) -> str:
    """The ferry's bank: "near" or "far"."""
    return "near" if position.outbound else "far"


class Narration:
    """The sentences that one state of a round gives rise to."""

    def __init__(self, named: NamedPuzzle, now: Round) -> None:
        self.named, self.now, self.puzzle = named, now, named.puzzle
        self.side = bank(now.position)
        self.shortest = "–" if now.stranded or now.shortest is None else str(now.shortest)
        self.unit = "crossings" if self.puzzle.budget else "trips"
        far, load = now.position.far, now.load
        self.places = {
            "near": named.phrase(self.puzzle.river.everything & ~far & ~load),
            "ferry": named.phrase(load),
            "far": named.phrase(far & ~load),
        }

    def warning(self, pairs: tuple[Pair, ...]) -> str:
        """The warning line for these pairs."""
        phrase = self.named.pair_phrase(pairs)
        return phrase and say(f"warning-{self.side}", count=len(pairs), pairs=phrase)

    def button_name(self, key: str) -> str:
        """The accessible name of the cast-off button."""
        if self.now.outcome:
            return say(key)
        name = f"{key}-name-{self.side}" if key == "cast-off" else f"{key}-name"
        return say(name, items=self.places["ferry"])

    def said(self, event: Event) -> str:
        """What an action did, or why it did nothing."""
        return say(
            f"{event.kind}-{self.side}" if event.kind in BY_BANK else event.kind,
            items=self.named.phrase(group_of(item for item in event.seats if item is not None)),
            pairs=self.named.pair_phrase(event.pairs),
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
        pairs = self.now.warning
        if len(pairs) <= SPOKEN_PAIRS:
            return self.warning(pairs) or say("safe")
        first = self.named.pair_phrase(pairs[:SPOKEN_PAIRS])
        return say("warning-long", count=len(pairs), pairs=first)

    def _counters(self) -> str:
        if self.puzzle.budget is None:
            return say("counters-par", count=len(self.now.trips), par=self.puzzle.par)
        used, budget = len(self.now.trips), self.puzzle.budget
        return say("counters-budget", used=used, budget=budget, shortest=self.shortest)

    def _tide(self) -> str:
        if not self.puzzle.tidal:
            return ""
        then = self.puzzle.river.capacity(self.now.position.crossings + 1)
        return say("tide-next", count=self.now.capacity, then=then)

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
        extra = now.position.crossings - puzzle.par
        key = f"won-{self.unit}" + "-extra" * bool(extra) + "-finding" * now.turned_back
        result = say(key, count=len(now.trips), par=puzzle.par, extra=extra)
        if puzzle.hidden and not now.knew and not now.turned_back:
            return f"{result} {say('revealed', pairs=self.named.pair_phrase((puzzle.hidden,)))}"
        return result

    def _loss(self) -> str:
        now, par = self.now, self.puzzle.par
        if now.outcome is Outcome.GAVE_UP:
            return say(f"stopped-{self.unit}", count=len(now.trips), par=par)
        if now.stranded:
            key, pairs = f"result-stranded-{bank(now.position.after(0))}", now.stranded
            return say(key, count=len(pairs), pairs=self.named.pair_phrase(pairs), par=par)
        left = (self.puzzle.budget or 0) - now.position.crossings
        key = f"result-{now.outcome}"
        return say(key, count=now.short_by, shortest=self.shortest, left=left, par=par)

    @property
    def guide(self) -> str:
        """The lesson's line for this step."""
        now = self.now
        if self.named.game != "classic":
            return ""
        if now.outcome:
            return say("lesson-over")
        if not now.load:
            return say(f"lesson-{bank(now.position)}-{now.position.far}")
        return say("lesson-ready" if now.looks_best(now.load) else "lesson-astray")

    def share(self, link: str) -> str:
        """Text to pass on, which spoils neither the route nor the hidden pair."""
        outcome = self.now.outcome
        ending = "won" if outcome is Outcome.WON else "lost"
        return say(
            f"share-{ending}-{self.unit}" if outcome else "share",
            title=self.named.title,
            subtitle=self.named.subtitle,
            count=len(self.now.trips),
            par=self.puzzle.par,
            attempt=self.now.attempt,
            link=link,
        )

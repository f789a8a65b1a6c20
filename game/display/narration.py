"""A round in words. static/js/twin/narration.js is its twin."""

from game.engine.actions import Event
from game.engine.rounds import MAX_TRIPS, Outcome, Round
from game.engine.rules import Pair, Position, group_of
from game.puzzles.named import NamedPuzzle
from game.text import say

SPOKEN_PAIRS = 2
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
        self.here = say(bank(now.position))
        self.across = say(bank(now.position.after(0)))
        self.shortest = "–" if now.stranded or now.shortest is None else str(now.shortest)
        self.made = say("crossings" if self.puzzle.budget else "trips", count=len(now.trips))
        far, load = now.position.far, now.load
        self.places = {
            "near": named.phrase(self.puzzle.river.everything & ~far & ~load),
            "ferry": named.phrase(load),
            "far": named.phrase(far & ~load),
            "bank": self.here,
        }

    def warning(self, pairs: tuple[Pair, ...]) -> str:
        """The warning line for these pairs."""
        phrase = self.named.pair_phrase(pairs)
        return phrase and say("warning", count=len(pairs), pairs=phrase, bank=self.here)

    def button_name(self, key: str) -> str:
        """The accessible name of the cast-off button."""
        if self.now.outcome:
            return say(key)
        return say(f"{key}-name", bank=self.across, items=self.places["ferry"])

    def said(self, event: Event) -> str:
        """What an action did, or why it did nothing."""
        return say(
            event.kind,
            items=self.named.phrase(group_of(item for item in event.seats if item is not None)),
            pairs=self.named.pair_phrase(event.pairs),
            seats=say("seats", count=self.now.capacity),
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
            return say("counters-par", trips=self.made, par=self.puzzle.par)
        used, budget = len(self.now.trips), self.puzzle.budget
        return say("counters-budget", used=used, budget=budget, shortest=self.shortest)

    def _tide(self) -> str:
        if not self.puzzle.tidal:
            return ""
        then = self.puzzle.river.capacity(self.now.position.crossings + 1)
        return say("tide-next", seats=say("seats", count=self.now.capacity), then=then)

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
            return say(
                f"result-{now.outcome}",
                made=self.made,
                par=puzzle.par,
                count=len(now.stranded),
                pairs=self.named.pair_phrase(now.stranded),
                bank=self.across,
                short=say("crossings", count=now.short_by),
                shortest=self.shortest,
                left=(puzzle.budget or 0) - now.position.crossings,
            )
        over_par = now.position.crossings - puzzle.par
        extra = say("result-extra", count=over_par) if over_par else ""
        finding = say("result-finding") if now.turned_back else ""
        result = say("result", made=self.made, par=puzzle.par, extra=extra, finding=finding)
        if puzzle.hidden and not now.knew and not now.turned_back:
            return f"{result} {say('revealed', pairs=self.named.pair_phrase((puzzle.hidden,)))}"
        return result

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
        return say(
            "share-won" if outcome is Outcome.WON else "share-lost" if outcome else "share",
            title=self.named.title,
            subtitle=self.named.subtitle,
            made=self.made,
            par=self.puzzle.par,
            attempt=self.now.attempt,
            link=link,
        )

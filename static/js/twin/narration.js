// The twin of game/display/narration.py.
import { data, say } from "./data.js";
import { after, capacity, everything, groupOf, outbound } from "./rules.js";

export const bank = (position) => (outbound(position) ? "near" : "far");

export class Narration {
  constructor(named, now) {
    const { puzzle } = named;
    const { load, position } = now;
    Object.assign(this, { named, now, puzzle });
    this.here = say(bank(position));
    this.across = say(bank(after(position, 0)));
    this.shortest = now.stranded.length ? "–" : String(now.shortest ?? "–");
    this.made = say(puzzle.budget ? "crossings" : "trips", { count: now.trips.length });
    this.places = {
      near: named.phrase(everything(puzzle.river) & ~position.far & ~load),
      ferry: named.phrase(load),
      far: named.phrase(position.far & ~load),
      bank: this.here,
    };
  }

  warning(pairs) {
    const phrase = this.named.pairPhrase(pairs);
    return phrase && say("warning", { count: pairs.length, pairs: phrase, bank: this.here });
  }

  buttonName(key) {
    return this.now.outcome
      ? say(key)
      : say(`${key}-name`, { bank: this.across, items: this.places.ferry });
  }

  said({ kind, seats = [], pairs = [] }) {
    return say(kind, {
      items: this.named.phrase(groupOf(seats)),
      pairs: this.named.pairPhrase(pairs),
      seats: say("seats", { count: this.now.capacity }),
      attempt: this.now.attempt,
      most_trips: data.max_trips,
      ...this.places,
    });
  }

  standing(kind) {
    const { now } = this;
    let parts;
    if (data.loading.includes(kind)) parts = [this.briefWarning(), this.guide];
    else if (!data.moving.includes(kind)) parts = [];
    else if (now.outcome) parts = [this.headline + (now.outcome === "won" ? "" : "."), this.result];
    else
      parts = [
        this.counters(),
        this.tide(),
        now.deadEnd ? say("dead-end") : this.briefWarning(),
        this.guide,
      ];
    return parts.filter(Boolean).join(" ");
  }

  briefWarning() {
    const pairs = this.now.warning;
    if (pairs.length <= data.spoken_pairs) return this.warning(pairs) || say("safe");
    return say("warning-long", {
      count: pairs.length,
      pairs: this.named.pairPhrase(pairs.slice(0, data.spoken_pairs)),
    });
  }

  counters() {
    const { budget, par } = this.puzzle;
    if (budget === null) return say("counters-par", { trips: this.made, par });
    return say("counters-budget", { used: this.now.trips.length, budget, shortest: this.shortest });
  }

  tide() {
    if (!this.puzzle.tidal) return "";
    const then = capacity(this.puzzle.river, this.now.position.crossings + 1);
    return say("tide-next", { seats: say("seats", { count: this.now.capacity }), then });
  }

  get headline() {
    const { outcome, atPar } = this.now;
    return outcome ? say(atPar ? "ended-at-par" : `ended-${outcome}`) : "";
  }

  get result() {
    const { now, made, puzzle, named } = this;
    const { par } = puzzle;
    if (!now.outcome) return "";
    if (now.outcome !== "won") {
      return say(`result-${now.outcome}`, {
        made,
        par,
        count: now.stranded.length,
        pairs: named.pairPhrase(now.stranded),
        bank: this.across,
        short: say("crossings", { count: now.shortBy }),
        shortest: this.shortest,
        left: puzzle.budget - now.position.crossings,
      });
    }
    const overPar = now.position.crossings - par;
    const extra = overPar ? say("result-extra", { count: overPar }) : "";
    const result = say("result", {
      made,
      par,
      extra,
      finding: now.turnedBack ? say("result-finding") : "",
    });
    if (!puzzle.hidden || now.knew || now.turnedBack) return result;
    return `${result} ${say("revealed", { pairs: named.pairPhrase([puzzle.hidden]) })}`;
  }

  get guide() {
    const { now } = this;
    if (this.named.game !== "classic") return "";
    if (now.outcome) return say("lesson-over");
    if (!now.load) return say(`lesson-${bank(now.position)}-${now.position.far}`);
    return say(now.looksBest(now.load) ? "lesson-ready" : "lesson-astray");
  }

  share(link) {
    const { outcome, attempt } = this.now;
    const { title, subtitle } = this.named;
    const key = outcome === "won" ? "share-won" : outcome ? "share-lost" : "share";
    return say(key, { title, subtitle, made: this.made, par: this.puzzle.par, attempt, link });
  }
}

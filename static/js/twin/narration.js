// The twin of game/display/narration.py.
import { data, say } from "./data.js";
import { after, capacity, everything, groupOf, outbound } from "./rules.js";

export const bank = (position) => (outbound(position) ? "near" : "far");

export class Narration {
  constructor(named, now) {
    const { puzzle } = named;
    const { load, position } = now;
    Object.assign(this, { named, now, puzzle });
    this.side = bank(position);
    this.shortest = now.stranded.length ? "–" : String(now.shortest ?? "–");
    this.unit = puzzle.budget ? "crossings" : "trips";
    this.places = {
      near: named.phrase(everything(puzzle.river) & ~position.far & ~load),
      ferry: named.phrase(load),
      far: named.phrase(position.far & ~load),
    };
  }

  warning(pairs) {
    const phrase = this.named.pairPhrase(pairs);
    return phrase && say(`warning-${this.side}`, { count: pairs.length, pairs: phrase });
  }

  buttonName(key) {
    if (this.now.outcome) return say(key);
    const name = key === "cast-off" ? `${key}-name-${this.side}` : `${key}-name`;
    return say(name, { items: this.places.ferry });
  }

  said({ kind, seats = [], pairs = [] }) {
    return say(data.by_bank.includes(kind) ? `${kind}-${this.side}` : kind, {
      items: this.named.phrase(groupOf(seats)),
      pairs: this.named.pairPhrase(pairs),
      count: this.now.capacity,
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
    if (budget === null) return say("counters-par", { count: this.now.trips.length, par });
    return say("counters-budget", { used: this.now.trips.length, budget, shortest: this.shortest });
  }

  tide() {
    if (!this.puzzle.tidal) return "";
    const then = capacity(this.puzzle.river, this.now.position.crossings + 1);
    return say("tide-next", { count: this.now.capacity, then });
  }

  get headline() {
    const { outcome, atPar } = this.now;
    return outcome ? say(atPar ? "ended-at-par" : `ended-${outcome}`) : "";
  }

  get result() {
    const { now, puzzle, named } = this;
    const { par } = puzzle;
    if (!now.outcome) return "";
    if (now.outcome !== "won") return this.loss();
    const extra = now.position.crossings - par;
    const key = `won-${this.unit}${extra ? "-extra" : ""}${now.turnedBack ? "-finding" : ""}`;
    const result = say(key, { count: now.trips.length, par, extra });
    if (!puzzle.hidden || now.knew || now.turnedBack) return result;
    return `${result} ${say("revealed", { pairs: named.pairPhrase([puzzle.hidden]) })}`;
  }

  loss() {
    const { now, shortest } = this;
    const { par, budget } = this.puzzle;
    if (now.outcome === "gave-up")
      return say(`stopped-${this.unit}`, { count: now.trips.length, par });
    if (now.stranded.length) {
      const key = `result-stranded-${bank(after(now.position, 0))}`;
      return say(key, {
        count: now.stranded.length,
        pairs: this.named.pairPhrase(now.stranded),
        par,
      });
    }
    const left = budget - now.position.crossings;
    return say(`result-${now.outcome}`, { count: now.shortBy, shortest, left, par });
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
    const key = outcome ? `share-${outcome === "won" ? "won" : "lost"}-${this.unit}` : "share";
    return say(key, {
      title,
      subtitle,
      count: this.now.trips.length,
      par: this.puzzle.par,
      attempt,
      link,
    });
  }
}

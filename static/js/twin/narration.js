// The twin of game/display/narration.py.
import { data, say } from "./data.js";
import { asPosted, bank, whyNot } from "./notice.js";
import { cost, weight } from "./parties.js";
import { after, capacity, everything, groupOf, range } from "./rules.js";

/** The seats for one whole turn of the tide, from the next crossing on. */
export function cycle({ puzzle: { tide, river }, position }) {
  const repeats = (every) => tide.every((seats, at) => seats === tide[(at + every) % tide.length]);
  const length = 1 + range(tide.length).findIndex((at) => repeats(at + 1));
  return range(length).map((step) => capacity(river, position.crossings + step));
}

export class Narration {
  constructor(named, now) {
    const { puzzle } = named;
    const { load, position } = now;
    Object.assign(this, { named, now, puzzle });
    this.side = bank(position);
    this.shortest = now.stranded.length ? "–" : String(now.shortest ?? "–");
    this.unit = puzzle.timed ? "minutes" : puzzle.budget || puzzle.party ? "crossings" : "trips";
    this.used = puzzle.timed ? now.spent : now.trips.length;
    this.calm = now.untouched || Boolean(puzzle.party && !load);
    this.faults = now.warning;
    this.places = {
      near: named.phrase(everything(puzzle.river) & ~position.far & ~load),
      ferry: named.phrase(load),
      far: named.phrase(position.far & ~load),
    };
  }

  warning(pairs) {
    if (!pairs.length) return "";
    if (this.puzzle.party) {
      return this.calm ? "" : say("breach-warning", { why: whyNot(this.named, this.now, pairs) });
    }
    const phrase = this.named.pairPhrase(asPosted(this.now, pairs));
    return say(`warning-${this.side}`, { count: pairs.length, pairs: phrase });
  }

  get presentWarning() {
    const pairs = asPosted(this.now, this.faults);
    if (!this.calm || !pairs.length) return this.warning(this.faults);
    return say("warning-opening", { pairs: this.named.pairPhrase(pairs) });
  }

  get allClear() {
    const { party } = this.puzzle;
    const { load } = this.now;
    if (party && !load) return say("party-empty");
    if (this.faults.length || !party) return this.faults.length ? "" : say("safe");
    return [
      say("party-safe"),
      party.weights.length && say("party-weight", { ...party, weight: weight(party, load) }),
      party.minutes.length && say("party-minutes", { count: cost(party, load) }),
    ]
      .filter(Boolean)
      .join(" ");
  }

  buttonName(key) {
    if (this.now.outcome) return say(key);
    const name = key === "cast-off" ? `${key}-name-${this.side}` : `${key}-name`;
    return say(name, { items: this.places.ferry });
  }

  said({ kind, seats = [], pairs = [] }) {
    if (this.puzzle.party && pairs.length) {
      return say("breach-refusal", { why: whyNot(this.named, this.now, pairs) });
    }
    return say(data.by_bank.includes(kind) ? `${kind}-${this.side}` : kind, {
      items: this.named.phrase(groupOf(seats)),
      pairs: this.named.pairPhrase(asPosted(this.now, pairs)),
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
    const pairs = asPosted(this.now, this.faults);
    if (this.calm && pairs.length) return say("opening");
    if (pairs.length <= data.spoken_pairs) return this.warning(this.faults) || this.allClear;
    return say("warning-long", {
      count: pairs.length,
      pairs: this.named.pairPhrase(pairs.slice(0, data.spoken_pairs)),
    });
  }

  counters() {
    const { budget, par } = this.puzzle;
    if (budget === null) return say(`counters-${this.unit}`, { count: this.used, par });
    return say("counters-budget", { used: this.now.trips.length, budget, shortest: this.shortest });
  }

  tide() {
    if (!this.puzzle.tidal) return "";
    const [count, ...then] = cycle(this.now);
    return say("tide-next", { count, then: then.join(say("comma")) });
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
    const extra = now.spent - par;
    const key = `won-${this.unit}${extra ? "-extra" : ""}${now.turnedBack ? "-finding" : ""}`;
    const result = say(key, { count: this.used, par, extra });
    if (!puzzle.hidden || now.knew || now.turnedBack) return result;
    return `${result} ${say("revealed", { pairs: named.pairPhrase([puzzle.hidden]) })}`;
  }

  loss() {
    const { now, shortest } = this;
    const { par, budget } = this.puzzle;
    if (now.outcome === "gave-up") return say(`stopped-${this.unit}`, { count: this.used, par });
    if (now.stranded.length) {
      const key = `result-stranded-${bank(after(now.position, 0))}`;
      return say(key, {
        count: now.stranded.length,
        pairs: this.named.pairPhrase(asPosted(now, now.stranded)),
        par,
      });
    }
    const left = budget - now.position.crossings;
    return say(`result-${now.outcome}`, { count: now.shortBy, shortest, left, par });
  }

  get guide() {
    const { now } = this;
    if (!this.named.guided) return "";
    if (now.outcome) return say("lesson-over");
    if (!now.load) return say(`lesson-${bank(now.position)}-${now.position.far}`);
    return say(now.looksBest(now.load) ? "lesson-ready" : "lesson-astray");
  }
}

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

export function unitOf(puzzle) {
  if (puzzle.timed) return "minutes";
  if (puzzle.budget || puzzle.party) return "crossings";
  return "trips";
}

/** The sentences that are not empty, one after another. */
const runOn = (...sentences) => sentences.filter(Boolean).join(" ");

export class Narration {
  constructor(named, now) {
    const { puzzle } = named;
    const { load, position } = now;
    this.named = named;
    this.now = now;
    this.puzzle = puzzle;
    this.side = bank(position);
    this.unit = unitOf(puzzle);
    this.used = puzzle.timed ? now.spent : now.trips.length;
    this.faults = now.warning;
    this.calm = now.untouched || Boolean(puzzle.party && !load);
    const ashore = everything(puzzle.river) & ~load;
    this.places = {
      near: named.phrase(ashore & ~position.far),
      ferry: named.phrase(load),
      far: named.phrase(ashore & position.far),
    };
  }

  get shortest() {
    if (this.now.stranded.length) return "–";
    return String(this.now.shortest ?? "–");
  }

  get position() {
    return say("position", { side: this.side, ...this.places });
  }

  warning(faults) {
    if (!faults.length) return "";
    if (this.puzzle.party) return this.calm ? "" : whyNot(this.named, this.now, faults, "warning");
    const pairs = this.named.pairPhrase(asPosted(this.now, faults));
    return say("warning-pairs", { side: this.side, count: faults.length, pairs });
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
    if (this.faults.length) return "";
    if (!party) return say("safe");
    const sentences = [say("party-safe")];
    if (party.weights.length) {
      sentences.push(say("party-weight", { weight: weight(party, load), limit: party.limit }));
    }
    if (party.minutes.length) sentences.push(say("party-minutes", { count: cost(party, load) }));
    return runOn(...sentences);
  }

  buttonName(key) {
    if (this.now.outcome) return say(key);
    if (key === "cast-off") return say(`cast-off-name-${this.side}`, { items: this.places.ferry });
    return say(`${key}-name`);
  }

  said({ kind, seats = [], pairs = [] }) {
    if (this.puzzle.party && pairs.length) return whyNot(this.named, this.now, pairs, "refusal");
    return say(kind, {
      side: this.side,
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
    if (data.loading.includes(kind)) return runOn(this.briefWarning(), this.guide);
    if (!data.moving.includes(kind)) return "";
    if (now.outcome === "won") return runOn(this.headline, this.result);
    if (now.outcome) return say("spoken-loss", { headline: this.headline, result: this.result });
    const ahead = now.deadEnd ? say("dead-end") : this.briefWarning();
    return runOn(this.counters(), this.tide(), ahead, this.guide);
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
    if (budget === null) return say("counters", { unit: this.unit, count: this.used, par });
    return say("counters-budget", { used: this.used, budget, shortest: this.shortest });
  }

  tide() {
    if (!this.puzzle.tidal) return "";
    const [count, ...then] = cycle(this.now);
    return say("tide-next", { count, then: then.join(say("comma")) });
  }

  get headline() {
    const { outcome, atPar } = this.now;
    if (!outcome) return "";
    if (atPar) return say("ended-at-par");
    return say(`ended-${outcome}`);
  }

  get result() {
    const { now } = this;
    const { par, budget } = this.puzzle;
    switch (now.outcome) {
      case "won":
        return runOn(this.score(), this.revelation());
      case "gave-up":
        return say("result-gave-up", { unit: this.unit, count: this.used, par });
      case "stranded": {
        const pairs = this.named.pairPhrase(asPosted(now, now.stranded));
        const side = bank(after(now.position, 0));
        return say("result-stranded", { side, count: now.stranded.length, pairs, par });
      }
      case "short": {
        const left = budget - now.position.crossings;
        return say("result-short", { count: now.shortBy, shortest: this.shortest, left, par });
      }
      case "stuck":
        return say("result-stuck", { par });
      default:
        return "";
    }
  }

  score() {
    const { par } = this.puzzle;
    const slots = { unit: this.unit, count: this.used, par, extra: this.now.spent - par };
    if (this.now.turnedBack) return say("result-turned-back", slots);
    if (slots.extra) return say("result-over-par", slots);
    return say("result-at-par", slots);
  }

  revelation() {
    const { hidden } = this.puzzle;
    if (!hidden || this.now.knew || this.now.turnedBack) return "";
    return say("revealed", { pairs: this.named.pairPhrase([hidden]) });
  }

  get guide() {
    const { now } = this;
    if (!this.named.guided) return "";
    if (now.outcome) return say("lesson-over");
    if (!now.load) return say(`lesson-${bank(now.position)}-${now.position.far}`);
    return say(now.looksBest(now.load) ? "lesson-ready" : "lesson-astray");
  }
}

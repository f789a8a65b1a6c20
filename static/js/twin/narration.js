// The twin of game/display/narration.py.
import { data, runOn, say } from "./data.js";
import { hintInWords } from "./help.js";
import { asPosted, craftOf, whyNot } from "./notice.js";
import { cost, weight } from "./parties.js";
import { LANDINGS, OPPOSITE, at, capacity, countOf, groupOf, range, startsFar } from "./rules.js";

/** The seats for one whole turn of the tide, from the next crossing on. */
export function cycle({ puzzle: { tide, river }, position }) {
  const repeats = (every) => tide.every((seats, at) => seats === tide[(at + every) % tide.length]);
  const length = 1 + range(tide.length).findIndex((at) => repeats(at + 1));
  return range(length).map((step) => capacity(river, position.crossings + step));
}

const unitOf = (puzzle) => (puzzle.timed ? "minutes" : "crossings");

export class Narration {
  constructor(named, now) {
    const { puzzle } = named;
    const { load, position } = now;
    this.named = named;
    this.now = now;
    this.puzzle = puzzle;
    this.craft = craftOf(named);
    this.side = position.ferry;
    this.unit = unitOf(puzzle);
    this.used = puzzle.timed ? now.spent : now.trips.length;
    this.faults = now.warning;
    this.calm = now.untouched || Boolean(puzzle.party && !load);
    this.places = { ferry: named.phrase(load) };
    for (const landing of LANDINGS) {
      this.places[landing] = named.phrase(at(puzzle.river, position, landing) & ~load);
    }
  }

  get shortest() {
    if (this.now.stranded.length) return "–";
    return String(this.now.shortest ?? "–");
  }

  get position() {
    let key = "position";
    if (this.puzzle.river.island) key = "position-with-island";
    else if (this.craft === "bridge") key = "position-with-bridge";
    return say(key, { side: this.side, ...this.places });
  }

  warning(when) {
    const { named, now, faults } = this;
    if (!faults.length) return "";
    if (!this.puzzle.party) {
      const pairs = named.pairPhrase(asPosted(now, faults));
      return say("warning-pairs", { side: this.side, count: faults.length, pairs });
    }
    if (this.calm) return "";
    const byLanding = Object.entries(now.warnings);
    const everywhere = faults.filter((one) =>
      byLanding.every(([, each]) => each.map(String).includes(String(one))),
    );
    if (everywhere.length) return whyNot(named, now, everywhere, when);
    const line = ([landing, each]) =>
      each.length ? whyNot(named, now, each, when) : say("landing-safe", { landing });
    return byLanding.reverse().map(line).join("\n");
  }

  get presentWarning() {
    const pairs = asPosted(this.now, this.faults);
    if (!this.calm || !pairs.length) return this.warning("shown");
    return say("warning-opening", { pairs: this.named.pairPhrase(pairs) });
  }

  get allClear() {
    const { party } = this.puzzle;
    const { load, outcome, destinations } = this.now;
    if (outcome) return "";
    if (party && !load) return say("party-empty", { craft: this.craft });
    if (this.faults.length) return this.calm ? say("opening-pairs") : "";
    if (!party) return say("safe");
    const sentences = [say("party-safe", { count: destinations.length })];
    if (party.weights.length) {
      sentences.push(say("party-weight", { weight: weight(party, load), limit: party.limit }));
    }
    if (party.minutes.length) sentences.push(say("party-minutes", { count: cost(party, load) }));
    return runOn(...sentences);
  }

  said({ kind, seats = [], pairs = [] }) {
    if (this.puzzle.party && pairs.length) return whyNot(this.named, this.now, pairs, "refusal");
    if (kind === "position") return this.position;
    if (kind === "hinted") return hintInWords(this.named, this.now);
    return say(kind, {
      craft: this.craft,
      side: this.side,
      items: this.named.phrase(groupOf(seats)),
      pairs: this.named.pairPhrase(asPosted(this.now, pairs)),
      aboard: this.places.ferry,
      count: this.now.capacity,
      attempt: this.now.attempt,
      most_trips: data.max_trips,
      island: this.puzzle.river.island ?? "none",
      starts_far: countOf(startsFar(this.puzzle.river)),
    });
  }

  standing(kind) {
    const { now, puzzle, craft } = this;
    if (!kind && now.untouched) return say(puzzle.party ? "opening-party" : "opening", { craft });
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
    if (pairs.length <= data.spoken_pairs) return this.warning("warning") || this.allClear;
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
    const { outcome, atPar, helped } = this.now;
    if (!outcome) return "";
    if (atPar) return say("ended-at-par");
    if (helped && outcome === "won") return say("ended-helped");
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
        const side = OPPOSITE[this.side];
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
    if (this.now.helped) return say("result-helped", slots);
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
    if (!now.load) return say(`lesson-${this.side}-${now.position.far}`);
    return say(now.looksBest(now.load) ? "lesson-ready" : "lesson-astray");
  }
}

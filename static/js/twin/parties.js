// The twin of game/engine/parties.py, and a plain search in place of party_solver.py.
// A party is { size, tide, rowers, rules, weights, limit, minutes }, and a breach is
// [reason, rule, who, place].
import { KINDS } from "./kinds.js";
import { START, after, atFerry, capacity, everything, members } from "./rules.js";

export const cost = ({ minutes }, load) =>
  minutes.length ? Math.max(0, ...members(load).map((item) => minutes[item])) : 1;
export const weight = ({ weights }, load) =>
  weights.length ? members(load).reduce((total, item) => total + weights[item], 0) : 0;

/** All that forbids this load: want of a rower, then its weight, then each rule in turn. */
export function faults(party, position, load) {
  const found = [];
  if (!(load & party.rowers)) found.push(["no-rower", null, load, "aboard"]);
  if (weight(party, load) > party.limit) found.push(["too-heavy", null, load, "aboard"]);
  const left = atFerry(party, position) & ~load;
  const companies = { left, aboard: load, landing: everything(party) ^ left };
  party.rules.forEach((rule, index) => {
    const { aboardOnly, brokenBy } = KINDS[rule.kind];
    for (const place of aboardOnly ? ["aboard"] : ["left", "aboard", "landing"]) {
      const who = brokenBy(rule, companies[place]);
      if (who) found.push(["broken-rule", index, who, place]);
    }
  });
  return found;
}

/** Every load that may cross from here. */
export function safeLoads(party, position) {
  const here = members(atFerry(party, position));
  const loads = [];
  const fill = (load, first, seats) => {
    if (load & party.rowers && !faults(party, position, load).length) loads.push(load);
    for (let at = first; seats && at < here.length; at++) {
      fill(load | (1 << here[at]), at + 1, seats - 1);
    }
  };
  fill(0, 0, capacity(party, position.crossings));
  return loads;
}

/** Each position that safe play can reach, cheapest first, as [position, cost, safe loads]. */
export function* reachable(party, start = START) {
  const period = 2 * party.tide.length;
  const seen = new Set();
  const waiting = [[start]];
  for (let spent = 0; spent < waiting.length; spent++) {
    for (const position of waiting[spent] ?? []) {
      const key = position.far * period + (position.crossings % period);
      if (seen.has(key)) continue;
      seen.add(key);
      const loads = position.far === everything(party) ? [] : safeLoads(party, position);
      yield [position, spent, loads];
      for (const load of loads) {
        (waiting[spent + cost(party, load)] ??= []).push(after(position, load));
      }
    }
  }
}

/** The least cost of a win from here, or null if no route wins. */
export function distance(party, start = START) {
  for (const [position, spent] of reachable(party, start)) {
    if (position.far === everything(party)) return spent;
  }
  return null;
}

// The twin of game/engine/parties.py. A party is
// { size, tide, rowers, rules, weights, limit, minutes, starts_far, island }, and a breach is
// [reason, rule, who, place].
import { KINDS } from "./kinds.js";
import { at, atFerry, countOf, destinations, endsFar, members, range } from "./rules.js";

export function cost({ minutes }, load) {
  if (!minutes.length) return 1;
  return Math.max(0, ...members(load).map((item) => minutes[item]));
}

export function weight({ weights }, load) {
  if (!weights.length) return 0;
  return members(load).reduce((total, item) => total + weights[item], 0);
}

export const without = (party, rule) => ({
  ...party,
  rules: party.rules.filter((each) => each !== rule),
});

const onlyWay = (party, position) => destinations(party, position.ferry)[0];

/** The three companies on which a crossing is tested, by a breach's names for them. */
function companies(party, position, load, landing) {
  const hasChoice = destinations(party, position.ferry).length > 1;
  return [
    ["left", atFerry(party, position) & ~load],
    ["aboard", load],
    [hasChoice ? landing : "landing", at(party, position, landing) | load],
  ];
}

/** All that forbids this load: want of a rower, then its weight, then each rule in turn. */
export function faults(party, position, load, landing = onlyWay(party, position)) {
  const found = [];
  if (!(load & party.rowers)) found.push(["no-rower", null, load, "aboard"]);
  if (weight(party, load) > party.limit) found.push(["too-heavy", null, load, "aboard"]);
  party.rules.forEach((rule, index) => {
    const { aboardOnly, brokenBy } = KINDS[rule.kind];
    for (const [place, company] of companies(party, position, load, landing)) {
      const applies = place === "aboard" || !aboardOnly;
      const who = applies && brokenBy(rule, company);
      if (who) found.push(["broken-rule", index, who, place]);
    }
  });
  return found;
}

/** Where a breach of a crossing from here would be: "aboard", or a landing. */
export function where(party, position, [, , , place]) {
  if (place === "left") return position.ferry;
  if (place === "landing") return onlyWay(party, position);
  return place;
}

/** Whether either opening company breaks a rule. */
export function brokenAtStart(party) {
  return party.rules.some((rule) => {
    const { aboardOnly, brokenBy } = KINDS[rule.kind];
    return !aboardOnly && (brokenBy(rule, endsFar(party)) || brokenBy(rule, party.starts_far));
  });
}

const knownLegal = new WeakMap();

/** For every group, whether it may stand ashore, and whether it may cross, seats apart. */
export function legal(party) {
  if (!knownLegal.has(party)) {
    const breaks = (group) => (rule) => KINDS[rule.kind].brokenBy(rule, group);
    const holdAshore = party.rules.filter((rule) => !KINDS[rule.kind].aboardOnly);
    const mayCross = (load) =>
      load & party.rowers && weight(party, load) <= party.limit && !party.rules.some(breaks(load));
    const groups = range(1 << party.size);
    knownLegal.set(party, {
      ashore: groups.map((group) => !holdAshore.some(breaks(group))),
      aboard: groups.map(mayCross),
    });
  }
  return knownLegal.get(party);
}

/** Every load that may take these seats from here to a landing. */
export function safeLoads(party, position, landing, seats) {
  const { ashore, aboard } = legal(party);
  const here = atFerry(party, position);
  const there = at(party, position, landing);
  const loads = [];
  // This counts down through every part of `here`.
  for (let load = here; load; load = (load - 1) & here) {
    const safe = aboard[load] && ashore[here ^ load] && ashore[there | load];
    if (safe && countOf(load) <= seats) loads.push(load);
  }
  return loads;
}

// The twin of game/engine/shores.py. Its roles and plots are `data.shore_stories`.
import { alike, cast, drawRoles, drawRule, openings, plainParty } from "./company.js";
import { data } from "./data.js";
import { everyoneIn } from "./kinds.js";
import { brokenAtStart } from "./parties.js";
import { endsFar, groupOf, range } from "./rules.js";
import { distance, idleRule } from "./tables.js";

/** Parties that open legally, with their roles. Each new rule takes the oldest one's place. */
function* drafts(level, dice) {
  const stories = data.shore_stories;
  for (;;) {
    const size = dice.pick(level.sizes);
    const rowers = dice.pick(level.rower_counts);
    const roles = drawRoles(dice, size, rowers, stories);
    const count = dice.pick(level.rule_counts);
    const far = dice.sample(range(size).slice(1), dice.pick(level.far_counts));
    let party = plainParty(size, dice.pick(level.tides), rowers);
    party = { ...party, starts_far: groupOf(far), island: level.island };
    const choices = openings(stories.plots, roles);
    for (let tried = 0; tried < stories.patience; tried++) {
      const rule = drawRule(dice, choices);
      const kept = party.rules.length === count ? party.rules.slice(1) : party.rules;
      const changed = { ...party, rules: [...kept, rule] };
      if (kept.some((other) => alike(rule, other)) || brokenAtStart(changed)) continue;
      party = changed;
      if (party.rules.length === count) yield [party, roles];
    }
  }
}

function needsItsGeography(party) {
  if (party.island) return distance({ ...party, island: null }) === null;
  const spansBothBanks = (group) => group & party.starts_far && group & endsFar(party);
  return party.rules.map(everyoneIn).some(spansBothBanks);
}

function isWorthy(level, party) {
  if (!needsItsGeography(party)) return false;
  const par = distance(party);
  if (!level.pars.includes(par)) return false;
  const addedByRules = par - distance({ ...party, rules: [] });
  return addedByRules >= level.margin && !idleRule(party);
}

/** The items and the party that these dice give. */
export function dealShores(level, dice) {
  for (const [party, roles] of drafts(level, dice)) {
    if (isWorthy(level, party)) return { items: cast(dice, party, roles), party };
  }
}

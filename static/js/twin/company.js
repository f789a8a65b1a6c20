// The twin of game/engine/company.py. Its roles, plots and troupes are `data.stories`.
import { data } from "./data.js";
import { groupsOf } from "./kinds.js";
import { without } from "./parties.js";
import { groupOf, members, range } from "./rules.js";
import { distance, idleRule } from "./tables.js";

/** The plots that these roles can fill, each with its fields' candidates. */
export function openings(plots, roles) {
  const suited = (wanted) => range(roles.length).filter((item) => wanted.includes(roles[item]));
  return plots
    .map(([kind, parts]) => [kind, parts.map(([name, size, from]) => [name, size, suited(from)])])
    .filter(([, fields]) => fields.every(([, size, items]) => items.length >= size));
}

export function drawRule(dice, choices) {
  const [kind, fields] = dice.pick(choices);
  const groups = fields.map(([name, size, items]) => [name, groupOf(dice.sample(items, size))]);
  return { kind, ...Object.fromEntries(groups) };
}

export function alike(one, two) {
  if (one.kind !== two.kind) return false;
  if (data.stories.squabbles.includes(one.kind)) return one.who === two.who;
  return groupsOf(one)
    .slice(0, 2)
    .every(([name, group]) => group & two[name]);
}

/** A party with no rules yet, in which the first few can row. */
export function plainParty(size, tide, rowers) {
  return {
    size,
    tide,
    rowers: groupOf(range(rowers)),
    rules: [],
    weights: [],
    limit: 0,
    minutes: [],
    starts_far: 0,
    island: null,
  };
}

function drawParty(level, dice, roles, rowers) {
  let party = plainParty(roles.length, dice.pick(level.tides), rowers);
  const count = dice.pick(level.rule_counts);
  const choices = openings(data.stories.plots, roles);
  let longest = 0;
  for (let tried = 0; tried < data.stories.patience; tried++) {
    const rule = drawRule(dice, choices);
    let kept = party;
    if (party.rules.length === count) kept = without(party, dice.pick(party.rules));
    if (party.rules.some((other) => alike(rule, other))) continue;
    const changed = { ...kept, rules: [...kept.rules, rule] };
    const par = distance(changed);
    if (par === null || par < longest || par > level.pars.at(-1)) continue;
    party = changed;
    longest = par;
    if (party.rules.length === count && level.pars.includes(par)) {
      const idle = idleRule(party);
      if (!idle) return party;
      party = without(party, idle);
    }
  }
  return null;
}

const drawSome = (dice, first, others, count) =>
  dice.sample([first, ...dice.sample(others, count - 1)], count);

export const drawRoles = (dice, size, rowers, stories) => [
  ...drawSome(dice, "keeper", stories.rowers, rowers),
  ...drawSome(dice, "fierce", stories.passengers, size - rowers),
];

export function cast(dice, party, roles) {
  const telling = party.rules.filter((rule) => !data.stories.squabbles.includes(rule.kind));
  const needed = telling.flatMap(groupsOf).flatMap(([, group]) => members(group));
  const troupe = dice.pick(data.stories.troupes);
  const chosen = [];
  roles.forEach((role, item) => {
    const mild = (party.rowers >> item) & 1 ? "person" : "meek";
    const names = troupe[needed.includes(item) ? role : mild];
    chosen.push(dice.pick(names.filter((name) => !chosen.includes(name))));
  });
  return chosen;
}

/** The items and the party that these dice give. */
export function dealCompany(level, dice) {
  for (;;) {
    const size = dice.pick(level.sizes);
    const rowers = dice.pick(level.rower_counts);
    const roles = drawRoles(dice, size, rowers, data.stories);
    const party = drawParty(level, dice, roles, rowers);
    if (party) return { items: cast(dice, party, roles), party };
  }
}

// The twin of game/engine/company.py. Its roles, plots and troupes are `data.stories`.
import { data } from "./data.js";
import { groupsOf } from "./kinds.js";
import { distance, reachable, safeLoads } from "./parties.js";
import { everything, groupOf, members, range } from "./rules.js";

/** The plots that these roles can fill, each with its fields' candidates. */
function openings(roles) {
  const suited = (wanted) => range(roles.length).filter((item) => wanted.includes(roles[item]));
  return data.stories.plots
    .map(([kind, parts]) => [kind, parts.map(([name, size, from]) => [name, size, suited(from)])])
    .filter(([, fields]) => fields.every(([, size, items]) => items.length >= size));
}

function drawRule(dice, [kind, fields]) {
  const groups = fields.map(([name, size, items]) => [name, groupOf(dice.sample(items, size))]);
  return { kind, ...Object.fromEntries(groups) };
}

function alike(one, two) {
  if (one.kind !== two.kind) return false;
  if (data.stories.squabbles.includes(one.kind)) return one.who === two.who;
  return groupsOf(one)
    .slice(0, 2)
    .every(([name, group]) => group & two[name]);
}

const without = (party, rule) => ({ ...party, rules: party.rules.filter((each) => each !== rule) });

function idleRule(party) {
  const playing = [...reachable(party)].filter(([{ far }]) => far !== everything(party));
  return party.rules.find((rule) => {
    const eased = without(party, rule);
    return playing.every(([at, , loads]) => safeLoads(eased, at).length === loads.length);
  });
}

function drawParty(level, dice, roles, rowers) {
  let party = {
    size: roles.length,
    tide: dice.pick(level.tides),
    rowers: groupOf(range(rowers)),
    rules: [],
    weights: [],
    limit: 0,
    minutes: [],
  };
  const count = dice.pick(level.rule_counts);
  const open = openings(roles);
  let longest = 0;
  for (let tried = 0; tried < data.stories.patience; tried++) {
    const rule = drawRule(dice, dice.pick(open));
    const kept = party.rules.length === count ? without(party, dice.pick(party.rules)) : party;
    if (party.rules.some((other) => alike(rule, other))) continue;
    const changed = { ...kept, rules: [...kept.rules, rule] };
    const par = distance(changed);
    if (par === null || par < longest || par > level.pars.at(-1)) continue;
    [party, longest] = [changed, par];
    if (party.rules.length === count && level.pars.includes(par)) {
      const idle = idleRule(party);
      if (!idle) return party;
      party = without(party, idle);
    }
  }
  return null;
}

const drawRoles = (dice, first, others, count) =>
  dice.sample([first, ...dice.sample(others, count - 1)], count);

function cast(dice, party, roles) {
  const telling = party.rules.filter((rule) => !data.stories.squabbles.includes(rule.kind));
  const needed = telling.flatMap(groupsOf).flatMap(([, group]) => members(group));
  const troupe = dice.pick(data.stories.troupes);
  return roles.reduce((chosen, role, item) => {
    const mild = (party.rowers >> item) & 1 ? "person" : "meek";
    const names = troupe[needed.includes(item) ? role : mild];
    return [...chosen, dice.pick(names.filter((name) => !chosen.includes(name)))];
  }, []);
}

/** The items and the party that these dice give. */
export function dealCompany(level, dice) {
  for (;;) {
    const size = dice.pick(level.sizes);
    const rowers = dice.pick(level.rower_counts);
    const roles = [
      ...drawRoles(dice, "keeper", data.stories.rowers, rowers),
      ...drawRoles(dice, "fierce", data.stories.passengers, size - rowers),
    ];
    const party = drawParty(level, dice, roles, rowers);
    if (party) return { items: cast(dice, party, roles), party };
  }
}

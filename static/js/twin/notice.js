// The twin of game/display/notice.py.
import { data, firstKnown, joined, say } from "./data.js";
import { groupsOf } from "./kinds.js";
import { weight } from "./parties.js";
import { after, groupOf, members, outbound, range } from "./rules.js";

export const flag = (value) => (value ? "yes" : "");
export const bank = (position) => (outbound(position) ? "near" : "far");

function grouped(pairs, size) {
  if (!pairs.length) return [];
  const counts = range(size).map((item) => pairs.filter((pair) => pair.includes(item)).length);
  const hub = counts.indexOf(Math.max(...counts));
  const led = pairs
    .filter((pair) => pair.includes(hub))
    .map(([one, two]) => [hub, one + two - hub]);
  const rest = pairs.filter((pair) => !pair.includes(hub));
  return [...led, ...grouped(rest, size)];
}

function posted({ puzzle, found }) {
  let pairs = puzzle.pairs.filter((pair) => pair !== puzzle.hidden);
  if (puzzle.items.length > data.roomy) pairs = grouped(pairs, puzzle.items.length);
  return found ? [...pairs, puzzle.hidden] : pairs;
}

const among = (faults, pair) => faults.some((fault) => groupOf(fault) === groupOf(pair));

export const asPosted = (now, faults) => posted(now).filter((pair) => among(faults, pair));

export function pairRows({ puzzle, names }, now, faults) {
  return posted(now).map(([one, two], row, pairs) => ({
    one: names[one],
    two: names[two],
    one_art: puzzle.items[one],
    two_art: puzzle.items[two],
    lead: flag(pairs[row - 1]?.[0] !== one),
    risk: flag(among(faults, pairs[row])),
    found: flag(pairs[row] === puzzle.hidden),
  }));
}

const optional = (rule) => data.optional[rule.kind].filter((field) => rule[field]);

function ruleSentence(named, index) {
  const rule = named.puzzle.party.rules[index];
  const slots = {};
  for (const [field, group] of groupsOf(rule)) {
    const names = members(group).map((item) => named.names[item]);
    Object.assign(slots, { [field]: joined(names), [`any_${field}`]: joined(names, "or") });
  }
  const own = `${named.game}-${named.seed}-rule`;
  const general = ["rule", rule.kind, ...optional(rule)].join("-");
  return say(firstKnown(`${own}-${index + 1}`, own, general), slots);
}

function rulePictures({ puzzle }, rule) {
  return groupsOf(rule).flatMap(([field, group], at) => [
    ...(optional(rule).includes(field) ? [`rule-${field}`] : []),
    ...members(group).map((item) => puzzle.items[item]),
    ...(at ? [] : [`rule-${rule.kind}`]),
  ]);
}

export function ruleRows(named, faults) {
  const { party, items } = named.puzzle;
  return (party?.rules ?? []).map((rule, index) => ({
    number: String(index + 1),
    text: ruleSentence(named, index),
    pictures: rulePictures(named, rule).map((art) => ({ art, sign: flag(!items.includes(art)) })),
    risk: flag(faults.some((breach) => breach[1] === index)),
  }));
}

export function ferryFacts({ puzzle: { party, tidal } }) {
  if (!party) return "";
  return [
    say(tidal ? "ferry-tidal" : "ferry-seats", { count: party.tide[0] }),
    party.weights.length && say("ferry-limit", party),
    party.minutes.length && say("ferry-pace"),
  ]
    .filter(Boolean)
    .join(" ");
}

export function whyNot(named, { position }, breaches) {
  const { party } = named.puzzle;
  const [reason, rule, who, place] = breaches[0];
  if (rule === null) return say(`breach-${reason}`, { ...party, weight: weight(party, who) });
  const banks = { left: bank(position), landing: bank(after(position, 0)) };
  const why = say(`breach-${banks[place] ?? "aboard"}`, {
    who: named.phrase(who),
    number: rule + 1,
    rule: ruleSentence(named, rule),
  });
  const others = [...new Set(breaches.map((each) => each[1] + 1))].slice(1);
  const more = say("breach-more", { count: others.length, numbers: joined(others) });
  return others.length ? `${why} ${more}` : why;
}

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

function ruleSlots(named, rule) {
  const slots = {};
  for (const [field, group] of groupsOf(rule)) {
    const names = members(group).map((item) => named.names[item]);
    slots[field] = joined(names);
    slots[`any_${field}`] = joined(names, "or");
    slots[`${field}_count`] = names.length;
    slots[`${field}_but_last`] = names.slice(0, -1).join(say("comma"));
    slots[`${field}_last`] = joined(names.slice(-1));
  }
  return slots;
}

function ruleSentence(named, index) {
  const rule = named.puzzle.party.rules[index];
  const own = `${named.game}-${named.seed}-rule`;
  const key = firstKnown(`${own}-${index + 1}`, own, `rule-${rule.kind}`);
  return say(key, ruleSlots(named, rule));
}

function rulePictures({ puzzle }, rule) {
  const pictures = [];
  for (const [at, [field, group]] of groupsOf(rule).entries()) {
    if (group && data.optional[rule.kind].includes(field)) pictures.push(`rule-${field}`);
    pictures.push(...members(group).map((item) => puzzle.items[item]));
    if (at === 0) pictures.push(`rule-${rule.kind}`);
  }
  return pictures;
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
  const facts = [tidal ? say("ferry-tidal") : say("ferry-seats", { count: party.tide[0] })];
  if (party.weights.length) facts.push(say("ferry-limit", { limit: party.limit }));
  if (party.minutes.length) facts.push(say("ferry-pace"));
  return facts.join(" ");
}

/** Where a rule would be broken: "near", "far" or "aboard". */
function placeOf({ position }, place) {
  if (place === "left") return bank(position);
  if (place === "landing") return bank(after(position, 0));
  return place;
}

export function whyNot(named, now, breaches, when) {
  const { party } = named.puzzle;
  const [reason, rule, who, place] = breaches[0];
  if (rule === null) {
    return say(`breach-${reason}`, { when, weight: weight(party, who), limit: party.limit });
  }
  const why = say("breach-rule", {
    when,
    place: placeOf(now, place),
    who: named.phrase(who),
    number: rule + 1,
    rule: ruleSentence(named, rule),
  });
  const others = [...new Set(breaches.map(([, index]) => index + 1))].slice(1);
  if (!others.length) return why;
  return [why, say("breach-more", { count: others.length, numbers: joined(others) })].join(" ");
}

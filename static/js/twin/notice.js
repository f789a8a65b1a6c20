// The twin of game/display/notice.py.
import { data, firstKnown, joined, runOn, say } from "./data.js";
import { everyoneIn, groupsOf } from "./kinds.js";
import { weight, where } from "./parties.js";
import { spellings, withFigure } from "./phrases.js";
import { groupOf, members, range } from "./rules.js";

export const flag = (value) => (value ? "yes" : "");
export const craftOf = ({ address }) => (data.bridges.includes(address) ? "bridge" : "ferry");

export const numbersOf = (group) =>
  members(group)
    .map((item) => item + 1)
    .join(" ");

export function noticeHeading(named) {
  const { party } = named.puzzle;
  if (!party) return say("notice-pairs");
  if (!party.rules.length) return say("notice-ferry", { craft: craftOf(named) });
  return say(party.island ? "notice-rules-island" : "notice-rules");
}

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
    members: numbersOf(groupOf([one, two])),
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
    slots[`${field}_but_last`] = joined(names.slice(0, -1), "comma");
    slots[`${field}_last`] = joined(names.slice(-1));
    const figures = rule.figures?.[field];
    if (figures) {
      slots[`${field}_figures`] = joined(names.map((name, at) => withFigure(name, figures[at])));
    }
  }
  return slots;
}

function ruleSentence(named, index) {
  const rule = named.puzzle.party.rules[index];
  const own = `${named.game}-${named.seed}-rule`;
  const key = firstKnown(`${own}-${index + 1}`, own, `rule-${rule.kind}`);
  return say(key, ruleSlots(named, rule));
}

export function ruleGroups(now) {
  const { party } = now.puzzle;
  return party ? party.rules.map(everyoneIn) : posted(now).map(groupOf);
}

/** A sentence, cut before each name from this group, so that a portrait can stand there. */
function mentionsIn({ names, puzzle }, group, text) {
  const arts = new Map();
  for (const item of members(group)) {
    for (const spelling of spellings(names[item])) arts.set(spelling, puzzle.items[item]);
  }
  for (const item of members(group)) arts.set(names[item], puzzle.items[item]);
  const longestFirst = [...arts.keys()].sort((one, two) => two.length - one.length);
  const isLetter = (at) => new RegExp(data.letter).test(text[at] ?? "");
  // Older Safari has no lookbehind, so the text is walked.
  const nameAt = (at) =>
    !isLetter(at - 1) &&
    longestFirst.find((name) => text.startsWith(name, at) && !isLetter(at + name.length));
  const pieces = [{ after: "" }];
  for (let at = 0; at < text.length; ) {
    const name = nameAt(at);
    if (name) pieces.push({ art: arts.get(name), name, after: "" });
    else pieces[pieces.length - 1].after += text[at];
    at += name ? name.length : 1;
  }
  return { start: pieces[0].after, mentions: pieces.slice(1) };
}

export function ruleRows(named, faults) {
  return (named.puzzle.party?.rules ?? []).map((rule, index) => {
    const text = ruleSentence(named, index);
    return {
      number: String(index + 1),
      text,
      ...mentionsIn(named, everyoneIn(rule), text),
      members: numbersOf(everyoneIn(rule)),
      risk: flag(faults.some((breach) => breach[1] === index)),
    };
  });
}

export function ferrySeats(named) {
  const { party, tidal } = named.puzzle;
  if (!party) return "";
  if (tidal) return say("ferry-tidal");
  return say("ferry-seats", { count: party.tide[0], craft: craftOf(named) });
}

export function specialFacts(named) {
  const { party } = named.puzzle;
  if (!party) return "";
  const facts = [];
  if (party.starts_far) facts.push(say("ferry-two-shores"));
  if (party.island) facts.push(say(`ferry-island-${party.island}`));
  if (party.weights.length) facts.push(say("ferry-limit", { limit: party.limit }));
  if (party.minutes.length) facts.push(say(`${craftOf(named)}-pace`));
  return runOn(...facts);
}

export function whyNot(named, now, breaches, when) {
  const { party } = named.puzzle;
  const [reason, rule, who] = breaches[0];
  if (rule === null) {
    const craft = craftOf(named);
    return say(`breach-${reason}`, { craft, when, weight: weight(party, who), limit: party.limit });
  }
  const place = where(party, now.position, breaches[0]);
  const sentences = [say("breach-rule", { when, place, who: named.phrase(who), number: rule + 1 })];
  if (when !== "shown") sentences.push(ruleSentence(named, rule));
  const others = [...new Set(breaches.map(([, index]) => index + 1))].slice(1);
  if (others.length) {
    const numbers = joined(others.sort((one, two) => one - two));
    sentences.push(say("breach-more", { count: others.length, numbers }));
  }
  return runOn(...sentences);
}

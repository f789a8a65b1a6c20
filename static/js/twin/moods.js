// The twin of game/display/moods.py.
import { data } from "./data.js";
import { members } from "./rules.js";

function inPair({ arts }, [one, two]) {
  const eats = (item, other) => data.prey[arts[item]]?.includes(arts[other]);
  const mood = (item, other) => {
    if (eats(item, other)) return "menacing";
    return eats(other, item) ? "afraid" : "cross";
  };
  return [
    [one, mood(one, two)],
    [two, mood(two, one)],
  ];
}

function inBreach({ puzzle }, [, index, who], load) {
  const feeling = (group, mood) => members(group).map((item) => [item, mood]);
  const felt = feeling(who, "cross");
  if (index === null) return felt;
  const rule = puzzle.party.rules[index];
  for (const [field, mood] of Object.entries(data.moods_by_field[rule.kind] ?? {})) {
    felt.push(...feeling(who & rule[field], mood));
  }
  return [...felt, ...feeling((rule.unless ?? 0) & load, "watchful")];
}

/** The mood of each item that has one. */
export function moods(named, faults, load) {
  const felt = faults.flatMap((fault) =>
    named.puzzle.party ? inBreach(named, fault, load) : inPair(named, fault),
  );
  const rank = ([, mood]) => data.moods.indexOf(mood);
  return new Map(felt.sort((one, two) => rank(one) - rank(two)));
}

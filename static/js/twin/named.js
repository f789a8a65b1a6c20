// The twin of game/puzzles/named.py.
import { data, itemName, joined, say } from "./data.js";
import { deal, makePuzzle } from "./dealing.js";
import { members } from "./rules.js";

const quote = (text) =>
  encodeURIComponent(text)
    .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll("%2F", "/");

function makeNamed(fields) {
  const { address, puzzle, game, names = puzzle.items.map(itemName) } = fields;
  return {
    title: say(`game-${game}`),
    names,
    arts: puzzle.items,
    path: `${quote(address)}/`,
    url: `${data.routes.home}${quote(address)}/`,
    phrase: (group) => joined(members(group).map((item) => names[item])),
    pairPhrase: (pairs) => {
      const each = pairs.map((pair) => joined(pair.map((item) => names[item])));
      return pairs.length ? joined(each, "semicolon") : "";
    },
    ...fields,
  };
}

export const stageTitle = (address) => say(`title-${address.replaceAll("/", "-")}`);
export const stageTale = (address) => say(`tale-${address.replaceAll("/", "-")}`);

export async function dealt(level, seed) {
  const { game, difficulty } = data.levels[level];
  const address = `${level}/${seed}`;
  let subtitle = seed;
  if (data.voyage.includes(address)) subtitle = stageTitle(address);
  else if (difficulty) subtitle = say("subtitle-graded", { difficulty: say(difficulty), seed });
  const puzzle = await deal(level, seed);
  return makeNamed({ address, puzzle, game, subtitle, level, seed });
}

/** A classic or a workshop puzzle, from what game/offline/data.py makes of it. */
export function given({ puzzle, ...fields }) {
  const hidden = puzzle.pairs.find((pair) => String(pair) === String(puzzle.hidden)) ?? null;
  return makeNamed({ ...fields, puzzle: makePuzzle({ ...puzzle, hidden }) });
}

/** The twin of game/text/dates.py. */
function spelled(day) {
  const date = new Date(day);
  const slots = { day: date.getUTCDate(), year: date.getUTCFullYear() };
  const sinceMonday = (date.getUTCDay() + 6) % 7;
  for (const [slot, names] of Object.entries(data.calendar)) {
    slots[slot] = names[slot.endsWith("weekday") ? sinceMonday : date.getUTCMonth()];
  }
  return say("date-in-full", slots);
}

export async function daily(day, level, seed) {
  const subtitle = say("subtitle-daily", { day: spelled(day) });
  const { puzzle, game } = await dealt(level, seed);
  return makeNamed({ address: `daily/${day}`, puzzle, game, subtitle, level, seed, day });
}

/** Why winning a round that began then would not add to the streak, if it would not. */
export function streakCaveat({ day }, began, today) {
  if (!day || began.startsWith(day)) return "";
  return say(day === today ? "begun-early" : "off-day");
}

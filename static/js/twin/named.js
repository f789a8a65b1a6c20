// The twin of game/puzzles/named.py.
import { data, itemName, joined, say } from "./data.js";
import { deal, makePuzzle } from "./dealing.js";
import { members } from "./rules.js";

const quote = (text) =>
  encodeURIComponent(text)
    .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll("%2F", "/");

function makeNamed(address, puzzle, game, subtitle, level) {
  const names = puzzle.items.map(itemName);
  return {
    address,
    puzzle,
    game,
    subtitle,
    level,
    names,
    title: say(`game-${game}`),
    path: `${quote(address)}/`,
    url: `${data.routes.home}${quote(address)}/`,
    phrase: (group) => joined(members(group).map((item) => names[item])),
    pairPhrase: (pairs) =>
      pairs
        .map(([one, two]) => say("and", { one: names[one], two: names[two] }))
        .join(say("semicolon")),
  };
}

export async function dealt(level, seed) {
  const { game, difficulty } = data.levels[level];
  return makeNamed(
    `${level}/${seed}`,
    await deal(level, seed),
    game,
    difficulty ? say("subtitle-graded", { difficulty: say(difficulty), seed }) : seed,
    level,
  );
}

export async function daily(day, level, seed) {
  const part = (options) =>
    new Date(day).toLocaleDateString(data.locale, { ...options, timeZone: "UTC" });
  const spelled = `${part({ weekday: "long" })} ${part({ dateStyle: "long" })}`;
  const subtitle = say("subtitle-daily", { day: spelled });
  const { puzzle, game } = await dealt(level, seed);
  return { ...makeNamed(`daily/${day}`, puzzle, game, subtitle, level), day, seed };
}

/** Why winning a round that began then would not add to the streak, if it would not. */
export function streakCaveat({ day }, began, today) {
  if (!day || began.startsWith(day)) return "";
  return say(day === today ? "begun-early" : "off-day");
}

export function lesson() {
  return makeNamed(
    data.lesson.address,
    makePuzzle(data.lesson.puzzle),
    "classic",
    say("subtitle-lesson"),
  );
}

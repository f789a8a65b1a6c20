// The twin of game/puzzles/pasting.py.
import { data, say } from "./data.js";

const pattern = (name, flags = "") => new RegExp(data.patterns[name], `u${flags}`);

export function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The address for a link, a puzzle's heading, or a seed of this level. */
export function meant(typed, chosenLevel) {
  const text = unwrapped(
    typed.replace(pattern("invisible", "g"), "").replace(pattern("space", "g"), " "),
  );
  const link = text.match(pattern("link"))?.[1];
  if (link)
    return decoded(link.match(pattern("closed"))?.[1] ?? link.replace(pattern("marks"), ""));
  if (text.includes("://")) throw new Error(say("not-our-link"));
  const address = titled(text.toLowerCase());
  if (address) return address;
  const [level, seed] = headed(text, chosenLevel);
  return `${level}/${seed.toLowerCase().match(pattern("dealt"))?.[1] ?? seed}`;
}

function unwrapped(typed) {
  const text = typed.replace(/^ +| +$/g, "");
  const [first, ...inner] = text.replace(pattern("stops"), "");
  const last = inner.pop();
  if (!inner.length || !data.wrappers[first]?.includes(last)) return text;
  return "([<".includes(first) && inner.includes(last) ? text : unwrapped(inner.join(""));
}

function titled(text) {
  const [, day, month, year] = text.match(pattern("daily")) ?? [];
  if (year) {
    const number = String(data.months.indexOf(month) + 1);
    return `daily/${year}-${number.padStart(2, "0")}-${day.padStart(2, "0")}`;
  }
  const [, number] = text.match(pattern("numbered")) ?? [];
  if (number) {
    const date = new Date(Date.parse(data.first_day) + (number - 1) * 86400000);
    return `daily/${date.toISOString().slice(0, 10)}`;
  }
  const heads = ({ title, subtitle }) =>
    text.startsWith(title.toLowerCase()) && text.endsWith(subtitle.toLowerCase());
  return Object.values(data.classics).find(heads)?.address;
}

function headed(text, level) {
  const title = (game) => say(`game-${game}`).toLowerCase();
  const games = Object.values(data.levels).map((each) => each.game);
  const game = games.find((each) => text.toLowerCase().startsWith(title(each)));
  const rest = text.toLowerCase().slice(game ? title(game).length : 0);
  const [, difficulty, seed] = rest.match(pattern("heading")) ?? [];
  if (!difficulty)
    return seed && game in data.levels && ",: ".includes(rest[0]) ? [game, seed] : [level, text];
  const key = `${game ?? level.split("/")[0]}/${difficulty}`;
  if (!(key in data.levels)) throw new Error(say("which-game"));
  return [key, seed];
}

// The twin of game/puzzles/pasting.py.
import { data, say } from "./data.js";
import { stageTitle } from "./named.js";
import { labelledAddress, splitLabels } from "./seed-labels.js";

const DAY = 24 * 3600 * 1000;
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
  const visible = typed.replace(pattern("invisible", "g"), "");
  const text = unwrapped(visible.replace(pattern("space", "g"), " "));
  const address = linked(text) || titled(text.toLowerCase());
  if (address) return address;
  const [seed, labels] = splitLabels(straightened(text));
  return labelledAddress(unwrapped(seed), labels, chosenLevel);
}

function linked(text) {
  const link = text.match(pattern("link"))?.[1];
  if (link) {
    const closed = link.match(pattern("closed"))?.[1];
    return decoded(closed ?? link.replace(pattern("marks"), ""));
  }
  if (text.includes("://")) throw new Error(say("not-our-link"));
  return null;
}

const straightened = (text) =>
  text.replace(pattern("apostrophe", "g"), "'").replace(pattern("quote", "g"), '"');

function unwrapped(typed) {
  const text = typed.replace(/^ +| +$/g, "");
  const [first, ...inner] = text.replace(pattern("stops"), "");
  const last = inner.pop();
  if (!inner.length || !data.wrappers[first]?.includes(last)) return text;
  if ("([<".includes(first) && inner.includes(last)) return text; // As in "(a) or (b)".
  return unwrapped(inner.join(""));
}

/** A daily's address. Months count from 0. */
function dailyOn(year, month, day) {
  return `daily/${year}-${String(month + 1).padStart(2, "0")}-${day.padStart(2, "0")}`;
}

/** The address of a daily that is named by its date or its number. */
function dailyNamed(text) {
  const [, day, month, year] = text.match(pattern("daily")) ?? [];
  if (year) return dailyOn(year, data.months.indexOf(month), day);
  const own = data.daily_wording;
  const dated = text.match(new RegExp(own.dated, "u"));
  if (dated) {
    const part = (name) => dated[own.order.indexOf(name) + 1];
    return dailyOn(part("year"), own.months.indexOf(part("month")), part("day"));
  }
  const numbered = text.match(new RegExp(own.numbered, "u")) ?? text.match(pattern("numbered"));
  if (!numbered) return null;
  const date = new Date(Date.parse(data.first_day) + (numbered[1] - 1) * DAY);
  return `daily/${date.toISOString().slice(0, 10)}`;
}

/** The address of a daily, a classic or a stage of the Voyage whose heading this is. */
function titled(text) {
  const daily = dailyNamed(text);
  if (daily) return daily;
  const plain = (words) => words.replace(pattern("space", "g"), " ").toLowerCase();
  const heads = ({ title, subtitle }) =>
    text.startsWith(plain(title)) && text.endsWith(plain(subtitle));
  return Object.values(data.classics).find(heads)?.address ?? stageHeaded(heads);
}

function stageHeaded(heads) {
  return data.voyage.find((address) => {
    const [game] = address.split("/");
    return (
      game !== "classic" && heads({ title: say(`game-${game}`), subtitle: stageTitle(address) })
    );
  });
}

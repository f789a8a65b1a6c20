// Finds the puzzle that the shell's address asks for, as game/puzzles/addresses.py does.
import { read, recall, routes, today } from "./store.js";
import { data, joined, say } from "./twin/data.js";
import { daily, dealt, given } from "./twin/named.js";
import { decoded, meant } from "./twin/pasting.js";
import { canonical, NeedsServerError, tidy } from "./twin/seeds.js";

const below = (limit) => Math.floor(Math.random() * limit);
const pick = (words) => words[below(words.length)];
const freshSeed = () => `${pick(data.adjectives)}-${pick(data.animals)}-${10 + below(90)}`;

/** The address asked for, in the path or in the seed box. */
function wantedAddress() {
  if (location.pathname !== routes.go) return decoded(location.pathname.slice(routes.home.length));
  const query = new URLSearchParams(location.search);
  return meant(query.get("seed") ?? "", query.get("level") || "cross");
}

/** A daily's level and seed, if the device has them. */
export function keptDaily(day) {
  const { level, seed } = read(`daily/${day}`) ?? {};
  if (level) return [level, seed];
  return recall("dailies")?.[day];
}

function resolveDaily(day) {
  if (!/^\d/.test(day) || !keptDaily(day)) return null;
  return daily(day, ...keptDaily(day));
}

const resolveKept = (kept) => (kept?.puzzle ? given(kept) : null);

function inPageDirection(names) {
  if (!names.startsWith("\u2068")) return names;
  return (document.dir === "rtl" ? "\u200f" : "\u200e") + names;
}

/** A workshop puzzle may have been kept in another language. The twin of game/puzzles/made.py. */
function resolveMade(kept) {
  if (!kept?.puzzle) return null;
  let shown = kept.names;
  if (shown.length > 3) shown = [...shown.slice(0, 2), say("more", { count: shown.length - 2 })];
  const subtitle = kept.untitled ? inPageDirection(String(joined(shown))) : kept.subtitle;
  return given({ ...kept, title: say("game-workshop"), subtitle });
}

/** `parts` hold the difficulty, if the game has them, and then the seed. Both may be missing. */
function resolveSeed(game, parts) {
  let level = game;
  if (!(game in data.levels)) level = `${game}/${parts.shift()?.toLowerCase() || "easy"}`;
  if (!(level in data.levels)) throw new Error(say("no-difficulty"));
  const typed = parts.join("/");
  const spelledByServer = read(`${level}/${typed.replace(/\/$/, "")}`)?.seed;
  return dealt(level, spelledByServer ?? canonical(typed || freshSeed()));
}

async function resolve(address) {
  const [section, ...parts] = address.split("/");
  const name = () => tidy(parts.join("/"));
  if (section === "classic") return resolveKept(data.classics[name()]);
  if (section === "workshop") return resolveMade(read(`workshop/${name()}`)?.puzzle);
  if (section === "daily") return resolveDaily(name() || today());
  const isGame = Object.values(data.levels).some((level) => level.game === section);
  return isGame ? resolveSeed(section, parts) : null;
}

/** The puzzle that this page's address asks for, or null if only the server can give it. */
export async function wantedPuzzle() {
  try {
    return await resolve(wantedAddress());
  } catch (error) {
    if (error instanceof NeedsServerError) return null;
    throw error;
  }
}

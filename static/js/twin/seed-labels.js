// The twin of game/puzzles/seed_labels.py.
import { data, say } from "./data.js";
import { lowerCase } from "./seeds.js";

const pattern = (name, flags = "") => new RegExp(data.seed_labels[name], `u${flags}`);

/** The seed, and any labels that stand before or after it. */
export function splitLabels(text) {
  let seed = lowerCase(text);
  const labels = [];
  for (const end of ["before", "after"]) {
    const found = seed.match(pattern(end));
    if (!found) continue;
    labels.push(found[0]);
    seed = seed.replace(pattern(end), "");
  }
  return labels.length ? [seed, labels.join(" ")] : [text, ""];
}

/** The address that a seed and its labels mean, where the chosen level fills any gaps. */
export function labelledAddress(seed, labels, chosen) {
  const lowered = lowerCase(seed);
  const marked = lowered.match(pattern("marked"));
  if (marked) return `${meantLevel(labels, chosen)}/${marked[1]}`;
  const fresh = lowered.match(pattern("fresh", "g"));
  if (!fresh) return `${meantLevel(labels, chosen)}/${seed}`;
  const rest = lowered.replace(pattern("fresh", "g"), " ");
  if (fresh.length > 1 || rest.replace(pattern("no_news", "g"), "")) {
    throw new Error(say("which-seed", { seed: fresh[0] }));
  }
  const level = meantLevel(`${labels} ${rest}`, chosen);
  return `${level}/${fresh[0]}`;
}

/** The games or the difficulties that the labels name. */
function named(field, labels) {
  const names = new Set(Object.values(data.levels).map((level) => level[field]));
  return [...names].filter((name) => name && pattern(name).test(labels));
}

function levelsAllowed(labels, chosen) {
  const games = named("game", labels);
  const difficulties = named("difficulty", labels);
  if (!games.length && !difficulties.length) return [chosen];
  const fits = (names, name) => !names.length || names.includes(name);
  const allowed = Object.keys(data.levels).filter(
    (key) => fits(games, data.levels[key].game) && fits(difficulties, data.levels[key].difficulty),
  );
  if (games.length > 1 || difficulties.length > 1) return allowed;
  if (allowed.includes(chosen)) return [chosen];
  const ofChosenGame = allowed.filter((key) => data.levels[key].game === chosen.split("/")[0]);
  return ofChosenGame.length ? ofChosenGame : allowed;
}

function meantLevel(labels, chosen) {
  const levels = levelsAllowed(labels, chosen);
  if (levels.length === 1) return levels[0];
  if (!levels.length) throw new Error(say("no-such-level"));
  const games = new Set(levels.map((key) => data.levels[key].game));
  throw new Error(say(games.size === 1 ? "which-difficulty" : "which-game"));
}

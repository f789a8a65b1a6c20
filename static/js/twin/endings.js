// The twin of game/display/endings.py, and of the verdicts in game/engine/review.py.
import { token } from "./challenges.js";
import { data, runOn, say } from "./data.js";
import { cost, distance } from "./rivers.js";
import { Round } from "./rounds.js";

const toGo = (now) => (now.stranded.length ? null : distance(now.puzzle.river, now.position));

function verdict(before, after) {
  const had = toGo(before);
  const has = toGo(after);
  const [load, landing] = after.moves.at(-1);
  if (had === null) return "moot";
  if (has !== null && has + cost(before.puzzle.river, load) === had) return "best";
  if (has === null || after.outcome === "short") return "fatal";
  return before.looksBest(load, landing) ? "unlucky" : "wasteful";
}

const DAY = 24 * 60 * 60 * 1000;

function shareHeading({ day, title, subtitle }) {
  if (!day) return say("heading", { title, subtitle });
  const number = (new Date(day) - new Date(data.first_day)) / DAY + 1;
  return say("share-daily", { site: say("site"), number });
}

function shareResult(now, heading) {
  const slots = { heading, count: now.spent - now.puzzle.par, attempt: now.attempt };
  if (now.atPar) return say("share-par", slots);
  if (now.outcome !== "won") return say("share-lost", slots);
  if (now.helped) return say("share-helped", { ...slots, score: score(now) });
  if (now.puzzle.timed) return say("share-over-minutes", slots);
  return say("share-over", slots);
}

function squares(now) {
  if (now.puzzle.hidden && !now.found) return say("square-unjudged").repeat(now.position.crossings);
  let drawn = "";
  let before = new Round(now.puzzle, now.attempt, now.knew);
  for (const [load, landing] of now.moves) {
    const after = before.trip(load, landing);
    drawn += say(`square-${verdict(before, after)}`);
    before = after;
  }
  return drawn;
}

export function shareText(named, now, link) {
  const heading = shareHeading(named);
  if (!now.outcome) return say("share", { heading, link: link + data.after_link });
  link += now.outcome === "won" ? `?beat=${token(named, now)}` : data.after_link;
  return [shareResult(now, heading), squares(now), link].filter(Boolean).join("\n");
}

const link = (label, url, id = "next") => ({ next_id: id, next_url: url, next_label: say(label) });

const playUrl = (address) => `${data.routes.home}${address}/`;

/** The list that a stage's bare address belongs to. The lesson begins the Voyage. */
const usualVia = (address) =>
  address.startsWith("classic/") && address !== data.voyage[0] ? "classics" : "voyage";

export const isSailing = ({ address, via }) =>
  data.voyage.includes(address) && (via || usualVia(address)) === "voyage";

/** A puzzle's page, as one of the Voyage's stages. */
export function stageUrl(address) {
  return playUrl(address) + (usualVia(address) === "voyage" ? "" : "?via=voyage");
}

function onwardInVoyage(address) {
  const following = data.voyage[data.voyage.indexOf(address) + 1];
  if (!following) return link("next-voyage", data.routes.voyage);
  return link("next-stage", stageUrl(following));
}

function classicAfter(name) {
  const names = Object.keys(data.classics);
  return `classic/${names[names.indexOf(name) + 1] ?? names[1]}`;
}

export function onward(named, newUrl) {
  // Only the server can read a set, so the device leads back to its page.
  if (named.set) return link("next-set", `${data.routes.sets}${encodeURIComponent(named.set)}/`);
  if (isSailing(named)) return onwardInVoyage(named.address);
  if (named.game === "classic") return link("next-classic", playUrl(classicAfter(named.seed)));
  return link("next-new", newUrl, "new-puzzle");
}

function score({ puzzle, spent }) {
  return say("challenge-score", { unit: puzzle.timed ? "minutes" : "crossings", count: spent });
}

export function challengeTarget({ round }) {
  if (round.helped) return say("challenge-target", { score: score(round), help: "helped" });
  if (round.atPar) return say("challenge-target-at-par", { score: score(round) });
  return say("challenge-target", { score: score(round), help: "unhelped" });
}

export function challengeVerdict({ round: theirs }, finished) {
  let key = "challenge-beaten";
  if (finished.outcome !== "won" || finished.spent > theirs.spent) key = "challenge-stands";
  else if (finished.spent === theirs.spent) key = "challenge-matched";
  const sentences = [say(key, { score: score(theirs) })];
  if (theirs.helped) sentences.push(say("challenge-friend-helped"));
  if (finished.helped) sentences.push(say("challenge-you-helped"));
  return runOn(...sentences);
}

/** The present run of days, which today's unplayed daily does not break. Days are in ISO form. */
export function streakOf(wonDays, today) {
  const won = new Set(wonDays.map((day) => Date.parse(day)));
  const last = Math.max(...won);
  if (last < Date.parse(today) - DAY) return 0;
  let length = 0;
  while (won.has(last - length * DAY)) length += 1;
  return length;
}

export function dailyNews(streak) {
  const midnight = new Date().setHours(24, 0, 0, 0);
  const minutes = Math.ceil((midnight - Date.now()) / 60000);
  const wait = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
  return runOn(say("daily-streak", { count: streak }), say("daily-next", wait));
}

// The twin of game/display/endings.py, and of the verdicts in game/engine/review.py.
import { data, say } from "./data.js";
import { cost, distance } from "./rivers.js";
import { Round } from "./rounds.js";

const toGo = (now) => (now.stranded.length ? null : distance(now.puzzle.river, now.position));

function verdicts({ puzzle, attempt, knew, moves }) {
  let after = new Round(puzzle, attempt, knew);
  let has = toGo(after);
  return moves.map(([load, landing]) => {
    const before = after;
    const had = has;
    after = before.trip(load, landing);
    has = toGo(after);
    if (had === null) return "moot";
    if (has !== null && has + cost(puzzle.river, load) === had) return "best";
    if (has === null || after.outcome === "short") return "fatal";
    return before.looksBest(load, landing) ? "unlucky" : "wasteful";
  });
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
  if (now.puzzle.timed) return say("share-over-minutes", slots);
  return say("share-over", slots);
}

function tally(now) {
  if (now.puzzle.hidden && !now.found) return "";
  const marks = verdicts(now);
  const countOf = (verdict) => marks.filter((each) => each === verdict).length;
  return data.mark_order
    .filter(countOf)
    .map((verdict) => say(`mark-${verdict}`, { count: countOf(verdict) }))
    .join(say("comma"));
}

export function shareText(named, now, link) {
  const heading = shareHeading(named);
  if (!now.outcome) return say("share", { heading, link });
  return [shareResult(now, heading), tally(now), link].filter(Boolean).join("\n");
}

const link = (label, url, id = "next") => ({ next_id: id, next_url: url, next_label: say(label) });

export function onward({ address, game, set }, newUrl) {
  // Only the server can read a set, so the device leads back to its page.
  if (set) return link("next-set", `${data.routes.sets}${encodeURIComponent(set)}/`);
  if (data.voyage.includes(address)) {
    const following = data.voyage[data.voyage.indexOf(address) + 1];
    if (!following) return link("next-voyage", data.routes.voyage);
    return link("next-stage", `${data.routes.home}${following}/`);
  }
  if (game === "classic") return link("next-classic", newUrl, "new-puzzle");
  return link("next-new", newUrl, "new-puzzle");
}

/** The device knows no streak, so it gives only the time until the next daily. */
export function dailyNews() {
  const left = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60000);
  return say("daily-next", { hours: Math.floor(left / 60), minutes: left % 60 });
}

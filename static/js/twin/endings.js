// The twin of game/display/endings.py, and of the verdicts in game/engine/review.py.
import { data, say } from "./data.js";
import { cost, distance } from "./rivers.js";
import { Round } from "./rounds.js";

const toGo = (now) => (now.stranded.length ? null : distance(now.puzzle.river, now.position));

function verdicts({ puzzle, attempt, knew, trips }) {
  let after = new Round(puzzle, attempt, knew);
  let has = toGo(after);
  return trips.map((load) => {
    const [before, had] = [after, has];
    after = before.trip(load);
    has = toGo(after);
    if (had === null) return "moot";
    if (has !== null && has + cost(puzzle.river, load) === had) return "best";
    if (has === null || after.outcome === "short") return "fatal";
    return before.looksBest(load) ? "unlucky" : "wasteful";
  });
}

export function shareText(named, now, link) {
  const { puzzle, outcome, attempt } = now;
  const number = (new Date(named.day) - new Date(data.first_day)) / 86400000 + 1;
  const heading = named.day
    ? say("share-daily", { site: say("site"), number })
    : say("heading", named);
  if (!outcome) return say("share", { heading, link });
  const over = puzzle.timed ? "share-over-minutes" : "share-over";
  const key = now.atPar ? "share-par" : outcome === "won" ? over : "share-lost";
  const marks = now.found || !puzzle.hidden ? verdicts(now) : [];
  const tally = data.mark_order
    .filter((verdict) => marks.includes(verdict))
    .map((verdict) =>
      say(`mark-${verdict}`, { count: marks.filter((each) => each === verdict).length }),
    );
  const result = say(key, { heading, count: now.spent - puzzle.par, attempt });
  return [result, tally.join(say("comma")), link].filter(Boolean).join("\n");
}

export function onward({ address, game, set }, newUrl) {
  const link = (label, url, id = "next") => ({
    next_id: id,
    next_url: url,
    next_label: say(`next-${label}`),
  });
  if (set) return link("set", `${data.routes.sets}${encodeURIComponent(set)}/`); // Only the server reads it.
  const stage = data.voyage.indexOf(address);
  if (stage < 0) return link(game === "classic" ? "classic" : "new", newUrl, "new-puzzle");
  const following = data.voyage[stage + 1];
  return following
    ? link("stage", `${data.routes.home}${following}/`)
    : link("voyage", data.routes.voyage);
}

/** The device knows no streak, so it gives only the time until the next daily. */
export function dailyNews() {
  const left = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60000);
  return say("daily-next", { hours: Math.floor(left / 60), minutes: left % 60 });
}

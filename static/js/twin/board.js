// The twin of game/display/board.py.
import { data, say } from "./data.js";
import { onward, shareText } from "./endings.js";
import { describeHelp } from "./help.js";
import { Narration, cycle } from "./narration.js";
import { ferrySeats, flag, noticeHeading, pairRows, ruleRows, specialFacts } from "./notice.js";
import { OPPOSITE } from "./rules.js";
import { describeScene } from "./scene.js";

export function describe(named, now, event, origin) {
  const words = new Narration(named, now);
  const atFault = words.calm ? [] : [...words.faults, ...now.stranded];
  return {
    ...heading(named),
    ...counters(words),
    ...notice(named, now, atFault),
    ...describeScene(named, now, event, atFault),
    ...news(words, event),
    ...describeHelp(named, now, event?.kind),
    ...ending(words, origin),
  };
}

/** The game whose rules page explains this puzzle. */
function rulesGame(named) {
  const { party } = named.puzzle;
  if (!party) return named.game;
  return party.island || party.starts_far ? "shores" : "company";
}

function heading(named) {
  return {
    title: named.title,
    subtitle: named.subtitle,
    url: named.url,
    rules_url: data.rules_urls[rulesGame(named)] ?? data.rules_urls[""],
    review_url: data.routes.review + named.path,
    practice: "",
  };
}

function counters({ now, puzzle, shortest }) {
  const count = now.trips.length;
  const counted = puzzle.budget !== null;
  return {
    crossings: String(count),
    crossings_label: say("crossings-label", { count }),
    budget: counted ? String(puzzle.budget) : "",
    shortest: counted ? shortest : "",
    par: counted ? "" : String(puzzle.par),
    par_label: say(puzzle.timed ? "par-label-minutes" : "par-label"),
    minutes: puzzle.timed ? String(now.spent) : "",
    tidal: flag(puzzle.tidal),
    tide: tide(now),
  };
}

/** Where the ferry will lie after this many more crossings. */
function sideAhead({ puzzle, position }, ahead) {
  if (puzzle.river.island) return "any";
  return ahead % 2 ? OPPOSITE[position.ferry] : position.ferry;
}

function tide(now) {
  return cycle(now).map((count, ahead) => {
    const side = sideAhead(now, ahead);
    return {
      side,
      seats: String(count),
      current: ahead ? "false" : "step",
      spoken: say("tide-step", { side, count, ahead }),
    };
  });
}

function notice(named, now, atFault) {
  return {
    notice: noticeHeading(named),
    pairs: pairRows(named, now, atFault),
    rules: ruleRows(named, atFault),
    ferry_seats: ferrySeats(named),
    ferry_facts: specialFacts(named),
    withheld: flag(named.puzzle.hidden && !now.found),
  };
}

function news(words, event) {
  const kind = event?.kind ?? "";
  const asking = data.questions[kind] ?? "";
  return {
    opening: flag(words.calm),
    warning: words.presentWarning,
    calm: words.allClear,
    dead_end: words.now.deadEnd ? say("dead-end") : "",
    guide: words.guide,
    position: words.position,
    event: kind,
    refused: flag(event?.pairs?.length && kind !== "turned-back"),
    focus: (data.focus[kind] ?? "").replace("scene", `item-${words.puzzle.items[0]}`),
    said: event ? words.said(event) : "",
    standing: words.standing(kind),
    asking,
    question: asking && say(kind),
    confirm: asking && say(`confirm-${asking}`),
  };
}

function ending({ named, now, craft, headline, result }, origin) {
  const won = now.outcome === "won";
  const newUrl = data.new_urls[named.level ?? named.game];
  const next = onward(named, newUrl);
  const leadsToNew = won && next.next_id === "new-puzzle";
  return {
    ...next,
    new_url: newUrl,
    playing: flag(!now.outcome),
    won: flag(won),
    at_par: flag(now.atPar),
    unwon: flag(!won),
    lost: flag(now.outcome && !won),
    offers_new: flag(now.outcome && !leadsToNew),
    reviewable: flag(now.deadEnd),
    clear: say("clear-button", { craft }),
    clear_name: say("clear-button-name", { craft }),
    restart: say(now.outcome ? "restart-over" : "restart"),
    outcome: now.outcome ?? "",
    headline,
    result,
    spoiler: flag(now.outcome && named.puzzle.hidden && !now.found),
    share: shareText(named, now, origin + named.url),
  };
}

// Play on the device: the twin takes the server's part, and rounds wait in local storage.
import { listen } from "./input.js";
import { staysAboard } from "./options.js";
import { fill } from "./stencil.js";
import { localTime, noteShown, noteStreak, noteWin, read, recall, today, write } from "./store.js";
import { act } from "./twin/actions.js";
import { describe } from "./twin/board.js";
import { data, say } from "./twin/data.js";
import { challengeVerdict, dailyNews, isSailing, streakOf } from "./twin/endings.js";
import { describeTrail } from "./twin/help.js";
import { stageTale, streakCaveat } from "./twin/named.js";
import { craftOf } from "./twin/notice.js";
import { Round } from "./twin/rounds.js";
import { stayAboard } from "./twin/staying.js";
import { anyPending, reachable, retrying, uploadPending } from "./upload.js";

const byId = (id) => document.getElementById(id);

let named; // The puzzle on show.
let round;
let seen; // The stored round, as text, when this tab last read or wrote it.

const stored = () => read(named.address)?.rounds.at(-1);
const storedText = () => JSON.stringify(stored());
const position = () => JSON.stringify([round.trips, round.load, round.outcome]);

/** Take up the stored round. Returns an event if it cannot be read. */
function load() {
  seen = storedText();
  round = new Round(named.puzzle);
  try {
    if (stored()) round = Round.restore(named.puzzle, stored());
    return null;
  } catch {
    return { kind: "damaged" };
  }
}

/** When this round began or, if it is yet to begin, would begin with a press now. */
function beginning() {
  if (stored()?.began) return stored().began;
  const { day, attempt, at } = recall("shown") ?? {};
  const justShown = day === named.day && attempt === round.attempt && Date.now() - at <= data.grace;
  return localTime(justShown ? new Date(at) : new Date());
}

/** The rounds before `after` that the server has yet to see. */
function earlierRounds(after) {
  const entry = read(named.address);
  const earlier = entry?.pending ? entry.rounds.slice(0, -1) : [];
  if (after.attempt !== round.attempt && stored()) earlier.push(stored());
  return earlier;
}

/** This board's address, less a link's language, which was for one visit. */
function ownUrl() {
  const url = new URL(location.href);
  url.searchParams.delete("lang");
  return url.pathname + url.search;
}

/** Go on to the round that an action has left. Returns whether the browser stored it. */
function keep(after, event) {
  const restarted = event.kind === "restarted";
  const leavesFinished = restarted && Boolean(round.outcome || round.deadEnd);
  const save = {
    ...after.asData(),
    began: restarted ? null : beginning(),
    follows_finish: Boolean(stored()?.follows_finish) || leavesFinished,
  };
  const unfinished = !after.untouched && !after.outcome;
  const kept = write(named.address, {
    rounds: [...earlierRounds(after), save],
    pending: true,
    news: null,
    level: named.level,
    seed: named.seed,
    carryOn: unfinished ? { url: ownUrl() } : null,
  });
  round = after;
  seen = storedText();
  return kept;
}

/** What the review needs to show a friend's route, and to lead back to the same list. */
function reviewQuery() {
  const query = new URLSearchParams();
  if (named.set) query.set("set", named.set);
  if (named.via) query.set("via", named.via);
  if (named.challenge) query.set("beat", named.challenge.token);
  return String(query) && `?${query}`;
}

/** Note what the player is about to see: a win, or a round that is yet to begin. */
function noteSeen() {
  const began = stored()?.began;
  if (!began) noteShown(named.day, round.attempt);
  if (round.outcome !== "won") return;
  noteWin(named.address, round.atPar);
  if (named.day && began?.startsWith(named.day)) noteStreak(named.day, 1);
}

function streakNews() {
  if (!named.day || round.outcome !== "won") return "";
  return dailyNews(streakOf(recall("won-days") ?? [], today()));
}

/** The play form for the present round. */
function painted(event) {
  noteSeen();
  const board = describe(named, round, event, location.origin);
  const opening = round.untouched && !event && !named.guided && !named.set;
  if (opening && isSailing(named)) board.calm = stageTale(named.address);
  return fill(byId("stencil"), {
    ...board,
    ...describeTrail(named, round),
    revision: "0",
    save: JSON.stringify(round.asData()),
    off_day: streakCaveat(named, beginning(), today()),
    daily_news: streakNews(),
    streak: "", // These two are for online.js.
    streak_end: "",
    challenge_news:
      named.challenge && round.outcome ? challengeVerdict(named.challenge, round) : "",
    review_url: board.review_url + reviewQuery(),
    earlier_review: stored()?.follows_finish && !round.outcome ? "yes" : "",
  });
}

function show(event) {
  const next = painted(event);
  byId("status").replaceChildren(...next.querySelector("#status").childNodes);
  for (const id of ["board", "controls", "sharing", "trail"]) {
    Idiomorph.morph(byId(id), next.querySelector(`#${id}`));
  }
}

/** Take up what an upload or another tab has stored. Returns whether the position is the same. */
function catchUp() {
  if (seen === storedText()) return true;
  const before = position();
  const damage = load();
  // The news stays for the next online page, which may have left the server before the upload.
  const news = read(named.address)?.news;
  const same = !damage && position() === before;
  if (!same || news === "upload-conflict") show(damage ?? { kind: news ?? "outdated" });
  return same;
}

/** Show a puzzle and take its presses. Unless the device was `chosen`, keep trying the server. */
export function play(puzzle, chosen) {
  function perform(action) {
    if (!catchUp()) return false;
    let [after, event] = act(round, action);
    if (staysAboard()) [after, event] = stayAboard(after, event);
    if (after !== round) {
      byId("not-stored").hidden = keep(after, event);
      if (!chosen) handIn();
    }
    show(event);
    return true;
  }

  const handIn = retrying(async () => {
    const back = await (anyPending() ? uploadPending() : reachable());
    byId("by-need").hidden = back;
    byId("back").hidden = !back;
    if (back) await enqueue(async () => catchUp());
    return back;
  });

  named = puzzle;
  byId("stay-aboard").textContent = say("stay-aboard-button", { craft: craftOf(named) });
  byId("table").replaceChildren(painted(load()));
  const enqueue = listen(byId("play"), perform);
  if (!chosen) handIn();
}

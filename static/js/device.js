// Play on the device: the twin takes the server's part, and rounds wait in local storage.
import { announce, listen, placeFocus } from "./input.js";
import { fill } from "./stencil.js";
import {
  deviceChosen,
  localTime,
  noteShown,
  noteWin,
  read,
  recall,
  routes,
  today,
  write,
} from "./store.js";
import { defineSymbols } from "./symbols.js";
import { act } from "./twin/actions.js";
import { describe } from "./twin/board.js";
import { data, say, useData } from "./twin/data.js";
import { dailyNews } from "./twin/endings.js";
import { decoded, meant } from "./twin/pasting.js";
import { Round } from "./twin/rounds.js";
import { canonical, tidy } from "./twin/seeds.js";
import { daily, dealt, given, streakCaveat } from "./twin/named.js";
import { anyPending, reachable, retrying, uploadPending } from "./upload.js";

const byId = (id) => document.getElementById(id);
const pick = (words) => words[Math.floor(Math.random() * words.length)];

/** The address asked for, in the path or in the seed box. */
function wanted() {
  if (location.pathname !== routes.go) return decoded(location.pathname.slice(routes.home.length));
  const query = new URLSearchParams(location.search);
  return meant(query.get("seed") ?? "", query.get("level") || "cross");
}

/** A daily's level and seed, if the device has them. */
function keptDaily(day) {
  const { level, seed } = read(`daily/${day}`) ?? {};
  return level ? [level, seed] : recall("dailies")?.[day];
}

/** The puzzle at an address, or null if only the server can give it. */
async function resolve(address) {
  const [section, ...rest] = address.split("/");
  if (section === "classic" || section === "workshop") {
    const name = tidy(rest.join("/"));
    const kept = section === "workshop" ? read(`workshop/${name}`)?.puzzle : data.classics[name];
    return kept?.puzzle ? given(kept) : null;
  }
  if (section === "daily") {
    const day = tidy(rest.join("/")) || today();
    return /^\d/.test(day) && keptDaily(day) ? daily(day, ...keptDaily(day)) : null;
  }
  if (!Object.values(data.levels).some((level) => level.game === section)) return null;
  const key =
    section in data.levels ? section : `${section}/${rest.shift()?.toLowerCase() || "easy"}`;
  if (!(key in data.levels)) throw new Error(say("no-difficulty"));
  const fresh = `${pick(data.adjectives)}-${pick(data.animals)}-${10 + Math.floor(Math.random() * 90)}`;
  return dealt(key, canonical(rest.join("/") || fresh));
}

function start(named, chosen) {
  const stored = () => read(named.address)?.rounds.at(-1);
  let round;
  let seen; // The stored round as this tab last knew it.
  const storedText = () => JSON.stringify(stored());

  /** Take up the stored round. Returns an event if it cannot be read. */
  function load() {
    seen = storedText();
    try {
      round = stored() ? Round.restore(named.puzzle, stored()) : new Round(named.puzzle);
      return null;
    } catch {
      round = new Round(named.puzzle);
      return { kind: "damaged" };
    }
  }

  /** When this round began or, if it is yet to begin, would begin with a press now. */
  function beginning() {
    const { day, attempt, at } = recall("shown") ?? {};
    const justShown =
      day === named.day && attempt === round.attempt && Date.now() - at <= data.grace;
    return stored()?.began ?? localTime(justShown ? new Date(at) : new Date());
  }

  function keep(after, event) {
    const entry = read(named.address);
    const earlier = entry?.pending ? entry.rounds.slice(0, -1) : [];
    if (after.attempt !== round.attempt && stored()) earlier.push(stored());
    const began = event.kind === "restarted" ? null : beginning();
    const finished = event.kind === "restarted" && Boolean(round.outcome || round.deadEnd);
    const follows_finish = Boolean(stored()?.follows_finish) || finished;
    const rounds = [...earlier, { ...after.asData(), began, follows_finish }];
    round = after;
    const { level, seed } = named;
    const kept = write(named.address, { rounds, pending: true, news: null, level, seed });
    seen = storedText();
    return kept;
  }

  const painted = (event) => {
    if (round.outcome === "won") noteWin(named.address, round.atPar);
    if (!stored()?.began) noteShown(named.day, round.attempt);
    return fill(byId("stencil"), {
      ...describe(named, round, event, location.origin),
      revision: "0",
      save: JSON.stringify(round.asData()),
      off_day: streakCaveat(named, beginning(), today()),
      daily_news: named.day && round.outcome === "won" ? dailyNews() : "",
      earlier_review: stored()?.follows_finish && !round.outcome ? "yes" : "",
    });
  };

  function show(event) {
    const next = painted(event);
    byId("status").replaceChildren(...next.querySelector("#status").childNodes);
    for (const id of ["board", "controls"]) Idiomorph.morph(byId(id), next.querySelector(`#${id}`));
  }

  /** Take up what an upload or another tab has stored. Returns whether the position is the same. */
  function catchUp() {
    if (seen === storedText()) return true;
    const position = () => JSON.stringify([round.trips, round.load, round.outcome]);
    const before = position();
    const damage = load();
    // The news stays for the next online page, which may have left the server before the upload.
    const news = read(named.address)?.news;
    const same = !damage && position() === before;
    if (!same || news === "upload-conflict") show(damage ?? { kind: news ?? "outdated" });
    return same;
  }

  function perform(action) {
    if (!catchUp()) return false;
    const [after, event] = act(round, action);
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

  byId("table").replaceChildren(painted(load()));
  document.title = say("heading", named);
  byId(chosen ? "by-choice" : "by-need").hidden = byId("mode").hidden = false;
  byId("intro").hidden = false;
  byId("intro").lastChild.hash = document.querySelector(".items button").id;
  const enqueue = listen(byId("play"), perform);
  if (!chosen) handIn();
}

function refuse(id, message) {
  byId("table").hidden = true;
  byId(id).hidden = false;
  if (message) byId(id).querySelector(".lede").textContent = message;
}

useData(JSON.parse(byId("data").textContent));
// The round is in storage, so a new release can take over at once.
navigator.serviceWorker?.addEventListener("controllerchange", () => location.reload());
const chosen = await deviceChosen();
try {
  const address = wanted();
  const named = await resolve(address);
  const query = new URLSearchParams(location.pathname === routes.go ? "" : location.search);
  const carryingOn = query.has("offline");
  query.delete("offline");
  if (named) {
    query.delete("online");
    named.guided &&= query.get("guide") !== "off";
    named.set = query.get("set");
    history.replaceState(null, "", `${named.url}?${query}`.replace(/\?$/, "") + location.hash);
    defineSymbols(named);
    start(named, chosen);
    if (carryingOn) {
      placeFocus(document.querySelector(".items button"));
      announce(say("carrying-on"));
      // A live region as new as this one is not yet listened to, so the item gives the news.
      document.activeElement.setAttribute("aria-describedby", "status");
    }
  } else if (chosen && !query.has("online")) {
    query.set("online", "");
    location.replace(`${location.origin}${routes.home}${encodeURI(address)}?${query}`);
  } else {
    byId("kept-daily").hidden = !keptDaily(today());
    refuse("needs-server");
  }
} catch (error) {
  refuse("no-puzzle", error.message);
}

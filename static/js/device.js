// Play on the device: the twin takes the server's part, and rounds wait in local storage.
import { announce, listen } from "./input.js";
import { fill } from "./stencil.js";
import { deviceChosen, localTime, read, write } from "./store.js";
import { act } from "./twin/actions.js";
import { describe } from "./twin/board.js";
import { data, say, useData } from "./twin/data.js";
import { Round } from "./twin/rounds.js";
import { canonical, tidy } from "./twin/seeds.js";
import { daily, dealt, lesson } from "./twin/venues.js";
import { takeNews, uploadPending } from "./upload.js";

const byId = (id) => document.getElementById(id);
const pick = (words) => words[Math.floor(Math.random() * words.length)];

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The address asked for, in the path or in the seed box. */
function wanted() {
  if (location.pathname !== "/go/") return decoded(location.pathname.slice(1));
  const query = new URLSearchParams(location.search);
  const text = query.get("seed") ?? "";
  const link = text.match(data.link)?.[1];
  if (!link && text.includes("://")) throw new Error(say("not-our-link"));
  return link ? decoded(link) : `${query.get("level") || "cross"}/${canonical(text)}`;
}

/** The puzzle at an address, or null if only the server can give it. */
async function resolve(address) {
  const [section, ...rest] = address.split("/");
  if (section === "classic")
    return `${section}/${tidy(rest.join("/"))}` === lesson().address && lesson();
  if (section === "daily") {
    const day = tidy(rest.join("/")) || localTime().slice(0, 10);
    const known = read(`daily/${day}`);
    return known?.level ? daily(day, known.level, known.seed) : null;
  }
  if (!Object.values(data.levels).some((level) => level.game === section)) return null;
  const key =
    section in data.levels ? section : `${section}/${rest.shift()?.toLowerCase() || "easy"}`;
  if (!(key in data.levels)) throw new Error(say("no-difficulty"));
  const fresh = `${pick(data.adjectives)}-${pick(data.animals)}-${10 + Math.floor(Math.random() * 90)}`;
  return dealt(key, canonical(rest.join("/") || fresh));
}

function start(venue, chosen) {
  const stored = () => read(venue.address)?.rounds.at(-1);
  let round;
  let seen; // The stored round as this tab last knew it.
  const storedText = () => JSON.stringify(stored());

  /** Take up the stored round. Returns an event if it cannot be read. */
  function load() {
    seen = storedText();
    try {
      round = stored() ? Round.restore(venue.puzzle, stored()) : new Round(venue.puzzle);
      return null;
    } catch {
      round = new Round(venue.puzzle);
      return { kind: "damaged" };
    }
  }

  function keep(after, event) {
    const entry = read(venue.address);
    const earlier = entry?.pending ? entry.rounds.slice(0, -1) : [];
    if (after.attempt !== round.attempt && stored()) earlier.push(stored());
    const began = event.kind === "restarted" ? null : (stored()?.began ?? localTime());
    const rounds = [...earlier, { ...after.asData(), began }];
    round = after;
    const kept = write(venue.address, { rounds, pending: true });
    seen = storedText();
    return kept;
  }

  const painted = (event) => {
    const board = describe(venue, round, event, location.origin);
    return fill(byId("stencil"), { ...board, revision: "0", save: JSON.stringify(round.asData()) });
  };

  function show(event) {
    const next = painted(event);
    byId("status").replaceChildren(...next.querySelector("#status").childNodes);
    for (const id of ["board", "controls"]) Idiomorph.morph(byId(id), next.querySelector(`#${id}`));
  }

  function perform(action) {
    if (seen !== storedText()) {
      show(load() ?? { kind: "outdated" });
      return false;
    }
    const [after, event] = act(round, action);
    if (after !== round) byId("not-stored").hidden = keep(after, event);
    show(event);
    return true;
  }

  byId("table").replaceChildren(painted(load()));
  document.title = `${venue.title}, ${venue.subtitle}`;
  byId(chosen ? "by-choice" : "by-need").hidden = byId("mode").hidden = false;
  const enqueue = listen(byId("play"), perform);

  async function handIn() {
    await uploadPending();
    const event = takeNews(venue.address);
    if (event) show(load() ?? { kind: event });
    return event !== "upload-conflict";
  }
  if (!chosen) addEventListener("online", () => enqueue(handIn));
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
  const venue = await resolve(address);
  if (venue) {
    const carryingOn = location.search === "?offline";
    history.replaceState(null, "", venue.url);
    start(venue, chosen);
    if (carryingOn) {
      document.querySelector(".items button").focus();
      announce(say("carrying-on"));
    }
  } else if (chosen && location.search !== "?online") {
    location.replace(`${location.origin}/${encodeURI(address)}?online`);
  } else {
    refuse("needs-server");
  }
} catch (error) {
  refuse("no-puzzle", error.message);
}

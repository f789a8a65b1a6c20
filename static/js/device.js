// The shell, which stands in for any page: it plays the address's puzzle, or says why it cannot.
import { play } from "./device-play.js";
import { keptDaily, wantedPuzzle } from "./device-puzzle.js";
import { announce, placeFocus } from "./input.js";
import { deviceChosen, routes, today } from "./store.js";
import { defineSymbols } from "./symbols.js";
import { opened, pasted } from "./twin/challenges.js";
import { say, useData } from "./twin/data.js";
import { challengeTarget } from "./twin/endings.js";
import { patiently, reachable, retrying } from "./upload.js";

const LISTS = ["voyage", "classics"];
const byId = (id) => document.getElementById(id);
const firstItem = () => document.querySelector(".items button");

function reveal(...ids) {
  for (const id of ids) byId(id).hidden = false;
}

function setAddress(path, query) {
  const url = new URL(location.href);
  url.pathname = path;
  url.search = query;
  history.replaceState(history.state, "", url); // The page stood in for may have typing there.
}

/** Show the score to beat, if the address or the link in the seed box holds one. */
function takeChallenge(named, query, fromSeedBox) {
  const typed = new URLSearchParams(location.search).get("seed") ?? "";
  named.challenge = fromSeedBox ? pasted(named, typed) : opened(named, query.get("beat") ?? "");
  if (!named.challenge) return;
  query.set("beat", named.challenge.token);
  byId("challenge").textContent = challengeTarget(named.challenge);
}

function open(named, chosen) {
  const fromSeedBox = location.pathname === routes.go;
  const query = new URLSearchParams(fromSeedBox ? "" : location.search);
  named.guided &&= query.get("guide") !== "off";
  named.set = query.get("set");
  if (named.game === "classic") named.via = LISTS.find((list) => list === query.get("via"));
  takeChallenge(named, query, fromSeedBox);
  query.delete("online");
  setAddress(named.url, query);
  document.title = say("heading", named);
  defineSymbols(named);
  play(named, chosen);
  reveal(named.challenge ? "challenge" : "mode", "intro", chosen ? "by-choice" : "by-need");
  byId("intro").querySelector("a").hash = firstItem().id;
}

function sayCarryingOn() {
  placeFocus(firstItem());
  announce(say("carrying-on"));
  // A live region as new as this one is not yet listened to, so the item gives the news.
  firstItem().setAttribute("aria-describedby", "status");
}

/** Reload if the server will now give this page. Its health alone would not show that. */
async function reloadIfServed() {
  if (!(await reachable())) return false;
  const response = await patiently(location.href, { method: "HEAD" }).catch(() => null);
  if (!response || response.status >= 500) return false;
  location.reload();
  return true;
}

function waitForServer() {
  byId("table").hidden = true;
  byId("kept-daily").hidden = !keptDaily(today());
  reveal("needs-server");
  const standingIn = location.pathname !== byId("needs-server").dataset.shell;
  if (standingIn) retrying(reloadIfServed)();
}

function refuse(reason) {
  byId("table").hidden = true;
  byId("no-puzzle").querySelector(".lede").textContent = reason;
  reveal("no-puzzle");
}

/** The device was chosen, so the server has not been asked. Ask it. */
function fetchFromServer() {
  const url = new URL(location.href);
  url.searchParams.set("online", "");
  location.replace(url);
}

async function start() {
  const chosen = await deviceChosen();
  const query = new URLSearchParams(location.search);
  const carryingOn = query.has("offline");
  query.delete("offline");
  setAddress(location.pathname, query);
  const named = await wantedPuzzle();
  if (named) {
    open(named, chosen);
    if (carryingOn) sayCarryingOn();
  } else if (chosen && !query.has("online")) {
    fetchFromServer();
  } else {
    waitForServer();
  }
}

useData(JSON.parse(byId("data").textContent));
await start().catch((error) => refuse(error.message));

// Online play: each action is a POST, and htmx morphs the server's answer into the page.
import { announcing, listen } from "./input.js";
import { cookie, deviceChosen, read, write } from "./store.js";
import { noteShown, noteStreak, noteUnanswered, noteWin } from "./store.js";
import { patiently, reachable, retrying, takeNews, uploadPending } from "./upload.js";

const OUT_OF_STEP = ["outdated", "erased-elsewhere", "damaged", "cookies"];
const REFRESH_PATIENCE = 2500;
const byId = (id) => document.getElementById(id);
const form = byId("play");
// The action names the tab's language last, for play without a script.
const url = form.getAttribute("action").replace(/[?&]lang=[^&]*$/, "");
const { address, day, level, seed, portable, kept, unreachable } = byId("table").dataset;

htmx.defineExtension("morph", {
  isInlineSwap: (style) => style === "morph",
  handleSwap: (style, target, content) =>
    style === "morph" && Idiomorph.morph(target, content.children),
});

form.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "get") detail.timeout = REFRESH_PATIENCE;
});

let morpherLoading;

/** Resolves to whether Idiomorph is here. A failed fetch is tried again at the next call. */
async function loadMorpher() {
  morpherLoading ??= new Promise((done) => {
    const script = document.createElement("script");
    script.src = byId("table").dataset.morpher;
    script.addEventListener("load", done);
    script.addEventListener("error", done);
    setTimeout(done, htmx.config.timeout);
    document.head.append(script);
  });
  await morpherLoading;
  if (!self.Idiomorph) morpherLoading = null;
  return Boolean(self.Idiomorph);
}

// Nothing is morphed until the player acts, so it is fetched as they reach for the board.
for (const event of ["pointerover", "focusin"]) form.addEventListener(event, loadMorpher);

let lastRequest;
form.addEventListener("htmx:beforeSend", (event) => (lastRequest = event.detail.xhr));

const serverAnswered = () => Boolean(lastRequest?.getResponseHeader("River-Release"));

/** Resolves to whether a board came back, or never if the page is reloading for a new release. */
async function request(method, values) {
  lastRequest = null;
  if (!(await loadMorpher())) return false;
  const token = form.elements.csrfmiddlewaretoken;
  token.value = cookie("csrftoken") ?? token.value; // Another tab may have renewed it.
  const options = { source: form, target: "#board", swap: "morph", values };
  await htmx.ajax(method, url, options).catch(() => {});
  if (!serverAnswered() || lastRequest.status !== 200) return false;
  if (lastRequest.getResponseHeader("HX-Refresh")) return new Promise(() => {});
  byId("lost").hidden = true;
  mirror();
  return true;
}

/** Ask for the board as it stands, with the sentence for this event. */
const refresh = (event) => request("get", { event, csrfmiddlewaretoken: "" });

/** Keep a copy of the round, from which play can go on offline. */
function mirror() {
  if (!portable || read(address)?.pending) return;
  const save = JSON.parse(byId("board").dataset.save);
  const { ending } = byId("scene").dataset;
  const begun = save.trips.length > 0 || save.helped || save.seats.some((item) => item !== null);
  const carryOn = begun && !ending ? { url } : null;
  write(address, { rounds: [save], level, seed, carryOn });
  if (ending === "won") noteWin(address, byId("outcome").dataset.par);
  const { streak, streakEnd } = byId("daily-news")?.dataset ?? {};
  if (streakEnd) noteStreak(streakEnd, Number(streak));
  if (!save.began) noteShown(day, save.attempt);
}

/** The sentence with which the server refused the last request, if it did. */
function refusal() {
  if (!serverAnswered() || lastRequest.status >= 500) return "";
  const plain = lastRequest.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return plain ? lastRequest.responseText : "";
}

/** Say that the move may or may not have been made, and offer the device if it can take over. */
function showLost() {
  const offer = byId("carry-on");
  offer.hidden = !(portable && navigator.serviceWorker?.controller);
  byId("lost").hidden = false;
  byId("status").replaceChildren(unreachable);
  if (!offer.hidden) byId("status").append(` ${offer.dataset.offer}`);
}

/** Resolves to whether the presses that wait behind this one still make sense. */
async function perform(action) {
  // Another tab may have played this puzzle offline, and its moves come first if they can.
  if (read(address)?.pending && byId("waiting").hidden) await handIn();
  if (await tellNews()) return false;
  if (portable) noteUnanswered(address, Number(form.elements.revision.value));
  if (await request("post", { action })) {
    return !OUT_OF_STEP.includes(byId("board").dataset.event);
  }
  if (refusal()) {
    byId("status").replaceChildren(refusal());
    byId("board").dataset.event = "refused";
  } else if (!(await refresh("failed"))) {
    showLost();
    reconnect();
  }
  return false;
}

/** Upload the rounds that wait on the device. Resolves to whether all are settled. */
async function handIn() {
  const settled = await uploadPending();
  byId("waiting").hidden = !read(address)?.pending;
  if (!settled) reconnect();
  return settled;
}

/** Show the round that an upload has left, if one has. Resolves to whether it did. */
async function tellNews() {
  const event = takeNews(address);
  if (event) await announcing(() => refresh(event));
  return Boolean(event);
}

const isLost = () => !byId("lost").hidden;

/** Resolves to whether the page is in step with the server again. */
async function catchUp() {
  if (!(await handIn())) return false;
  if (isLost() && !(await reachable())) return false;
  await enqueue(async () => {
    if (await tellNews()) return false;
    if (!isLost()) return true;
    await announcing(() => refresh("failed"));
    return false;
  });
  return !isLost();
}

function carryOnOffline() {
  const shell = new URL(url, location.href);
  shell.searchParams.set("offline", "");
  shell.hash = "table"; // It keeps a screen reader from reading the new page from its top.
  location.assign(shell);
}

/** Offer "Play on this device" once the device has all that this puzzle needs. */
async function offerDevice() {
  await navigator.serviceWorker.ready;
  if (kept && !read(address)?.puzzle) {
    const response = await patiently(kept);
    if (!response.ok) return;
    write(address, { puzzle: await response.json() });
  }
  // A puzzle that the device did not know was fetched with ?online. Now it knows.
  const fetched = new URLSearchParams(location.search).has("online");
  if (fetched && read(address) && (await deviceChosen())) location.replace(url);
  byId("on-device").hidden = false;
}

const enqueue = listen(form, perform);
const reconnect = retrying(catchUp);
if (!read(address)?.news) mirror();
reconnect();
addEventListener("online", reconnect);
byId("carry-on").addEventListener("click", carryOnOffline);
if (portable && navigator.serviceWorker) offerDevice().catch(() => {});

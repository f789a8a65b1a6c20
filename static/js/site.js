// What every page does: report the time zone, keep the offline copy, and hand in offline rounds.
import "./unwrap.js";
import "./language.js";
import { chooseDevice, cookie, deviceChosen, note, recall } from "./store.js";
import { routes, setCookie, today } from "./store.js";
import { anyPending, patiently, retrying, uploadPending } from "./upload.js";

const YEAR = 365 * 24 * 3600;
const EARLIEST_CLOCK = 14 * 3600 * 1000; // How far ahead of UTC a date first begins.
const INSTALL_PAUSES = [1, 2, 4, 8, 16, 32, 64]; // Seconds. After these, the next page tries.

const isCached = Boolean(document.body.dataset.cached); // Whether the worker gave this page.
const one = (selector) => document.querySelector(selector);
const pause = (seconds) => new Promise((done) => setTimeout(done, seconds * 1000));

/** Tell the server the player's clock, and ask for this page again if it took the wrong date. */
function reportClock() {
  const reported = () => `${cookie("zone")} ${cookie("offset")}`;
  const before = reported();
  setCookie("zone", Intl.DateTimeFormat().resolvedOptions().timeZone ?? "", YEAR);
  setCookie("offset", -new Date().getTimezoneOffset(), YEAR);
  const guessed = cookie("guessed-day"); // The day that /daily/ led to.
  setCookie("guessed-day", "", 0);
  const assumed = document.body.dataset.today;
  if (!assumed || assumed === today()) return;
  if (guessed && guessed === one("#table")?.dataset.day) location.replace(`${routes.daily}?again`);
  else if (reported() !== before) location.reload();
}

/** Keep every daily that has begun anywhere, which by the evening includes tomorrow's. */
async function keepDailies() {
  const newest = new Date(Date.now() + EARLIEST_CLOCK).toISOString().slice(0, 10);
  if (recall("dailies")?.[newest] || one("#erased") || (await deviceChosen())) return;
  const response = await patiently(routes.dailies);
  if (response.ok) note("dailies", await response.json());
}

/** Resolves to whether the service worker is installed. */
async function install() {
  const { installing } = await navigator.serviceWorker.register(routes.worker);
  if (!installing) return true;
  await new Promise((done) => installing.addEventListener("statechange", done));
  return installing.state !== "redundant";
}

async function keepOfflineCopy() {
  if (!navigator.serviceWorker) return;
  for (const seconds of INSTALL_PAUSES) {
    if (await install().catch(() => false)) return;
    await pause(seconds * (1 + Math.random())); // A class that failed together must not retry so.
  }
}

/** Treat an answer that is not our server's, such as a Wi-Fi sign-in page, as no answer. */
function ignoreStrangers() {
  const fromStranger = ({ detail: { xhr } }) =>
    xhr.status < 500 && !xhr.getResponseHeader("River-Release");
  addEventListener("htmx:beforeOnLoad", (event) => {
    if (fromStranger(event)) event.preventDefault();
  });
  const reportAsUnsent = (event) => {
    if (!fromStranger(event)) return;
    event.stopPropagation();
    htmx.trigger(event.target, "htmx:sendError", event.detail);
  };
  addEventListener("htmx:afterOnLoad", reportAsUnsent, { capture: true });
}

/** What one tab has erased, no other may go on showing, nor a page that Back brings back. */
function forgetErased() {
  const reloadIfPersonal = () => {
    if (one("#table, [data-results]")) location.reload();
  };
  new BroadcastChannel("erased").addEventListener("message", reloadIfPersonal);
  addEventListener("pageshow", (event) => {
    if (event.persisted) reloadIfPersonal();
  });
}

/** Whether the page before finished an upload while this one was on its way. It is told once. */
function overtakenByUpload() {
  const overtaken = recall("uploaded") >= Math.floor(performance.timeOrigin);
  if (overtaken) note("uploaded", null);
  return overtaken;
}

/** Play pages upload for themselves. A page that shows the player's results reloads with them. */
async function handIn() {
  const showsResults = Boolean(one("[data-results]"));
  if (showsResults && overtakenByUpload()) location.reload();
  if (!anyPending() || one("#table")) return true;
  if (!showsResults && (await deviceChosen())) return true;
  const settled = await uploadPending();
  if (showsResults && settled) location.reload();
  one("#waiting")?.toggleAttribute("hidden", settled);
  return settled;
}

one("[data-print]")?.addEventListener("click", () => print());
for (const button of document.querySelectorAll("[data-device]")) {
  button.addEventListener("click", async () => {
    await chooseDevice(button.dataset.device === "on");
    const query = new URLSearchParams(location.search); // It may hold a set or a challenge.
    query.delete("online");
    location.replace(location.pathname + (String(query) && `?${query}`));
  });
}

reportClock();
ignoreStrangers();
forgetErased();

const keepHandingIn = retrying(handIn);
keepHandingIn();
addEventListener("online", keepHandingIn);

if (!isCached) addEventListener("load", keepOfflineCopy);
for (const event of ["load", "online", "visibilitychange"]) {
  addEventListener(event, () => keepDailies().catch(() => {}));
}

// upload.js has met another release. A cached page must wait for that release's worker.
addEventListener("outdated", async () => {
  if (isCached) {
    const registration = await navigator.serviceWorker.getRegistration();
    registration?.update().catch(() => {});
  } else if (one("#table, [data-results]")) {
    location.reload();
  }
});
if (isCached) {
  navigator.serviceWorker?.addEventListener("controllerchange", () => location.reload());
}

// What every page does: report the time zone, keep the offline copy, and hand in offline rounds.
import "./unwrap.js";
import "./language.js";
import { keepCopy, keepDailies } from "./offline-copy.js";
import { reopen } from "./reopen.js";
import { chooseDevice, cookie, deviceChosen, note, recall } from "./store.js";
import { routes, setCookie, today } from "./store.js";
import { anyPending, retrying, uploadPending } from "./upload.js";

const isCached = Boolean(document.body.dataset.cached); // Whether the worker gave this page.
const one = (selector) => document.querySelector(selector);

/** Tell the server the player's clock, and ask for this page again if it took the wrong date. */
function reportClock() {
  const reported = () => `${cookie("zone")} ${cookie("offset")}`;
  const before = reported();
  setCookie("zone", Intl.DateTimeFormat().resolvedOptions().timeZone ?? "");
  setCookie("offset", -new Date().getTimezoneOffset());
  const guessed = cookie("guessed-day"); // The day that /daily/ led to.
  setCookie("guessed-day", "", 0);
  const assumed = document.body.dataset.today;
  if (!assumed || assumed === today()) return;
  if (guessed && guessed === one("#table")?.dataset.day) location.replace(`${routes.daily}?again`);
  else if (reported() !== before) location.reload();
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

/** Begin or end "Play on this device". */
async function switchDevice(chosen) {
  await chooseDevice(chosen);
  const url = new URL(location.href); // Its query may hold a set or a challenge.
  url.searchParams.delete("online");
  url.hash = "";
  await reopen(() => location.replace(url));
}

one("[data-print]")?.addEventListener("click", () => print());
for (const button of document.querySelectorAll("[data-device]")) {
  button.addEventListener("click", () => switchDevice(button.dataset.device === "on"));
}

reportClock();
ignoreStrangers();
forgetErased();

const keepHandingIn = retrying(handIn);
keepHandingIn();
addEventListener("online", keepHandingIn);

for (const event of ["load", "online"]) addEventListener(event, keepCopy);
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

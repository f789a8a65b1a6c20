// What every page does: report the time zone, keep the offline copy, and hand in offline rounds.
import "./unwrap.js";
import { chooseDevice, cookie, deviceChosen, note, recall, routes, today } from "./store.js";
import { anyPending, patiently, retrying, uploadPending } from "./upload.js";

const one = (selector) => document.querySelector(selector);

/** Tell the server the player's clock, and ask for this page again if it took the wrong date. */
function reportClock() {
  const reported = () => `${cookie("zone")} ${cookie("offset")}`;
  const before = reported();
  const sameSite = cookie("framed") ? "none; secure; partitioned" : "lax";
  const scope = `path=${routes.home}; samesite=${sameSite}`;
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  for (const value of [`zone=${zone}`, `offset=${-new Date().getTimezoneOffset()}`]) {
    document.cookie = `${value}; ${scope}; max-age=31536000`;
  }
  const guessed = cookie("guessed-day"); // The day that /daily/ led to.
  document.cookie = `guessed-day=; ${scope}; max-age=0`;
  const assumed = document.body.dataset.today;
  if (!assumed || assumed === today()) return;
  if (guessed && guessed === one("#table")?.dataset.day) location.replace(`${routes.daily}?again`);
  else if (reported() !== before) location.reload();
}

async function keepDaily() {
  if (recall("dailies")?.[today()] || one("#erased") || (await deviceChosen())) return;
  const response = await patiently(routes.dailies);
  if (response.ok) note("dailies", await response.json());
}

// What one tab has erased, no other may go on showing, nor a page that Back brings back.
const erasures = new BroadcastChannel("erased");
const reloadIfPersonal = () => one("#table, [data-results]") && location.reload();
erasures.addEventListener("message", reloadIfPersonal);
addEventListener("pageshow", (event) => event.persisted && reloadIfPersonal());

one("[data-print]")?.addEventListener("click", () => print());

for (const button of document.querySelectorAll("[data-device]")) {
  button.addEventListener("click", async () => {
    await chooseDevice(button.dataset.device === "on");
    location.replace(location.pathname);
  });
}

// Play pages upload for themselves. A page that shows the player's results reloads with them.
const showsResults = one("[data-results]");
const handIn = retrying(async () => {
  if (!anyPending() || one("#table") || (!showsResults && (await deviceChosen()))) return true;
  const settled = await uploadPending();
  if (showsResults && settled) location.reload();
  one("#waiting")?.toggleAttribute("hidden", settled);
  return settled;
});

reportClock();
handIn();
addEventListener("online", handIn);
addEventListener("load", () => {
  navigator.serviceWorker?.register(routes.worker).catch(() => {});
  keepDaily().catch(() => {});
});

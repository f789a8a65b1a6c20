// Keeps what offline play needs: the service worker, in the player's language, and the dailies.
import { cookie, deviceChosen, note, recall, routes, SITE } from "./store.js";
import { patiently } from "./upload.js";

const EARLIEST_CLOCK = 14 * 3600 * 1000; // How far ahead of UTC a date first begins.
const INSTALL_PAUSES = [1, 2, 4, 8, 16, 32, 64]; // Seconds. After these, the next page tries.
const { cached, language, release } = document.body.dataset;

export const pause = (seconds) => new Promise((done) => setTimeout(done, seconds * 1000));
const wantedLanguage = () => cookie("visit-language") ?? cookie("language") ?? language;

/** Wait for any worker that is on its way in. Resolves to false if it fails. */
async function arrival({ installing, waiting }) {
  const worker = installing ?? waiting;
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") return false;
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  }
  return true;
}

/** Resolves to whether the worker is installed. Its text names its release and its language. */
export async function installCopy() {
  try {
    const registration = await navigator.serviceWorker.register(routes.worker);
    if (!(await arrival(registration))) return false;
    if (await caches.has(`${SITE}release-${release}-${wantedLanguage()}`)) return true;
    await registration.update();
    return await arrival(registration);
  } catch {
    return false;
  }
}

export async function keepCopy() {
  const isTheCopy = cached && wantedLanguage() === language;
  if (isTheCopy || !navigator.serviceWorker) return;
  for (const seconds of INSTALL_PAUSES) {
    if (await installCopy()) return;
    await pause(seconds * (1 + Math.random())); // A class that failed together must not retry so.
  }
}

/** Keep every daily that has begun anywhere, which by the evening includes tomorrow's. */
export async function keepDailies() {
  const newest = new Date(Date.now() + EARLIEST_CLOCK).toISOString().slice(0, 10);
  const justErased = document.getElementById("erased");
  if (recall("dailies")?.[newest] || justErased || (await deviceChosen())) return;
  const response = await patiently(routes.dailies);
  if (response.ok) note("dailies", await response.json());
}

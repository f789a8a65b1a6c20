// The service worker. The server puts PLAN before this text (game/offline/worker.py).
// It caches only the pack (game/offline/pack.py), in which nothing is any player's.

const SITE = PLAN.home === "/" ? "" : PLAN.home; // Sites under one host share its caches.
const RELEASES = `${SITE}release-`;
const CACHE = `${RELEASES}${PLAN.release}-${PLAN.language}`;
const CHOICES = `${SITE}choices`; // Holds the two notes below, as empty responses.
const ON_DEVICE = `${PLAN.home}on-device`;
const HUNG = `${PLAN.home}server-hung`;
const PATIENCE = 6000;
const BRIEF_PATIENCE = 1000; // For a server that hung the last time.

const releaseOf = (response) => response.headers.get("River-Release");
const cached = (path) => caches.match(path, { cacheName: CACHE });
const noted = async (note) => Boolean(await caches.match(note, { cacheName: CHOICES }));
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

async function fillCache() {
  const pack = await fetch(PLAN.pack, {
    cache: "no-store",
    headers: { "River-Language": PLAN.language }, // The player may have changed it meanwhile.
  });
  if (!pack.ok || releaseOf(pack) !== PLAN.release) throw new Error("That is not our pack.");
  const entries = await pack.json();
  const cache = await caches.open(CACHE);
  const headers = new Headers(pack.headers); // Cached pages need the same security headers.
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  for (const [path, { type, text }] of Object.entries(entries)) {
    headers.set("Content-Type", type);
    await cache.put(path, new Response(text, { headers }));
  }
}

/** If this fails, site.js tries again. */
async function install() {
  await fillCache();
  await skipWaiting();
}

async function deleteReleases({ except } = {}) {
  for (const name of await caches.keys()) {
    if (name.startsWith(RELEASES) && name !== except) await caches.delete(name);
  }
}

async function activate() {
  await deleteReleases({ except: CACHE });
  await clients.claim();
}

/**
 * Ask for this script, to learn who has our address. Resolves to
 * - "successor" for a program that has no such file, and then this worker removes itself;
 * - "stranger" for one that answers anything, as a Wi-Fi sign-in page does;
 * - null for our own server, for a proxy that cannot reach it, or for nobody.
 */
async function findOccupant() {
  const options = { cache: "no-store", signal: AbortSignal.timeout(PATIENCE) };
  const response = await fetch(location.href, options).catch(() => null);
  if (!response || releaseOf(response) || response.status >= 500) return null;
  if (![404, 410].includes(response.status)) return "stranger";
  await registration.unregister();
  await deleteReleases();
  await caches.delete(CHOICES);
  return "successor";
}

/** The network's answer. Notes whether one came in time, even if the page has stopped waiting. */
async function ask(request) {
  const choices = await caches.open(CHOICES);
  const control = new AbortController();
  const giveUp = () => choices.put(HUNG, new Response()).finally(() => control.abort());
  const timer = setTimeout(giveUp, PATIENCE);
  // Any option resets the referrer, which tells "New puzzle" what is on screen.
  const options = { signal: control.signal, referrer: request.referrer };
  const response = await fetch(request, options).finally(() => clearTimeout(timer));
  await choices.delete(HUNG);
  return response;
}

/** An answer, or null if it fails or is not worth waiting for. */
async function inTime(answer) {
  const contenders = [answer.catch(() => null)];
  if (await noted(HUNG)) contenders.push(pause(BRIEF_PATIENCE).then(() => null));
  return Promise.race(contenders);
}

/** What the device can do with a path: show its "copy", "play" it in the shell, or "nothing". */
function offlineUse(path) {
  if (PLAN.pages.includes(path)) return "copy";
  const [section] = path.slice(PLAN.home.length).split("/");
  return PLAN.playable.includes(section) ? "play" : "nothing";
}

async function wantsDevice({ searchParams }) {
  if (searchParams.has("online") || searchParams.has("language")) return false;
  const linksToAnother = (searchParams.get("lang") ?? PLAN.language) !== PLAN.language;
  if (linksToAnother && !searchParams.has("offline")) return false;
  return searchParams.has("offline") || noted(ON_DEVICE);
}

/** Whether the player is better off with the network's answer than with the device's. */
async function worthShowing(response, use) {
  if (response.type === "opaqueredirect") return true;
  if (releaseOf(response)) {
    // A page that needs the server keeps the server's own explanation of a 500.
    return response.status < 500 || (response.status === 500 && use === "nothing");
  }
  const occupant = await findOccupant();
  if (occupant === "successor") return true;
  // A puzzle plays on behind a sign-in page. Any other address shows whoever is there.
  return use !== "play" && (occupant === "stranger" || response.status < 500);
}

async function page(event) {
  const url = new URL(event.request.url);
  const use = offlineUse(url.pathname);
  const standIn = () => cached(use === "copy" ? url.pathname : PLAN.shell);
  if (use !== "nothing" && (await wantsDevice(url))) {
    event.waitUntil(findOccupant());
    return (await standIn()) ?? fetch(event.request);
  }
  const answer = ask(event.request);
  event.waitUntil(answer.catch(() => {}));
  const response = await inTime(answer);
  const ours = response && releaseOf(response) === PLAN.release;
  // A browser may bring back a worker that removed itself, without installing it again.
  if (ours && !(await cached(PLAN.shell))) event.waitUntil(fillCache());
  if (response && (await worthShowing(response, use))) return response;
  return (await standIn()) ?? answer;
}

async function file(request, path) {
  // The manifest has words, and the player's language may be newer than this copy.
  if (path === PLAN.manifest) return fetch(request).catch(() => cached(path));
  return (await cached(path)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || pathname.startsWith(PLAN.admin)) return;
  if (request.mode === "navigate") event.respondWith(page(event));
  else if (PLAN.files.includes(pathname)) event.respondWith(file(request, pathname));
});

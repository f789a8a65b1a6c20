// The service worker. The server puts PLAN before this text (game/offline/worker.py).
// It caches only what PLAN lists, fetched without cookies, so nothing cached is any player's.

const SITE = PLAN.home === "/" ? "" : PLAN.home; // Sites under one host share its caches.
const CACHE = `${SITE}release-${PLAN.release}`;
const PATIENCE = 6000;
const BRIEF_PATIENCE = 1000; // For a server that hung the last time.
const HUNG = `${PLAN.home}server-hung`;

async function install() {
  const pages = [PLAN.shell, ...PLAN.pages].map(
    (url) => new Request(url, { credentials: "omit", cache: "reload" }),
  );
  const files = PLAN.files.map((url) => new Request(url, { credentials: "omit" }));
  await (await caches.open(CACHE)).addAll([...pages, ...files]);
  await skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${SITE}release-`) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

const cached = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

/** The server's answer. Notes whether one came in time, even if the page has stopped waiting. */
async function ask(request) {
  const choices = await caches.open(`${SITE}choices`);
  const control = new AbortController();
  const giveUp = () => choices.put(HUNG, new Response()).finally(() => control.abort());
  const timer = setTimeout(giveUp, PATIENCE);
  // Any option resets the referrer, which tells "New puzzle" what is on screen.
  const options = { signal: control.signal, referrer: request.referrer };
  const response = await fetch(request, options).finally(() => clearTimeout(timer));
  await choices.delete(HUNG);
  return response;
}

async function page(event) {
  const { request } = event;
  const { pathname, searchParams } = new URL(request.url);
  const copy = PLAN.pages.includes(pathname);
  const standIn = () => cached(copy ? pathname : PLAN.shell);
  const worksOffline =
    copy || PLAN.playable.includes(pathname.slice(PLAN.home.length).split("/")[0]);
  if (worksOffline && !searchParams.has("online")) {
    const wanted = searchParams.has("offline") || (await caches.match(`${PLAN.home}on-device`));
    if (wanted) return (await standIn()) ?? fetch(request);
  }
  const answer = ask(request);
  event.waitUntil(answer.catch(() => {}));
  const hung = await caches.match(HUNG);
  const tooSlow = new Promise((done) => hung && setTimeout(done, BRIEF_PATIENCE));
  const response = await Promise.race([answer, tooSlow]).catch(() => null);
  // A page that needs the server keeps the server's own explanation of a 500.
  const failed = !response || response.status > 500 || (worksOffline && response.status === 500);
  return (failed && (await standIn())) || answer;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || pathname.startsWith(PLAN.admin)) return;
  if (request.mode === "navigate") {
    event.respondWith(page(event));
  } else if (PLAN.files.includes(pathname)) {
    event.respondWith(cached(pathname).then((copy) => copy ?? fetch(request)));
  }
});

// The service worker. The server puts PLAN before this text: { release, shell, pages, files }.
// It caches only what PLAN lists, fetched without cookies, so nothing cached is any player's.

const CACHE = `release-${PLAN.release}`;
const PLAYABLE = /^\/(cross|reckoning|deep|classic|daily|go)(\/|$)/;
const PATIENCE = 6000;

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
    if (name.startsWith("release-") && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

const cached = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

async function page(request) {
  const { pathname, search } = new URL(request.url);
  const copy = PLAN.pages.includes(pathname);
  const standIn = async () => (await cached(copy ? pathname : PLAN.shell)) ?? fetch(request);
  const worksOffline = copy || PLAYABLE.test(pathname);
  if (worksOffline && search !== "?online") {
    if (search === "?offline" || (await caches.match("/on-device"))) return standIn();
  }
  const tooSlow = new Promise((_, reject) => worksOffline && setTimeout(reject, PATIENCE));
  try {
    const response = await Promise.race([fetch(request), tooSlow]);
    return [502, 504].includes(response.status) ? standIn() : response;
  } catch {
    return standIn();
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    event.respondWith(page(request));
  } else if (PLAN.files.includes(pathname)) {
    event.respondWith(cached(pathname).then((copy) => copy ?? fetch(request)));
  }
});

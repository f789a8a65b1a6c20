// Hands rounds played on the device to the server, which replays them.
import { cookie, entries, heededErasure, note, read, routes, write } from "./store.js";

const AT_ONCE = 20; // The most that game/players/uploads.py takes.
const TIMEOUT = 8000;
const FIRST_PAUSE = 1000;
const LONGEST_PAUSE = 10000;

/**
 * Our server's answer. Rejects if none comes in time, or someone else's does, such as a Wi-Fi
 * sign-in page. An answer from another release than this page's also fires "outdated".
 */
export async function patiently(url, options = {}) {
  const { release } = document.body.dataset;
  const headers = { ...options.headers, "River-Release": release };
  const response = await fetch(url, { ...options, headers, signal: AbortSignal.timeout(TIMEOUT) });
  const answeredBy = response.headers.get("River-Release");
  if (!answeredBy) throw new Error("That answer is not our server's.");
  if (answeredBy !== release) dispatchEvent(new Event("outdated"));
  return response;
}

/** Run a task while no other tab uploads. A frame whose storage is blocked is refused locks. */
export async function exclusively(task) {
  const locksWork = await navigator.locks?.query().catch(() => null);
  return locksWork ? navigator.locks.request("upload", task) : task();
}

/** Resolves only to the upload view's own answer. Any other leaves the rounds waiting. */
async function send({ address, at, unanswered }, rounds) {
  const erased = heededErasure();
  if (!cookie("csrftoken")) await patiently(routes.upload);
  const response = await patiently(routes.upload, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": cookie("csrftoken") },
    body: JSON.stringify({ address, rounds, at, unanswered, erased }),
  });
  const answer = await response.json();
  if (response.ok ? answer.save : answer.event === "damaged") return answer;
  throw new Error(`The upload must wait: ${response.status}`);
}

/** Upload one puzzle's rounds, part by part, including any that are played meanwhile. */
async function upload(address) {
  let size = AT_ONCE;
  for (let entry; (entry = read(address))?.pending; ) {
    const sent = entry.rounds.slice(0, size);
    const answer = await send({ address, ...entry }, sent);
    const { rounds, at, pending } = read(address) ?? {};
    if (!pending) return;
    if (!answer.save && sent.length > 1) {
      size = 1; // One damaged round must not take the others with it.
    } else if (JSON.stringify(rounds) === JSON.stringify(sent)) {
      note("uploaded", Date.now());
      write(address, { at, pending: false, news: answer.event, rounds: [answer.save ?? sent[0]] });
    } else {
      // The last round sent stays, since it may have gone on, and shows what the next follows.
      const unchanged = JSON.stringify(rounds[0]) === JSON.stringify(sent[0]);
      write(address, { at, rounds: rounds.slice(size > 1 ? sent.length - 1 : Number(unchanged)) });
    }
  }
}

export const anyPending = () => entries().some((entry) => entry.pending);

/** Upload what is pending, oldest first. Resolves to whether all of it is settled. */
export function uploadPending() {
  return exclusively(async () => {
    for (const { address, pending } of entries()) if (pending) await upload(address);
    return true;
  }).catch(() => false);
}

/** What a puzzle's online page has yet to tell of its upload, if anything. It is told once. */
export function takeNews(address) {
  const { news, at } = read(address) ?? {};
  if (news) write(address, { news: null, at });
  return news;
}

export const reachable = () =>
  patiently(routes.health).then(
    async (response) => response.ok && (await response.text()).trim() === "ok",
    () => false,
  );

/** Returns a function that starts trying `attempt`, less and less often, until it gives true. */
export function retrying(attempt) {
  let running = false;
  let wanted = false;
  let wake;
  for (const event of ["online", "focus"]) addEventListener(event, () => wake?.());
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    for (let pause = FIRST_PAUSE; wanted; ) {
      wanted = false;
      if (await attempt()) continue;
      wanted = true;
      await new Promise((done) => setTimeout((wake = done), pause));
      pause = Math.min(2 * pause, LONGEST_PAUSE);
    }
    running = false;
  };
}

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
  const settles = response.ok ? answer.save : answer.event === "damaged";
  if (settles) return answer;
  throw new Error(`The upload must wait: ${response.status}`);
}

const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The rounds that still wait once some were sent, when there are more or they have gone on. */
function stillWaiting(rounds, sent, oneByOne) {
  // The last round sent stays, since it may have gone on, and shows what the next follows.
  if (!oneByOne) return rounds.slice(sent.length - 1);
  return alike(rounds[0], sent[0]) ? rounds.slice(1) : rounds;
}

/** Upload one puzzle's rounds, part by part, including any that are played meanwhile. */
async function upload(address) {
  let oneByOne = false;
  while (read(address)?.pending) {
    const entry = read(address);
    const sent = entry.rounds.slice(0, oneByOne ? 1 : AT_ONCE);
    const answer = await send({ address, ...entry }, sent);
    const { rounds, at, pending } = read(address) ?? {};
    if (!pending) return;
    if (!answer.save && sent.length > 1) {
      oneByOne = true; // One damaged round must not take the others with it.
    } else if (alike(rounds, sent)) {
      note("uploaded", Date.now());
      write(address, { at, pending: false, news: answer.event, rounds: [answer.save ?? sent[0]] });
    } else {
      write(address, { at, rounds: stillWaiting(rounds, sent, oneByOne) });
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

/** Resolves to whether the server says that it is well. */
export async function reachable() {
  try {
    const response = await patiently(routes.health);
    return response.ok && (await response.text()).trim() === "ok";
  } catch {
    return false;
  }
}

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
    let pause = FIRST_PAUSE;
    while (wanted) {
      wanted = false;
      if (await attempt()) continue;
      wanted = true;
      await new Promise((done) => {
        wake = done;
        setTimeout(done, pause);
      });
      pause = Math.min(2 * pause, LONGEST_PAUSE);
    }
    running = false;
  };
}

// What the browser keeps. For each puzzle's address, local storage holds
//   { rounds, pending, news, unanswered, at, level, seed, puzzle, carryOn }
// where the last of `rounds` is the present one, in the form of game/players/saves.py, and `pending`
// says that the server has yet to see them. `news` is the event that their upload ended in.
// `unanswered` is the revision quoted by an action whose answer has not come.
// Beside the puzzles are `dailies`, from the server; `shown`, for the daily last shown; `marks`,
// for wins; `won-days`, for the streak; `erased`, for the last erasure on another device that was
// heeded; `uploaded`, for when an upload last ended; and `sound`.

/** The site's URLs, by the names of their routes. */
export const routes = JSON.parse(document.getElementById("routes").textContent);

/** What begins each name in storage, since sites under one host share it. */
export const SITE = routes.home === "/" ? "" : routes.home;
const OURS = `${SITE}river:`;
const PREFIX = `${OURS}1:`;
const YEAR = 365 * 24 * 3600; // In seconds, for cookies.
const DAY = 24 * 3600 * 1000;
const KEPT = 100;
const MARKS = 1000;
const CHOICES = `${SITE}choices`; // A cache, because the service worker cannot read local storage.
const ON_DEVICE = `${routes.home}on-device`;
const unstored = new Map(); // What the browser refused to store lasts as long as the page.

function get(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(key));
  } catch {
    return null;
  }
}

function set(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, JSON.stringify(value));
    return false;
  }
}

function keys(prefix) {
  let stored = [];
  try {
    stored = Object.keys(localStorage);
  } catch {
    // Storage is blocked.
  }
  return [...new Set([...stored, ...unstored.keys()])].filter((key) => key.startsWith(prefix));
}

function remove(key) {
  unstored.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage is blocked.
  }
}

/** When another device last erased the record, as far as what is stored here reflects it. */
export const heededErasure = () => get(`${OURS}erased`) ?? "";

/** Delete the copies of a record that another device has erased, once the server has said so. */
function heedErasure() {
  const erasure = cookie("erased");
  if (!erasure || erasure === heededErasure()) return;
  for (const key of keys(PREFIX)) keepPlayedSince(key, Number(erasure));
  remove(`${OURS}marks`);
  remove(`${OURS}won-days`);
  set(`${OURS}erased`, erasure);
}

/** Of an entry, keep only what was played on this device after a time, as its first attempts. */
function keepPlayedSince(key, time) {
  const entry = get(key);
  if (!entry?.pending || !Array.isArray(entry.rounds) || entry.at <= time) return remove(key);
  const earlier = entry.rounds.slice(0, -1).filter((round) => Date.parse(round?.began) > time);
  const rounds = [...earlier, entry.rounds.at(-1)].map((round, index) => ({
    ...round,
    attempt: index + 1,
    follows_finish: index > 0 && round?.follows_finish,
  }));
  set(key, { ...entry, rounds, news: null, unanswered: null });
}

export function recall(name) {
  heedErasure();
  return get(OURS + name);
}

export const note = (name, value) => set(OURS + name, value);

export function read(address) {
  heedErasure();
  const entry = get(PREFIX + address);
  return Array.isArray(entry?.rounds) && entry.rounds.length ? entry : null;
}

/** Every entry with its address, the least recently played first. */
export function entries() {
  heedErasure();
  return keys(PREFIX)
    .map((key) => key.slice(PREFIX.length))
    .map((address) => ({ address, ...read(address) }))
    .sort((one, two) => one.at - two.at);
}

/** Change some of an entry's fields. Returns whether the browser stored them. */
export function write(address, fields) {
  const before = read(address);
  if (!before) {
    const copies = entries().filter((entry) => !entry.pending);
    for (const copy of copies.slice(0, 1 - KEPT)) remove(PREFIX + copy.address);
  }
  if (fields.pending && !before?.pending) navigator.storage?.persist?.().catch(() => {});
  const entry = { ...before, at: Date.now(), ...fields };
  const serverHasAnswered = fields.rounds && !fields.pending;
  if (serverHasAnswered) delete entry.unanswered;
  return set(PREFIX + address, entry);
}

/** Note an action as it is sent. If play goes on here without its answer, it costs nothing. */
export function noteUnanswered(address, revision) {
  const entry = read(address);
  if (entry && !entry.pending) write(address, { unanswered: revision });
}

export async function forgetAll() {
  keys(OURS).forEach(remove);
  try {
    await caches.delete(CHOICES);
  } catch {
    // Storage is blocked, or the page is not secure.
  }
}

export async function deviceChosen() {
  try {
    return Boolean(await caches.match(ON_DEVICE));
  } catch {
    return false;
  }
}

export async function chooseDevice(chosen) {
  const choices = await caches.open(CHOICES);
  await (chosen ? choices.put(ON_DEVICE, new Response()) : choices.delete(ON_DEVICE));
}

export function cookie(name) {
  try {
    return document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1];
  } catch {
    return undefined; // A sandboxed frame may not ask.
  }
}

export function setCookie(name, value, seconds = YEAR) {
  const sameSite = cookie("framed") ? "none; secure; partitioned" : "lax";
  const scope = `path=${routes.home}; samesite=${sameSite}`;
  document.cookie = `${name}=${value}; ${scope}; max-age=${seconds}`;
}

/** A time on the player's clock, in ISO form without a zone. */
export function localTime(when = new Date()) {
  return new Date(when - when.getTimezoneOffset() * 60000).toISOString().slice(0, 19);
}

export const today = () => localTime().slice(0, 10);

/** Note that a daily's round, which is yet to begin, is on show on its own date. */
export function noteShown(day, attempt) {
  if (day === today()) note("shown", { day, attempt, at: Date.now() });
}

/** Note a win, so that a list of stages can show it without the server. */
export function noteWin(address, atPar) {
  const marks = recall("marks") ?? {};
  const mark = atPar || marks[address] === "par" ? "par" : "won";
  if (marks[address] === mark) return;
  const latest = Object.fromEntries(Object.entries(marks).slice(-MARKS));
  note("marks", { ...latest, [address]: mark });
}

/** Note that the dailies of `length` days, up to `end`, were won in time for the streak. */
export function noteStreak(end, length) {
  const days = new Set(recall("won-days"));
  for (let back = 0; back < length; back++) {
    days.add(new Date(Date.parse(end) - back * DAY).toISOString().slice(0, 10));
  }
  note("won-days", [...days]);
}

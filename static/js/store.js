// What the browser keeps. For each puzzle's address, local storage holds
//   { rounds, pending, news, at, level, seed }
// where the last of `rounds` is the present one, in the form of game/saves.py, and `pending`
// says that the server has yet to see them. `news` is the event that their upload ended in.

const PREFIX = "river:1:";
const KEPT = 100;
const CHOICES = "choices"; // A cache, because the service worker cannot read local storage.
const ON_DEVICE = "/on-device";

export function read(address) {
  try {
    const entry = JSON.parse(localStorage.getItem(PREFIX + address));
    return Array.isArray(entry?.rounds) && entry.rounds.length ? entry : null;
  } catch {
    return null;
  }
}

export function addresses() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Change some of an entry's fields. Returns whether the browser stored them. */
export function write(address, fields) {
  try {
    const before = read(address);
    if (!before) makeRoom();
    localStorage.setItem(
      PREFIX + address,
      JSON.stringify({ ...before, ...fields, at: Date.now() }),
    );
    return true;
  } catch {
    return false;
  }
}

function makeRoom() {
  const copies = addresses()
    .map((address) => ({ address, ...read(address) }))
    .filter((entry) => !entry.pending)
    .sort((one, two) => two.at - one.at);
  for (const { address } of copies.slice(KEPT - 1)) localStorage.removeItem(PREFIX + address);
}

export function forgetAll() {
  for (const address of addresses()) localStorage.removeItem(PREFIX + address);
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
  return document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1];
}

/** The time on the player's clock, in ISO form without a zone. */
export function localTime() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 19);
}

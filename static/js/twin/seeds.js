// The twin of game/engine/seeds.py.
import { data, say } from "./data.js";

/** Text that the server's Unicode tables may spell otherwise than this browser's. */
export class NeedsServerError extends Error {}

/** See game/offline/characters.py. */
function requireSettled(text) {
  for (const character of text) {
    const code = character.codePointAt(0);
    const settled = data.settled.some(([first, last]) => first <= code && code <= last);
    if (!settled) throw new NeedsServerError();
  }
}

// Whether a capital sigma ends a word depends on its neighbours, and the tables have changed their
// minds about these.
const UNSURE_BESIDE_SIGMA = /\u0295|\u1734/;

/** The lower case that the server would give. */
export function lowerCase(text) {
  requireSettled(text);
  if (text.includes("Σ") && UNSURE_BESIDE_SIGMA.test(text)) throw new NeedsServerError();
  return text.toLowerCase();
}

export function tidy(text) {
  for (;;) {
    requireSettled(text);
    const joined = lowerCase(text.normalize("NFKC")).replace(new RegExp(data.separators, "g"), "-");
    const letters = [...joined.replace(/^-+/, "")];
    while (letters.length && data.trailers.includes(letters.at(-1))) letters.pop();
    if (letters.join("") === text) return text;
    text = letters.join("");
  }
}

export function canonical(text) {
  const seed = tidy(text);
  if (!seed) throw new Error(say("seed-empty"));
  if ([...seed].length > data.max_seed) throw new Error(say("seed-long"));
  if (/[\p{Cc}\p{Cs}]/u.test(seed)) throw new Error(say("seed-control"));
  return seed;
}

export async function dice(key) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(key));
  let state = new DataView(digest).getBigUint64(0);

  function below(limit) {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let word = state;
    word = BigInt.asUintN(64, (word ^ (word >> 30n)) * 0xbf58476d1ce4e5b9n);
    word = BigInt.asUintN(64, (word ^ (word >> 27n)) * 0x94d049bb133111ebn);
    return Number((word ^ (word >> 31n)) % BigInt(limit));
  }

  function sample(choices, count) {
    const left = [...choices];
    return Array.from({ length: count }, () => left.splice(below(left.length), 1)[0]);
  }

  return { below, sample, pick: (choices) => choices[below(choices.length)] };
}

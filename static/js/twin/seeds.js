// The twin of game/engine/seeds.py.
import { data, say } from "./data.js";

export function tidy(text) {
  for (;;) {
    const joined = text
      .normalize("NFKC")
      .toLowerCase()
      .replace(new RegExp(data.separators, "g"), "-");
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
    let word = (state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n));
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

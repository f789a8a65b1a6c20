// The server's sentences, themes and levels (game/offline/data.py), which the twin never restates.
import { FluentBundle, FluentNumber, FluentResource } from "../../vendor/fluent-bundle.min.js";
import { capitalised, gender, inForm, isolated, namesIn, useGrammar } from "./phrases.js";

const REQUEST = /\$(\w+)-([\w-]+)/g;
const NUMBERS = { useGrouping: false, numberingSystem: "latn" };

export const data = {};

let bundles; // The player's language, and then English for its gaps.
let requests; // What the language's messages ask of slots, such as ["items", "dative"].

function makeBundle({ locale, sources }) {
  const bundle = new FluentBundle(locale, { useIsolating: false });
  for (const source of sources) bundle.addResource(new FluentResource(source));
  return bundle;
}

export function useData(given) {
  Object.assign(data, given);
  bundles = data.sentences.map(makeBundle);
  const asked = data.sentences[0].sources.join("").match(REQUEST) ?? [];
  requests = [...new Set(asked)].map((each) => each.slice(1).split(/-(.*)/, 2));
  useGrammar(data.grammar);
}

const bundleWith = (key) => bundles.find((bundle) => bundle.hasMessage(key));

function fluentValue(slot, value) {
  if (typeof value === "number") return new FluentNumber(value, NUMBERS);
  if (typeof value === "string" && data.grammar.typed_slots.includes(slot)) return isolated(value);
  return String(value);
}

function answer(value, request) {
  if (request === "gender") return gender(value);
  if (request === "count") return new FluentNumber(namesIn(value).length, NUMBERS);
  const form = request.toLowerCase();
  if (!(form in data.grammar.frames)) return String(value);
  return form === request ? inForm(value, form) : capitalised(inForm(value, form));
}

export function say(key, slots = {}) {
  const bundle = bundleWith(key);
  const values = {};
  for (const [slot, value] of Object.entries(slots)) values[slot] = fluentValue(slot, value);
  for (const [slot, request] of requests) {
    if (slot in slots) values[`${slot}-${request}`] = answer(slots[slot], request);
  }
  return bundle.formatPattern(bundle.getMessage(key).value, values);
}

const hasSentence = (key) => Boolean(bundleWith(key));
export const firstKnown = (...keys) => keys.find(hasSentence);
export const itemName = (item) => (hasSentence(`name-${item}`) ? say(`name-${item}`) : item);
export { joined, runOn } from "./phrases.js";

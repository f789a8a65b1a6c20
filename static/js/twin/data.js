// The server's sentences, themes and levels (game/offline/data.py), which the twin never restates.
import { FluentBundle, FluentNumber, FluentResource } from "../../vendor/fluent-bundle.min.js";

const LIST_TYPES = { and: "conjunction", or: "disjunction" };

export const data = {};

let bundles; // The player's language, and then English for its gaps.

function makeBundle({ locale, sources }) {
  const bundle = new FluentBundle(locale, { useIsolating: false });
  for (const source of sources) bundle.addResource(new FluentResource(source));
  return bundle;
}

export function useData(given) {
  Object.assign(data, given);
  bundles = data.sentences.map(makeBundle);
}

const bundleWith = (key) => bundles.find((bundle) => bundle.hasMessage(key));

function fluentValue(value) {
  if (typeof value === "number") return new FluentNumber(value, { useGrouping: false });
  return String(value);
}

export function say(key, slots = {}) {
  const bundle = bundleWith(key);
  const values = Object.entries(slots).map(([name, value]) => [name, fluentValue(value)]);
  return bundle.formatPattern(bundle.getMessage(key).value, Object.fromEntries(values));
}

export const hasSentence = (key) => Boolean(bundleWith(key));
export const firstKnown = (...keys) => keys.find(hasSentence);
export const itemName = (item) => (hasSentence(`name-${item}`) ? say(`name-${item}`) : item);

export function joined(names, word = "and") {
  if (!names.length) return say("nothing");
  return new Intl.ListFormat(data.locale, { type: LIST_TYPES[word] }).format(names.map(String));
}

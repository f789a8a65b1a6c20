// The server's sentences, themes and levels (game/offline/data.py), which the twin never restates.

export const data = {};

let plurals;

export function useData(given) {
  Object.assign(data, given);
  plurals = new Intl.PluralRules(data.language);
}

export function say(key, values = {}) {
  const plural = "count" in values && data.sentences[`${key}-${plurals.select(values.count)}`];
  return (plural || data.sentences[key]).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export const firstKnown = (...keys) => keys.find((key) => key in data.sentences);
export const itemName = (item) => data.sentences[`name-${item}`] ?? item;

export function joined(names, word = "and") {
  if (names.length < 2) return names[0] ?? say("nothing");
  return say(word, { one: names.slice(0, -1).join(say("comma")), two: names.at(-1) });
}

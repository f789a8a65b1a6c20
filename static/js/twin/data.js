// The server's sentences, themes and levels (game/offline/worker.py), which the twin never restates.

export const data = {};

export function useData(given) {
  Object.assign(data, given);
}

export function say(key, values = {}) {
  const singular = values.count === 1 && data.sentences[`${key}-one`];
  return (singular || data.sentences[key]).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function joined(names) {
  if (names.length < 2) return names[0] ?? say("nothing");
  return say("and", { one: names.slice(0, -1).join(", "), two: names.at(-1) });
}

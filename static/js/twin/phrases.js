// The twin of game/text/names.py and phrases.py. `grammar` is from game/offline/data.py.
const UNKNOWN = "unknown";

let grammar;

export function useGrammar(given) {
  grammar = { ...given, attributes: new Map(Object.entries(given.attributes)) };
}

/** A list as text, which remembers its parts: names, or phrases in turn. */
class Phrase extends String {
  constructor(parts, style) {
    super(partsInForm(parts, style, ""));
    this.parts = parts;
    this.style = style;
  }
}

export const joined = (parts, style = "and") => new Phrase(parts, style);
export const withFigure = (name, figure) => new Phrase([name, String(figure)], "figure");
export const runOn = (...sentences) => sentences.filter(Boolean).join(grammar.sentence_gap);
export const capitalised = (text) => text.replace(/^./u, (first) => first.toUpperCase());

const genderOfName = (name) => grammar.attributes.get(name)?.gender ?? UNKNOWN;

export const caption = (name) => grammar.attributes.get(name)?.caption ?? name;

export function isolated(text) {
  return new RegExp(grammar.contrary).test(text) ? `\u2068${text}\u2069` : text;
}

function nameInForm(name, form) {
  if (!form) return isolated(name);
  const irregular = grammar.attributes.get(name)?.[form];
  return irregular ?? grammar.frames[form][genderOfName(name)].split("\0").join(isolated(name));
}

function listed(texts, style) {
  const rest = texts.slice(0, -1);
  const last = texts[rest.length];
  if (!rest.length) return last;
  const [between, lastJoint, onlyJoint] = grammar.joints[style];
  let joint = rest.length > 1 ? lastJoint : onlyJoint;
  for (const [usual, start, changed] of grammar.sound_changes) {
    if (joint === usual && new RegExp(`^(?:${start})`).test(last.toLowerCase())) joint = changed;
  }
  return rest.join(between) + joint + last;
}

function partsInForm(parts, style, form) {
  if (!parts.length) return nameInForm(grammar.nothing, form);
  if (style === "figure") {
    const [opening, closing] = grammar.figure;
    return inForm(parts[0], form) + opening + parts[1] + closing;
  }
  const texts = parts.map((part) => inForm(part, form));
  return listed(texts, style);
}

export function inForm(text, form) {
  if (text instanceof Phrase) return partsInForm(text.parts, text.style, form);
  return nameInForm(String(text), form);
}

export function namesIn(text) {
  if (!(text instanceof Phrase)) return [String(text)];
  return text.style === "figure" ? [text.parts[0]] : text.parts.flatMap(namesIn);
}

export function gender(text) {
  const genders = new Set(namesIn(text).map(genderOfName));
  if (!genders.size || genders.has(UNKNOWN)) return UNKNOWN;
  return genders.size === 1 ? [...genders][0] : "mixed";
}

/** Each way that a name may stand in a sentence, less any words that a form puts before it. */
export function spellings(name) {
  const found = [name];
  for (const form of Object.keys(grammar.frames)) {
    const words = nameInForm(name, form)
      .replace(/[\u2068\u2069]/g, "")
      .split(" ");
    const ownWords = words.slice(-name.split(" ").length).join(" ");
    const setOff = [..."„“«「"].some((mark) => ownWords.includes(mark + name));
    if (!setOff) found.push(ownWords, capitalised(ownWords));
  }
  return [...found, ...found.map((each) => grammar.attached_and + each)];
}

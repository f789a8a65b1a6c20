// The twin of game/engine/rules.py and of `distance` in solver.py.
// A ferryman's river is { size, pairs, tide, emptyOutbound }, and a party may add `starts_far` and
// `island`. A position is { far, crossings, island, ferry }.

export const LANDINGS = ["near", "island", "far"];
export const OPPOSITE = { near: "far", far: "near" };
const WAYS = {
  none: { near: ["far"], far: ["near"] },
  beside: { near: ["island", "far"], island: ["near", "far"], far: ["near", "island"] },
  between: { near: ["island"], island: ["near", "far"], far: ["island"] },
};

export const range = (count) => [...Array(count).keys()];
export const groupOf = (items) =>
  items.reduce((group, item) => (item === null ? group : group | (1 << item)), 0);
export const members = (group) =>
  range(32 - Math.clz32(group)).filter((item) => (group >> item) & 1);
export function countOf(group) {
  let count = 0;
  for (; group; group &= group - 1) count++;
  return count;
}

const outbound = (position) => position.ferry === "near";

export function landingOf(position, item) {
  if ((position.far >> item) & 1) return "far";
  if ((position.island >> item) & 1) return "island";
  return "near";
}

/** The position once this load has crossed to a landing: by default, the other bank. */
export function after(position, load, landing = OPPOSITE[position.ferry]) {
  let far = position.far & ~load;
  let island = position.island & ~load;
  if (landing === "far") far |= load;
  if (landing === "island") island |= load;
  return { far, crossings: position.crossings + 1, island, ferry: landing };
}

export const everything = (river) => (1 << river.size) - 1;
export const startsFar = (river) => river.starts_far ?? 0;
export const endsFar = (river) => everything(river) ^ startsFar(river);
export const start = (river) => ({ far: startsFar(river), crossings: 0, island: 0, ferry: "near" });
export const won = (river, position) => position.far === endsFar(river) && !position.island;
export const landings = (river) => Object.keys(WAYS[river.island ?? "none"]);
export const destinations = (river, origin) => WAYS[river.island ?? "none"][origin];
export const capacity = (river, crossings) => river.tide[crossings % river.tide.length];

/** The items at a landing. */
export function at(river, position, landing) {
  if (landing === "far") return position.far;
  if (landing === "island") return position.island;
  return everything(river) ^ position.far ^ position.island;
}

export const atFerry = (river, position) => at(river, position, position.ferry);
export const mayGoEmpty = (river, position) => river.emptyOutbound || !outbound(position);

export function stranded(river, position, load) {
  const left = atFerry(river, position) & ~load;
  return river.pairs.filter(([one, two]) => (left >> one) & (left >> two) & 1);
}

const knownMasks = new Map();

/** For each item, the spread of far banks that hold it. */
function masks(size) {
  if (!knownMasks.has(size)) {
    const banks = range(1 << size).reverse();
    const holding = (item) => BigInt(`0b${banks.map((bank) => (bank >> item) & 1).join("")}`);
    knownMasks.set(size, range(size).map(holding));
  }
  return knownMasks.get(size);
}

/** The fewest crossings that win from here, or null if no route does. */
export function distance(river, from = start(river)) {
  const holding = masks(river.size);
  const period = 2 * river.tide.length;
  const seen = Array(period).fill(0n);
  let spread = 1n << BigInt(from.far);
  for (let position = from; spread; ) {
    if (spread >> BigInt(everything(river))) return position.crossings - from.crossings;
    seen[position.crossings % period] |= spread;
    const over = outbound(position);
    let reached = mayGoEmpty(river, position) ? spread : 0n;
    for (let seat = capacity(river, position.crossings); seat > 0; seat--) {
      spread = holding.reduce((moved, mask, item) => {
        const shift = BigInt(1 << item);
        return moved | (over ? (spread << shift) & mask : (spread & mask) >> shift);
      }, 0n);
      reached |= spread;
    }
    for (const [one, two] of river.pairs) {
      reached &= over ? holding[one] | holding[two] : ~(holding[one] & holding[two]);
    }
    position = after(position, 0);
    spread = reached & ~seen[position.crossings % period];
  }
  return null;
}

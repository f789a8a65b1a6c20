// The twin of game/engine/rules.py and of `distance` in solver.py.
// A river is { size, pairs, tide, emptyOutbound } and a position is { far, crossings }.

export const START = { far: 0, crossings: 0 };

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
export const outbound = (position) => position.crossings % 2 === 0;
export const after = (position, load) => ({
  far: position.far ^ load,
  crossings: position.crossings + 1,
});
export const everything = (river) => (1 << river.size) - 1;
export const capacity = (river, crossings) => river.tide[crossings % river.tide.length];
export const atFerry = (river, position) =>
  outbound(position) ? everything(river) ^ position.far : position.far;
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
export function distance(river, start = START) {
  const holding = masks(river.size);
  const period = 2 * river.tide.length;
  const seen = Array(period).fill(0n);
  let spread = 1n << BigInt(start.far);
  for (let position = start; spread; ) {
    if (spread >> BigInt(everything(river))) return position.crossings - start.crossings;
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

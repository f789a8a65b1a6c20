// Plain searches for a party, in place of game/engine/tables.py and analysis.py.
import { cost, legal, safeLoads, without } from "./parties.js";
import {
  LANDINGS,
  after,
  at,
  capacity,
  destinations,
  endsFar,
  landings,
  range,
  start,
  won,
} from "./rules.js";

/** A number that positions share when they differ only by whole turns of the tide. */
function keyOf({ size, tide }, { far, crossings, island, ferry }) {
  const placing = island * 2 ** size + far;
  const stage = (crossings % tide.length) * LANDINGS.length + LANDINGS.indexOf(ferry);
  return placing * tide.length * LANDINGS.length + stage;
}

/** The won positions, if the rules allow them. */
function goals(party) {
  const placing = { far: endsFar(party), island: 0 };
  const { ashore } = legal(party);
  if (!landings(party).every((landing) => ashore[at(party, placing, landing)])) return [];
  return landings(party).flatMap((ferry) =>
    range(party.tide.length).map((crossings) => ({ ...placing, crossings, ferry })),
  );
}

/** Each legal position from which one crossing leads here, with that crossing's load. */
function* sources(party, position) {
  const crossings = (position.crossings + party.tide.length - 1) % party.tide.length;
  for (const origin of destinations(party, position.ferry)) {
    for (const load of safeLoads(party, position, origin, capacity(party, crossings))) {
      const source = after(position, load, origin);
      source.crossings = crossings;
      yield [source, load];
    }
  }
}

/** Dijkstra's search back from the goal: each winnable position's distance, by its key. */
function searchBack(party) {
  const costs = range(1 << party.size).map((load) => cost(party, load));
  const waiting = [goals(party)];
  const table = new Map(waiting[0].map((goal) => [keyOf(party, goal), 0]));
  for (let toGo = 0; toGo < waiting.length; toGo++) {
    for (const position of waiting[toGo] ?? []) {
      if (table.get(keyOf(party, position)) < toGo) continue;
      for (const [source, load] of sources(party, position)) {
        const key = keyOf(party, source);
        const total = toGo + costs[load];
        if (table.has(key) && table.get(key) <= total) continue;
        table.set(key, total);
        (waiting[total] ??= []).push(source);
      }
    }
  }
  return table;
}

const tables = new WeakMap();

/** The least cost of a win from a position that play can reach, or null if no route wins. */
export function distance(party, position = start(party)) {
  if (!tables.has(party)) tables.set(party, searchBack(party));
  return tables.get(party).get(keyOf(party, position)) ?? null;
}

/** Every safe crossing from here, as [load, landing]. */
export function moves(party, position) {
  const seats = capacity(party, position.crossings);
  return destinations(party, position.ferry).flatMap((landing) =>
    safeLoads(party, position, landing, seats).map((load) => [load, landing]),
  );
}

/** The positions that safe play can reach and that are not won. */
function openPositions(party) {
  const reached = new Map([[keyOf(party, start(party)), start(party)]]);
  for (const position of reached.values()) {
    for (const move of moves(party, position)) {
      const next = after(position, ...move);
      if (!won(party, next) && !reached.has(keyOf(party, next))) {
        reached.set(keyOf(party, next), next);
      }
    }
  }
  return [...reached.values()];
}

/** The first rule without which no reachable position would gain a crossing. */
export function idleRule(party) {
  const positions = openPositions(party);
  return party.rules.find((rule) => {
    const eased = without(party, rule);
    return positions.every((each) => moves(eased, each).length === moves(party, each).length);
  });
}

// The twin of game/engine/hints.py.
import { data } from "./data.js";
import { cost } from "./parties.js";
import { LANDINGS, after, members, start } from "./rules.js";
import { distance, moves } from "./tables.js";

const LOOK_AHEAD = 3;

function inOrder([oneLoad, oneLanding], [otherLoad, otherLanding]) {
  return oneLoad - otherLoad || LANDINGS.indexOf(oneLanding) - LANDINGS.indexOf(otherLanding);
}

function bestMoves(party, position) {
  const toGo = distance(party, position);
  return moves(party, position).filter(
    ([load, landing]) =>
      distance(party, after(position, load, landing)) === toGo - cost(party, load),
  );
}

function route(party, from) {
  const found = [];
  let position = from;
  while (distance(party, position)) {
    const [move] = bestMoves(party, position).sort(inOrder);
    found.push(move);
    position = after(position, ...move);
  }
  return found;
}

function canGoOn(party, position) {
  const { length } = route(party, position);
  return length > 0 && position.crossings + length <= data.max_trips;
}

export function crossingsToTakeBack(now) {
  const { party } = now.puzzle;
  const positions = [start(party)];
  for (const move of now.moves) positions.push(after(positions.at(-1), ...move));
  const count = positions.reverse().findIndex((position) => canGoOn(party, position));
  return count < 0 ? now.trips.length : count;
}

export function hintAt(party, position) {
  const [move, ...later] = route(party, position);
  const safeLoads = moves(party, position).map(([load]) => load);
  const chancesToCross = (item) => safeLoads.filter((load) => (load >> item) & 1).length;
  const [who] = members(move[0]).sort((one, other) => chancesToCross(one) - chancesToCross(other));
  let aim = after(position, ...move);
  for (const each of later.slice(0, -1).slice(0, LOOK_AHEAD - 1)) aim = after(aim, ...each);
  return { who, aim, move };
}

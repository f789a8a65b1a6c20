// The twin of game/engine/actions.py. An event is { kind, seats, pairs }, where `pairs` holds
// the pairs at fault or, with no ferryman, the breaches.
import { IllegalMove } from "./rounds.js";
import { LANDINGS, members } from "./rules.js";

// The buttons that cast off, and the landing that each names.
const CAST_OFFS = new Map([
  ["cast-off", null],
  ...LANDINGS.map((landing) => [`cast-off-${landing}`, landing]),
]);

/** The button for each destination. It names its landing only where there is a choice. */
export function castOffButtons({ destinations }) {
  if (destinations.length === 1) return { [destinations[0]]: "cast-off" };
  return Object.fromEntries(destinations.map((landing) => [landing, `cast-off-${landing}`]));
}

/** The round after an action, and the event to tell. */
export function act(before, action) {
  const index = before.puzzle.items.findIndex((id) => action === `item-${id}`);
  const item = index < 0 ? null : index;
  try {
    if (item !== null) return toggle(before, item);
    if (CAST_OFFS.has(action)) return castOff(before, CAST_OFFS.get(action));
    return press(before, action);
  } catch (refusal) {
    if (!(refusal instanceof IllegalMove)) throw refusal;
    return [before, { kind: refusal.message, seats: [item], pairs: refusal.pairs }];
  }
}

/** These seats, with everyone else left out. */
const only = (item, seats) => seats.map((sitter) => (sitter === item ? item : null));

function toggle(before, item) {
  const after = before.toggle(item);
  if (after.seats.includes(item)) {
    return [after, { kind: "loaded", seats: only(item, after.seats) }];
  }
  return [after, { kind: "unloaded", seats: only(item, before.seats) }];
}

function castOff(before, landing) {
  const { seats } = before;
  const after = before.castOff(landing);
  if (after.position === before.position) {
    return [after, { kind: "turned-back", seats, pairs: after.warning }];
  }
  return [after, { kind: before.load ? "crossed" : "crossed-empty", seats }];
}

function clear(before) {
  const after = before.clear();
  if (before.load) return [after, { kind: "cleared", seats: before.seats }];
  return [before, { kind: "empty" }];
}

function takeBack(before) {
  const after = before.takeBack();
  return [after, { kind: "took-back", seats: members(before.trips.at(-1)) }];
}

function press(before, action) {
  if (action === "clear") return clear(before);
  if (action === "hint") return [before.takeHint(), { kind: "hinted" }];
  if (action === "take-back") return takeBack(before);
  if (action === "restart" && before.isAttempt && !before.outcome && !before.deadEnd) {
    return [before, { kind: "ask-restart" }];
  }
  if (action === "restart" || action === "confirm-restart") {
    return [before.restart(), { kind: "restarted" }];
  }
  if (action === "give-up" && !before.outcome) return [before, { kind: "ask-give-up" }];
  if (action === "give-up" || action === "confirm-give-up") {
    return [before.giveUp(), { kind: "gave-up" }];
  }
  const known = ["cancel-restart", "cancel-give-up", "position"].includes(action);
  return [before, { kind: known ? action : "unknown" }];
}

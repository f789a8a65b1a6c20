// The twin of game/engine/actions.py. An event is { kind, seats, pairs }, where `pairs` holds
// the pairs at fault or, with no ferryman, the breaches.
import { IllegalMove } from "./rounds.js";

/** The round after an action, and the event to tell. */
export function act(before, action) {
  const index = before.puzzle.items.findIndex((id) => action === `item-${id}`);
  const item = index < 0 ? null : index;
  try {
    return item === null ? press(before, action) : toggle(before, item);
  } catch (refusal) {
    if (!(refusal instanceof IllegalMove)) throw refusal;
    return [before, { kind: refusal.message, seats: [item], pairs: refusal.pairs }];
  }
}

function toggle(before, item) {
  const after = before.toggle(item);
  const [kind, seats] = after.seats.includes(item)
    ? ["loaded", after.seats]
    : ["unloaded", before.seats];
  return [after, { kind, seats: seats.map((sitter) => (sitter === item ? item : null)) }];
}

function press(before, action) {
  const { seats } = before;
  if (action === "cast-off") {
    const after = before.castOff();
    if (after.position === before.position)
      return [after, { kind: "turned-back", seats, pairs: after.warning }];
    return [after, { kind: before.load ? "crossed" : "crossed-empty", seats }];
  }
  if (action === "clear") {
    const after = before.clear();
    return before.load ? [after, { kind: "cleared", seats }] : [before, { kind: "empty" }];
  }
  if (action === "restart" && before.trips.length && !before.outcome && !before.deadEnd) {
    return [before, { kind: "ask-restart" }];
  }
  if (action === "restart" || action === "confirm-restart")
    return [before.restart(), { kind: "restarted" }];
  if (action === "give-up" && !before.outcome) return [before, { kind: "ask-give-up" }];
  if (action === "give-up" || action === "confirm-give-up")
    return [before.giveUp(), { kind: "gave-up" }];
  const known = ["cancel-restart", "cancel-give-up", "position"].includes(action);
  return [before, { kind: known ? action : "unknown" }];
}

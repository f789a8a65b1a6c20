// The twin of game/engine/staying.py.

/** An action's result with the passengers back in their seats, if it was a crossing. */
export function stayAboard(landed, event) {
  if (event.kind !== "crossed" || landed.outcome) return [landed, event];
  const passengers = event.seats.filter((item) => item !== null);
  const kind = passengers.length > landed.capacity ? "crossed-too-many" : "crossed-staying";
  let seats = event.seats.slice(0, landed.capacity);
  if (!passengers.every((item) => seats.includes(item))) {
    seats = passengers.slice(0, landed.capacity);
  }
  return [landed.with({ seats }), { ...event, kind }];
}

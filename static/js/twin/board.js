// The twin of game/display/board.py.
import { data, say } from "./data.js";
import { Narration, bank } from "./narration.js";
import { capacity, groupOf, range } from "./rules.js";

const flag = (value) => (value ? "yes" : "");

export function describe(named, now, event, origin) {
  const { puzzle } = named;
  const words = new Narration(named, now);
  const kind = event?.kind ?? "";
  const asking = kind.startsWith("ask-") ? kind.slice("ask-".length) : "";
  const losing = now.warning.length && puzzle.rules.stranding_loses;
  const castOff = now.outcome ? "cast-off-over" : losing ? "cast-off-losing" : "cast-off";
  const counted = puzzle.budget !== null;
  return {
    title: named.title,
    subtitle: named.subtitle,
    url: named.url,
    ...data.links[named.level ?? ""],
    review_url: data.routes.review + named.path,
    count: String(puzzle.items.length),
    dense: flag(puzzle.items.length > data.roomy),
    lettered: flag(data.letters.includes(puzzle.items[0])),
    named: flag(!data.letters.includes(puzzle.items[0])),
    berths: String(Math.max(...puzzle.tide)),
    side: bank(now.position),
    event: kind,
    focus: data.focus[kind] ?? "",
    crossings: String(now.trips.length),
    trips_label: say("trips-label", { count: now.trips.length }),
    budget: counted ? String(puzzle.budget) : "",
    shortest: counted ? words.shortest : "",
    par: counted ? "" : String(puzzle.par),
    tide: tide(now),
    tidal: flag(puzzle.tidal),
    pairs: notice(named, now),
    withheld: flag(puzzle.hidden && !now.found),
    items: items(named, now, event),
    seats: range(now.capacity).map((seat) => ({ number: String(seat) })),
    losing: flag(losing),
    cast_off: say(castOff),
    cast_off_name: words.buttonName(castOff),
    warning: words.warning(now.warning),
    longest_warning: words.warning(now.known.pairs),
    calm: now.warning.length || now.outcome ? "" : say("safe"),
    dead_end: now.deadEnd ? say("dead-end") : "",
    guide: words.guide,
    playing: flag(!now.outcome),
    restart: say(now.outcome ? "restart-over" : "restart"),
    asking,
    question: asking && say(kind),
    confirm: asking && say(`confirm-${asking}`),
    outcome: now.outcome ?? "",
    headline: words.headline,
    result: words.result,
    spoiler: flag(now.outcome && puzzle.hidden && !now.found),
    position: say(`position-${words.side}`, words.places),
    said: event ? words.said(event) : now.untouched ? say("opening") : "",
    standing: event ? words.standing(kind) : "",
    share: words.share(origin + named.url),
  };
}

function tide(now) {
  return range(data.tide_ahead).map((step) => {
    const crossings = now.position.crossings + step;
    const side = bank({ crossings });
    return {
      side,
      way: say(`way-${side}`),
      seats: say("seats", { count: capacity(now.puzzle.river, crossings) }),
    };
  });
}

function grouped(pairs, size) {
  if (!pairs.length) return [];
  const counts = range(size).map((item) => pairs.filter((pair) => pair.includes(item)).length);
  const hub = counts.indexOf(Math.max(...counts));
  const led = pairs
    .filter((pair) => pair.includes(hub))
    .map(([one, two]) => [hub, one + two - hub]);
  return [
    ...led,
    ...grouped(
      pairs.filter((pair) => !pair.includes(hub)),
      size,
    ),
  ];
}

function notice({ puzzle, names }, now) {
  const atRisk = [...now.warning, ...now.stranded].map(groupOf);
  let pairs = puzzle.published.pairs;
  if (puzzle.items.length > data.roomy) pairs = grouped(pairs, puzzle.items.length);
  if (now.found) pairs = [...pairs, puzzle.hidden];
  return pairs.map(([one, two], row) => ({
    one: names[one],
    two: names[two],
    one_art: puzzle.items[one],
    two_art: puzzle.items[two],
    lead: flag(pairs[row - 1]?.[0] !== one),
    risk: flag(atRisk.includes(groupOf([one, two]))),
    found: flag(pairs[row] === puzzle.hidden),
  }));
}

function items(named, now, event) {
  const atRisk = [...now.warning, ...now.stranded].flat();
  const moved = event?.seats ?? [];
  return named.puzzle.items.map((art, item) => {
    const place = now.seats.includes(item)
      ? "ferry"
      : (now.position.far >> item) & 1
        ? "far"
        : "near";
    const seats = place === "ferry" ? now.seats : moved;
    const risk = atRisk.includes(item);
    const shape = data.sentences[`shape-${art}`];
    const name = named.names[item];
    const label = say("item", {
      name: shape ? say("item-lettered", { letter: art, shape }) : name,
      where: say(`where-${place}`),
    });
    return {
      control: `item-${art}`,
      art,
      caption: shape ?? name,
      label: risk ? say("item-at-risk", { label }) : label,
      key: shape ? art : String(item + 1),
      place,
      where: say(`where-${place}`),
      seat: seats.includes(item) ? String(seats.indexOf(item)) : "",
      moved: flag(moved.includes(item)),
      risk: flag(risk),
    };
  });
}

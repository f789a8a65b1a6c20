// The twin of game/display/board.py.
import { data, say } from "./data.js";
import { onward, shareText } from "./endings.js";
import { Narration, cycle } from "./narration.js";
import { bank, ferryFacts, flag, pairRows, ruleRows } from "./notice.js";
import { groupOf, range } from "./rules.js";

export function describe(named, now, event, origin) {
  const { puzzle } = named;
  const words = new Narration(named, now);
  const kind = event?.kind ?? "";
  const asking = kind.startsWith("ask-") ? kind.slice("ask-".length) : "";
  const losing = words.faults.length && puzzle.rules.stranding_loses;
  const danger = words.calm ? "cast-off-opening" : "cast-off-losing";
  const castOff = now.outcome ? "cast-off-over" : losing ? danger : "cast-off";
  const atFault = words.calm ? [] : [...words.faults, ...now.stranded];
  const counted = puzzle.budget !== null;
  const won = now.outcome === "won";
  const newUrl = data.new_urls[named.level ?? named.game];
  const next = onward(named, newUrl);
  return {
    ...next,
    practice: "",
    won: flag(won),
    at_par: flag(now.atPar),
    unwon: flag(!won),
    lost: flag(now.outcome && !won),
    offers_new: flag(now.outcome && !(won && next.next_id === "new-puzzle")),
    reviewable: flag(now.deadEnd),
    title: named.title,
    subtitle: named.subtitle,
    url: named.url,
    new_url: newUrl,
    rules_url: data.rules_urls[puzzle.party ? "company" : named.game] ?? data.rules_urls[""],
    review_url: data.routes.review + named.path,
    count: String(puzzle.items.length),
    dense: flag(puzzle.items.length > data.roomy),
    lettered: flag(byLetter(named)),
    long_names: flag(
      named.game === "workshop" &&
        named.names
          .join(" ")
          .split(" ")
          .some((word) => [...word].length > data.long_word),
    ),
    named: flag(named.names.some((name, item) => name !== data.letters[item])),
    berths: String(Math.max(...puzzle.tide)),
    side: bank(now.position),
    event: kind,
    focus: (data.focus[kind] ?? "").replace("scene", `item-${puzzle.items[0]}`),
    crossings: String(now.trips.length),
    trips_label: say(puzzle.party ? "crossings-label" : "trips-label", { count: now.trips.length }),
    budget: counted ? String(puzzle.budget) : "",
    shortest: counted ? words.shortest : "",
    par: counted ? "" : String(puzzle.par),
    par_label: say(puzzle.timed ? "par-label-minutes" : "par-label"),
    tide: tide(now),
    tidal: flag(puzzle.tidal),
    ferryman: flag(!puzzle.party),
    minutes: puzzle.timed ? String(now.spent) : "",
    notice: say(
      puzzle.party ? (puzzle.party.rules.length ? "notice-rules" : "notice-ferry") : "notice-pairs",
    ),
    ferry_facts: ferryFacts(named),
    pairs: pairRows(named, now, atFault),
    rules: ruleRows(named, atFault),
    opening: flag(words.calm),
    withheld: flag(puzzle.hidden && !now.found),
    items: items(named, now, event, atFault),
    seats: range(now.capacity).map((seat) => ({ number: String(seat) })),
    losing: flag(losing),
    cast_off: say(castOff),
    cast_off_name: words.buttonName(castOff),
    warning: words.presentWarning,
    longest_warning: words.warning(puzzle.pairs),
    calm: now.outcome ? "" : words.allClear,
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
    said: event
      ? words.said(event)
      : now.untouched
        ? say(puzzle.party ? "opening-party" : "opening")
        : "",
    standing: event ? words.standing(kind) : "",
    share: shareText(named, now, origin + named.url),
  };
}

function tide(now) {
  return cycle(now).map((count, step, steps) => {
    const side = bank({ crossings: now.position.crossings + step });
    const seats = steps.length <= data.tide_ahead ? say("seats", { count }) : String(count);
    const [current, when] = step ? ["false", ""] : ["step", say("tide-now")];
    return { side, way: say(`way-${side}`), seats, current, when };
  });
}

function byLetter({ puzzle, names }) {
  return puzzle.items.every((item, at) => {
    const name = names[at].toUpperCase();
    return data.letters.includes(item) && (name === item || !data.letters.includes(name));
  });
}

function called({ puzzle: { items, party }, names }, item, shape) {
  const [letter, name] = [items[item], names[item]];
  let label = shape
    ? say(name === letter ? "item-lettered" : "item-named", { name, letter, shape })
    : name;
  if (!party) return label;
  label = say((party.rowers >> item) & 1 ? "item-rows" : "item-cannot-row", { label });
  if (party.weights.length) label = say("item-weight", { label, weight: party.weights[item] });
  return party.minutes.length ? say("item-minutes", { label, count: party.minutes[item] }) : label;
}

function items(named, now, event, faults) {
  const { party } = named.puzzle;
  const atRisk = faults.reduce((group, fault) => group | (party ? fault[2] : groupOf(fault)), 0);
  const moved = event?.seats ?? [];
  return named.puzzle.items.map((art, item) => {
    const has = (group) => (group >> item) & 1;
    const name = named.names[item];
    const place = now.seats.includes(item) ? "ferry" : has(now.position.far) ? "far" : "near";
    const seats = place === "ferry" ? now.seats : moved;
    const crate = data.letters.includes(art) && named.arts[item] === art;
    const shape = crate ? say(`shape-${art}`) : "";
    const key = byLetter(named) ? art : (data.digits[item] ?? "");
    const where = say(`where-${place}`);
    let label = say("item", { name: called(named, item, shape), where });
    if (has(atRisk)) label = say("item-at-risk", { label });
    return {
      control: `item-${art}`,
      art,
      caption: shape && name === art ? shape : name,
      letter: shape && name === art ? art : "",
      label: key && !crate ? say("item-key", { label, key }) : label,
      key: crate ? "" : key,
      place,
      where,
      seat: seats.includes(item) ? String(seats.indexOf(item)) : "",
      rows: flag(party && has(party.rowers)),
      weight: String(party?.weights[item] ?? ""),
      minutes: String(party?.minutes[item] ?? ""),
      moved: flag(moved.includes(item)),
      risk: flag(has(atRisk)),
    };
  });
}

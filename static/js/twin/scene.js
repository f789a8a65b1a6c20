// The twin of game/display/scene.py and places.py.
import { castOffButtons } from "./actions.js";
import { data, say } from "./data.js";
import { moods } from "./moods.js";
import { craftOf, flag, numbersOf, ruleGroups } from "./notice.js";
import { caption } from "./phrases.js";
import { endsFar, groupOf, landingOf, landings, range, startsFar } from "./rules.js";

const FEW_RULES = 3;

const holds = (group, item) => Boolean((group >> item) & 1);

export function describeScene(named, now, event, faults) {
  const { puzzle } = named;
  const { river } = puzzle;
  const side = now.position.ferry;
  return {
    count: String(puzzle.items.length),
    dense: flag(puzzle.items.length > data.roomy),
    crowded: flag(isCrowded(puzzle)),
    lettered: flag(byLetter(named)),
    names: nameWidth(named),
    berths: String(Math.max(...puzzle.tide)),
    ferryman: flag(!puzzle.party),
    island: flag(river.island),
    two_shores: flag(startsFar(river)),
    light: light(named),
    craft: craftOf(named),
    craft_sign: say("ferry-sign", { craft: craftOf(named) }),
    bridge: flag(craftOf(named) === "bridge"),
    side,
    other_side: now.cameFrom ?? now.destinations[0],
    landings: landings(river).map((name) => ({
      name,
      sign: say(`sign-${name}`),
      here: flag(name === side),
    })),
    items: items(named, now, event, faults),
    seats: range(now.capacity).map((seat) => ({ number: String(seat) })),
    departures: departures(named, now),
  };
}

function light({ address, puzzle, game }) {
  const theme = data.themes.findIndex((pool) => puzzle.items.every((item) => pool.includes(item)));
  return data.lights[address] ?? data.theme_lights[theme] ?? data.game_lights[game] ?? "day";
}

function isCrowded({ party, items }) {
  if (!party) return false;
  return party.island || party.rules.length > FEW_RULES || items.length > data.roomy;
}

function nameWidth({ names, game }) {
  if (names.every((name, item) => name === data.letters[item])) return "letters";
  const wide = (letter) => letter >= data.first_wide_letter;
  const width = (letters) => letters.length + letters.filter(wide).length;
  const widest = Math.max(...names.map((name) => width([...name])));
  const widths = game === "workshop" ? data.typed_name_widths : data.name_widths;
  return Object.keys(widths).find((spacing) => widest <= widths[spacing]) ?? "long";
}

function byLetter({ puzzle, names }) {
  return puzzle.items.every((item, at) => {
    const name = names[at].toUpperCase();
    return data.letters.includes(item) && (name === item || !data.letters.includes(name));
  });
}

function isRisky({ puzzle, outcome, shortest, position }) {
  if (puzzle.budget === null || outcome || shortest === null) return false;
  const spare = puzzle.budget - position.crossings - shortest;
  return puzzle.tidal || spare < 2;
}

function departures(named, now) {
  const buttons = Object.entries(castOffButtons(now)).reverse();
  const shown = now.outcome ? buttons.slice(0, 1) : buttons;
  return shown.map(([landing, control]) => departure(named, now, landing, control));
}

function departure(named, now, landing, control) {
  const faulty = now.warnings[landing].length > 0;
  const losing = faulty && now.puzzle.rules.stranding_loses;
  const hasChoice = now.destinations.length > 1;
  const barred = hasChoice && faulty && now.load;
  const craft = craftOf(named);
  const plain = hasChoice ? say(`cast-off-to-${landing}`) : say("cast-off", { craft });
  let label = plain;
  let name = say("cast-off-name", { craft, landing, items: named.phrase(now.load) });
  if (now.outcome) {
    label = name = say("cast-off-over", { craft });
  } else if (losing) {
    label = say("cast-off-losing");
    name = say("cast-off-losing-name");
  } else if (barred) {
    name = say("cast-off-barred-name", { label: name });
  } else if (isRisky(now)) {
    name = say("cast-off-risky-name", { label: name });
  }
  const way = now.position.ferry === "near" || landing === "far" ? "away" : "home";
  return {
    control,
    label,
    plain,
    name,
    way: now.outcome ? "" : way,
    losing: flag(losing),
    risky: flag(isRisky(now)),
    barred: flag(barred),
  };
}

function shapeOf({ puzzle, arts }, item) {
  const letter = puzzle.items[item];
  return data.letters.includes(letter) && arts[item] === letter ? say(`shape-${letter}`) : "";
}

const where = (named, place) => say(`where-${place}`, { craft: craftOf(named) });

const hasOar = (named, item) =>
  craftOf(named) === "ferry" && holds(named.puzzle.party?.rowers ?? 0, item);

function called(named, item) {
  const { items, party } = named.puzzle;
  const letter = items[item];
  const shape = shapeOf(named, item);
  let label = named.names[item];
  if (shape) {
    label = say(label === letter ? "item-lettered" : "item-named", { name: label, letter, shape });
  }
  if (!party) return label;
  if (hasOar(named, item)) label = say("item-rows", { label });
  else if (craftOf(named) === "ferry") label = say("item-cannot-row", { label });
  if (party.weights.length) label = say("item-weight", { label, weight: party.weights[item] });
  if (party.minutes.length) label = say("item-minutes", { label, count: party.minutes[item] });
  return label;
}

function keyOf(named, item) {
  if (shapeOf(named, item)) return "";
  if (byLetter(named)) return named.puzzle.items[item];
  return data.digits[item] ?? "";
}

const ghostOf = (named, item) => goalOf(named, item) || (named.puzzle.river.island ? "far" : "");

function goalOf({ puzzle: { river } }, item) {
  if (!startsFar(river)) return "";
  return holds(endsFar(river), item) ? "far" : "near";
}

function labelOf(named, item, place, atRisk) {
  const goal = goalOf(named, item);
  const key = keyOf(named, item);
  let label = say("item", { name: called(named, item), where: where(named, place) });
  if (goal) label = say("item-bound", { label, goal });
  if (atRisk) label = say("item-at-risk", { label });
  if (key) label = say("item-key", { label, key });
  return label;
}

const union = (groups) => groups.reduce((all, group) => all | group, 0);

function items(named, now, event, faults) {
  const { party } = named.puzzle;
  const atRisk = union(faults.map((fault) => (party ? fault[2] : groupOf(fault))));
  const feelings = moods(named, faults, now.load);
  const groups = ruleGroups(now);
  const moved = event?.seats ?? [];
  return named.puzzle.items.map((art, item) => {
    const aboard = now.seats.includes(item);
    const place = aboard ? "ferry" : landingOf(now.position, item);
    const seats = aboard ? now.seats : moved;
    const plainCrate = shapeOf(named, item) && named.names[item] === art;
    const fellows = union(groups.filter((group) => holds(group, item))) & ~(1 << item);
    return {
      control: `item-${art}`,
      art,
      caption: plainCrate ? shapeOf(named, item) : caption(named.names[item]),
      letter: plainCrate ? art : "",
      label: labelOf(named, item, place, holds(atRisk, item)),
      key: keyOf(named, item),
      place,
      where: where(named, place),
      goal: goalOf(named, item),
      ghost: ghostOf(named, item),
      seat: seats.includes(item) ? String(seats.indexOf(item)) : "",
      rows: flag(hasOar(named, item)),
      weight: String(party?.weights[item] ?? ""),
      minutes: String(party?.minutes[item] ?? ""),
      moved: flag(moved.includes(item)),
      risk: flag(holds(atRisk, item)),
      mood: feelings.get(item) ?? "",
      fellows: numbersOf(fellows),
    };
  });
}

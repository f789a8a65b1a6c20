// The twin of game/display/help.py.
import { data, say } from "./data.js";
import { crossingsToTakeBack, hintAt } from "./hints.js";
import { craftOf, flag } from "./notice.js";
import { LANDINGS, at } from "./rules.js";

export function describeHelp(named, now, eventKind) {
  if (now.outcome || !now.puzzle.party) {
    return { offers_help: "", help_cost: "", last_hint: "" };
  }
  return {
    offers_help: "yes",
    help_cost: say(now.helped ? "help-taken" : "help-cost"),
    last_hint: now.hints && eventKind !== "hinted" ? hintInWords(named, now) : "",
  };
}

export function describeTrail(named, now) {
  if (!now.puzzle.party) return { has_trail: "", trail: [] };
  return {
    has_trail: flag(now.trips.length),
    trail: now.moves.map(([load, landing]) => ({
      text: say("trail-crossing", { landing, items: named.phrase(load) }),
    })),
  };
}

export function hintInWords(named, now) {
  const count = crossingsToTakeBack(now);
  if (now.deadEnd) return say("hint-dead-end", { count });
  if (count) return say("hint-too-long", { count, most_trips: data.max_trips });
  const hint = hintAt(now.puzzle.party, now.position);
  if (now.hints === 1) return say("hint-who", { name: named.phrase(1 << hint.who) });
  if (now.hints === 2) return aimInWords(named, now, hint.aim);
  return loadInWords(named, now, hint.move);
}

function aimInWords(named, now, aim) {
  const { river } = now.puzzle;
  const slots = { count: aim.crossings - now.position.crossings };
  for (const landing of LANDINGS) slots[landing] = named.phrase(at(river, aim, landing));
  return say(river.island ? "hint-aim-with-island" : "hint-aim", slots);
}

function loadInWords(named, now, [load, landing]) {
  const asGood = now.load && now.destinations.find((each) => now.looksBest(now.load, each));
  if (asGood) return say("hint-ready", { craft: craftOf(named), landing: asGood });
  return say("hint-load", { landing, items: named.phrase(load) });
}

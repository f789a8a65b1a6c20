// What a round asks of a river, whether it is a ferryman's or a party's.
import * as parties from "./parties.js";
import * as ferryman from "./rules.js";
import * as tables from "./tables.js";

const isParty = (river) => "rowers" in river;

export function cost(river, load) {
  return isParty(river) ? parties.cost(river, load) : 1;
}

export function faults(river, position, load, landing) {
  if (isParty(river)) return parties.faults(river, position, load, landing);
  return ferryman.stranded(river, position, load);
}

export function distance(river, position) {
  if (isParty(river)) return tables.distance(river, position);
  return ferryman.distance(river, position);
}

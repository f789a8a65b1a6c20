// What a round asks of a river, whether it is a ferryman's or a party's.
import * as parties from "./parties.js";
import * as ferryman from "./rules.js";

const isParty = (river) => "rowers" in river;

export const cost = (river, load) => (isParty(river) ? parties.cost(river, load) : 1);
export const faults = (river, position, load) =>
  (isParty(river) ? parties.faults : ferryman.stranded)(river, position, load);
export const distance = (river, start) =>
  (isParty(river) ? parties : ferryman).distance(river, start);

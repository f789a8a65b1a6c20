// The twin of game/engine/rounds.py, and of the stored form in game/players/saves.py.
import { data } from "./data.js";
import { cost, distance, faults } from "./rivers.js";
import {
  after,
  atFerry,
  capacity,
  destinations,
  groupOf,
  mayGoEmpty,
  members,
  range,
  start,
  won,
} from "./rules.js";

const HINT_STEPS = 3;

export class IllegalMove extends Error {
  constructor(reason, pairs = []) {
    super(reason);
    this.pairs = pairs;
  }
}

/** Why a load with these known faults may not cast off, and the faults to name. */
function refusal({ party, river, rules }, position, load, found) {
  if (party) return found.length ? [found[0][0], found] : null;
  if (!load && !mayGoEmpty(river, position)) return ["needs-load", []];
  return found.length && !rules.stranding_loses ? ["would-strand", found] : null;
}

export class Round {
  constructor(puzzle, attempt = 1, knew = false) {
    Object.assign(this, {
      puzzle,
      attempt,
      knew,
      trips: [],
      seats: [],
      position: start(puzzle.river),
      outcome: null,
      stranded: [],
      landings: [],
      helped: false,
      hints: 0,
      takenBack: 0,
    });
  }

  with(changes) {
    return Object.assign(new Round(this.puzzle), this, changes);
  }

  get turnedBack() {
    return this.trips.length > this.position.crossings;
  }

  get found() {
    return Boolean(this.puzzle.hidden) && (this.knew || this.turnedBack || this.outcome === "won");
  }

  get known() {
    return this.found ? this.puzzle.river : this.puzzle.published;
  }

  get load() {
    return groupOf(this.seats);
  }

  get untouched() {
    return !this.isAttempt && !this.load;
  }

  get isAttempt() {
    return Boolean(this.trips.length || this.helped || this.outcome);
  }

  get capacity() {
    return capacity(this.puzzle.river, this.position.crossings);
  }

  get spent() {
    const { river, timed } = this.puzzle;
    if (!timed) return this.position.crossings;
    return this.trips.reduce((total, load) => total + cost(river, load), 0);
  }

  /** Each trip, as [load, landing]. */
  get moves() {
    return this.trips.map((load, index) => [load, this.landings[index]]);
  }

  get cameFrom() {
    if (!this.position.crossings) return null;
    return ["near", ...this.landings].filter((each) => each !== this.position.ferry).at(-1);
  }

  get destinations() {
    return destinations(this.puzzle.river, this.position.ferry);
  }

  /** For each destination, what casting off would do wrong. */
  get warnings() {
    const { known, position, load, outcome } = this;
    const found = (landing) => (outcome ? [] : faults(known, position, load, landing));
    return Object.fromEntries(this.destinations.map((landing) => [landing, found(landing)]));
  }

  /** All of those faults, each once. */
  get warning() {
    const all = Object.values(this.warnings).flat();
    return [...new Map(all.map((fault) => [String(fault), fault])).values()];
  }

  get shortest() {
    return distance(this.known, this.position);
  }

  get deadEnd() {
    return !this.outcome && this.shortest === null;
  }

  get shortBy() {
    if (this.puzzle.budget === null || this.shortest === null) return 0;
    return Math.max(0, this.position.crossings + this.shortest - this.puzzle.budget);
  }

  get atPar() {
    return this.outcome === "won" && !this.helped && this.spent === this.puzzle.par;
  }

  looksBest(load, landing = null) {
    if (landing === null) return this.destinations.some((each) => this.looksBest(load, each));
    if (!this.destinations.includes(landing)) return false;
    if (faults(this.known, this.position, load, landing).length) return false;
    const onward = distance(this.known, after(this.position, load, landing));
    return onward !== null && onward + cost(this.known, load) === this.shortest;
  }

  toggle(item) {
    this.mustBeOpen();
    const seats = range(this.capacity).map((seat) => this.seats[seat] ?? null);
    if (seats.includes(item)) seats[seats.indexOf(item)] = null;
    else if (!((atFerry(this.puzzle.river, this.position) >> item) & 1)) {
      throw new IllegalMove("wrong-bank");
    } else if (!seats.includes(null)) throw new IllegalMove("full");
    else seats[seats.indexOf(null)] = item;
    return this.with({ seats });
  }

  clear() {
    this.mustBeOpen();
    return this.with({ seats: [] });
  }

  castOff(named = null) {
    this.mustBeOpen();
    const { load, position, puzzle } = this;
    const landing = this.destination(named);
    if (this.trips.length >= data.max_trips) throw new IllegalMove("too-many-trips");
    const found = faults(this.known, position, load, landing);
    const refused = refusal(puzzle, position, load, found);
    if (refused) throw new IllegalMove(...refused);
    const tried = this.with({
      trips: [...this.trips, load],
      landings: [...this.landings, landing],
    });
    const meetsHiddenPair = !found.length && faults(puzzle.river, position, load, landing).length;
    if (meetsHiddenPair) return tried;
    const next = tried.with({
      seats: [],
      position: after(position, load, landing),
      stranded: found,
      hints: 0,
    });
    return next.with({ outcome: next.ending() });
  }

  /** Where a trip is bound, if the player named this landing or none. */
  destination(named) {
    if (this.destinations.includes(named)) return named;
    if (named !== null) throw new IllegalMove("wrong-landing");
    if (this.destinations.length > 1) throw new IllegalMove("needs-landing");
    return this.destinations[0];
  }

  /** The round with this load aboard, and nobody else. */
  loaded(load) {
    return members(load).reduce((next, item) => next.toggle(item), this.clear());
  }

  /** Cast off with this load. */
  trip(load, landing = null) {
    return this.loaded(load).castOff(landing);
  }

  takeBack() {
    this.mustAllowHelp();
    if (!this.trips.length) throw new IllegalMove("nothing-to-take-back");
    let earlier = new Round(this.puzzle, this.attempt, this.knew);
    for (const move of this.moves.slice(0, -1)) earlier = earlier.trip(...move);
    return earlier.with({ helped: true, takenBack: this.takenBack + 1 });
  }

  takeHint() {
    this.mustAllowHelp();
    if (this.hints === HINT_STEPS) return this;
    return this.with({ helped: true, hints: this.hints + 1 });
  }

  giveUp() {
    return this.clear().with({ outcome: "gave-up" });
  }

  restart() {
    const used = this.isAttempt ? 1 : 0;
    return new Round(this.puzzle, this.attempt + used, this.found);
  }

  mustBeOpen() {
    if (this.outcome) throw new IllegalMove("over");
  }

  mustAllowHelp() {
    if (!this.puzzle.party) throw new IllegalMove("no-help");
    this.mustBeOpen();
  }

  ending() {
    if (this.stranded.length) return "stranded";
    if (won(this.puzzle.river, this.position)) return "won";
    if (this.puzzle.budget === null) return null;
    if (this.shortest === null) return "stuck";
    return this.shortBy ? "short" : null;
  }

  asData() {
    const { attempt, knew, trips, seats } = this;
    const gave_up = this.outcome === "gave-up";
    return {
      format: data.format,
      attempt,
      knew,
      trips,
      landings: this.puzzle.river.island ? this.landings : [],
      seats,
      gave_up,
      helped: this.helped,
      hints: this.hints,
      taken_back: this.takenBack,
      revision: 0,
      began: null,
      uploaded: false,
      device_attempt: null,
      follows_finish: false,
    };
  }

  /** Replay a stored round through the rules. Throws if it is no round of this puzzle. */
  static restore(puzzle, stored) {
    const { format, attempt, knew, trips, seats, gave_up } = stored;
    const { landings = [], helped = false, hints = 0, taken_back = 0 } = stored; // Since format 3.
    if (!(format >= 1 && format <= data.format && attempt >= 1)) throw new IllegalMove("damaged");
    let round = new Round(puzzle, attempt, knew);
    trips.forEach((load, index) => {
      round = round.trip(load, landings[index]);
    });
    if (groupOf(seats)) round = round.loaded(groupOf(seats)).with({ seats });
    else round = round.with({ seats: [] });
    round = round.with({ helped, hints, takenBack: taken_back });
    return gave_up ? round.giveUp() : round;
  }
}

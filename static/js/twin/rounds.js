// The twin of game/engine/rounds.py, and of the stored form in game/players/saves.py.
import { data } from "./data.js";
import { cost, distance, faults } from "./rivers.js";
import {
  START,
  after,
  atFerry,
  capacity,
  everything,
  groupOf,
  mayGoEmpty,
  members,
  range,
} from "./rules.js";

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
      position: START,
      outcome: null,
      stranded: [],
    });
  }

  with(changes) {
    return Object.assign(new Round(), this, changes);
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
    return !this.trips.length && !this.load && !this.outcome;
  }

  get capacity() {
    return capacity(this.puzzle.river, this.position.crossings);
  }

  get spent() {
    const { river, timed } = this.puzzle;
    if (!timed) return this.position.crossings;
    return this.trips.reduce((total, load) => total + cost(river, load), 0);
  }

  get warning() {
    return this.outcome ? [] : faults(this.known, this.position, this.load);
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
    return this.outcome === "won" && this.spent === this.puzzle.par;
  }

  looksBest(load) {
    if (faults(this.known, this.position, load).length) return false;
    const onward = distance(this.known, after(this.position, load));
    return onward !== null && onward + cost(this.known, load) === this.shortest;
  }

  toggle(item) {
    this.mustBeOpen();
    const seats = range(this.capacity).map((seat) => this.seats[seat] ?? null);
    if (seats.includes(item)) seats[seats.indexOf(item)] = null;
    else if (!((atFerry(this.puzzle.river, this.position) >> item) & 1))
      throw new IllegalMove("wrong-bank");
    else if (!seats.includes(null)) throw new IllegalMove("full");
    else seats[seats.indexOf(null)] = item;
    return this.with({ seats });
  }

  clear() {
    this.mustBeOpen();
    return this.with({ seats: [] });
  }

  castOff() {
    this.mustBeOpen();
    const { load, position, puzzle } = this;
    if (this.trips.length >= data.max_trips) throw new IllegalMove("too-many-trips");
    const left = this.warning;
    const refused = refusal(puzzle, position, load, left);
    if (refused) throw new IllegalMove(...refused);
    const trips = [...this.trips, load];
    if (!left.length && faults(puzzle.river, position, load).length) return this.with({ trips });
    const next = this.with({ trips, seats: [], position: after(position, load), stranded: left });
    return next.with({ outcome: next.ending() });
  }

  /** Cast off with this load. */
  trip(load) {
    return members(load)
      .reduce((next, item) => next.toggle(item), this.clear())
      .castOff();
  }

  giveUp() {
    return this.clear().with({ outcome: "gave-up" });
  }

  restart() {
    const used = this.trips.length || this.outcome ? 1 : 0;
    return new Round(this.puzzle, this.attempt + used, this.found);
  }

  mustBeOpen() {
    if (this.outcome) throw new IllegalMove("over");
  }

  ending() {
    if (this.stranded.length) return "stranded";
    if (this.position.far === everything(this.puzzle.river)) return "won";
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
      seats,
      gave_up,
      revision: 0,
      began: null,
      uploaded: false,
      device_attempt: null,
      follows_finish: false,
    };
  }

  /** Replay a stored round through the rules. Throws if it is no round of this puzzle. */
  static restore(puzzle, { format, attempt, knew, trips, seats, gave_up }) {
    // No format so far has changed the fields that are read here.
    if (!(format >= 1 && format <= data.format && attempt >= 1)) throw new IllegalMove("damaged");
    const loaded = (round, load) =>
      members(load).reduce((next, item) => next.toggle(item), round.clear());
    let round = trips.reduce((next, load) => next.trip(load), new Round(puzzle, attempt, knew));
    round = groupOf(seats)
      ? loaded(round, groupOf(seats)).with({ seats })
      : round.with({ seats: [] });
    return gave_up ? round.giveUp() : round;
  }
}

// The twin of game/puzzles/challenges.py.
import { IllegalMove, Round } from "./rounds.js";
import { LANDINGS } from "./rules.js";

const VERSION = "1";
const BASE = 32;
const DIGIT_BITS = 5;
const LANDING_BITS = 2;
const CHECK_DIGITS = 6;
const KNEW = 1;
const HELPED = 2;
const TOKEN = /^(1([0-9a-v]{6})([0-9a-v]{2,800}))\W{0,9}$/;

function crc32(text) {
  let crc = ~0;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  }
  return ~crc >>> 0;
}

const tripDigits = ({ puzzle }) => Math.ceil((puzzle.items.length + LANDING_BITS) / DIGIT_BITS);
const spelled = (number, width) => number.toString(BASE).padStart(width, "0").slice(-width);

function masked(digits, check) {
  const mask = (place) => crc32(`${check}/${place}`) % BASE;
  const hide = (digit, place) => parseInt(digit, BASE) ^ mask(place);
  return [...digits].map((digit, place) => hide(digit, place).toString(BASE)).join("");
}

export function token(named, won) {
  let flags = 0;
  if (won.knew) flags |= KNEW;
  if (won.helped) flags |= HELPED;
  let plain = spelled(flags, 1);
  for (const [load, landing] of won.moves) {
    plain += spelled((load << LANDING_BITS) | LANDINGS.indexOf(landing), tripDigits(named));
  }
  const check = spelled(crc32(`${named.address}/${plain}`), CHECK_DIGITS);
  return VERSION + check + masked(plain, check);
}

function replayed(named, flags, digits) {
  const width = tripDigits(named);
  let played = new Round(named.puzzle, 1, Boolean(flags & KNEW));
  played = played.with({ helped: Boolean(flags & HELPED) });
  for (let start = 0; start < digits.length; start += width) {
    const trip = parseInt(digits.slice(start, start + width), BASE);
    played = played.trip(trip >> LANDING_BITS, LANDINGS[trip % (1 << LANDING_BITS)]);
  }
  return played;
}

export function opened(named, text) {
  const [, given, check, hidden] = text.match(TOKEN) ?? [];
  if (!given) return null;
  const plain = masked(hidden, check);
  const flags = parseInt(plain[0], BASE);
  try {
    const round = replayed(named, flags, plain.slice(1));
    if (round.outcome !== "won" || token(named, round) !== given) return null;
    return { round, token: given };
  } catch (error) {
    if (error instanceof IllegalMove) return null;
    throw error;
  }
}

export const pasted = (named, text) => opened(named, text.match(/[?&]beat=([0-9a-z]+)/)?.[1] ?? "");

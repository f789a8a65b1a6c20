// What each key does on the board.

const KEYS = { ArrowUp: "up", ArrowDown: "down", Escape: "clear", p: "position" };
const HELP_KEYS = { "?": "hint", z: "take-back" };
const DIGITS = [..."1234567890"];
const LETTERS = [..."abcdefghijkl"];
const NOT_PLAY_KEYS = /^(Arrow(Up|Down)|Page|Home|End|Shift|Control|Alt|Meta)/;
const ONWARD = document.dir === "rtl" ? "ArrowLeft" : "ArrowRight";
const byId = (id) => document.getElementById(id);

// After a click, Up and Down scroll as on any page, until another key shows a wish to play by keys.
export const keyboard = { inUse: true };
addEventListener("pointerdown", () => (keyboard.inUse = false), true);
addEventListener("keydown", ({ key }) => (keyboard.inUse ||= !NOT_PLAY_KEYS.test(key)), true);

/**
 * The key as typed, or else by its place: on the number row, as AZERTY needs, and for a letter of
 * another alphabet. A layout with Latin letters, such as Dvorak, keeps its own.
 */
function keyOf({ key, code }) {
  const typed = key.length === 1 ? key.toLowerCase() : key;
  if (/^[a-z\d]$/.test(typed) || typed in HELP_KEYS) return typed;
  if (/^Digit/.test(code)) return code.slice(-1);
  const otherAlphabet = /[^\p{ASCII}\p{Script=Latin}]/u.test(typed);
  if (otherAlphabet && /^Key/.test(code)) return code.slice(-1).toLowerCase();
  return typed;
}

/** Handle a key. `press` queues an action, and `speak` tells a screen reader. */
export function onKey(event, press, speak) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const { target } = event;
  const key = keyOf(event);
  const activates = key === "Enter" || key === " ";
  if (!target.closest("#scene")) {
    if (activates && event.repeat && target.matches("button")) event.preventDefault();
    if (key === "Escape" && target.closest("#question")) press(byId("cancel").value);
    return;
  }
  const items = [...document.querySelectorAll(".items button")];
  if (key === "ArrowLeft" || key === "ArrowRight") {
    event.preventDefault();
    neighbour(items, target, key).focus();
    return;
  }
  if (key === "n") speak(notice());
  if (key.startsWith("Arrow") && (target.id === "scene" || !keyboard.inUse)) return;
  const item = items[itemIndex(key)];
  const action = activates ? target.value : (KEYS[key] ?? helpFor(key) ?? item?.value);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) press(action);
}

/** The help that a key asks for, if this board offers any. */
function helpFor(key) {
  return byId("help") ? HELP_KEYS[key] : null;
}

function neighbour(items, from, key) {
  const at = items.indexOf(from);
  if (key === ONWARD) return items[(at + 1) % items.length];
  return at > 0 ? items[at - 1] : items[items.length - 1];
}

function notice() {
  const lines = document.querySelectorAll("#notice :is(h2, li), #notice > p");
  const { stop, gap } = byId("notice").dataset;
  const texts = [...lines].map((line) => line.textContent.trim().replace(/\s+/g, " "));
  return texts.map((text) => (text.endsWith(stop) ? text : text + stop)).join(gap);
}

/** Which item a digit picks, or a letter on a lettered board. Any other key gives -1. */
function itemIndex(key) {
  if (DIGITS.includes(key)) return DIGITS.indexOf(key);
  return byId("board").dataset.lettered ? LETTERS.indexOf(key) : -1;
}

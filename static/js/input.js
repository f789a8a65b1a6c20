// Turns clicks and keys into actions, and performs them one at a time, in order.
import "./unwrap.js";
import { predict } from "./predict.js";
import { note, recall } from "./store.js";

const KEYS = { ArrowUp: "cast-off", ArrowDown: "cast-off", Escape: "clear", p: "position" };
const NOT_PLAY_KEYS = /^(Arrow(Up|Down)|Page|Home|End|Shift|Control|Alt|Meta)/;
const MOVES_FERRY = /cast-off|restart/;
const REFUSED_LOADS = ["full", "wrong-bank"];
const SELF_SPOKEN = ["cancel", "outcome"]; // These give the news as they take focus.
const LEAST_REST = 600;
const byId = (id) => document.getElementById(id);

// After a click, Up and Down scroll as on any page, until another key shows a wish to play by keys.
let usingKeys = true;
addEventListener("pointerdown", () => (usingKeys = false), true);
addEventListener("keydown", ({ key }) => (usingKeys ||= !NOT_PLAY_KEYS.test(key)), true);

// One text node, replaced whole: a region of several parts is read out in pieces, and twice.
function speak(text) {
  const region = byId("spoken");
  region.textContent = text && text === region.textContent ? `${text}\u00a0` : text;
  byId("status").ariaHidden = true; // Whoever reads on would meet the same words twice.
}

/** Speak `change`'s result once, even if its words are the same as before. */
export async function announcing(change) {
  const before = byId("status").textContent;
  const result = await change();
  if (byId("status").textContent === before) byId("status").append("\u00a0");
  const spokenByFocus = result && SELF_SPOKEN.includes(byId("board").dataset.focus);
  speak(spokenByFocus ? "" : byId("status").textContent);
  return result;
}

const sound = (event) =>
  recall("sound") &&
  import("./sound.js").then((module) => module.play(event, byId("scene").dataset.ending));

const share = (button) => import("./share.js").then((module) => module.share(button, announce));

function offerSound(button) {
  button.ariaPressed = Boolean(recall("sound"));
  button.addEventListener("click", () => {
    note("sound", !recall("sound"));
    button.ariaPressed = recall("sound");
    sound("loaded");
  });
}

export function announce(text) {
  return announcing(() => byId("status").replaceChildren(text));
}

/** Resolves once the ferry and its load have stopped moving, and been seen to. */
function atRest() {
  const gliding = [...document.querySelectorAll(".hull, .card")].flatMap((each) =>
    each.getAnimations().map((animation) => animation.finished),
  );
  return Promise.allSettled([...gliding, new Promise((done) => setTimeout(done, LEAST_REST))]);
}

/** Move focus for the player, who may not notice, and so may press Down to scroll. */
export function placeFocus(element) {
  usingKeys = false;
  element.focus();
}

/**
 * Listen to the play form. `perform(action)` paints the result, and resolves to false if the
 * actions waiting behind it no longer make sense. Returns a function that queues any such task.
 */
export function listen(form, perform) {
  let queue = Promise.resolve();
  let failures = 0;
  let underway = 0;

  /** Until this settles, the position on show is not one that a pointer may cast off from. */
  async function holdFerry(until) {
    form.toggleAttribute("data-underway", ++underway > 0);
    await until;
    form.toggleAttribute("data-underway", --underway > 0);
  }

  function enqueue(task) {
    const failuresBefore = failures;
    const position = () => `${byId("crossings").textContent} ${byId("scene").dataset.side}`;
    const done = (queue = queue.then(async () => {
      if (failures !== failuresBefore) return;
      const before = position();
      if (!(await task().catch(reportError))) failures++;
      if (position() !== before) holdFerry(atRest());
    }));
    form.toggleAttribute("data-busy", true);
    return done.then(() => form.toggleAttribute("data-busy", queue !== done));
  }

  async function performAndFocus(action) {
    const hadFocus = form.contains(document.activeElement);
    const carryOn = await announcing(() => perform(action));
    if (carryOn) sound(byId("board").dataset.event);
    const lost = hadFocus && !form.contains(document.activeElement);
    const wanted = (carryOn && byId("board").dataset.focus) || (lost && "scene");
    if (wanted) byId(wanted).focus({ preventScroll: true });
    // Under high zoom, the focused item may have moved out of the window.
    if (wanted || (hadFocus && usingKeys)) {
      document.activeElement.scrollIntoView({ block: "nearest" });
    }
    return carryOn;
  }

  /** Queue an action. Whatever `unless` gives at its turn, if anything, is returned instead. */
  function press(action, unless = () => undefined) {
    const settle = predict(action);
    const done = enqueue(async () => (await unless()) ?? performAndFocus(action)).then(settle);
    if (MOVES_FERRY.test(action)) holdFerry(done);
  }

  /** A tap on the ferry may wait behind taps on items, but not behind one that is refused. */
  function tapFerry() {
    const board = () => byId("board").dataset;
    const shown = board().event;
    const refused = () => board().event !== shown && REFUSED_LOADS.includes(board().event);
    if (!underway) press("cast-off", () => (refused() ? false : undefined));
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.submitter) press(event.submitter.value);
  });
  form.addEventListener("keydown", (event) => onKey(event, press));
  form.addEventListener("keyup", (event) => {
    if (event.key === " " && event.target.closest("#scene")) event.preventDefault();
  });
  form.addEventListener("click", (event) => event.target.id === "share" && share(event.target));
  ignoreDoubleClicks(form);
  // A toolbar gets the keys from a screen reader. With no script, it would only silence each page.
  byId("scene").setAttribute("role", "toolbar");
  offerSound(byId("sound"));
  form.addEventListener("click", (event) => {
    if (!event.detail || event.defaultPrevented || !event.target.closest("#cast-off")) return;
    event.preventDefault();
    tapFerry();
  });
  return enqueue;
}

/** A double click's second half does nothing, whatever the first half has moved under it. */
function ignoreDoubleClicks(form) {
  let first;
  form.addEventListener("click", (event) => {
    const control = event.target.closest("button, a");
    const neighbours = [first, control].every((each) => each?.dataset.place) && first !== control;
    if (event.detail > 1 && first && !neighbours) event.preventDefault();
    else first = control;
  });
}

function onKey(event, press) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const { target } = event;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const presses = key === "Enter" || key === " ";
  if (!target.closest("#scene")) {
    if (presses && event.repeat && target.matches("button")) event.preventDefault();
    if (key === "Escape" && target.closest("#question")) press(byId("cancel").value);
    return;
  }
  const items = [...document.querySelectorAll(".items button")];
  if (key === "ArrowLeft" || key === "ArrowRight") {
    event.preventDefault();
    const at = items.indexOf(target);
    items.at(key === "ArrowRight" ? (at + 1) % items.length : Math.max(at, 0) - 1).focus();
    return;
  }
  if (key === "n") speak(notice());
  if (key.startsWith("Arrow") && (target.id === "scene" || !usingKeys)) return;
  const item = items[Math.max("1234567890".indexOf(key), lettered(key))];
  const action = presses ? target.value : (KEYS[key] ?? item?.value);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) press(action, key === "ArrowDown" ? refuseToLose : undefined);
}

/** Down is also how a screen reader's user reads on, so it never loses the round. */
async function refuseToLose() {
  if (!byId("cast-off").dataset.losing) return undefined;
  await announce(byId("scene").dataset.holding);
  byId("board").dataset.event = "refused";
  return false;
}

function notice() {
  const lines = document.querySelectorAll("#notice :is(h2, li), #notice > p");
  return [...lines].map((line) => line.textContent.trim().replace(/\.?$/, ".")).join(" ");
}

function lettered(key) {
  return byId("board").dataset.lettered && key.length === 1 ? "abcdefghijkl".indexOf(key) : -1;
}

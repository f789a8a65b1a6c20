// Turns clicks and keys into actions, and performs them one at a time, in order.
import "./unwrap.js";
import { keyboard, onKey } from "./keys.js";
import { offerOptions, sound } from "./options.js";
import { predict, settled } from "./predict.js";

const CASTS_OFF = /^(cast-off|up$|down$)/; // The arrow keys press "up" and "down".
const GOES_BACK = /restart|take-back/;
const REFUSED_LOADS = ["full", "wrong-bank"];
const SELF_SPOKEN = ["cancel", "outcome"]; // These give the news as they take focus.
const LEAST_REST = 600; // In milliseconds, as is the next.
const TOO_SOON_SHOWN = 700;
const byId = (id) => document.getElementById(id);
const departures = () => [...document.querySelectorAll(".cast-off")];
const position = () => `${byId("crossings").textContent} ${byId("scene").dataset.side}`;

// One text node, replaced whole: a region of several parts is read out in pieces, and twice.
function speak(text) {
  const region = byId("spoken");
  region.textContent = text && text === region.textContent ? `${text}\u00a0` : text;
  // Whoever reads on would meet the same words twice.
  byId("status").setAttribute("aria-hidden", "true");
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

async function share(button) {
  const sharing = await import("./share.js");
  await sharing.share(button, announce);
}

export function announce(text) {
  return announcing(() => byId("status").replaceChildren(text));
}

/** Resolves once the ferry and its load have stopped moving, and been seen to. */
function atRest() {
  const gliding = [...document.querySelectorAll(".hull, .figure")].flatMap((each) =>
    each.getAnimations().map((animation) => animation.finished),
  );
  return Promise.allSettled([...gliding, new Promise((done) => setTimeout(done, LEAST_REST))]);
}

/** Move focus for the player, who may not notice, and so may press Down to scroll. */
export function placeFocus(element) {
  keyboard.inUse = false;
  element.focus();
}

/** The action that a press comes to now. The cast-off buttons are in order, the furthest first. */
function meaning(action) {
  if (action === "up") return departures()[0].value;
  if (action === "down") return departures().pop().value;
  return action;
}

/**
 * Note what the ferry's button says as it is pressed. Returns a check for the press's turn, which
 * gives the reason to stay if the crossing could lose the round and the button had not said so.
 */
function heedWarning(action) {
  if (!CASTS_OFF.test(action)) return () => "";
  const drawn = departures()[0].dataset;
  const saidLosing = Boolean(drawn.losing) && settled();
  const saidRisky = Boolean(drawn.risky) || saidLosing;
  return () => {
    const { losing, risky } = departures()[0].dataset;
    const { holding, unwarned } = byId("play").dataset;
    // Down is also how a screen reader's user reads on.
    if (losing && action === "down") return holding;
    if ((losing && !saidLosing) || (risky && !saidRisky)) return unwarned;
    return "";
  };
}

/** Scroll no further than it takes to show a refusal, a question or how the round ended. */
function revealNews() {
  const plain = /^((un)?loaded|cleared|crossed.*|restarted|practising|cancel-.*)$/;
  if (!plain.test(byId("board").dataset.event)) byId("status").scrollIntoView({ block: "nearest" });
  document.querySelector(".news, #question")?.scrollIntoView({ block: "nearest" });
  if (!byId("lost").hidden) byId("lost").scrollIntoView({ block: "nearest" });
}

/** Put focus where the answer wants it or, if its button has gone, on the nearest thing to it. */
function restoreFocus(form, before, carryOn) {
  let wanted = carryOn && byId(byId("board").dataset.focus);
  if (!wanted && before && !form.contains(document.activeElement)) {
    wanted = before.matches(".cast-off") ? departures()[0] : byId("scene");
  }
  if (wanted) wanted.focus({ preventScroll: true });
  revealNews();
  // Under high zoom, the focused item may have moved out of the window.
  if (wanted || (before && keyboard.inUse)) {
    document.activeElement.scrollIntoView({ block: "nearest" });
  }
}

/** Show that a tap on the ferry came before it was at rest. Its button took no notice of it. */
function showTooSoon(form, { clientX, clientY }) {
  const under = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  };
  const button = departures().find((each) => under(each) || under(each.firstElementChild));
  if (!button) return;
  const sign = document.createElement("span");
  sign.className = "too-soon";
  sign.textContent = form.dataset.tooSoon;
  button.firstElementChild.append(sign);
  setTimeout(() => sign.remove(), TOO_SOON_SHOWN);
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
    underway += 1;
    form.toggleAttribute("data-underway", true);
    await until;
    underway -= 1;
    form.toggleAttribute("data-underway", underway > 0);
  }

  function enqueue(task) {
    const failuresBefore = failures;
    const done = queue.then(async () => {
      if (failures !== failuresBefore) return;
      const before = position();
      const carryOn = await task().catch((error) => reportError(error));
      if (!carryOn) failures += 1;
      if (position() !== before) holdFerry(atRest());
    });
    queue = done;
    form.toggleAttribute("data-busy", true);
    return done.then(() => form.toggleAttribute("data-busy", queue !== done));
  }

  /** Resolves once no press waits, however many are made meanwhile. */
  async function allPerformed() {
    const last = queue;
    await last;
    if (queue !== last) await allPerformed();
  }

  async function performAndFocus(action) {
    const focused = form.contains(document.activeElement) && document.activeElement;
    const carryOn = await announcing(() => perform(action));
    if (carryOn) sound(byId("board").dataset.event);
    restoreFocus(form, focused, carryOn);
    return carryOn;
  }

  async function stay(reason) {
    byId("board").dataset.event = "refused";
    await announce(reason);
    revealNews();
    return false;
  }

  /** Queue an action. It is dropped, with those behind it, if `stale` says so at its turn. */
  function press(action, stale = () => false, reasonToStay = heedWarning(action)) {
    const settle = predict(action);
    const done = enqueue(async () => {
      if (stale()) return false;
      const reason = reasonToStay();
      if (reason) return stay(reason);
      return performAndFocus(meaning(action));
    }).then(settle);
    if (CASTS_OFF.test(action) || GOES_BACK.test(action)) holdFerry(done);
    return done;
  }

  /** A tap on the ferry may wait behind taps on items, but not behind one that is refused. */
  function tapFerry(action, reasonToStay) {
    const event = () => byId("board").dataset.event;
    const shown = event();
    const refused = () => event() !== shown && REFUSED_LOADS.includes(event());
    return press(action, refused, reasonToStay);
  }

  /**
   * What a drag may do. It goes by the board as the pointer went down, since a finger then hides
   * the ferry's words, and it does nothing once the ferry has moved on.
   */
  function grip(down) {
    const gripped = position();
    const movedOn = () => position() !== gripped;
    const reasonToStay = heedWarning("cast-off");
    return {
      ferryAtRest: !underway,
      showTooSoon: () => showTooSoon(form, down),
      toggle: (button) => press(button.value, movedOn),
      async castOff(action) {
        if (!underway && !movedOn()) await tapFerry(action, reasonToStay);
      },
    };
  }

  onSubmit(form, press);
  form.addEventListener("keydown", (event) => onKey(event, press, speak));
  form.addEventListener("keyup", (event) => {
    if (event.key === " " && event.target.closest("#scene")) event.preventDefault();
  });
  form.addEventListener("click", ({ target }) => {
    if (target.id === "share") share(target);
  });
  addEventListener("reopening", ({ detail }) => detail.unfinished.push(allPerformed()));
  ignoreDoubleClicks(form);
  // A toolbar gets the keys from a screen reader. With no script, it would only silence each page.
  byId("scene").setAttribute("role", "toolbar");
  offerOptions();
  offerDragging(grip);
  form.addEventListener("click", (event) => {
    if (!event.detail) return; // A key or a screen reader never waits.
    const button = event.target.closest(".cast-off");
    if (underway) showTooSoon(form, event);
    else if (button && !event.defaultPrevented) tapFerry(button.value);
    if (button) event.preventDefault();
  });
  return enqueue;
}

/** Call `press` with the value of each button that submits the form. */
function onSubmit(form, press) {
  let lastClicked; // Safari before 15.4 names no submitter.
  addEventListener("click", (event) => (lastClicked = event.target.closest("button")), true);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter ?? lastClicked;
    if (!button) return;
    button.closest("[popover]")?.hidePopover?.(); // The menu would cover the answer.
    press(button.value);
  });
}

/** Fetch drag.js when a pointer is first used, and pass it every event from then on, in order. */
function offerDragging(grip) {
  let dragging;
  function pass(event) {
    const gripped = event.type === "pointerdown" && grip(event);
    dragging ??= import("./drag.js").catch(() => null); // Taps work without it.
    dragging.then((module) => module?.follow(event, gripped));
  }
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    addEventListener(type, pass);
  }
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

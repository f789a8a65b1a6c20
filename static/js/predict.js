// Shows a load or an unload at once. The answer still decides, and is painted over the guess.
//
// While a guess is on show, the form has `data-guessing`, under which the stylesheets withhold
// every warning and all-clear: they are about the load that was last answered.

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const waiting = []; // Presses that are yet to be answered.
let undoers = []; // Each puts back something that a guess has changed.

function guessAttribute(element, name, value) {
  const before = element.getAttribute(name);
  undoers.unshift(() => element.setAttribute(name, before));
  element.setAttribute(name, value);
}

function guessText(element, text) {
  const before = element.textContent;
  undoers.unshift(() => (element.textContent = before));
  element.textContent = text;
}

function toggle(button) {
  const { side } = byId("scene").dataset;
  const taken = all("[data-place=ferry]").map((each) => each.dataset.seat);
  const free = all(".ferry [data-seat]").find((seat) => !taken.includes(seat.dataset.seat));
  if (button.dataset.place === "ferry") {
    guessAttribute(button, "data-place", side);
  } else if (button.dataset.place === side && free) {
    guessAttribute(button, "data-place", "ferry");
    guessAttribute(button, "data-seat", free.dataset.seat);
  }
}

/** The waiting presses that change the load, up to the first whose result cannot be guessed. */
function guessable() {
  if (byId("scene").dataset.ending) return [];
  const unknown = waiting.findIndex(({ action }) => !/^(item-|clear$)/.test(action));
  return unknown < 0 ? waiting : waiting.slice(0, unknown);
}

/** Paint the waiting presses over the last answer. */
function repaint() {
  // An answer's morph has taken this mark off, and has put everything right already.
  if (byId("board").hasAttribute("data-guessed")) undoers.forEach((undo) => undo());
  undoers = [];
  const presses = guessable();
  for (const { action } of presses) {
    const moving = action === "clear" ? all("[data-place=ferry]") : [byId(action)];
    moving.forEach(toggle);
  }
  if (presses.length) {
    for (const button of all(".cast-off")) {
      guessText(button.querySelector("b"), button.dataset.plain);
      guessAttribute(button, "aria-label", button.dataset.plain);
    }
  }
  byId("board").toggleAttribute("data-guessed", presses.length > 0);
  byId("play").toggleAttribute("data-guessing", presses.length > 0);
}

/** Whether every press has been answered, so that the board's words are about what it shows. */
export const settled = () => waiting.length === 0;

/** Show a press, and return the function to call once it is answered or dropped. */
export function predict(action) {
  const press = { action };
  const figure = byId(action)?.querySelector(".figure");
  const before = figure?.getBoundingClientRect();
  waiting.push(press);
  repaint();
  const after = figure?.getBoundingClientRect();
  if (figure && matchMedia("(prefers-reduced-motion: no-preference)").matches) {
    const from = `translate(${before.x - after.x}px, ${before.y - after.y}px)`;
    figure.animate({ transform: [from, "none"] }, { duration: 160, easing: "ease-out" });
  }
  return () => {
    waiting.splice(waiting.indexOf(press), 1);
    repaint();
  };
}

// Turns clicks and keys into actions, and performs them one at a time, in order.

const KEYS = { ArrowUp: "cast-off", ArrowDown: "cast-off", Escape: "clear", p: "position" };
const byId = (id) => document.getElementById(id);

/** Make the live region speak `change`'s result, even if its words are the same as before. */
export async function announcing(change) {
  const before = byId("status").textContent;
  const result = await change();
  if (byId("status").textContent === before) byId("status").append("\u00a0");
  return result;
}

export function announce(text) {
  return announcing(() => byId("status").replaceChildren(text));
}

/**
 * Listen to the play form. `perform(action)` paints the result, and resolves to false if the
 * actions waiting behind it no longer make sense. Returns a function that queues any such task.
 */
export function listen(form, perform) {
  const waiting = [];
  let busy = false;

  async function enqueue(task) {
    waiting.push(task);
    if (busy) return;
    busy = true;
    try {
      while (waiting.length) if (!(await waiting.shift()())) break;
    } finally {
      waiting.length = 0;
      busy = false;
    }
  }

  const press = (action) =>
    enqueue(async () => {
      const hadFocus = form.contains(document.activeElement);
      const carryOn = await announcing(() => perform(action));
      const lost = hadFocus && !form.contains(document.activeElement);
      const wanted = (carryOn && byId("board").dataset.focus) || (lost && "restart");
      if (wanted) {
        byId(wanted).focus({ preventScroll: true });
        byId(wanted).scrollIntoView({ block: "nearest" });
      }
      return carryOn;
    });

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
  // A click on the water focuses the scene unseen, and Down must then scroll, not cast off.
  if (target.id === "scene" && key.startsWith("Arrow")) return;
  const item = items[Math.max("1234567890".indexOf(key), lettered(key))];
  const action = presses ? target.value : (KEYS[key] ?? item?.value);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) press(action);
}

function lettered(key) {
  return byId("board").dataset.lettered && key.length === 1 ? "abcdefghijkl".indexOf(key) : -1;
}

async function share(button) {
  const text = byId("share-text").textContent;
  try {
    if (navigator.share) return await navigator.share({ text });
  } catch (error) {
    if (error.name === "AbortError") return;
  }
  getSelection().selectAllChildren(byId("share-text"));
  try {
    await navigator.clipboard.writeText(text);
    announce(button.dataset.copied);
    button.textContent = button.dataset.done;
  } catch {
    announce(button.dataset.selected);
  }
}

// Keeps the workshop's form in step with the server, and loses nothing on the way.
//
// The server keeps no state, so every check sends all that it needs: the form as it was last
// settled, the edits since, and the buttons pressed since. An answer is used only if nothing has
// changed while it was on its way. While a list is being typed, its rows and ticks are shown but
// not settled, so a half-typed name leaves nothing behind.
import { addSpareRow, moveByKey } from "./workshop-keys.js";

const PAUSE = 300; // In milliseconds, as is the next.
const RETRY = 5000;
const TOO_LARGE = 413;
const byId = (id) => document.getElementById(id);
const bench = byId("bench");
const form = byId("design");

let drawn = ""; // The server's last answer.
let settled = [...new FormData(form)];
let edits = {}; // By name. An unticked box is "".
let presses = [];
let aim = ""; // The id of what takes the focus once the presses are answered.
let outdated = false; // Whether anything has changed since the last check was sent.
let timer;

/** Whether a pasted list is being typed in. */
const listing = () => document.activeElement.matches(".paste textarea");

/** What to post. */
function fields() {
  const data = new FormData();
  for (const [name, value] of [...settled, ...presses]) data.append(name, value);
  for (const [name, value] of Object.entries(edits)) data.set(name, value);
  return data;
}

/** Keep everything with this entry of the history, for a reload or Back. */
function remember() {
  try {
    history.replaceState({ drawn, settled, edits, presses }, "");
  } catch {
    // Safari limits how often this may be done. The next change tries again.
  }
}

function checkAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => bench.dispatchEvent(new Event("check")), delay);
}

function changed(delay) {
  outdated = true;
  form.classList.add("stale");
  remember();
  checkAfter(delay);
}

function noteEdit(field) {
  const unticked = field.type === "checkbox" && !field.checked;
  edits[field.name] = unticked ? "" : field.value;
}

function showEdits() {
  for (const [name, value] of Object.entries(edits)) {
    const field = form.elements.namedItem(name);
    if (!field) continue;
    if (field.type === "checkbox") field.checked = Boolean(value);
    else if (field.value !== value) field.value = value;
    addSpareRow(field);
  }
}

function draw(html) {
  const typing = document.activeElement.matches("input[type=text], textarea");
  Idiomorph.morph(bench, html, { morphStyle: "innerHTML", ignoreActiveValue: typing });
  drawn = html;
}

/** Take the form as it is drawn for the truth. Each list keeps only what is still unanswered. */
function settle() {
  for (const box of form.querySelectorAll(".paste textarea")) {
    if (box.value !== box.dataset.left) box.value = box.dataset.left;
  }
  settled = [...new FormData(form)];
  edits = {};
  presses = [];
  remember();
}

function focusAim() {
  const target = byId(aim) ?? byId("rows-error");
  aim = "";
  (target.querySelector(".question button, .blank") ?? target).focus();
  if (target.id !== "verdict") return;
  byId("made").scrollIntoView({ block: "nearest" });
  target.scrollIntoView({ block: "nearest" });
}

function answered(html) {
  draw(html);
  if (listing() && !presses.length) {
    showEdits();
    remember();
  } else {
    settle();
  }
  if (aim) focusAim();
}

function failed(message, status) {
  byId("trouble").textContent = message || bench.dataset.unreachable;
  if (status !== TOO_LARGE) checkAfter(RETRY); // Only an edit can mend that.
}

form.addEventListener("input", ({ target }) => {
  noteEdit(target);
  addSpareRow(target);
  aim = "";
  changed(target.matches("[type=checkbox], select") ? 0 : PAUSE);
});

form.addEventListener("focusout", ({ target }) => {
  const left = target.matches(".paste textarea") && document.activeElement !== target;
  if (left && drawn && !form.classList.contains("stale")) settle();
});

form.addEventListener("keydown", moveByKey);

form.addEventListener("submit", (event) => {
  const button = event.submitter ?? byId("check");
  if (button.name === "go") return; // It leads to the puzzle, as a plain form does.
  event.preventDefault();
  presses.push([button.name || "pressed", button.value]);
  button.closest("[popover]")?.hidePopover?.();
  const address = button.getAttribute("formaction") ?? form.getAttribute("action");
  aim = button.id === "enter" ? "" : address.split("#")[1];
  // What is there already takes the focus now, so that a slow answer cannot snatch it later.
  if (!button.name && byId(aim)?.matches(".name, .blank, .sentence")) focusAim();
  changed(0);
});

bench.addEventListener("htmx:configRequest", ({ detail }) => {
  outdated = false;
  for (const [name, value] of fields()) detail.formData.append(name, value);
});

bench.addEventListener("htmx:afterOnLoad", ({ detail: { xhr } }) => {
  if (xhr.getResponseHeader("HX-Refresh")) return; // A new release, which the reload takes up.
  const plain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  if (xhr.status !== 200) failed(plain && xhr.responseText, xhr.status);
  else if (!outdated) answered(xhr.responseText);
});
bench.addEventListener("htmx:sendError", () => failed());
bench.addEventListener("htmx:timeout", () => failed());

// "Play it" posts what a check would, and not rows that are only shown.
form.addEventListener("submit", ({ submitter }) => {
  if (submitter?.name !== "go") return;
  const replace = ({ formData }) => {
    for (const name of new Set(formData.keys())) formData.delete(name);
    for (const [name, value] of fields()) formData.append(name, value);
    formData.set("go", submitter.value);
  };
  form.addEventListener("formdata", replace, { once: true });
});

/** Whether a control was changed before this script arrived. */
function differs(field) {
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  if (field.options) return !field.selectedOptions[0]?.defaultSelected;
  return field.type !== "submit" && field.value !== field.defaultValue;
}

function begin() {
  bench.classList.add("live");
  if (history.state?.settled) ({ drawn, settled, edits, presses } = history.state);
  const early = [...form.querySelectorAll("[name]")].filter(differs);
  early.forEach(noteEdit);
  if (drawn) draw(drawn);
  showEdits();
  if (history.state?.settled || early.length) changed(PAUSE);
}

begin();
addEventListener("hashchange", remember); // A link to an error starts a new entry.
addEventListener("pageshow", ({ persisted }) => persisted && changed(0));

// The desk's keys, and the list's Undo. Each control's accesskey also works on its own, outside a field.

const SETTING = "river:admin-keys";
const SETTLING = 300; // Milliseconds in which a key was meant for the puzzle before.
const shown = performance.now();
const note = document.querySelector("[name=note]");
const keys = document.querySelector("#keys input");
let sending = false;

function remembered(value) {
  try {
    if (value) localStorage.setItem(SETTING, value);
    return localStorage.getItem(SETTING);
  } catch {
    return null;
  }
}

const wanted = () => keys?.checked ?? remembered() !== "off";

if (keys) {
  keys.closest("label").hidden = false;
  keys.checked = remembered() !== "off";
  keys.addEventListener("change", () => remembered(keys.checked ? "on" : "off"));
}

addEventListener("keydown", (event) => {
  if (event.target.matches("textarea, select, input:not([type=checkbox])")) {
    if (event.key === "Escape") note?.blur();
    return;
  }
  if (!wanted() || event.ctrlKey || event.metaKey || event.altKey) return;
  const controls = [...document.querySelectorAll("[accesskey]")];
  const control = controls.find((each) => each.accessKey === event.key.toLowerCase());
  if (!control || event.repeat || performance.now() - shown < SETTLING) return;
  event.preventDefault();
  if (control === note) note.focus();
  else control.click();
});

// The server keeps a note that its form sends, so only leaving in another way asks first.
addEventListener("submit", (event) => {
  sending = event.target === note?.form;
});
addEventListener("beforeunload", (event) => {
  if (note && note.value !== note.defaultValue && !sending) event.preventDefault();
});

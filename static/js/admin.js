// The desk's keys, and the list's Undo. Outside a field, each accesskey also works on its own.

const SETTING = "river:admin-keys";
const SETTLING = 300; // Milliseconds in which a key was meant for the puzzle before.
const shown = performance.now();
const note = document.querySelector("[name=note]");
const keySwitch = document.querySelector("#keys input");
let sending = false;

function wasTurnedOff() {
  try {
    return localStorage.getItem(SETTING) === "off";
  } catch {
    return false; // Storage is blocked.
  }
}

function rememberSwitch() {
  try {
    localStorage.setItem(SETTING, keySwitch.checked ? "on" : "off");
  } catch {
    // Storage is blocked, so the choice lasts for this page.
  }
}

const keysAreOn = () => (keySwitch ? keySwitch.checked : !wasTurnedOff());

if (keySwitch) {
  keySwitch.closest("label").hidden = false;
  keySwitch.checked = !wasTurnedOff();
  keySwitch.addEventListener("change", rememberSwitch);
}

addEventListener("keydown", (event) => {
  if (event.target.matches("textarea, select, input:not([type=checkbox])")) {
    if (event.key === "Escape") note?.blur();
    return;
  }
  if (!keysAreOn() || event.ctrlKey || event.metaKey || event.altKey) return;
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

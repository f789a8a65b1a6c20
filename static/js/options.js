// The switches in the play page's menu.
import { cookie, note, recall, setCookie } from "./store.js";

const YEAR = 365 * 24 * 3600;
const byId = (id) => document.getElementById(id);

export const staysAboard = () => cookie("stay-aboard") === "yes";

export const sound = (event) =>
  recall("sound") &&
  import("./sound.js").then((module) => module.play(event, byId("scene").dataset.ending));

function offerSwitch(button, isOn, turn) {
  const show = () => button.setAttribute("aria-pressed", Boolean(isOn()));
  show();
  addEventListener("focus", show); // Another tab may have turned it.
  button.type = "button";
  button.hidden = false;
  button.addEventListener("click", () => {
    turn(!isOn());
    show();
  });
}

function turnSound(on) {
  note("sound", on);
  sound("loaded");
}

function turnStaying(on) {
  setCookie("stay-aboard", "yes", on ? YEAR : 0);
}

export function offerOptions() {
  offerSwitch(byId("sound"), () => recall("sound"), turnSound);
  offerSwitch(byId("stay-aboard"), staysAboard, turnStaying);
}

// The switches in the play page's menu.
import { cookie, note, recall, setCookie } from "./store.js";

const byId = (id) => document.getElementById(id);

export const staysAboard = () => cookie("stay-aboard") === "yes";

/** Play an event's sound, if sound is on. A sound that cannot be fetched is no loss. */
export async function sound(event) {
  if (!recall("sound")) return;
  const sounds = await import("./sound.js").catch(() => null);
  sounds?.play(event, byId("scene").dataset.ending);
}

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
  if (on) setCookie("stay-aboard", "yes");
  else setCookie("stay-aboard", "", 0);
}

export function offerOptions() {
  offerSwitch(byId("sound"), () => recall("sound"), turnSound);
  offerSwitch(byId("stay-aboard"), staysAboard, turnStaying);
}

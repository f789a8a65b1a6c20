// Keeps the offline copy in the player's language. game/middleware/language.py chooses it.
import { cookie, routes, setCookie } from "./store.js";

const YEAR = 365 * 24 * 3600;
const SITE = routes.home === "/" ? "" : routes.home;
const { cached, language, release } = document.body.dataset;
const picker = document.getElementById("language-picker");

/** Send the address as it now stands, since a cached page was made without one. */
async function pick(event) {
  event.preventDefault();
  const url = new URL(location.href);
  url.searchParams.set("language", picker.elements.language.value);
  url.hash = "";
  await pressesAnswered();
  forgetLanguageInAddress(); // Or else Back would undo the choice.
  const answer = document.querySelector(".checker textarea");
  if (!history.state && !answer?.value) return location.assign(url);
  await fetch(url, { redirect: "manual" });
  if (answer?.value) return answer.form.submit();
  // The workshop keeps its draft in this entry of the history, which only a reload comes back to.
  return location.reload();
}

/** Resolves once no press on the board waits for the server. */
async function pressesAnswered() {
  while (document.querySelector("#play[data-busy]")) {
    await new Promise((done) => setTimeout(done, 100));
  }
}

function forgetLanguageInAddress() {
  const url = new URL(location.href);
  url.searchParams.delete("language");
  url.searchParams.delete("lang");
  history.replaceState(history.state, "", url);
}

/** The server did not answer the picker. Keep the choice, and say that it must wait. */
function keepUnansweredChoice() {
  const picked = new URLSearchParams(location.search).get("language");
  if (![...picker.elements.language.options].some(({ value }) => value === picked)) return;
  forgetLanguageInAddress();
  setCookie("language", picked, YEAR);
  setCookie("visit-language", "", 0);
  if (picked === language) return;
  const note = document.getElementById("language-waits");
  note.hidden = false;
  note.focus();
}

async function copyIsInAnotherLanguage() {
  if (!cached) return !(await caches.has(`${SITE}release-${release}-${language}`));
  const wanted = cookie("visit-language") ?? cookie("language");
  return Boolean(wanted) && wanted !== language;
}

/** The worker's text names its language, so another language installs as a new release does. */
async function followLanguage() {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration?.active && (await copyIsInAnotherLanguage())) await registration.update();
}

if (picker) {
  picker.addEventListener("submit", pick);
  if (cached) keepUnansweredChoice();
  for (const event of ["load", "online"]) {
    addEventListener(event, () => followLanguage().catch(() => {}));
  }
}

// The language picker. It changes the offline copy first, so that a player who has seen the new
// language keeps it when the line drops.
import { installCopy, pause } from "./offline-copy.js";
import { reopen } from "./reopen.js";
import { setCookie } from "./store.js";

const PATIENCE = 6; // Seconds, for the server's answer and again for the copy.
const { cached, language } = document.body.dataset;
const picker = document.getElementById("language-picker");

/** Keep the choice, and take a link's language out of the address, or Back would undo it. */
function choose(picked) {
  setCookie("language", picked);
  setCookie("visit-language", "", 0);
  const url = new URL(location.href);
  url.searchParams.delete("lang");
  history.replaceState(history.state, "", url);
}

/** Resolves to whether the server answered. Safari keeps its cookie longer than a script's. */
function tellServer(url) {
  const options = { redirect: "manual", signal: AbortSignal.timeout(PATIENCE * 1000) };
  return fetch(url, options).then(
    (response) => response.type === "opaqueredirect",
    () => false,
  );
}

/** Resolves to whether the page is about to come back in the picked language. */
async function changeTo(picked) {
  choose(picked);
  const url = new URL(location.href);
  url.searchParams.set("language", picked);
  url.hash = "";
  if (!(await tellServer(url))) return false;
  if (cached) return installCopy(); // site.js reloads a cached page for a new worker.
  await Promise.race([installCopy(), pause(PATIENCE)]);
  // Only a reload comes back to what a page keeps in this entry of the history.
  await reopen(() => (history.state ? location.reload() : location.assign(url)));
  return true;
}

async function pick(event) {
  event.preventDefault();
  const picked = picker.elements.language.value;
  picker.classList.add("busy");
  const changing = await changeTo(picked);
  picker.classList.remove("busy");
  const note = document.getElementById("language-waits");
  note.hidden = changing || picked === language;
  note.focus();
}

picker?.addEventListener("submit", pick);

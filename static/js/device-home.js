// Fills in the cached home page's next step, from what this device knows of the player.
import { fill } from "./stencil.js";
import { entries, recall, today } from "./store.js";
import { useData } from "./twin/data.js";
import { streakOf } from "./twin/endings.js";
import { carryOn, nextStep } from "./twin/home.js";

const place = document.getElementById("next-step");

/** The twin's data, which only the shell carries. */
async function shellData() {
  const shell = await caches.match(place.dataset.shell);
  const page = new DOMParser().parseFromString(await shell.text(), "text/html");
  return JSON.parse(page.getElementById("data").textContent);
}

const wasPlayed = ({ rounds = [] }) => rounds.some((round) => round?.began || round?.attempt > 1);

function show() {
  const marks = recall("marks") ?? {};
  const streak = streakOf(recall("won-days") ?? [], today());
  const hasPlayed = streak > 0 || Object.keys(marks).length > 0 || entries().some(wasPlayed);
  const unfinished = entries().findLast((entry) => entry.carryOn);
  const step = nextStep({ hasPlayed, marks, streak }, unfinished && carryOn(unfinished), today());
  place.replaceChildren(fill(document.getElementById("stencil"), step));
}

useData(await shellData());
show();
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) show();
});

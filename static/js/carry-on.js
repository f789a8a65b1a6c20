// Gives the cached home page its "Carry on", from the rounds that this device holds.
import { entries } from "./store.js";

const byId = (id) => document.getElementById(id);

/** A round's title in this page's language, which it may not have been played in. */
function title({ address, level, carryOn }) {
  const titles = JSON.parse(byId("titles").textContent);
  const [game] = (level || address).split("/");
  return titles[address] ?? titles[game] ?? carryOn.title;
}

const unfinished = entries().findLast((entry) => entry.carryOn);
if (unfinished) {
  const link = byId("carry-on");
  const url = new URL(unfinished.carryOn.url, location.href);
  url.searchParams.delete("lang"); // That was for the visit on which the round began.
  link.href = url.pathname + url.search;
  link.textContent = link.textContent.replace("{title}", () => title(unfinished));
  link.hidden = false;
  byId("begin").remove();
}

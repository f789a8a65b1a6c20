// Gives the cached home page its "Carry on", from the rounds that this device holds.
import { entries } from "./store.js";

const unfinished = entries().findLast((entry) => entry.carryOn)?.carryOn;
if (unfinished) {
  const link = document.getElementById("carry-on");
  link.href = unfinished.url;
  link.textContent = link.textContent.replace("{title}", () => unfinished.title);
  link.hidden = false;
  document.getElementById("begin").remove();
}

// Marks the stages that this device has seen won, which the server may not know, or be there to say.
import { noteWin, recall } from "./store.js";

const stages = [...document.querySelectorAll("li[data-address]")];
for (const { dataset } of stages)
  if (dataset.result) noteWin(dataset.address, dataset.result === "par");
const marks = recall("marks") ?? {};
const words = document.querySelector("[data-won]").dataset;
for (const stage of stages.filter(({ dataset }) => marks[dataset.address])) {
  stage.dataset.result = marks[stage.dataset.address];
  stage.querySelector("em").textContent = words[stage.dataset.result];
}
const next = stages.find(({ dataset }) => !dataset.result);
for (const stage of stages) stage.ariaCurrent = stage === next ? "step" : null;
const onward = document.getElementById("onward");
if (onward && next) onward.href = next.querySelector("a").href;
const tally = document.getElementById("stages-won");
tally.textContent = stages.filter(({ dataset }) => dataset.result).length;

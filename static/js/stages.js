// Marks the Voyage's stages that this device has seen won, which the server may not know, or be
// there to say. A set's ticks come from the server alone, so that they can be started afresh.
import { noteWin, recall } from "./store.js";

const stages = [...document.querySelectorAll("li[data-address]")];

function keepServersMarks() {
  for (const { dataset } of stages) {
    if (dataset.result) noteWin(dataset.address, dataset.result === "par");
  }
}

function showDevicesMarks() {
  const marks = recall("marks") ?? {};
  const words = document.querySelector("[data-won]").dataset;
  for (const stage of stages) {
    const mark = marks[stage.dataset.address];
    if (!mark) continue;
    stage.dataset.result = mark;
    stage.querySelector("em").textContent = words[mark];
  }
}

function showProgress() {
  const unwon = stages.filter(({ dataset }) => !dataset.result);
  const [next] = unwon;
  for (const stage of stages) stage.ariaCurrent = stage === next ? "step" : null;
  const onward = document.getElementById("onward");
  if (onward && next) onward.href = next.querySelector("a").href;
  document.getElementById("stages-won").textContent = stages.length - unwon.length;
}

keepServersMarks();
showDevicesMarks();
showProgress();

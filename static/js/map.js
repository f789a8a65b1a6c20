// A map's page works without this. It adds the Print button, and keys for a search's steps.

// A presenter's clicker sends the page keys.
const STEPS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "previous", PageUp: "previous" };

function step(event) {
  const link = document.getElementById(STEPS[event.key]);
  if (!link || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  link.click();
}

/** Where the map is wider than the screen, scroll it sideways to the position that matters. */
function showPosition() {
  const box = document.querySelector(".map-box:is(.chosen, .current)");
  const frame = document.getElementById("map-window");
  const { offsetLeft } = box ?? document.querySelector(".map-box");
  frame.scrollLeft = offsetLeft - frame.clientWidth / 2;
}

const printButton = document.getElementById("print");
printButton.hidden = false;
printButton.addEventListener("click", () => print());
addEventListener("keydown", step);
showPosition();

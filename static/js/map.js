// A map's page works without this. It adds the Print button, and keys for a search's steps.

const ONWARD = document.dir === "rtl" ? "ArrowLeft" : "ArrowRight";
const BACK = document.dir === "rtl" ? "ArrowRight" : "ArrowLeft";
// A presenter's clicker sends the page keys.
const STEPS = { [ONWARD]: "next", PageDown: "next", [BACK]: "previous", PageUp: "previous" };

function step(event) {
  const link = document.getElementById(STEPS[event.key]);
  if (!link || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  link.click();
}

function middle(element) {
  const { x, width } = element.getBoundingClientRect();
  return x + width / 2;
}

/** Where the map is wider than the screen, scroll it sideways to the position that matters. */
function showPosition() {
  const box = document.querySelector(".map-box:is(.chosen, .current)");
  const frame = document.getElementById("map-window");
  frame.scrollLeft += middle(box ?? document.querySelector(".map-box")) - middle(frame);
}

const printButton = document.getElementById("print");
printButton.hidden = false;
printButton.addEventListener("click", () => print());
addEventListener("keydown", step);
showPosition();

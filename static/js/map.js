// A map's page works without this. It adds the Print button, and keys for a search's steps,
// and keeps the position that matters in view.

const ONWARD = document.dir === "rtl" ? "ArrowLeft" : "ArrowRight";
const BACK = document.dir === "rtl" ? "ArrowRight" : "ArrowLeft";
// A presenter's clicker sends the page keys.
const STEPS = { [ONWARD]: "next", PageDown: "next", [BACK]: "previous", PageUp: "previous" };
// Marks the address of a step that was taken while looking at the map, and not at the panel above.
const FOLLOW = "follow";

const following = new URLSearchParams(location.search).has(FOLLOW);
const stepper = document.querySelector(".stepper");

function step(event) {
  const link = document.getElementById(STEPS[event.key]);
  if (!link || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.target.matches("select, input, textarea")) return; // The keys are theirs.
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
  frame.scrollLeft += middle(box ?? document.querySelector("[data-position]")) - middle(frame);
}

/** Have the next step's page open on the map, if the page is scrolled down to it now. */
function keepFollowing(event) {
  const link = event.target.closest("a");
  if (!link) return;
  const pastPanel = stepper.getBoundingClientRect().top < 1;
  const query = new URLSearchParams(link.search);
  query.delete(FOLLOW);
  if (pastPanel || (following && scrollY > 0)) query.set(FOLLOW, "1");
  link.search = query;
}

/** Scroll down to the position just visited. */
function follow() {
  const box = document.querySelector(".map-box.current");
  box?.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
}

const printButton = document.getElementById("print");
printButton.hidden = false;
printButton.addEventListener("click", () => print());
addEventListener("keydown", step);
stepper?.addEventListener("click", keepFollowing);
if (following) addEventListener("load", follow);
showPosition();

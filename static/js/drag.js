// Tells drags from taps. A drag ends in the same press as a tap, made through input.js's grip.
//
// Lifting something gives `move(offset, point)`, and `letGo(how)`, where `how` is "drop", "cancel",
// or "tap" if the pointer never went far. It also gives `takesSwipe()`: whether a swipe that ends
// here is a drop, and not a scroll.
import { ZERO, boxOf, distance, minus, within } from "./carrying.js";
import { liftFerry } from "./drag-ferry.js";
import { liftTraveller } from "./drag-travellers.js";

const LIFT = 5; // Pixels. Within this, the browser's own click does the work.
const SLIP = 20; // Within this, it is still a tap.
const LAST_MOMENT = 80; // Milliseconds. A finger that slips further in this time has not stopped.
const HAS_SCENE = CSS.supports("(container-type: size) and (width: 1cqw)");
const loadedAt = performance.now();
const pointOf = (event) => ({ x: event.pageX, y: event.pageY });

let gesture = null;
let ownsClick = false; // Whether the next click is only the end of a drag.

function begin(event, grip) {
  ownsClick = false;
  end("cancel"); // A second finger is a pinch.
  const handle = event.target.closest?.("#scene[data-ending=''] :is(button, .ferry)");
  if (!HAS_SCENE || !handle || !event.isPrimary || event.button) return;
  const start = pointOf(event);
  const trail = [{ ...start, time: event.timeStamp }];
  gesture = { handle, grip, pointer: event.pointerId, start, trail, furthest: 0 };
}

function lift({ handle, grip }) {
  if (handle.dataset.place) return liftTraveller(handle, grip);
  if (grip.ferryAtRest) return liftFerry(handle, grip);
  grip.showTooSoon();
  return null;
}

function move(event) {
  const point = pointOf(event);
  const offset = minus(point, gesture.start);
  gesture.trail.push({ ...point, time: event.timeStamp });
  gesture.furthest = Math.max(gesture.furthest, distance(offset, ZERO));
  if (gesture.furthest > LIFT && !gesture.lifted) {
    gesture.lifted = true;
    gesture.carried = lift(gesture);
  }
  gesture.carried?.move(offset, point);
}

function end(how) {
  const ended = gesture;
  gesture = null;
  ended?.carried?.letGo(how);
}

/** Whether a finger went up or down the page, and left the scene or never came to rest. */
function isSwipe(event) {
  const point = pointOf(event);
  const { x, y } = minus(point, gesture.start);
  if (event.pointerType === "mouse" || Math.abs(x) > Math.abs(y)) return false;
  if (!within(boxOf(document.getElementById("scene")), point)) return true;
  const earlier = gesture.trail.filter(({ time }) => time <= event.timeStamp - LAST_MOMENT);
  return distance(earlier.pop() ?? gesture.start, point) > SLIP;
}

/** The browser leaves a finger on the ferry or a traveller to us, so we do its scrolling too. */
function scrollInstead(event) {
  const top = gesture.start.y - event.pageY;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  end("cancel");
  scrollBy({ top, behavior: still ? "auto" : "smooth" });
}

function release(event) {
  move(event);
  const { handle, grip, lifted, carried, furthest } = gesture;
  const slipped = furthest <= SLIP;
  // If it all happened before this module came, the browser may have made a click of it already.
  const late = event.timeStamp < loadedAt;
  if (late && (slipped || event.pointerType === "mouse")) return end("cancel");
  ownsClick = Boolean(lifted) && !late;
  // One who cannot be lifted is still tapped, so that the answer says why.
  if (lifted && slipped && !carried && handle.dataset.place) grip.toggle(handle);
  if (slipped) return end("tap");
  if (isSwipe(event) && !carried?.takesSwipe()) return scrollInstead(event);
  return end("drop");
}

/** Take the next pointer event. With a `pointerdown` comes the grip on the board as it then was. */
export function follow(event, grip) {
  if (event.type === "pointerdown") begin(event, grip);
  else if (event.pointerId !== gesture?.pointer) return;
  else if (event.type === "pointerup") release(event);
  else if (event.type === "pointermove" && event.buttons) move(event);
  else end("cancel");
}

function swallowClick(event) {
  if (!ownsClick || !event.detail) return;
  ownsClick = false;
  event.preventDefault();
  event.stopPropagation();
}

/** Any key cancels a drag, since it may change the load. Escape does no more than that. */
function cancelByKey(event) {
  if (!gesture?.carried) return;
  if (event.key === "Escape") event.stopPropagation();
  ownsClick = true;
  end("cancel");
}

addEventListener("click", swallowClick, true);
addEventListener("keydown", cancelByKey, true);
addEventListener("blur", () => end("cancel"));

// Dragging a traveller aboard or ashore.
import { ZERO, boxOf, hold, landingBox, markTarget, minus, slide, within } from "./carrying.js";

const NEAR_ENOUGH = 12;
const SETTLING = 180;

/** Lift a traveller, as drag.js describes. Returns null if the ferry is at another landing. */
export function liftTraveller(button, grip) {
  const { side } = document.getElementById("scene").dataset;
  const { place } = button.dataset;
  if (place !== "ferry" && place !== side) return null;

  const ferry = boxOf(document.querySelector(".ferry"));
  const landing = landingBox(side);
  const figure = button.querySelector(".figure");
  const stopFigure = () => figure.getAnimations().forEach((animation) => animation.cancel());
  const mark = markTarget(place === "ferry" ? landing : ferry);
  const raised = button.animate({ zIndex: [5, 5] }, { fill: "forwards" });
  const picture = figure.querySelector(".picture"); // Aboard, the plank hides its feet.
  const standing = picture.animate({ clipPath: ["none", "none"] }, { fill: "forwards" });
  stopFigure();
  const held = hold([figure]);
  let arrived = false;

  function isTarget(point) {
    if (place === "ferry") return within(landing, point, NEAR_ENOUGH) && !within(ferry, point);
    return within(ferry, point) || (within(ferry, point, NEAR_ENOUGH) && !within(landing, point));
  }

  function move(offset, point) {
    held.move(offset);
    arrived = isTarget(point);
    mark.classList.toggle("ready", arrived);
  }

  function letGo(how) {
    const dropped = boxOf(figure);
    const wanted = how === "tap" || (how === "drop" && arrived);
    // An answer may have moved the traveller meanwhile, and a press would then do the opposite.
    if (wanted && button.dataset.place === place) grip.toggle(button);
    mark.remove();
    raised.cancel();
    standing.cancel();
    stopFigure();
    slide([figure], minus(dropped, boxOf(figure)), ZERO, SETTLING);
  }

  return { move, letGo, takesSwipe: () => arrived };
}

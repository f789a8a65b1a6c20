// Dragging the ferry to another landing.
import { ZERO, boxOf, distance, hold, landingBox, markTarget } from "./carrying.js";
import { minus, slide, within } from "./carrying.js";

const DOCKING = 150;
const RETURNING = 300;
const GLIDE = 600; // How long the ferry takes to cross in motion.css.
const LEAST_PULL = 40; // Pixels. On a bridge, or by an island, two berths almost coincide.
const OTHER_BANK = { near: "far", far: "near" };
const PICTURES = ".ferry, .hull, .man, [data-place=ferry] .figure";
const all = (selector) => [...document.querySelectorAll(selector)];
const side = () => document.getElementById("scene").dataset.side;

/** Where the ferry would lie at a landing. Only the stylesheet knows, so it places a stand-in. */
function berthBox(landing) {
  const standIn = document.createElement("span");
  standIn.style.width = "var(--ferry-w)";
  standIn.style.height = "var(--ferry-h)";
  const along = `calc(var(--mirror) * var(--${landing}-berth-x))`;
  standIn.style.translate = `${along} var(--${landing}-berth-y)`;
  document.querySelector(".frame").append(standIn);
  const box = boxOf(standIn);
  standIn.remove();
  return box;
}

/** Each crossing on offer: its button, its landing, and how far off its berth is. */
function crossings() {
  const home = berthBox(side());
  return all(".cast-off").map((button) => {
    const landing = button.value.split("cast-off-")[1] ?? OTHER_BANK[side()];
    const berth = berthBox(landing);
    const shore = landingBox(landing);
    const sign = boxOf(document.querySelector(`.sign.${landing}`));
    return { action: button.value, landing, berth, shore, sign, offset: minus(berth, home) };
  });
}

/** The nearest offset that keeps the ferry between its berths. */
function afloat(offset, choices) {
  const along = (axis) => {
    const ends = [0, ...choices.map((choice) => choice.offset[axis])];
    return Math.min(Math.max(offset[axis], Math.min(...ends)), Math.max(...ends));
  };
  return { x: along("x"), y: along("y") };
}

/** The crossing to the berth that the ferry is nearest, unless that is its own. */
function nearest(offset, choices) {
  const gap = (choice) => distance(offset, choice.offset);
  const [best] = [...choices].sort((one, two) => gap(one) - gap(two));
  return gap(best) < distance(offset, ZERO) ? best : null;
}

/** The player has taken the ferry over, so it does not cross again. Passengers still step off. */
function skipGlide() {
  for (const animation of document.getElementById("scene").getAnimations({ subtree: true })) {
    if (/^(glide-|turn-back)/.test(animation.animationName)) animation.finish();
    if (animation.animationName === "ride") animation.currentTime = GLIDE;
  }
}

/** Lift the ferry by a button or by its deck, as drag.js describes. */
export function liftFerry(handle, grip) {
  const choices = crossings();
  const marks = choices.map((choice) => markTarget(choice.berth));
  const scene = boxOf(document.getElementById("scene"));
  const pictures = all(PICTURES);
  const held = hold(pictures);
  let offset = ZERO;
  let chosen = null;

  function move(pulled, point) {
    offset = afloat(pulled, choices);
    held.move(offset);
    const pointedAt = ({ shore, sign }) => within(shore, point) || within(sign, point);
    chosen = choices.find(pointedAt) ?? nearest(offset, choices);
    if (!within(scene, point) || distance(pulled, ZERO) < LEAST_PULL) chosen = null;
    choices.forEach((choice, index) => marks[index].classList.toggle("ready", choice === chosen));
  }

  /** Wait at the new berth for the answer, and go back if that is a refusal. */
  async function dock(crossing) {
    held.move(crossing.offset);
    slide(pictures, offset, crossing.offset, DOCKING);
    const began = performance.now();
    await grip.castOff(crossing.action);
    held.release();
    skipGlide();
    const stillDocking = performance.now() - began < DOCKING;
    const shown = stillDocking ? offset : crossing.offset;
    if (side() === crossing.landing) slide(pictures, minus(shown, crossing.offset), ZERO, DOCKING);
    else slide(pictures, shown, ZERO, RETURNING);
  }

  function letGo(how) {
    marks.forEach((mark) => mark.remove());
    if (how === "drop" && chosen) return dock(chosen);
    held.release();
    if (how === "tap" && handle.matches(".cast-off")) return grip.castOff(handle.value);
    return slide(pictures, offset, ZERO, RETURNING);
  }

  return { move, letGo, takesSwipe: () => false }; // A crossing may lose the round.
}

// What dragging a traveller and dragging the ferry share. Points and boxes are in the page's pixels.
//
// An answer may be morphed in at any moment, and would wipe out an inline style or an added element.
// So what is carried is moved by an animation, and its targets are drawn outside the board.

export const ZERO = { x: 0, y: 0 };
export const minus = (one, two) => ({ x: one.x - two.x, y: one.y - two.y });
export const distance = (one, two) => Math.hypot(one.x - two.x, one.y - two.y);
const shifted = ({ x, y }) => `translate(${x}px, ${y}px)`;

export function boxOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return new DOMRect(x + scrollX, y + scrollY, width, height);
}

export function within({ left, right, top, bottom }, { x, y }, margin = 0) {
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}

/** The part of a landing that is in the scene. */
export function landingBox(name) {
  const scene = boxOf(document.getElementById("scene"));
  const bank = boxOf(document.querySelector(`.bank.${name}`));
  const left = Math.max(scene.left, bank.left);
  const top = Math.max(scene.top, bank.top);
  const right = Math.min(scene.right, bank.right);
  const bottom = Math.min(scene.bottom, bank.bottom);
  return new DOMRect(left, top, right - left, bottom - top);
}

/** Outline a place where the drag may end. */
export function markTarget({ x, y, width, height }) {
  const mark = document.createElement("div");
  mark.className = "drop";
  mark.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  document.body.append(mark);
  return mark;
}

/** Take hold of some pictures, which stay wherever they are moved until they are released. */
export function hold(pictures) {
  const holds = pictures.map((picture) => picture.animate(null, { fill: "forwards" }));
  return {
    move(offset) {
      const transform = shifted(offset);
      for (const each of holds) each.effect.setKeyframes({ transform: [transform, transform] });
    },
    release: () => holds.forEach((each) => each.cancel()),
  };
}

/** Slide pictures from one offset to another, over any hold on them. */
export function slide(pictures, from, to, duration) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const transform = [shifted(from), shifted(to)];
  for (const picture of pictures) picture.animate({ transform }, { duration, easing: "ease-out" });
}

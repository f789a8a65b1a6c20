// What overlaps, is clipped or is too small on the board, with everyone at each landing in turn.
/* global document, getComputedStyle */
() => {
  const found = new Set();
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) => each.getBoundingClientRect().width > 1,
    );
  const name = (element) => element.id || element.textContent.trim().slice(0, 20);
  const SLACK = 1;

  /** A name's own letters, which may be wider than its button. */
  function box(element) {
    if (!element.matches("bdi")) return element.getBoundingClientRect();
    const { left, right } = element.getBoundingClientRect();
    const { top, bottom } = element.parentNode.getBoundingClientRect();
    return { left, right, top, bottom };
  }

  function keepApart(selector) {
    const boxes = all(selector).map((element) => [name(element), box(element)]);
    for (const [at, [oneName, one]] of boxes.entries()) {
      for (const [twoName, two] of boxes.slice(at + 1)) {
        const across = Math.min(one.right, two.right) - Math.max(one.left, two.left);
        const down = Math.min(one.bottom, two.bottom) - Math.max(one.top, two.top);
        if (across > SLACK && down > SLACK) found.add(`${oneName} overlaps ${twoName}`);
      }
    }
  }

  function keepInside(selector, frame) {
    for (const element of all(selector)) {
      const inner = box(element);
      const outer = box(element.parentNode.closest(frame));
      const spill = Math.max(
        outer.left - inner.left,
        inner.right - outer.right,
        outer.top - inner.top,
        inner.bottom - outer.bottom,
      );
      if (spill > SLACK) found.add(`${name(element)} spills out of ${frame}`);
    }
  }

  function keepSize(selector, least, measure) {
    for (const element of all(selector)) {
      if (measure(element) < least - 0.1) found.add(`${name(element)} is under ${least}px`);
    }
  }

  function checkScene() {
    keepApart("#scene button, .sign");
    keepApart(".figure bdi");
    keepInside("#scene button, .sign, .figure bdi", "#scene");
    keepInside(".hull > *", ".hull");
    keepSize("#scene button", 44, (each) => Math.min(each.offsetWidth, each.offsetHeight));
  }

  const fontSize = (element) => parseFloat(getComputedStyle(element).fontSize);
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) found.add("the page scrolls sideways");
  keepApart("h1, .counters, #tide, #notice, #guide, #scene, .lookout > *, #status, #controls");
  keepApart("#tide li, .pair svg");
  keepInside("#notice li, #notice b", "#notice");
  keepSize("#notice .rule, #notice bdi, #notice > p", 14, fontSize);
  keepSize(".figure bdi", 12, fontSize);
  const title = document.querySelector("h1");
  if (title.offsetHeight > 4 * fontSize(title)) found.add("the title is a column");

  const scene = document.getElementById("scene");
  const items = all(".items button");
  const before = [scene, ...items, ...all(".sign")].map((element) => [
    element,
    { ...element.dataset },
  ]);
  for (const sign of all(".sign")) {
    const landing = sign.classList[1];
    for (const side of all(".sign")) {
      scene.dataset.side = side.classList[1];
      for (const each of all(".sign")) each.dataset.here = each === side ? "yes" : "";
      for (const item of items) item.dataset.place = landing;
      checkScene();
      for (const [seat, item] of items.slice(0, scene.dataset.berths).entries()) {
        Object.assign(item.dataset, { place: "ferry", seat });
      }
      checkScene();
    }
  }
  for (const [element, dataset] of before) Object.assign(element.dataset, dataset);
  return [...found];
};

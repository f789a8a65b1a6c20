// Gives the board its #art-… symbols on the device, as game/display/art.py does on the server.

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const NUMBER = /#(\d+)$/; // It ends the art of one of several alike, as in "hen#2".

function badge(number) {
  const lettering = { x: 50, y: 58, "font-size": 22, "font-weight": 700, "text-anchor": "middle" };
  const disc = svg("circle", { cx: 50, cy: 50, r: 14, fill: "#22303a" });
  return [disc, svg("text", { ...lettering, fill: "#fff" }, number)];
}

function symbol(art) {
  const number = art.match(NUMBER)?.[1];
  if (number) {
    const drawn = symbol(art.replace(NUMBER, ""));
    drawn.append(...badge(number));
    return drawn;
  }
  if (!art.startsWith("=")) return document.getElementById(`drawing-${art}`).cloneNode(true);
  const lettering = { x: 32, y: 47, "font-size": 44, "font-weight": 700, "text-anchor": "middle" };
  const text = svg("text", { ...lettering, fill: "#22303a" }, art.slice(1));
  return svg("symbol", { viewBox: "0 0 64 64" }, text);
}

/** A portrait on its body or, if it has none, on the ground. */
function figure(item, art) {
  const attributes = { id: `figure-${item}`, preserveAspectRatio: "xMidYMax" };
  const portrait = svg("use", { href: `#art-${item}`, height: 64 });
  const bodyId = `drawing-body-${art.replace(NUMBER, "")}`;
  if (!document.getElementById(bodyId)) {
    return svg("symbol", { ...attributes, viewBox: "0 -4 64 68" }, portrait);
  }
  const body = svg("use", { href: `#${bodyId}` });
  return svg("symbol", { ...attributes, viewBox: "0 0 64 84" }, body, portrait);
}

export function defineSymbols({ puzzle, arts }) {
  const all = [...document.querySelectorAll("[id^=drawing-]")];
  const names = all.map((each) => each.id.slice("drawing-".length));
  const drawn = new Map(names.map((name) => [name, name]));
  puzzle.items.forEach((item, at) => drawn.set(item, arts[at]));
  const symbols = [...drawn].map(([name, art]) =>
    Object.assign(symbol(art), { id: `art-${name}` }),
  );
  const figures = puzzle.items.map((item, at) => figure(item, arts[at]));
  document.getElementById("symbols").replaceChildren(...symbols, ...figures);
}

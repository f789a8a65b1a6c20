// Getting about the workshop's rows and grid by keys, without waiting for the server.
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Once the last, spare row is typed in, put another after it. */
export function addSpareRow(field) {
  const row = field.closest(".rows > .spare:last-child");
  const rows = row?.parentElement;
  if (!row || !field.value || rows.children.length >= rows.dataset.most) return;
  const next = row.cloneNode(true);
  const increase = (text) => text.replace(/\d+$/, (id) => Number(id) + 1);
  for (const element of [next, ...next.querySelectorAll("[id]")]) {
    for (const name of ["id", "name", "formaction"]) {
      if (element.hasAttribute(name)) {
        element.setAttribute(name, increase(element.getAttribute(name)));
      }
    }
    if (element.matches("input")) element.value = "";
  }
  rows.append(next);
}

/** The same box in the next row. */
function below(field) {
  const control = field.name.split("-")[0];
  return field.closest("li").nextElementSibling?.querySelector(`[name^="${control}-"]`);
}

function neighbour(box, [down, along]) {
  const cell = box.closest("td");
  const mirrored = getComputedStyle(cell).direction === "rtl";
  const row = cell.closest("table").rows[cell.parentElement.rowIndex + down];
  return row?.cells[cell.cellIndex + (mirrored ? -along : along)]?.querySelector("input") ?? box;
}

/** Enter closes a picker or goes down a column of the rows. The arrows go about the grid. */
export function moveByKey(event) {
  const { target, key } = event;
  if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
  if (key === "Enter" && target.matches(".picker input")) {
    event.preventDefault();
    target.closest(".picker").querySelector("button").click();
    return;
  }
  let next;
  if (key === "Enter" && target.matches(".rows input")) next = below(target);
  if (key in STEPS && target.matches(".grid input")) next = neighbour(target, STEPS[key]);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

// Fills in the server's own markup. See game/offline/stencil.py for how the stencil is made.

function fillNode(node, values) {
  const put = (text) => text.replace(/\{([\w.]+)\}/g, (_, name) => values[name]);
  if (node.nodeType === Node.TEXT_NODE) node.data = put(node.data);
  for (const attribute of node.attributes ?? []) attribute.value = put(attribute.value);
  for (const child of [...node.childNodes]) {
    const { each, if: condition } = child.dataset ?? {};
    if (each) {
      const rows = values[each].flatMap((row) => fillRow(child, each, row, values));
      child.replaceWith(...rows);
    } else if (condition && !values[condition]) {
      child.remove();
    } else {
      fillNode(child, values);
    }
  }
  return node;
}

function fillRow(model, list, row, values) {
  const fields = Object.entries(row).map(([name, value]) => [`${list}.${name}`, value]);
  return [fillNode(model.cloneNode(true), { ...values, ...Object.fromEntries(fields) }), "\n"];
}

/** A copy of the template's content, filled in from a board's description. */
export function fill(template, board) {
  return fillNode(template.content.cloneNode(true), board);
}

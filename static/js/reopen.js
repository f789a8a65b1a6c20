// Loads the page again, after a change of a setting, without losing what the player has begun.

/**
 * Call `load` once the page is ready to go. A page's script may listen for "reopening", to add a
 * promise to `detail.unfinished`, or to put its own way of coming back in `detail.load`.
 */
export async function reopen(load) {
  const detail = { unfinished: [], load };
  dispatchEvent(new CustomEvent("reopening", { detail }));
  await Promise.all(detail.unfinished);
  detail.load();
}

// Shares the puzzle's text, or else copies it, or else shows it, selected.

/** Copy text that is selected, and resolve to whether that worked. */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return document.execCommand("copy"); // The only way that a page has over plain HTTP.
  }
}

export async function share(button, announce) {
  const shown = document.getElementById("share-text");
  const text = shown.textContent;
  try {
    if (navigator.share) return await navigator.share({ text });
  } catch (error) {
    if (error.name === "AbortError") return;
  }
  getSelection().selectAllChildren(shown);
  if (await copy(text)) {
    announce(button.dataset.copied);
    button.textContent = button.dataset.done;
  } else {
    await announce(button.dataset.selected);
    shown.scrollIntoView({ block: "nearest" });
  }
}

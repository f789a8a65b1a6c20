// Shares the puzzle's text, or else copies it, or else selects it.

export async function share(button, announce) {
  const text = document.getElementById("share-text").textContent;
  try {
    if (navigator.share) return await navigator.share({ text });
  } catch (error) {
    if (error.name === "AbortError") return;
  }
  getSelection().selectAllChildren(document.getElementById("share-text"));
  try {
    await navigator.clipboard.writeText(text);
    announce(button.dataset.copied);
    button.textContent = button.dataset.done;
  } catch {
    announce(button.dataset.selected);
  }
}

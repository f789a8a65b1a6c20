// After each check: mark the fields that have a message, or say why no verdict came.
const form = document.getElementById("design");
const trouble = document.getElementById("trouble");

form.addEventListener("htmx:afterOnLoad", ({ detail: { xhr } }) => {
  const plain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  trouble.textContent =
    xhr.status === 200 ? "" : plain ? xhr.responseText : trouble.dataset.unreachable;
  for (const field of form.querySelectorAll("[name]")) {
    field.ariaInvalid = Boolean(document.getElementById(`${field.name}-error`).textContent);
  }
});
for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  form.addEventListener(failure, () => (trouble.textContent = trouble.dataset.unreachable));
}

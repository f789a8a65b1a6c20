// Keeps the workshop's typing across a reload, and its verdict in step with the typing.
const form = document.getElementById("design");
const trouble = document.getElementById("trouble");
let outdated = false; // Whether the form has changed since the last check was sent.

/** Put back what this entry of the history held. Controls that the server adds go in unseen. */
function restore(typed) {
  for (const added of form.querySelectorAll("[data-added] [name]")) added.remove();
  for (const [name, value] of typed) {
    const field = document.getElementById(`id_${name}`);
    const unseen = Object.assign(document.createElement("input"), { type: "hidden", name, value });
    if (field) field.value = value;
    else form.querySelector("[data-added]").append(unseen);
  }
}

addEventListener("pageshow", () => {
  if (history.state?.typed) {
    restore(history.state.typed);
    form.classList.add("stale");
  }
  form.dispatchEvent(new Event("check"));
});

form.addEventListener("input", () => {
  outdated = true;
  form.classList.add("stale");
  try {
    history.replaceState({ typed: [...new FormData(form)] }, "");
  } catch {
    // Safari limits how often this may be done. The next key tries again.
  }
});
form.addEventListener("htmx:beforeRequest", () => (outdated = false));

// The buttons that lead to the puzzle post as a plain form does, where no check can replace them.
addEventListener(
  "submit",
  (event) => event.submitter?.name === "go" && event.stopPropagation(),
  true,
);

// An answer about older text would undo a choice made since. Another check is on its way.
document.addEventListener("htmx:beforeSwap", ({ detail }) => (detail.shouldSwap &&= !outdated));

// Replacing a box while it is being typed in would close a phone's keyboard.
form.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  if (detail.target.querySelector("[type=text]:focus")) detail.shouldSwap = false;
});

form.addEventListener("htmx:afterOnLoad", ({ detail: { xhr, requestConfig } }) => {
  const plain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  trouble.textContent =
    xhr.status === 200 ? "" : plain ? xhr.responseText : trouble.dataset.unreachable;
  if (xhr.status !== 200 || outdated) return;
  form.classList.remove("stale");
  for (const field of form.querySelectorAll("[id^=id_]")) {
    const replies = document.getElementById(`${field.name}-error`);
    field.ariaInvalid = Boolean(replies?.querySelector(".error, .open"));
  }
  if (requestConfig.triggeringEvent?.submitter?.id === "check") {
    document.getElementById("made").scrollIntoView({ block: "nearest" });
  }
});
for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  form.addEventListener(failure, () => (trouble.textContent = trouble.dataset.unreachable));
}

// Keeps a half-made set through a change of language.

const KEY = "set-form";
const fields = [...document.querySelectorAll(".set-form .field [name]")];

addEventListener("reopening", () => {
  sessionStorage.setItem(KEY, JSON.stringify(fields.map((field) => field.value)));
});

const typed = JSON.parse(sessionStorage.getItem(KEY)) ?? [];
sessionStorage.removeItem(KEY);
typed.forEach((value, index) => (fields[index].value = value));

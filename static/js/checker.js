// Keeps a typed answer through a lost connection, and through a change of language.
import { patiently } from "./upload.js";

const answer = document.getElementById("answer");
const unreachable = document.getElementById("unreachable");
let serverAnswered = false;

/** Post only once the server has answered, or the browser's error page would replace this one. */
async function check(event) {
  if (serverAnswered) return;
  event.preventDefault();
  history.replaceState({ answer: answer.value }, ""); // For a reload or Back.
  const response = await patiently(answer.form.action, { method: "HEAD" }).catch(() => null);
  unreachable.hidden = Boolean(response) && response.status < 500;
  if (!unreachable.hidden) return unreachable.focus();
  serverAnswered = true;
  answer.form.requestSubmit(event.submitter);
  serverAnswered = false;
}

answer.form.addEventListener("submit", check);
if (history.state?.answer && answer.value === answer.defaultValue) {
  answer.value = history.state.answer;
}

addEventListener("reopening", ({ detail }) => {
  if (!answer.value) return;
  answer.form.action = location.pathname; // The form's own action may name the old language.
  detail.load = () => answer.form.submit();
});

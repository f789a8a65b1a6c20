// Keeps a typed answer through a change of language, by checking it in the new one.

const answer = document.getElementById("answer");

addEventListener("reopening", ({ detail }) => {
  if (!answer.value) return;
  answer.form.action = location.pathname; // The form's own action may name the old language.
  detail.load = () => answer.form.submit();
});

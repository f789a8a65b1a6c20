// Starting a set afresh. The last pupil's offline rounds are handed in first, so that they are
// neither lost nor counted as the next pupil's. Then the device's copies become the fresh rounds.
import { read, write } from "./store.js";
import { exclusively, patiently, uploadPending } from "./upload.js";

const form = document.querySelector("[data-afresh]");

/** Resolves to whether the server did it. */
async function startAfresh() {
  const request = { method: "POST", body: new FormData(form), headers: { "HX-Request": "true" } };
  const response = await patiently(form.action, request).catch(() => null);
  if (!response?.ok) return false;
  for (const [address, save] of Object.entries(await response.json())) {
    if (read(address)) write(address, { rounds: [save], news: null, carryOn: null });
  }
  location.replace(form.dataset.afresh);
  return true;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const done = (await uploadPending()) && (await exclusively(startAfresh));
  document.getElementById("not-cleared").hidden = done;
});

// Erasing the record, or unlinking this device from it. The device's copies go only once the
// server has confirmed it.
import { forgetAll } from "./store.js";
import { exclusively, patiently, uploadPending } from "./upload.js";

const form = document.querySelector("[data-forget]");

/** Resolves to whether the server confirmed it. */
async function forget() {
  const request = { method: "POST", body: new FormData(form), headers: { "HX-Request": "true" } };
  const response = await patiently(form.action, request).catch(() => null);
  if (response?.status !== 204) return false;
  await forgetAll();
  new BroadcastChannel("erased").postMessage("");
  location.replace(form.dataset.forget);
  return true;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  // A record that lives on elsewhere first gets the rounds that only this device has.
  const ready = !("uploadFirst" in form.dataset) || (await uploadPending());
  const done = ready && (await exclusively(forget));
  document.getElementById("not-erased").hidden = done;
});

// Erasing the record. The device's copies go only once the server's have.
import { forgetAll } from "./store.js";
import { exclusively, patiently } from "./upload.js";

const form = document.querySelector("[data-forget]");

async function erase() {
  const request = { method: "POST", body: new FormData(form), headers: { "HX-Request": "true" } };
  const response = await patiently(form.action, request).catch(() => null);
  document.getElementById("not-erased").hidden = response?.status === 204;
  if (response?.status !== 204) return;
  await forgetAll();
  new BroadcastChannel("erased").postMessage("");
  location.replace(form.dataset.forget);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  exclusively(erase);
});

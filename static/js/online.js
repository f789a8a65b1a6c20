// Online play: each action is a POST, and htmx morphs the server's answer into the page.
import { announcing, listen } from "./input.js";
import { cookie, deviceChosen, read, write } from "./store.js";
import { takeNews, uploadPending } from "./upload.js";

const OUT_OF_STEP = ["outdated", "damaged", "cookies"];
const REFRESH_PATIENCE = 2500;
const byId = (id) => document.getElementById(id);
const form = byId("play");
const url = form.getAttribute("action");
const { address, level, seed, portable, unreachable } = byId("table").dataset;

htmx.defineExtension("morph", {
  isInlineSwap: (style) => style === "morph",
  handleSwap: (style, target, content) =>
    style === "morph" && Idiomorph.morph(target, content.children),
});

form.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "get") detail.timeout = REFRESH_PATIENCE;
});

let lastRequest;
form.addEventListener("htmx:beforeSend", (event) => (lastRequest = event.detail.xhr));

/** Resolves to whether a board came back. */
async function request(method, path, values) {
  const token = form.elements.csrfmiddlewaretoken;
  token.value = cookie("csrftoken") ?? token.value; // Another tab may have renewed it.
  await htmx
    .ajax(method, path, { source: form, target: "#board", swap: "morph", values })
    .catch(() => {});
  if (lastRequest.status !== 200) return false;
  byId("lost").hidden = true;
  mirror();
  return true;
}

/** Keep a copy of the round, from which play can go on offline. */
function mirror() {
  if (!portable || read(address)?.pending) return;
  write(address, { rounds: [JSON.parse(byId("board").dataset.save)], level, seed });
}

async function perform(action) {
  // Another tab may have played this puzzle offline, and its moves come first.
  if (read(address)?.pending && !(await handIn())) return false;
  if (await request("post", url, { action })) {
    return !OUT_OF_STEP.includes(byId("board").dataset.event);
  }
  const plain = lastRequest.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const explanation = plain && lastRequest.responseText;
  // The move may or may not have been made, so ask how things stand.
  if (explanation || !(await refresh("failed"))) {
    byId("status").replaceChildren(explanation || unreachable);
    byId("lost").hidden = false;
    byId("carry-on").hidden = !(portable && navigator.serviceWorker?.controller);
  }
  return false;
}

const refresh = (event) => request("get", url, { event, csrfmiddlewaretoken: "" });

async function handIn() {
  await uploadPending();
  const event = takeNews(address) || (!byId("lost").hidden && "failed");
  if (event) await announcing(() => refresh(event));
  return !event;
}

const enqueue = listen(form, perform);
mirror();
if (read(address)?.pending || read(address)?.news) enqueue(handIn);
else uploadPending();
addEventListener("online", () => enqueue(handIn));

byId("carry-on").addEventListener("click", () => location.assign(`${url}?offline`));
if (portable) {
  navigator.serviceWorker?.ready.then(async () => {
    // A daily that the device did not know was fetched with ?online. Now it knows.
    if (location.search === "?online" && read(address) && (await deviceChosen())) {
      location.replace(url);
    }
    byId("on-device").hidden = false;
  });
}

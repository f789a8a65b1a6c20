// Online play: each action is a POST, and htmx morphs the server's answer into the page.
import { announcing, listen } from "./input.js";
import { cookie, deviceChosen, noteShown, noteWin, read, write } from "./store.js";
import { patiently, reachable, retrying, takeNews, uploadPending } from "./upload.js";

const OUT_OF_STEP = ["outdated", "damaged", "cookies"];
const REFRESH_PATIENCE = 2500;
const byId = (id) => document.getElementById(id);
const form = byId("play");
const url = form.getAttribute("action");
const { address, day, level, seed, portable, kept, morpher, unreachable } = byId("table").dataset;

htmx.defineExtension("morph", {
  isInlineSwap: (style) => style === "morph",
  handleSwap: (style, target, content) =>
    style === "morph" && Idiomorph.morph(target, content.children),
});

form.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "get") detail.timeout = REFRESH_PATIENCE;
});

let loading;

/** Nothing is morphed until the player acts, so Idiomorph is fetched as they reach for the board. */
function loadMorpher() {
  return (loading ??= new Promise((done) => {
    const script = Object.assign(document.createElement("script"), { src: morpher, onload: done });
    script.onerror = () => done((loading = null));
    setTimeout(() => self.Idiomorph ?? script.onerror(), htmx.config.timeout);
    document.head.append(script);
  }));
}
for (const event of ["pointerover", "focusin"]) form.addEventListener(event, loadMorpher);

let lastRequest;
form.addEventListener("htmx:beforeSend", (event) => (lastRequest = event.detail.xhr));

/** Resolves to whether a board came back. */
async function request(method, path, values) {
  lastRequest = null;
  if (!(await loadMorpher())) return false;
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
  const save = JSON.parse(byId("board").dataset.save);
  write(address, { rounds: [save], level, seed });
  if (byId("scene").dataset.ending === "won") noteWin(address, byId("outcome").dataset.par);
  if (!save.began) noteShown(day, save.attempt);
}

async function perform(action) {
  // Another tab may have played this puzzle offline, and its moves come first if they can.
  if (read(address)?.pending && byId("waiting").hidden) await handIn();
  if (await tellNews()) return false;
  if (await request("post", url, { action })) {
    return !OUT_OF_STEP.includes(byId("board").dataset.event);
  }
  const plain = lastRequest?.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const refusal = plain && lastRequest.status < 500 && lastRequest.responseText;
  if (refusal) {
    byId("status").replaceChildren(refusal);
    byId("board").dataset.event = "refused";
  } else if (!(await refresh("failed"))) {
    // The move may or may not have been made, and the server cannot say which.
    byId("lost").hidden = false;
    byId("carry-on").hidden = !(portable && navigator.serviceWorker?.controller);
    byId("status").replaceChildren(
      byId("carry-on").hidden ? unreachable : `${unreachable} ${byId("carry-on").dataset.offer}`,
    );
    reconnect();
  }
  return false;
}

const refresh = (event) => request("get", url, { event, csrfmiddlewaretoken: "" });

async function handIn() {
  const settled = await uploadPending();
  byId("waiting").hidden = !read(address)?.pending;
  if (!settled) reconnect();
  return settled;
}

/** Show the round that an upload has left, if one has. Resolves to whether it did. */
async function tellNews() {
  const event = takeNews(address);
  if (event) await announcing(() => refresh(event));
  return Boolean(event);
}

const enqueue = listen(form, perform);
const reconnect = retrying(async () => {
  const lost = () => !byId("lost").hidden;
  if (!(await handIn()) || (lost() && !(await reachable()))) return false;
  await enqueue(async () => {
    if (await tellNews()) return false;
    if (!lost()) return true;
    await announcing(() => refresh("failed"));
    return false;
  });
  return !lost();
});
if (!read(address)?.news) mirror();
reconnect();
addEventListener("online", reconnect);

// The fragment keeps a screen reader from reading the new page from its top.
byId("carry-on").addEventListener("click", () =>
  location.assign(`${url}${url.includes("?") ? "&" : "?"}offline#table`),
);
if (portable) {
  navigator.serviceWorker?.ready.then(async () => {
    if (kept && !read(address)?.puzzle) {
      const response = await patiently(kept).catch(() => null);
      if (!response?.ok) return;
      write(address, { puzzle: await response.json() });
    }
    // A puzzle that the device did not know was fetched with ?online. Now it knows.
    const fetched = new URLSearchParams(location.search).has("online");
    if (fetched && read(address) && (await deviceChosen())) {
      location.replace(url);
    }
    byId("on-device").hidden = false;
  });
}

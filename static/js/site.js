// What every page does: report the time zone, keep the offline copy, and hand in offline rounds.
import { chooseDevice, cookie, deviceChosen, forgetAll, localTime } from "./store.js";
import { uploadPending } from "./upload.js";

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zone) document.cookie = `zone=${zone}; path=/; max-age=31536000; samesite=lax`;

// Before it knew the zone, the server had to guess which day /daily/ meant.
if (cookie("guessed-day")) {
  document.cookie = "guessed-day=; path=/; max-age=0";
  const day = document.querySelector("#table")?.dataset.day;
  if (zone && day && !localTime().startsWith(day)) location.replace("/daily/");
}

document.querySelector("[data-forget]")?.addEventListener("submit", forgetAll);
document.querySelector("[data-print]")?.addEventListener("click", () => print());

for (const button of document.querySelectorAll("[data-device]")) {
  button.addEventListener("click", async () => {
    await chooseDevice(button.dataset.device === "on");
    location.replace(location.pathname);
  });
}

addEventListener("load", () => navigator.serviceWorker?.register("/worker.js").catch(() => {}));

// Play pages upload for themselves. A page that shows the player's results reloads with them.
async function handIn() {
  const showsResults = document.querySelector("[data-results]");
  if (document.querySelector("#table") || (!showsResults && (await deviceChosen()))) return;
  if ((await uploadPending()) && showsResults) location.reload();
}
addEventListener("online", handIn);
handIn();

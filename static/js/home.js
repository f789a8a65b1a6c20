// Keeps what the home page says of the player, so that its offline copy can say the same.
import { noteStreak, noteWin, read } from "./store.js";

const byId = (id) => document.getElementById(id);
const { streak, streakEnd, unfinished } = byId("next-step").dataset;

noteStreak(streakEnd, Number(streak));
for (const [address, mark] of Object.entries(JSON.parse(byId("marks").textContent))) {
  noteWin(address, mark === "par");
}

// The server does not know the challenge or the set of a round that was begun on the device.
const link = byId("carry-on");
const kept = read(unfinished)?.carryOn;
if (link && kept && !link.search) link.href = kept.url;

// Hands rounds played on the device to the server, which replays them.
import { addresses, cookie, read, write } from "./store.js";

const AT_ONCE = 20; // The most that game/uploads.py takes.
const TIMEOUT = 8000;

async function send(address, rounds) {
  if (!cookie("csrftoken")) await fetch("/upload/", { signal: AbortSignal.timeout(TIMEOUT) });
  const response = await fetch("/upload/", {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": cookie("csrftoken") },
    body: JSON.stringify({ address, rounds }),
    signal: AbortSignal.timeout(TIMEOUT),
  });
  if (response.status === 400) return { event: "damaged" };
  if (!response.ok) throw new Error(`The upload must wait: ${response.status}`);
  return response.json();
}

/** What a puzzle's page has yet to tell of its upload, if anything. It is told once. */
export function takeNews(address) {
  const news = read(address)?.news;
  if (news) write(address, { news: null });
  return news;
}

/** Upload what is pending. Resolves to whether anything was settled. */
export async function uploadPending() {
  let settled = false;
  try {
    for (const address of addresses()) {
      const entry = read(address);
      if (!entry?.pending) continue;
      let answer;
      // Each part repeats the last round of the one before, which shows that it follows on.
      for (let from = 0; from < entry.rounds.length; from += AT_ONCE - 1) {
        answer = await send(address, entry.rounds.slice(from, from + AT_ONCE));
      }
      if (read(address)?.at !== entry.at) continue; // Play went on meanwhile.
      write(address, {
        pending: false,
        news: answer.event,
        rounds: [answer.save ?? entry.rounds.at(-1)],
      });
      settled = true;
    }
  } catch {
    // The server is out of reach, and the rest stay pending.
  }
  return settled;
}

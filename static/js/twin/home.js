// The twin of game/display/home.py.
import { data, say } from "./data.js";
import { dailyNews, stageUrl } from "./endings.js";
import { stageTitle } from "./named.js";

const classicAt = (address) =>
  Object.values(data.classics).find((each) => each.address === address);

/** The way back to a stored round. Its title is worded anew, since the language may have changed. */
export function carryOn({ address, level, carryOn: { url } }) {
  const [game] = (level || address).split("/");
  const title = classicAt(address)?.title ?? say(`game-${game}`);
  return { id: "carry-on", label: say("home-carry-on", { title }), url };
}

export function nextStep(standing, openRound, today) {
  const dailyWon = `daily/${today}` in standing.marks;
  const first = openRound ?? suggestion(standing, dailyWon);
  const dailyLeads = first.id === "sail";
  return {
    won: dailyWon ? say("home-daily-won") : "",
    news: news(standing.streak, dailyWon),
    first_id: first.id,
    first_label: first.label,
    first_url: first.url,
    first_class: dailyLeads ? "button" : "button primary",
    daily_label: say(dailyWon ? "home-daily-result-button" : "home-daily-button"),
    daily_class: dailyLeads ? "button primary" : "button",
  };
}

function news(streak, dailyWon) {
  if (dailyWon) return dailyNews(streak);
  return streak ? say("home-daily-keep", { count: streak }) : "";
}

function suggestion({ hasPlayed, marks }, dailyWon) {
  const [lesson, ...stages] = data.voyage;
  if (!hasPlayed) return { id: "begin", label: say("home-lesson-button"), url: stageUrl(lesson) };
  if (!dailyWon) {
    return { id: "sail", label: say("home-voyage-resume-button"), url: data.routes.voyage };
  }
  const address = stages.find((stage) => !(stage in marks));
  if (!address) {
    return { id: "next", label: say("home-new-button"), url: data.new_urls["company/hard"] };
  }
  const title = classicAt(address)?.title ?? stageTitle(address);
  return { id: "next", label: say("home-next-stage", { title }), url: stageUrl(address) };
}

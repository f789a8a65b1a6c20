// The twin of game/engine/dealing.py and puzzles.py.
import { dealCompany } from "./company.js";
import { data } from "./data.js";
import { distance } from "./rivers.js";
import { range } from "./rules.js";
import { dice as makeDice } from "./seeds.js";
import { dealShores } from "./shores.js";

const comb = (from, count) =>
  range(count).reduce((ways, step) => (ways * (from - step)) / (step + 1), 1);

export function makePuzzle({ items, pairs, tide, rules, hidden, party = null }) {
  const river = party ?? { size: items.length, pairs, tide, emptyOutbound: rules.empty_outbound };
  const published = party ?? { ...river, pairs: pairs.filter((pair) => pair !== hidden) };
  const par = distance(river);
  const budget = rules.spare === null ? null : par + rules.spare;
  const tidal = new Set(tide).size > 1;
  const timed = Boolean(party?.minutes.length);
  return { items, pairs, tide, rules, hidden, party, river, published, par, budget, tidal, timed };
}

function drawCount(dice, counts, candidates) {
  let ticket = dice.below(counts.reduce((sum, count) => sum + comb(candidates, count), 0));
  return counts.find((count) => {
    ticket -= comb(candidates, count);
    return ticket < 0;
  });
}

function draw(level, dice) {
  const size = dice.pick(level.sizes);
  const tide = dice.pick(level.tides);
  let candidates = range(size).flatMap((one) =>
    range(size)
      .slice(one + 1)
      .map((two) => [one, two]),
  );
  let count;
  if (level.hubs) {
    const hubs = dice.sample(range(size), level.hubs);
    candidates = candidates.filter((pair) => pair.some((item) => hubs.includes(item)));
    count = dice.pick(level.pair_counts);
  } else {
    count = drawCount(dice, level.pair_counts, candidates.length);
  }
  const pairs = dice
    .sample(candidates, count)
    .sort((one, two) => one[0] - two[0] || one[1] - two[1]);
  return { size, pairs, tide, emptyOutbound: level.rules.empty_outbound };
}

function qualifies(level, river) {
  const par = distance(river);
  if (!level.pars.includes(par)) return false;
  return !level.margin || par - distance({ ...river, pairs: [] }) >= level.margin;
}

export async function deal(key, seed) {
  const level = data.levels[key];
  const dice = await makeDice(`${key}/${seed}`);
  if (level.rower_counts.length) {
    const dealParty = level.game === "shores" ? dealShores : dealCompany;
    const { items, party } = dealParty(level, dice);
    const { rules } = level;
    return makePuzzle({ items, pairs: [], tide: party.tide, rules, hidden: null, party });
  }
  let river;
  do {
    river = draw(level, dice);
  } while (!qualifies(level, river));
  const hidden = level.hides ? dice.pick(river.pairs) : null;
  const items = level.themed
    ? dice.sample(dice.pick(data.themes), river.size)
    : data.letters.slice(0, river.size);
  return makePuzzle({ items, pairs: river.pairs, tide: river.tide, rules: level.rules, hidden });
}

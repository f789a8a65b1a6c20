// The twin of game/engine/kinds.py. A rule is { kind, ...groups }, with each group a bit mask. One
// whose groups have numbers adds `figures`, which lists each group's in board order.
import { countOf, members } from "./rules.js";

function apart({ who, from, unless }, company) {
  const broken = company & who && company & from && !(company & unless);
  return broken ? company & (who | from) : 0;
}

function outnumbered({ who, by }, company) {
  const broken = company & who && countOf(company & who) < countOf(company & by);
  return broken ? company & (who | by) : 0;
}

function matched({ who, by }, company) {
  const broken = company & who && countOf(company & who) <= countOf(company & by);
  return broken ? company & (who | by) : 0;
}

/** The sum of a group's figures, over those of it who are in this company. */
function total(group, figures, company) {
  return members(group)
    .map((item, index) => ((company >> item) & 1 ? figures[index] : 0))
    .reduce((sum, figure) => sum + figure, 0);
}

function tempted({ shares, worth, figures }, company) {
  if (countOf(company & shares) !== 1) return 0;
  const broken = total(worth, figures.worth, company) > total(shares, figures.shares, company);
  return broken ? company & (shares | worth) : 0;
}

/** For each kind, `brokenBy` gives those of a company who break the rule: 0 if it is kept. */
export const KINDS = {
  apart: { brokenBy: apart },
  outnumbered: { brokenBy: outnumbered },
  lonely: { brokenBy: ({ who }, company) => (countOf(company) === 1 ? company & who : 0) },
  quarrel: { brokenBy: ({ who }, company) => (company === who ? who : 0) },
  feud: { aboardOnly: true, brokenBy: ({ who }, company) => ((company & who) === who ? who : 0) },
  matched: { brokenBy: matched },
  unwatched: { brokenBy: ({ who }, company) => (company & ~who ? 0 : company) },
  tempted: { brokenBy: tempted },
};

/** A rule's groups, as [name, group] in the order of its fields. */
export const groupsOf = (rule) =>
  Object.entries(rule).filter(([name]) => name !== "kind" && name !== "figures");

/** All whom a rule names, as one group. */
export const everyoneIn = (rule) => groupsOf(rule).reduce((all, [, group]) => all | group, 0);

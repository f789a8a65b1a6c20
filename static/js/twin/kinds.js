// The twin of game/engine/kinds.py. A rule is { kind, ...groups }, with each group a bit mask.
import { countOf } from "./rules.js";

/** For each kind, `brokenBy` gives those of a company who break the rule: 0 if it is kept. */
export const KINDS = {
  apart: {
    brokenBy: ({ who, from, unless }, company) =>
      company & who && company & from && !(company & unless) ? company & (who | from) : 0,
  },
  outnumbered: {
    brokenBy: ({ who, by }, company) =>
      company & who && countOf(company & who) < countOf(company & by) ? company & (who | by) : 0,
  },
  lonely: { brokenBy: ({ who }, company) => (countOf(company) === 1 ? company & who : 0) },
  quarrel: { brokenBy: ({ who }, company) => (company === who ? who : 0) },
  feud: {
    aboardOnly: true,
    brokenBy: ({ who }, company) => ((company & who) === who ? who : 0),
  },
};

/** A rule's groups, as [name, group] in the order of its fields. */
export const groupsOf = (rule) => Object.entries(rule).filter(([name]) => name !== "kind");

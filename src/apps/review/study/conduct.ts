/** The sentences of the methods paragraph on how the review went. */
import { count, whole } from "../../../evaluate/format.js";
import type { Breaches } from "./blinding.js";
import { type Cell, type Cells, goldOf, isDisputed, labelBy } from "./gold.js";
import type { Study } from "./types.js";

const were = (cases: number, noun: string) => `${count(cases, noun)} ${cases === 1 ? "was" : "were"}`;

/** `tasks` names what was judged. */
export function conductOf(study: Study, cells: Cells, breaches: Breaches, tasks: string): string[] {
  const reviewers = cells.reviewers().length;
  const judged = cells.all().length;
  const wanted = study.size * study.tasks.length;
  const opening = `The sample was judged for ${tasks} by ${count(reviewers, "reviewer")}`;
  return [
    ...(reviewers > 0 ? blinding(opening, study.blind, reviewers, breaches) : []),
    judged < wanted
      ? `The review is incomplete: ${whole(judged)} of the ${count(wanted, "label")} have been judged.`
      : "",
    reviewers > 1 ? disputes(cells.all()) : "",
    undisputed(cells.all()),
  ];
}

function blinding(opening: string, blind: boolean, reviewers: number, breaches: Breaches): string[] {
  const labels = `the machine's labels${reviewers > 1 ? " and each other's" : ""}`;
  if (!blind) return [`${opening}, with ${labels} in view.`];
  const viewer = `the person judging${breaches.unnamed ? ", or someone who gave no name," : ""}`;
  const after = (cases: number, what: string) =>
    cases > 0 ? [`${were(cases, "judgment")} made or changed after ${viewer} had seen ${what}`] : [];
  const seen = [...after(breaches.machine, "the machine's answer"), ...after(breaches.reviewers, "another's label")];
  const revised = `${were(breaches.revised, "judgment")} revised later, when answers could be looked up on other pages`;
  const clauses = breaches.revised > 0 ? [...seen, revised] : seen;
  if (clauses.length === 0) return [`${opening}, with ${labels} hidden.`];
  return [
    `${opening}, on a page that did not show ${labels}.`,
    `${seen.length > 0 ? "Blinding was incomplete" : "Blinding may be incomplete"}: ${clauses.join("; ")}.`,
    "The figures use the final judgments.",
  ];
}

function outcomeOf(cell: Cell): string {
  if (!cell.adjudicated) return goldOf(cell) ? "settled by majority vote" : "unresolved and left out";
  const isParty = labelBy(cell, cell.adjudicated.reviewer) !== undefined;
  return isParty ? "settled by one of the reviewers who had disagreed" : "settled by adjudication";
}

function disputes(all: readonly Cell[]): string {
  const twice = count(all.filter(({ votes }) => votes.length > 1).length, "label");
  const outcomes = all.filter(isDisputed).map(outcomeOf).sort();
  const how = [...new Set(outcomes)].map((one) => `${whole(outcomes.filter((other) => other === one).length)} ${one}`);
  const differed = outcomes.length > 0 ? `${whole(outcomes.length)} (${how.join(", ")})` : "none";
  return `Of ${twice} judged by more than one reviewer, they disagreed on ${differed}.`;
}

function undisputed(all: readonly Cell[]): string {
  const set = all.filter((cell) => cell.adjudicated && !isDisputed(cell));
  if (set.length === 0) return "";
  const overruled = set.filter((cell) => cell.votes.some(({ label }) => label !== goldOf(cell))).length;
  const own = set.filter((cell) => outcomeOf(cell) !== "settled by adjudication").length;
  return (
    `An adjudicator set ${count(set.length, "label")} that ${set.length === 1 ? "was" : "were"} not in dispute, ` +
    `overruling the review on ${overruled > 0 ? whole(overruled) : "none"}` +
    `${own > 0 ? `; on ${whole(own)}, the adjudicator had also been a reviewer` : ""}.`
  );
}

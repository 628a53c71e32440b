import { type Task, taskIn } from "../../../core/tasks.js";
import { agreementOf, confusionOf } from "../../../evaluate/stats/confusion.js";
import { estimate } from "./estimates.js";
import { type Cell, type Cells, goldOf, labelBy } from "./gold.js";
import type { Item, ReviewerAgreement, Study, TaskResults } from "./types.js";

const NOT_A_FAIR_SAMPLE =
  "This sample holds the least confident labels, so it gives no estimate of accuracy. Draw a random or stratified one for that.";

/** Compares the gold labels with what the machine said on the day of the draw. */
export function resultsOf(study: Study, items: readonly Item[], cells: Cells, known: readonly Task[]): TaskResults[] {
  const reviewers = cells.reviewers();
  return study.tasks.map((task, at) => {
    const ofTask = items.map(({ position }) => cells.get(position, task));
    const observations = items.flatMap(({ stratum, predicted }, index) => {
      const gold = goldOf(ofTask[index]);
      return gold === undefined ? [] : [{ stratum, gold, machine: predicted[at] }];
    });
    const used = observations.flatMap(({ gold, machine }) => [gold, machine]);
    // A phenotype may have lost a class since the draw.
    const labels = [...new Set([...taskIn(known, task, used).labels, ...used])];
    const counts = {
      task,
      labels,
      n: observations.length,
      correct: observations.filter(({ gold, machine }) => gold === machine).length,
      unresolved: ofTask.filter((cell) => cell.votes.length > 0 && goldOf(cell) === undefined).length,
      confusion: confusionOf(
        observations.map(({ gold, machine }) => [gold, machine]),
        labels,
      ).counts,
      pairs: reviewers.flatMap((a, index) => reviewers.slice(index + 1).flatMap((b) => agreement(ofTask, a, b) ?? [])),
    };
    if (study.method === "least_confident") return { ...counts, withheld: NOT_A_FAIR_SAMPLE };
    const isStratified = study.method === "stratified";
    const estimates = estimate(observations, study.strata, labels, isStratified && at === 0);
    if (estimates) return { ...counts, estimates };
    return { ...counts, withheld: `Estimates need a gold label${isStratified ? " in every stratum" : ""}.` };
  });
}

function agreement(cells: readonly Cell[], a: string, b: string): ReviewerAgreement | undefined {
  const pairs = cells.flatMap((cell) => {
    const [first, second] = [labelBy(cell, a), labelBy(cell, b)];
    return first && second ? [[first, second] as const] : [];
  });
  if (pairs.length === 0) return undefined;
  const agreed = pairs.filter(([first, second]) => first === second).length;
  return { reviewers: [a, b], n: pairs.length, agreed, kappa: agreementOf(confusionOf(pairs)).kappa };
}

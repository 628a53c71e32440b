/** The methods paragraph of a study: only what the project file shows to have happened. */
import { count, decimal, whole } from "../../../evaluate/format.js";
import { sum } from "../../../evaluate/stats/confusion.js";
import type { Breaches } from "./blinding.js";
import { conductOf } from "./conduct.js";
import type { Cells } from "./gold.js";
import { scopeInWords } from "./scope.js";
import type { Estimate, Study, TaskResults } from "./types.js";

type TitleOf = (task: string) => string;

/** What happened, beyond the design. */
interface Course {
  /** How many counted on the day of the draw. */
  notes: number;
  cells: Cells;
  breaches: Breaches;
  /** The sizes from which the sample was extended during the review. */
  extensions: readonly number[];
}

const LIST = new Intl.ListFormat("en-GB");

export function withInterval(estimate: Estimate | null): string {
  if (!estimate) return "not estimable";
  return `${decimal(estimate.value, 2)} (${decimal(estimate.low, 2)} to ${decimal(estimate.high, 2)})`;
}

export function methodsOf(study: Study, course: Course, results: readonly TaskResults[], titleOf: TitleOf): string {
  const { notes, cells, breaches, extensions } = course;
  const sentences = [
    `We labelled ${count(notes, "clinical note")} with chartsift ${study.version}, a rule-based system ` +
      `(knowledge ${study.knowledge.slice(0, 12)})` +
      (study.unit === "patient" ? ", and combined each patient's notes into one label." : "."),
    study.unit === "patient" && scopeInWords(study.scope),
    sampling(study, titleOf),
    extensions.length > 0 && `The sample had ${whole(extensions[0])} when judging began, and was extended afterwards.`,
    ...conductOf(study, cells, breaches, LIST.format(study.tasks.map(titleOf))),
    analysis(study),
    ...results.map((task) => findings(task, titleOf)),
  ];
  return sentences.filter(Boolean).join(" ");
}

function sampling({ unit, method, size, seed, strata, tasks, fresh }: Study, titleOf: TitleOf): string {
  const population = count(sum(strata.map((stratum) => stratum.population)), unit);
  const from = `From ${population}${fresh ? " that no earlier study had drawn" : ""}, we`;
  if (method === "random" && size === strata[0].population) return `${from} took every one for review.`;
  if (method === "random") return `${from} drew a simple random sample of ${whole(size)} (seed ${seed}).`;
  if (method === "least_confident") return `${from} chose the ${whole(size)} with the least confident labels.`;
  const parts = strata.map(({ label, drawn, population }) => `${label}, ${whole(drawn)} of ${whole(population)}`);
  return (
    `${from} drew a random sample of ${whole(size)} (seed ${seed}), stratified by the predicted label for ` +
    `${titleOf(tasks[0])} (${parts.join("; ")}).`
  );
}

function analysis({ method }: Study): string {
  if (method === "least_confident") return "Such a sample serves to find errors, and gives no estimate of accuracy.";
  if (method === "random") return "Proportions are given with 95% Wilson intervals.";
  return (
    "Estimates of the machine's accuracy are weighted by the inverse of each stratum's judged fraction. Their 95% " +
    "intervals combine the strata's continuity-corrected Wilson limits by the method of variance estimates recovery; " +
    "a proportion within one stratum has its Wilson interval."
  );
}

function findings({ task, labels: [label], estimates, pairs }: TaskResults, titleOf: TitleOf): string {
  const accuracy = estimates?.labels.find((row) => row.label === label);
  const kappas = pairs.flatMap(({ kappa }) => kappa ?? []);
  const between = [...new Set([decimal(Math.min(...kappas), 2), decimal(Math.max(...kappas), 2)])].join(" to ");
  const parts = [
    accuracy &&
      `"${label}" had PPV ${withInterval(accuracy.ppv)} and sensitivity ${withInterval(accuracy.sensitivity)}`,
    typeof estimates?.kappa === "number" && `Cohen's kappa with the gold labels was ${decimal(estimates.kappa, 2)}`,
    kappas.length > 0 && `kappa between reviewers in the sample was ${between}`,
  ].filter(Boolean);
  return parts.length > 0 ? `For ${titleOf(task)}, ${parts.join("; ")}.` : "";
}

/** Precision, recall and F, per class and averaged, as the two challenge papers compute them. */
import {
  type Agreement,
  agreementOf,
  type Confusion,
  type Margins,
  marginsOf,
  NO_ANSWER,
  sum,
  withoutUnusedLabels,
} from "./confusion.js";
import { type Interval, type Proportion, wilson } from "./proportions.js";

export interface PRF {
  precision: number;
  recall: number;
  /** F at the chosen beta, which is 1 by default. */
  f1: number;
}

export const AVERAGES = ["macro", "micro", "weighted"] as const;
export type Average = (typeof AVERAGES)[number];

/** One class against all the others. A proportion is null where it has no cases. */
export interface ClassScore extends PRF {
  support: number;
  predicted: number;
  sensitivity: Proportion | null;
  specificity: Proportion | null;
  ppv: Proportion | null;
  npv: Proportion | null;
}

/** 95% bootstrap intervals for F. */
export interface FIntervals extends Record<Average, Interval> {
  classes: Record<string, Interval>;
}

export interface Score extends Agreement, Record<Average, PRF> {
  /** The classes that the gold labels or the run use. Only the former enter the macro average. */
  classes: Record<string, ClassScore>;
  confusion: Confusion;
  intervals?: FIntervals;
}

/** The precision of a class that a run never predicts: the smoking paper prints 0, the obesity paper 1. */
const UNPREDICTED_PRECISION = { smoking: 0, textual: 1, intuitive: 1 };

/** Scores a table whose rows are the gold labels. `group` chooses which paper's convention to follow. */
export function scoreOf(table: Confusion, group: keyof typeof UNPREDICTED_PRECISION, beta = 1): Score {
  const margins = marginsOf(table);
  const { n, kappa, observed, specific } = agreementOf(table);
  const classes = table.labels.flatMap((name, label) => {
    const [correct, support, predicted] = [margins.correct[label], margins.support[label], margins.predicted[label]];
    if (name === NO_ANSWER || support + predicted === 0) return [];
    const rightlyLeft = n - support - predicted + correct;
    const score: ClassScore = {
      precision: predicted > 0 ? correct / predicted : UNPREDICTED_PRECISION[group],
      recall: support > 0 ? correct / support : 0,
      f1: fMeasure(correct, support, predicted, beta),
      support,
      predicted,
      sensitivity: wilson(correct, support),
      specificity: wilson(rightlyLeft, n - support),
      ppv: wilson(correct, predicted),
      npv: wilson(rightlyLeft, n - predicted),
    };
    return [[name, score] as const];
  });
  const scores = classes.map(([, score]) => score);
  const correct = sum(margins.correct);
  const answered = sum(scores.map((score) => score.predicted));
  return {
    n,
    macro: mean(scores, (score) => (score.support > 0 ? 1 : 0)),
    micro: {
      precision: answered > 0 ? correct / answered : 0,
      recall: observed,
      f1: fMeasure(correct, n, answered, beta),
    },
    weighted: mean(scores, (score) => score.support),
    kappa,
    observed,
    specific,
    classes: Object.fromEntries(classes),
    confusion: withoutUnusedLabels(table),
  };
}

/** (1 + β²)·P·R / (β²·P + R), from counts, so that it is 0 under either convention when nothing is right. */
export function fMeasure(correct: number, support: number, predicted: number, beta: number): number {
  return correct > 0 ? ((1 + beta * beta) * correct) / (beta * beta * support + predicted) : 0;
}

/** The three averages of F alone, for the loops that resample. Only the first `classes` labels are classes. */
export function averageF({ correct, support, predicted }: Margins, classes: number, beta: number) {
  let [macro, weighted, inGold, allCorrect, n, answered] = [0, 0, 0, 0, 0, 0];
  for (let label = 0; label < classes; label++) {
    const f = fMeasure(correct[label], support[label], predicted[label], beta);
    macro += f;
    weighted += f * support[label];
    if (support[label] > 0) inGold++;
    allCorrect += correct[label];
    n += support[label];
    answered += predicted[label];
  }
  return { macro: macro / inGold, micro: fMeasure(allCorrect, n, answered, beta), weighted: weighted / n };
}

function mean(scores: readonly ClassScore[], weightOf: (score: ClassScore) => number): PRF {
  const total = sum(scores.map(weightOf));
  const of = (key: keyof PRF) => (total > 0 ? sum(scores.map((score) => score[key] * weightOf(score))) / total : 0);
  return { precision: of("precision"), recall: of("recall"), f1: of("f1") };
}

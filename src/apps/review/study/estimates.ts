/** The machine's accuracy in the whole population, from a random or stratified sample. docs/review.md has the method. */
import { agreementOf, confusionOf } from "../../../evaluate/stats/confusion.js";
import { shareOf, type Tally } from "./intervals.js";
import type { LabelAccuracy, Stratum } from "./types.js";

export interface Observation {
  stratum: string;
  gold: string;
  machine: string;
}

interface Group extends Stratum {
  cases: Observation[];
}

/**
 * `byPrediction` says that the strata are this task's predicted labels.
 * Undefined while some stratum has no observation, since nothing can then stand in for it.
 */
export function estimate(
  observations: readonly Observation[],
  strata: readonly Stratum[],
  labels: readonly string[],
  byPrediction: boolean,
): { kappa: number | null; labels: LabelAccuracy[] } | undefined {
  const groups = strata.map((one) => ({ ...one, cases: observations.filter(({ stratum }) => stratum === one.label) }));
  if (groups.some(({ cases }) => cases.length === 0)) return undefined;

  const accuracyOf = (label: string): LabelAccuracy => {
    const tally = (isGold: boolean, isFlagged: boolean): Tally =>
      groups.map(({ label: stratum, cases }) =>
        byPrediction && (stratum === label) !== isFlagged
          ? undefined
          : cases.filter(({ gold, machine }) => (gold === label) === isGold && (machine === label) === isFlagged)
              .length,
      );
    const [found, missed, raised, passed] = [
      tally(true, true),
      tally(true, false),
      tally(false, true),
      tally(false, false),
    ];
    const sizes = groups.map(({ population, cases }) => ({ population, judged: cases.length }));
    return {
      label,
      ppv: shareOf(sizes, found, raised),
      npv: shareOf(sizes, passed, missed),
      sensitivity: shareOf(sizes, found, missed),
      specificity: shareOf(sizes, passed, raised),
    };
  };
  const weighted = groups.flatMap((group) =>
    group.cases.map(({ gold, machine }) => [gold, machine, weightOf(group)] as const),
  );
  const seen = labels.filter((label) => observations.some(({ gold, machine }) => gold === label || machine === label));
  // With one label only, rounding in the weights could otherwise turn an undefined kappa into a number.
  return { kappa: seen.length > 1 ? agreementOf(confusionOf(weighted)).kappa : null, labels: seen.map(accuracyOf) };
}

function weightOf({ population, cases }: Group): number {
  return population / cases.length;
}

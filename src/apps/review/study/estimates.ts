/** The machine's accuracy in the whole population, from a random or stratified sample. docs/review.md has the method. */
import { agreementOf, confusionOf, sum } from "../../../evaluate/stats/confusion.js";
import { wilson } from "../../../evaluate/stats/proportions.js";
import type { Estimate, LabelAccuracy, Stratum } from "./types.js";

export interface Observation {
  stratum: string;
  gold: string;
  machine: string;
}

interface Group extends Stratum {
  cases: Observation[];
}

type Test = (observation: Observation) => boolean;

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
    const has: Test = ({ gold }) => gold === label;
    const lacks: Test = ({ gold }) => gold !== label;
    const flagged: Test = ({ machine }) => machine === label;
    const passed: Test = ({ machine }) => machine !== label;
    const own = groups.filter((group) => group.label === label);
    const others = groups.filter((group) => group.label !== label);
    return {
      label,
      ppv: weightedShare(groups, has, flagged),
      npv: weightedShare(groups, lacks, passed),
      sensitivity: byPrediction
        ? shareOfTotals(total(own, has), total(others, has))
        : weightedShare(groups, flagged, has),
      specificity: byPrediction
        ? shareOfTotals(total(others, lacks), total(own, lacks))
        : weightedShare(groups, passed, lacks),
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

/** A Wilson interval at Kish's effective sample size. With equal weights it is the plain Wilson interval. */
function weightedShare(groups: readonly Group[], isHit: Test, among: Test): Estimate | null {
  let [hits, weights, squares] = [0, 0, 0];
  for (const group of groups) {
    const cases = group.cases.filter(among);
    hits += weightOf(group) * cases.filter(isHit).length;
    weights += weightOf(group) * cases.length;
    squares += weightOf(group) ** 2 * cases.length;
  }
  if (weights === 0) return null;
  const effective = weights ** 2 / squares;
  return wilson((hits / weights) * effective, effective);
}

/** How many of the population pass the test: each stratum's Wilson limits, combined in quadrature. */
function total(groups: readonly Group[], test: Test): Estimate {
  const parts = groups.map(({ population, cases }) => {
    const { value, low, high } = wilson(cases.filter(test).length, cases.length) as Estimate;
    return { value: population * value, below: population * (value - low), above: population * (high - value) };
  });
  const value = sum(parts.map((part) => part.value));
  return {
    value,
    low: value - Math.hypot(...parts.map(({ below }) => below)),
    high: value + Math.hypot(...parts.map(({ above }) => above)),
  };
}

/**
 * hits / (hits + misses), for totals that come from different strata. Finding no miss among 25 of 90,000 notes leaves
 * room for thousands, and this interval shows it, where one based on the cases seen would not.
 */
function shareOfTotals(hits: Estimate, misses: Estimate): Estimate | null {
  if (hits.value + misses.value === 0) return null;
  return {
    value: hits.value / (hits.value + misses.value),
    low: lowestShare(hits, misses),
    high: 1 - lowestShare(misses, hits),
  };
}

/** The share s at which the lower limit of (1 − s)·a − s·b is zero, by the method of variance estimates recovery. */
function lowestShare(a: Estimate, b: Estimate): number {
  if (a.value === 0) return 0;
  const constant = a.value ** 2 - (a.value - a.low) ** 2;
  const square = b.value ** 2 - (b.high - b.value) ** 2;
  const product = a.value * b.value;
  return constant / (constant + product + Math.sqrt(Math.max(0, product ** 2 - constant * square)));
}

/** 95% intervals for a share of a population that was sampled in strata. docs/review.md has the method. */
import { sum } from "../../../evaluate/stats/confusion.js";
import { type Proportion, wilson } from "../../../evaluate/stats/proportions.js";
import type { Estimate } from "./types.js";

interface Size {
  population: number;
  judged: number;
}

/** How many cases of one kind each stratum's sample holds. Undefined where the design rules that kind out. */
export type Tally = readonly (number | undefined)[];

/** hits / (hits + misses) in the whole population, or null while the sample holds neither. */
export function shareOf(strata: readonly Size[], hits: Tally, misses: Tally): Estimate | null {
  const [hit, missed] = [totalOf(strata, hits), totalOf(strata, misses)];
  if (hit + missed === 0) return null;
  const [only, other] = [...strata.keys()].filter((at) => (hits[at] ?? misses[at]) !== undefined);
  if (other === undefined) {
    const { value, low, high } = wilson(hits[only] ?? 0, (hits[only] ?? 0) + (misses[only] ?? 0)) as Proportion;
    return { value, low, high };
  }
  return {
    value: hit / (hit + missed),
    low: lowestShare(strata, hits, misses),
    high: 1 - lowestShare(strata, misses, hits),
  };
}

function totalOf(strata: readonly Size[], tally: Tally): number {
  return sum(strata.map(({ population, judged }, at) => (population * (tally[at] ?? 0)) / judged));
}

/**
 * The share s at which the lower limit of (1 − s)·a − s·b is zero, by the method of variance estimates recovery. Every
 * stratum that could hold a `b` counts: finding no miss among 25 of 90,000 notes leaves room for thousands.
 */
function lowestShare(strata: readonly Size[], as: Tally, bs: Tally): number {
  const [a, b] = [totalOf(strata, as), totalOf(strata, bs)];
  if (a === 0) return 0;
  let [constant, square, product] = [a * a, b * b, a * b];
  for (const [at, { population, judged }] of strata.entries()) {
    const [x, y] = [as[at] ?? 0, bs[at] ?? 0];
    const below = population * reachBelow(x, judged);
    const above = bs[at] === undefined ? 0 : population * reachBelow(judged - y, judged);
    constant -= below ** 2;
    square -= above ** 2;
    // Within a stratum, more of one kind means fewer of the other.
    if (x > 0 && y > 0) product += below * above * Math.sqrt((x * y) / ((judged - x) * (judged - y)));
  }
  return constant / (constant + product + Math.sqrt(Math.max(0, product ** 2 - constant * square)));
}

/**
 * From a proportion down to its Wilson limit. Without the continuity correction, one stray case in a large stratum would
 * push the interval past the truth too often. All of `n` needs none, as that limit is already wide enough.
 */
function reachBelow(cases: number, n: number): number {
  if (cases === 0) return 0;
  return cases / n - (wilson(cases < n ? cases - 0.5 : n, n) as Proportion).low;
}

/** Summaries of a column, and standardised differences between groups. */
import { sum } from "../evaluate/stats/confusion.js";

export interface Spread {
  n: number;
  median: number;
  q1: number;
  q3: number;
  min: number;
  max: number;
  mean: number;
  /** Null for a single value. */
  sd: number | null;
}

/** Null for no values. Quartiles are interpolated, as R and NumPy do by default. */
export function spreadOf(values: ArrayLike<number>): Spread | null {
  const sorted = Float64Array.from(values).sort();
  const n = sorted.length;
  if (n === 0) return null;
  const quantile = (share: number) => {
    const at = share * (n - 1);
    const below = sorted[Math.floor(at)];
    return below + (at % 1) * (sorted[Math.ceil(at)] - below);
  };
  const [min, max] = [sorted[0], sorted[n - 1]];
  // Rounding must not give equal values a spread.
  const mean = min === max ? min : sorted.reduce((total, value) => total + value) / n;
  const squares = sorted.reduce((total, value) => total + (value - mean) ** 2, 0);
  const sd = n > 1 ? Math.sqrt(squares / (n - 1)) : null;
  return { n, median: quantile(0.5), q1: quantile(0.25), q3: quantile(0.75), min, max, mean, sd };
}

/** The difference of the means over the root of the mean variance. */
export function meanDifference(one: Spread, other: Spread): number {
  if (one.sd === null || other.sd === null) return Number.NaN;
  const difference = Math.abs(one.mean - other.mean);
  return difference === 0 ? 0 : difference / Math.sqrt((one.sd ** 2 + other.sd ** 2) / 2);
}

/**
 * The Mahalanobis distance between two groups' shares of the levels, under their mean covariance. For two levels it is
 * |p − q| / √((p(1 − p) + q(1 − q)) / 2). That covariance is the mean shares' own, less a term of rank one, so no matrix need be inverted.
 */
export function shareDifference(one: readonly number[], other: readonly number[]): number {
  if (one.every((count, level) => count === 0 || other[level] === 0)) return Number.POSITIVE_INFINITY;
  const [n, m] = [sum(one), sum(other)];
  const terms = one.map((count, level) => {
    const [p, q] = [count / n, other[level] / m];
    return p === q ? 0 : (p - q) ** 2 / ((p + q) / 2);
  });
  const distance = sum(terms);
  return Math.sqrt(distance / (1 - distance / 4));
}

/** The largest over all pairs of groups. Null where there is no pair, or one has no finite difference. */
export function largestDifference<T>(groups: readonly T[], between: (one: T, other: T) => number): number | null {
  const all = groups.flatMap((one, at) => groups.slice(at + 1).map((other) => between(one, other)));
  const largest = Math.max(...all.filter((difference) => !Number.isNaN(difference)));
  return Number.isFinite(largest) ? largest : null;
}

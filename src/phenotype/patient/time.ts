/** Time as whole numbers in which every month has 31 days, so that anniversaries are exact. */

export const MONTH = 31;
export const YEAR = 12 * MONTH;

/** When something happened, as closely as is known. Both ends are inside it. */
export interface Period {
  from: number;
  to: number;
}

export const ANY_TIME: Period = { from: Number.NEGATIVE_INFINITY, to: Number.POSITIVE_INFINITY };

/** Of `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. */
export function periodOf(date: string): Period {
  const from =
    Number(date.slice(0, 4)) * YEAR + (Number(date.slice(5, 7) || 1) - 1) * MONTH + Number(date.slice(8) || 1) - 1;
  return { from, to: from + (date.length === 4 ? YEAR : date.length === 7 ? MONTH : 1) - 1 };
}

/** An undated note is long before any dated one. */
export const timeOf = (date: string | undefined): number => (date ? periodOf(date).from : 0);

export function overlap(a: Period, b: Period): Period | undefined {
  const [from, to] = [Math.max(a.from, b.from), Math.min(a.to, b.to)];
  return from <= to ? { from, to } : undefined;
}

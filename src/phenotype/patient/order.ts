/** Orders that neither a locale nor the order of the input changes. */
import type { Entry } from "./entry.js";

export function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Each number gets its length in front, so that p2 sorts before p10. */
export function naturalOrder(key: string): string {
  return key.replace(/\d+/g, (digits) => `0${String.fromCharCode(digits.length)}${digits}`);
}

/** Oldest first, and undated notes before all. On one day the id decides, and after that whatever else differs. */
export function byAge(a: Entry, b: Entry): number {
  const [first, second] = [a.id ?? "", b.id ?? ""];
  return (
    compare(a.date ?? "", b.date ?? "") ||
    first.length - second.length ||
    compare(first, second) ||
    compare(contentOf(a), contentOf(b))
  );
}

const contentOf = ({ fingerprint, said, facts, bounds, born, recorded_age }: Entry) =>
  JSON.stringify([fingerprint, said, facts, bounds, born, recorded_age]);

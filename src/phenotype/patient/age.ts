/** How old a patient is on a given day. */
import { type Entry, own } from "./entry.js";
import { overlap, type Period, periodOf, timeOf, YEAR } from "./time.js";
import type { IndexRow } from "./types.js";

export interface Dated {
  notes: readonly Entry[];
  /** The index date, or that of the last note. Undefined if there is neither. */
  day: string | undefined;
  index?: IndexRow;
}

/** In whole years. Where the birthday is not known, the likelier of the two ages. */
export function ageOf(chart: Dated): number | undefined {
  const born = birthOf(chart);
  return born && Math.floor((timeOf(chart.day) - (born.from + born.to) / 2) / YEAR);
}

/** A birth date beats an age column, and that the ages in the notes' text. */
export function birthOf({ notes, index, day }: Dated): Period | undefined {
  const bornAt = (age: number | undefined, date: string | undefined): Period[] => {
    if (age === undefined) return [];
    const to = timeOf(date ?? day) - Math.floor(age) * YEAR;
    return [{ from: to - YEAR + 1, to }];
  };
  const dated = notes.filter(({ date }) => date);
  // Without any day to count from, a birth date gives no age.
  const sources = [
    () => (index?.born ? [periodOf(index.born)] : []),
    () => notes.flatMap(({ born }) => (born && day ? periodOf(born) : [])),
    () => bornAt(index?.recorded_age, day),
    () => dated.flatMap(({ recorded_age, date }) => bornAt(recorded_age, date)),
    () => withFreshAges(dated).flatMap(({ facts, date }) => bornAt(own(facts, "age"), date)),
    () => notes.flatMap(({ recorded_age, facts }) => bornAt(recorded_age ?? own(facts, "age"), day)),
  ];
  for (const source of sources) {
    const periods = source().sort((a, b) => a.to - b.to);
    // The middle one withstands a relative's age or a stale one. Those that agree with it narrow it down.
    if (periods.length > 0)
      return periods.reduce((known, period) => overlap(known, period) ?? known, periods[(periods.length - 1) >> 1]);
  }
  return undefined;
}

/** Nobody stays one age for over a year, so a note that says so is a copy. `notes` come oldest first. */
function withFreshAges(notes: readonly Entry[]): Entry[] {
  const since = new Map<number | undefined, number>();
  return notes.filter(({ facts, date }) => {
    const age = own(facts, "age");
    if (!since.has(age)) since.set(age, timeOf(date));
    return timeOf(date) - (since.get(age) ?? 0) < YEAR;
  });
}

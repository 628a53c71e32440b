import { type CalendarDate, fullYear } from "../../nlp/text/dates.js";
import type { Range } from "../../nlp/text/range.js";

/** When something happened, as a note puts it. */
export type When = Range &
  (
    | { type: "ago"; years: number; vague: boolean }
    | { type: "date"; date: CalendarDate; startYear?: number }
    | { type: "age"; age: number; startAge?: number; vague: boolean }
    | { type: "last_year" }
  );

/** What is known of the present, to compare a time with. */
export interface Present {
  date: CalendarDate | undefined;
  age: number | undefined;
}

export interface Elapsed {
  /** Undefined if the note does not allow working it out. */
  withinYear: boolean | undefined;
  years?: number;
  year?: number;
}

/** Nobody is older than this, so a longer gap between two dates means that one of them was shifted. */
const LONGEST_GAP = 85;

export function elapsedSince(when: When, { date, age }: Present): Elapsed {
  const thisYear = date?.year === undefined ? undefined : fullYear(date.year);
  if (when.type === "last_year") return { withinYear: false, year: thisYear === undefined ? undefined : thisYear - 1 };
  if (when.type === "date") return elapsedSinceDate(when.date, date, thisYear);
  const years = when.type === "ago" ? when.years : age === undefined || age < when.age ? undefined : age - when.age;
  if (years === undefined) return { withinYear: undefined };
  if (when.vague) return { withinYear: when.type === "ago" && years < 1 };
  const now = date && thisYear !== undefined ? thisYear + ((date.month || 7) - 0.5) / 12 : undefined;
  return { withinYear: years < 1, years, year: now === undefined ? undefined : Math.floor(now - years) };
}

function elapsedSinceDate(then: CalendarDate, now: CalendarDate | undefined, thisYear: number | undefined): Elapsed {
  // A month with no year is the last such month.
  if (then.year === undefined) return { withinYear: true };
  const year = fullYear(then.year, thisYear);
  if (!now || thisYear === undefined || year > thisYear || thisYear - year > LONGEST_GAP) {
    return { withinYear: undefined, year: fullYear(then.year) };
  }
  if (then.month === 0) return { withinYear: year === thisYear, years: thisYear - year, year };
  const months = (thisYear - year) * 12 + now.month - then.month + (then.day > 0 ? (now.day - then.day) / 31 : 0);
  return { withinYear: months < 12, years: Math.max(0, months / 12), year };
}

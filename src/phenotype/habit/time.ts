import { COLON, HYPHEN, SLASH } from "../../nlp/text/characters.js";
import { type CalendarDate, fullYear } from "../../nlp/text/dates.js";
import type { Amount } from "../../nlp/text/numbers.js";
import type { Page } from "../../nlp/text/page.js";
import type { Range } from "../../nlp/text/sentences.js";
import { NUMBER, PUNCTUATION } from "../../nlp/text/tokens.js";
import type { Clause, Word } from "./clauses.js";
import { Smoke, type TimeWord } from "./words.js";

/** When something happened, as a note puts it. */
export type When = Range &
  (
    | { type: "ago"; years: number; vague: boolean }
    | { type: "date"; date: CalendarDate; startYear?: number }
    | { type: "age"; age: number; startAge?: number; vague: boolean }
    | { type: "last_year" }
  );

/** A length of time with no "ago": how long someone smoked, or has not. */
export interface Duration extends Range {
  years: number;
  vague: boolean;
}

const RECENTLY = 0.1;
const LONG_AGO = 10;
const SHORTHAND_UNITS: Record<number, number> = { 12: 1 / 12, 52: 1 / 52, 7: 1 / 365 };

/** Reads the times and durations in a clause about smoking. */
export class TimeReader {
  constructor(private readonly page: Page) {}

  /** The times in a clause from its word `first` on, in order. */
  read(clause: Clause, first = 0): { times: When[]; durations: Duration[] } {
    const times: When[] = [];
    const durations: Duration[] = [];
    let covered = 0;
    for (let n = first; n < clause.words.length; n++) {
      if (clause.words[n].from < covered) continue;
      const found =
        this.ageAt(clause, n) ??
        this.labelledAt(clause, n) ??
        this.lengthAt(clause, n) ??
        this.dateAt(clause, n) ??
        vagueAt(clause.words[n]);
      if (!found) continue;
      covered = found.to;
      if ("type" in found) times.push(found);
      else durations.push(found);
    }
    return { times, durations };
  }

  private lengthAt(clause: Clause, n: number): When | Duration | undefined {
    const { from } = clause.words[n];
    const length = this.page.numbers.durationAt(from) ?? this.shorthandAt(clause, n);
    // In "30 pack years" or "a pack a day", the unit belongs to a phrase of its own.
    if (
      !length ||
      clause.words.some(
        (word) =>
          word.roles & (Smoke.packs | Smoke.pack_years | Smoke.cigarettes) && word.from < length.to && word.to > from,
      )
    )
      return undefined;
    if (isRate(clause.words[n])) return undefined;
    const under = clause.words.slice(Math.max(0, n - 2), n).some((word) => word.time === "under");
    const years = under ? length.value * 0.99 : length.value;
    const vague = length.vague || under;
    const ago = clause.words.find(
      (word) =>
        word.to > length.to &&
        word.from <= length.to + 2 &&
        (word.time === "ago" || (word.from < length.to && word.time !== null && word.time !== "years_label")),
    );
    return ago ? { type: "ago", years, vague, from, to: ago.to } : { years, vague, from, to: length.to };
  }

  /** British shorthand: "5/12" is five months and "3/52" three weeks, where it cannot be a date. */
  private shorthandAt({ words }: Clause, n: number): Amount | undefined {
    const { tokens, numbers } = this.page;
    const { from } = words[n];
    if (tokens.kind[from] !== NUMBER || tokens.word[from + 1] !== SLASH || tokens.kind[from + 2] !== NUMBER)
      return undefined;
    if (tokens.word[from - 1] === SLASH || tokens.word[from + 3] === SLASH) return undefined;
    const count = numbers.digitsAt(from);
    const unit = SHORTHAND_UNITS[numbers.digitsAt(from + 2)];
    const sure =
      count > 12 || numbers.digitsAt(from + 2) === 52 || words[n - 1]?.time === "for" || words[n + 3]?.time === "ago";
    return unit && sure ? { value: count * unit, to: from + 3, vague: false } : undefined;
  }

  /** "Years since quitting: 13.6", "Years: 32". */
  private labelledAt(clause: Clause, n: number): When | Duration | undefined {
    const word = clause.words[n];
    if (word.time !== "since_quitting" && word.time !== "years_label") return undefined;
    const amount = this.page.numbers.singleAt(this.page.tokens.word[word.to] === COLON ? word.to + 1 : word.to);
    if (!amount) return undefined;
    const found = { years: amount.value, vague: false, from: word.from, to: amount.to };
    return word.time === "years_label" ? found : { type: "ago", ...found };
  }

  /** "at age 45", "in her 30s", "from age 15 to 40". */
  private ageAt(clause: Clause, n: number): When | undefined {
    const { numbers } = this.page;
    const word = clause.words[n];
    if (word.time !== "at_age" && word.time !== "decade_of_life") return undefined;
    const amount = numbers.singleAt(word.to);
    if (!amount || amount.value < 5 || amount.value > 100 || this.page.dates.at(word.to)) return undefined;
    const linked = this.afterLink(clause, amount.to);
    const again = clause.words.find(({ from, time }) => from === linked && time === "at_age");
    const end = linked > 0 ? numbers.singleAt(again?.to ?? linked) : undefined;
    if (end && end.value > amount.value)
      return { type: "age", age: end.value, startAge: amount.value, vague: false, from: word.from, to: end.to };
    const unit = clause.words.find((other) => other.from === amount.to);
    if (
      unit &&
      (unit.roles & (Smoke.packs | Smoke.pack_years | Smoke.cigarettes) ||
        (numbers.withUnit(amount)?.value !== amount.value && numbers.withUnit(amount)))
    )
      return undefined;
    return { type: "age", age: amount.value, vague: word.time === "decade_of_life", from: word.from, to: amount.to };
  }

  /** The token after the "-", "to" or "and" that joins the two ends of a period; else 0. */
  private afterLink(clause: Clause, at: number): number {
    const word = clause.words.find(({ from }) => from === at);
    const and = word?.roles === (Smoke.divider | Smoke.neutral);
    const links =
      and || this.page.tokens.word[at] === HYPHEN || this.page.numbers.words.longest(at)?.value.type === "range";
    return links ? at + 1 : 0;
  }

  private dateAt(clause: Clause, n: number): When | undefined {
    const { tokens, dates, numbers } = this.page;
    const { from } = clause.words[n];
    const date = dates.at(from);
    if (!date) return undefined;
    // A month's name alone may be an ordinary word ("may", "march"); it needs a word of time before it.
    if (
      date.year === undefined &&
      !(n > 0 && clause.words[n - 1].roles & (Smoke.neutral | Smoke.since | Smoke.until | Smoke.quit))
    )
      return undefined;
    const linked = this.afterLink(clause, date.to);
    const end = linked > 0 && tokens.kind[linked] !== PUNCTUATION ? dates.at(linked) : undefined;
    if (end?.year !== undefined && date.year !== undefined)
      return { type: "date", date: end, startYear: date.year, from, to: end.to };
    const shortEnd = linked > 0 && date.month === 0 && tokens.kind[linked] === NUMBER && tokens.lengthOf(linked) === 2;
    if (!shortEnd) return { type: "date", date, from, to: date.to };
    return {
      type: "date",
      date: { year: numbers.digitsAt(linked), month: 0, day: 0 },
      startYear: date.year,
      from,
      to: linked + 1,
    };
  }
}

const RATES: readonly (TimeWord | null)[] = ["per_day", "per_week", "per_month", "now_and_then"];
export const isRate = (word: Word): boolean => RATES.includes(word.time);

function vagueAt({ time, from, to }: Word): When | undefined {
  if (time === "last_year") return { type: "last_year", from, to };
  if (time !== "recently" && time !== "long_ago" && time !== "within_year") return undefined;
  return { type: "ago", years: time === "long_ago" ? LONG_AGO : RECENTLY, vague: true, from, to };
}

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

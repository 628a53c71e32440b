import { APOSTROPHE, COMMA, HYPHEN, PERIOD, SLASH } from "./characters.js";
import type { Numbers } from "./numbers.js";
import { GLUED, NUMBER, type Tokens } from "./tokens.js";

/** A date as far as it was written. A year under 100 is a two-digit one; 0 stands for a missing month or day. */
export interface CalendarDate {
  year: number | undefined;
  month: number;
  day: number;
}

export interface WrittenDate extends CalendarDate {
  to: number;
}

/** De-identified notes are shifted into the 2100s and 2200s. */
const isYear = (value: number): boolean => value >= 1900 && value < 2300;
const isMonth = (value: number): boolean => value >= 1 && value <= 12;
const isDay = (value: number): boolean => value >= 1 && value <= 31;

/** A two-digit year is the latest such year that is not after `reference`. */
export function fullYear(year: number, reference = 2035): number {
  return year >= 100 ? year : reference - ((((reference - year) % 100) + 100) % 100);
}

export function parseIsoDate(text: string): CalendarDate | undefined {
  const parts = /^(\d{4})-(\d\d)-(\d\d)/.exec(text);
  return parts ? { year: Number(parts[1]), month: Number(parts[2]), day: Number(parts[3]) } : undefined;
}

/** Reads the dates that notes hold: "3/14/2019", "2143-5-19", "06/2019", "Jan 12, 2020", "12 Jan 2020", "'87", "1998". */
export class Dates {
  constructor(
    private readonly tokens: Tokens,
    private readonly numbers: Numbers,
  ) {}

  at(i: number): WrittenDate | undefined {
    const { tokens } = this;
    if (tokens.kind[i] === NUMBER) return this.dayFirst(i) ?? this.inDigits(i);
    if (tokens.word[i] === APOSTROPHE) {
      const year = this.yearAt(i);
      return year && { year: year.year, month: 0, day: 0, to: year.to };
    }
    return this.fromMonth(i, 0);
  }

  private wholeAt(i: number): number {
    const value = this.tokens.kind[i] === NUMBER ? this.numbers.digitsAt(i) : Number.NaN;
    return Number.isInteger(value) ? value : Number.NaN;
  }

  private yearAt(i: number): { year: number; to: number } | undefined {
    const { tokens } = this;
    if (isYear(this.wholeAt(i))) return { year: this.wholeAt(i), to: i + 1 };
    const short = tokens.word[i] === APOSTROPHE && tokens.lengthOf(i + 1) === 2 && this.wholeAt(i + 1) >= 0;
    return short && tokens.kind[i - 1] !== NUMBER ? { year: this.wholeAt(i + 1), to: i + 2 } : undefined;
  }

  private inDigits(i: number): WrittenDate | undefined {
    const { word } = this.tokens;
    const separator = word[i + 1];
    const a = this.wholeAt(i);
    const b = separator === SLASH || separator === HYPHEN ? this.wholeAt(i + 2) : Number.NaN;
    const c = word[i + 3] === separator && isDay(b) ? this.wholeAt(i + 4) : Number.NaN;
    if (isYear(a)) {
      if (!isMonth(b)) return { year: a, month: 0, day: 0, to: i + 1 };
      return isDay(c) ? { year: a, month: b, day: c, to: i + 5 } : { year: a, month: b, day: 0, to: i + 3 };
    }
    if (isDay(a) && (isYear(c) || (c < 100 && this.tokens.lengthOf(i + 4) === 2))) {
      if (isMonth(a)) return { year: c, month: a, day: b, to: i + 5 };
      return isMonth(b) ? { year: c, month: b, day: a, to: i + 5 } : undefined;
    }
    const shortYear =
      separator === SLASH && this.tokens.lengthOf(i + 2) === 2 && (b > 31 || this.tokens.slice(i + 2, i + 3) < "10");
    return isMonth(a) && (isYear(b) || shortYear) ? { year: b, month: a, day: 0, to: i + 3 } : undefined;
  }

  private dayFirst(i: number): WrittenDate | undefined {
    const day = this.wholeAt(i);
    const date = isDay(day) ? this.fromMonth(this.tokens.word[i + 1] === HYPHEN ? i + 2 : i + 1, day) : undefined;
    return date?.year === undefined ? undefined : date;
  }

  private fromMonth(i: number, knownDay: number): WrittenDate | undefined {
    const { tokens } = this;
    const name = this.numbers.words.longest(i);
    if (name?.value.type !== "month") return undefined;
    const month = name.value.value;
    let to = name.to;
    let day = knownDay;
    let at = tokens.word[to] === PERIOD || tokens.word[to] === HYPHEN ? to + 1 : to;
    if (day === 0 && isDay(this.wholeAt(at))) {
      day = this.wholeAt(at++);
      if (tokens.isWord(at) && tokens.gap[at] === GLUED) at++;
      to = at;
    }
    // One token may stand between: the comma of "Jan 12, 2020" or the "of" of "October of 2004".
    const skippable = tokens.word[at] === COMMA || (tokens.isWord(at) && tokens.lengthOf(at) === 2);
    const year = this.yearAt(at) ?? (skippable ? this.yearAt(at + 1) : undefined);
    return { year: year?.year, month, day, to: year?.to ?? to };
  }
}

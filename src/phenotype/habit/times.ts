import type { Page } from "../../nlp/layout/page.js";
import { Part } from "../../nlp/match/lexicon.js";
import { HYPHEN, SLASH } from "../../nlp/text/characters.js";
import type { Amount } from "../../nlp/text/numbers.js";
import type { Range } from "../../nlp/text/range.js";
import { NUMBER, PUNCTUATION } from "../../nlp/text/tokens.js";
import type { When } from "./elapsed.js";
import type { HabitWord } from "./stretches.js";
import { Own, Role } from "./words.js";

/** A length of time with no "ago": how long someone has had a habit, or has not. */
export interface Duration extends Range {
  years: number;
  vague: boolean;
  /** It follows "for" or "x", or has a label. */
  marked: boolean;
}

const RECENTLY = 0.1;
const LONG_AGO = 10;
const SHORTHAND_UNITS: Record<number, number> = { 12: 1 / 12, 52: 1 / 52, 7: 1 / 365 };

export const isRate = ({ time }: HabitWord): boolean =>
  time === "per_day" || time === "per_week" || time === "per_month" || time === "now_and_then";

/** Reads the times and lengths of time among some words. */
export class TimeReader {
  constructor(private readonly page: Page) {}

  read(words: readonly HabitWord[]): { times: When[]; durations: Duration[] } {
    const times: When[] = [];
    const durations: Duration[] = [];
    let covered = 0;
    for (let n = 0; n < words.length; n++) {
      if (words[n].from < covered) continue;
      const found =
        this.ageAt(words, n) ??
        this.labelledAt(words, n) ??
        this.lengthAt(words, n) ??
        this.dateAt(words, n) ??
        vagueAt(words[n]);
      if (!found) continue;
      covered = found.to;
      if ("type" in found) times.push(found);
      else if (!this.isAge(words, found)) durations.push(found);
    }
    return { times, durations };
  }

  /** "A 52-year-old smoker". */
  private isAge(words: readonly HabitWord[], { to }: Range): boolean {
    return words.some(({ syntax }) => syntax.from < to && syntax.to > to && syntax.part === Part.modifier);
  }

  private lengthAt(words: readonly HabitWord[], n: number): When | Duration | undefined {
    const { from } = words[n];
    const length = this.page.numbers.durationAt(from) ?? this.shorthandAt(words, n);
    // In "30 pack years" or "a pack a day", the unit belongs to a phrase of its own.
    if (
      !length ||
      isRate(words[n]) ||
      words.some((word) => word.roles & (Own.unit | Own.total) && word.from < length.to && word.to > from)
    )
      return undefined;
    const before = words.slice(Math.max(0, n - 3), n);
    const under = before.slice(-2).some(({ time }) => time === "under");
    // A range that ends at a year, "6-12 months", is under one.
    const years = under ? length.value * 0.99 : length.value;
    const vague = length.vague || under;
    const ago = words.find(
      (word) =>
        word.to > length.to &&
        word.from <= length.to + 2 &&
        (word.time === "ago" || (word.from < length.to && word.time !== null && word.time !== "years_label")),
    );
    if (ago) return { type: "ago", years, vague, from, to: ago.to };
    return {
      years,
      vague,
      from,
      to: length.to,
      marked: before.some(({ time }) => time === "for" || time === "up_to_now"),
    };
  }

  /** British shorthand: "5/12" is five months and "3/52" three weeks, where it cannot be a date. */
  private shorthandAt(words: readonly HabitWord[], n: number): Amount | undefined {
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

  /** "Years since quitting: 13.6", "How many years did you smoke? 32". */
  private labelledAt(words: readonly HabitWord[], n: number): When | Duration | undefined {
    const word = words[n];
    if (word.time !== "since_quitting" && word.time !== "years_label") return undefined;
    const first = words.slice(n + 1, n + 8).find(({ from }) => this.page.tokens.kind[from] === NUMBER);
    const labelled = first && (first.from === word.to || /[:?]/.test(this.page.tokens.initial(first.from - 1)));
    const amount = labelled
      ? (this.page.numbers.durationAt(first.from) ?? this.page.numbers.amountAt(first.from))
      : undefined;
    if (!amount) return undefined;
    const found = { years: amount.value, vague: false, from: word.from, to: amount.to };
    return word.time === "years_label" ? { ...found, marked: true } : { type: "ago", ...found };
  }

  /** "at age 45", "in her 30s", "from age 15 to 40". */
  private ageAt(words: readonly HabitWord[], n: number): When | undefined {
    const { numbers, tokens } = this.page;
    const word = words[n];
    if (word.time !== "at_age" && word.time !== "decade_of_life") return undefined;
    const at = tokens.initial(word.to) === ":" ? word.to + 1 : word.to;
    const amount = numbers.singleAt(at);
    if (!amount || amount.value < 5 || amount.value > 100 || this.page.dates.at(at)) return undefined;
    const linked = this.afterLink(words, amount.to);
    const again = words.find(({ from, time }) => from === linked && time === "at_age");
    const end = linked > 0 ? numbers.singleAt(again?.to ?? linked) : undefined;
    if (end && end.value > amount.value)
      return { type: "age", age: end.value, startAge: amount.value, vague: false, from: word.from, to: end.to };
    const unit = words.find(({ from }) => from === amount.to);
    const length = numbers.withUnit(amount);
    if (unit && (unit.roles & (Own.unit | Own.total) || isRate(unit) || (length && length.value !== amount.value)))
      return undefined;
    return {
      type: "age",
      age: amount.value,
      vague: word.time === "decade_of_life",
      from: word.from,
      to: length?.to ?? amount.to,
    };
  }

  /** The token after the "-", "to" or "and" that joins the two ends of a period; else 0. */
  private afterLink(words: readonly HabitWord[], at: number): number {
    const word = words.find(({ from }) => from === at);
    const links =
      word?.syntax.part === Part.and ||
      (word?.roles ?? 0) & Role.until ||
      this.page.tokens.word[at] === HYPHEN ||
      this.page.numbers.words.longest(at)?.value.type === "range";
    return links ? at + 1 : 0;
  }

  private dateAt(words: readonly HabitWord[], n: number): When | undefined {
    const { tokens, dates, numbers } = this.page;
    const { from } = words[n];
    const date = dates.at(from);
    if (!date) return undefined;
    // A month's name alone may be an ordinary word ("may", "march"); it needs a word of time before it.
    if (
      date.year === undefined &&
      !(
        n > 0 &&
        (words[n - 1].syntax.part === Part.preposition ||
          words[n - 1].roles & (Role.neutral | Role.since | Role.until | Role.quit))
      )
    )
      return undefined;
    const linked = this.afterLink(words, date.to);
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

function vagueAt({ time, from, to }: HabitWord): When | undefined {
  if (time === "last_year") return { type: "last_year", from, to };
  if (time !== "recently" && time !== "long_ago" && time !== "within_year") return undefined;
  return { type: "ago", years: time === "long_ago" ? LONG_AGO : RECENTLY, vague: true, from, to };
}

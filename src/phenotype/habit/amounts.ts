import type { Page } from "../../nlp/layout/page.js";
import { Part } from "../../nlp/match/lexicon.js";
import { Mark } from "../../nlp/syntax/phrase.js";
import type { Amount } from "../../nlp/text/numbers.js";
import type { Range } from "../../nlp/text/range.js";
import { NUMBER, PUNCTUATION, WIDE } from "../../nlp/text/tokens.js";
import type { HabitWord, Stretch } from "./stretches.js";
import { type Habit, Own, Role } from "./words.js";

/** A number that measures a habit. `amount` is per the habit's period, and `total` is amount times years. */
export interface Quantity extends Range {
  fact: "amount" | "total" | "years" | "start_age" | "start_year";
  value: number;
  /** "Less than 20" and "over 20" are no values. */
  bound?: "under" | "over";
  /** Of an amount: whether it was given by the day. */
  daily?: boolean;
}

const DAYS = { per_day: 1, per_week: 7, per_month: 30.4 } as const;
const RATE_REACH = 6;

/** Reads how much of a habit a stretch gives: "half a pack a day", "Packs/day: 1", "30 pack-years". */
export class AmountReader {
  constructor(
    private readonly page: Page,
    private readonly habit: Habit,
  ) {}

  read(stretch: Stretch): Quantity[] {
    const { words } = stretch;
    const found: Quantity[] = [];
    let covered = 0;
    for (let n = 0; n < words.length; n++) {
      if (words[n].from < covered) continue;
      const quantity = this.counted(words, n) ?? this.labelled(stretch, n) ?? this.inColumn(words[n]);
      if (!quantity) continue;
      covered = quantity.to;
      found.push(quantity);
    }
    // "From two packs a day to one": the present amount comes first.
    if (found.length === 2 && words.some(({ roles, to }) => roles & Role.started && to === found[0].from))
      found.reverse();
    return found;
  }

  /** A number, then its unit, then how often. */
  private counted(words: readonly HabitWord[], n: number): Quantity | undefined {
    const { numbers, tokens } = this.page;
    const { from } = words[n];
    const alone =
      words[n].roles & Own.unit &&
      !(words[n].roles & Own.thing) &&
      words[n].time === null &&
      words[n].size >= 1 &&
      !tokens.slice(from, words[n].to).endsWith("s");
    const amount: Amount | undefined = alone
      ? { value: 1, to: from, vague: false }
      : words[n].time?.startsWith("per_")
        ? undefined
        : numbers.amountAt(from);
    if (!amount) return undefined;
    let k = words.findIndex((word) => word.from >= amount.to);
    let over = false;
    for (let skipped = 0; k >= 0 && k < words.length && skipped < 3 && this.isPadding(words[k]); skipped++)
      over ||= /^(\+|plus)/i.test(tokens.slice(words[k].from, words[k++].to));
    const unit = words[k];
    if (!unit || (tokens.gap[unit.from] >= WIDE && tokens.initial(words[k + 2]?.from ?? 0) === ":")) return undefined;
    const bound = over ? "over" : this.boundBefore(words, n);
    if (unit.roles & Own.total)
      return amount.vague || numbers.words.longest(from)?.value.type === "article"
        ? undefined
        : { fact: "total", value: amount.value, bound, from, to: unit.to };
    const hasUnit = (unit.roles & Own.unit) !== 0;
    if (
      !hasUnit &&
      !(unit.time?.startsWith("per_") && this.habit.plainSize > 0 && !words[n - 1]?.stranger && amount.value > 1)
    )
      return undefined;
    const half = hasUnit ? numbers.words.longest(tokens.initial(unit.to) === "-" ? unit.to + 1 : unit.to) : undefined;
    const count = amount.value + (half?.value.type === "and_fraction" ? half.value.value : 0);
    const rate = this.rate(words, k) ?? this.rateBefore(words, n);
    if (!rate || (alone && rate.to === unit.to) || (alone && words[k + 2]?.syntax.part === Mark.colon))
      return undefined;
    const value = amount.vague
      ? Number.NaN
      : (count * (hasUnit ? unit.size : this.habit.plainSize) * this.habit.period) / rate.days;
    return { fact: "amount", value, bound, daily: rate.days === 1, from, to: Math.max(rate.to, unit.to) };
  }

  private isPadding({ from, roles, time, syntax, stranger }: HabitWord): boolean {
    if (roles & (Own.unit | Own.total) || time !== null) return false;
    const { tokens, numbers } = this.page;
    return (
      /[-+]/.test(tokens.initial(from)) ||
      numbers.words.longest(from)?.value.type === "padding" ||
      (!stranger && (syntax.part === Part.of || syntax.part === Part.modifier))
    );
  }

  private boundBefore(words: readonly HabitWord[], n: number): Quantity["bound"] {
    const before = words[words[n - 1]?.syntax.part === Part.modifier && words[n - 1].time === null ? n - 2 : n - 1];
    return before?.time === "under" || before?.time === "over" ? before.time : undefined;
  }

  /** "a day", "of cigarettes per week", "every three days". */
  private rate(words: readonly HabitWord[], unit: number): { days: number; to: number } | undefined {
    for (const { time, to, roles, from } of words.slice(unit, unit + RATE_REACH)) {
      if (time === "per_day" || time === "per_week" || time === "per_month") return { days: DAYS[time], to };
      if (time === "every_day") return { days: 1, to };
      if (time === "now_and_then" || time === "twice") {
        // "Three times a week".
        const count = time === "twice" ? 2 : this.page.numbers.amountAt(from)?.value;
        const period = this.page.numbers.words.longest(to - 1)?.value;
        if (count && period?.type === "unit") return { days: Math.round(period.value * 365) / count, to };
        const every = this.page.numbers.durationAt(from + 1);
        return { days: every ? Math.round(every.value * 365) : Number.POSITIVE_INFINITY, to };
      }
      if (
        time !== null ||
        (roles & (Own.unit | Own.total) && from > words[unit].to + 2) ||
        this.page.tokens.kind[from] === NUMBER
      )
        return undefined;
    }
    return undefined;
  }

  private rateBefore(words: readonly HabitWord[], n: number): { days: number; to: number } | undefined {
    const before = words.slice(Math.max(0, n - 3), n).findLast(({ time }) => time === "per_day" || time === "per_week");
    return before && { days: before.time === "per_day" ? 1 : 7, to: before.to };
  }

  /** The unit, then the number: "Packs/day: 0.75", "total pack-years is 30". */
  private labelled({ words, value }: Stretch, n: number): Quantity | undefined {
    const { numbers, tokens } = this.page;
    const unit = words[n];
    if (!(unit.roles & (Own.unit | Own.total))) return undefined;
    const rate = unit.roles & Own.total ? undefined : this.rate(words, n);
    if (!(unit.roles & Own.total) && !rate) return undefined;
    for (let k = n + 1; k < words.length && k < Math.max(n + RATE_REACH, value + 3); k++) {
      const word = words[k];
      const amount =
        tokens.kind[word.from] === NUMBER || (k >= value && value > n && word.time === null)
          ? numbers.amountAt(word.from)
          : undefined;
      if (!amount) {
        if ((word.stranger && k >= value) || word.time === "for" || word.roles & (Role.quit | Role.since | Role.until))
          return undefined;
        continue;
      }
      const next = words.find(({ from }) => from >= amount.to && tokens.kind[from] !== PUNCTUATION);
      if (
        amount.vague ||
        (next && next.roles & (Own.unit | Own.total) && tokens.gap[next.from] < WIDE) ||
        (rate && !(value > n)) ||
        this.page.dates.at(word.from) ||
        (rate && numbers.withUnit(amount))
      )
        return undefined;
      const bound = this.boundBefore(words, k);
      if (!rate) return { fact: "total", value: amount.value, bound, from: unit.from, to: amount.to };
      return {
        fact: "amount",
        value: (amount.value * unit.size * this.habit.period) / rate.days,
        bound,
        daily: rate.days === 1,
        from: unit.from,
        to: amount.to,
      };
    }
    return undefined;
  }

  /** A bare number means what its column says. */
  private inColumn({ from, to }: HabitWord): Quantity | undefined {
    const { tokens, tables, numbers } = this.page;
    if (tokens.kind[from] !== NUMBER || tokens.gap[from] < WIDE || tokens.gap[to] < WIDE) return undefined;
    const role = tables.columnAt(from)?.role;
    return role === "amount" || role === "years" || role === "total"
      ? { fact: role, value: numbers.digitsAt(from), daily: true, from, to }
      : undefined;
  }
}

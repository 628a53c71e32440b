import type { Phrasing } from "../../nlp/assert/phrasing.js";
import { Signal } from "../../nlp/assert/senses.js";
import { COLON, EQUALS, HYPHEN, PLUS } from "../../nlp/text/characters.js";
import { fullYear } from "../../nlp/text/dates.js";
import type { Amount } from "../../nlp/text/numbers.js";
import type { Page } from "../../nlp/text/page.js";
import type { Range } from "../../nlp/text/sentences.js";
import { NUMBER } from "../../nlp/text/tokens.js";
import type { Clause, Word } from "./clauses.js";
import { type Duration, isRate, type When } from "./time.js";
import { ABOUT_TOBACCO, Smoke } from "./words.js";

export interface SmokingAmount extends Range {
  fact: "pack_years" | "packs_per_day" | "years_smoked" | "start_age" | "start_year";
  /** NaN where there is an amount but no number for it: "several cigarettes a day". */
  value: number;
}

const CIGARETTES_IN_PACK = 20;
const DAYS_IN_YEAR = 365;
const DAYS: Record<string, number> = { per_day: 1, per_week: 7, per_month: 30 };
const COUNTED = Smoke.packs | Smoke.cigarettes | Smoke.pack_years;

/** Reads how much, and for how long, from a clause about smoking. */
export class AmountReader {
  constructor(
    private readonly page: Page,
    private readonly phrasing: Phrasing,
  ) {}

  read(clause: Clause, times: readonly When[], durations: readonly Duration[]): SmokingAmount[] {
    const amounts: SmokingAmount[] = [];
    clause.words.forEach((word, n) => {
      const amount = word.roles & COUNTED ? this.countedAt(clause, n) : undefined;
      if (amount) amounts.push(amount);
    });
    // In "from 2 ppd to 1 ppd", the second is the amount.
    const changed = amounts.length === 2 && amounts[0].fact === amounts[1].fact;
    if (changed && clause.words.some(({ to, roles }) => to === amounts[0].from && roles & Smoke.started))
      amounts.reverse();
    const uncounted = amounts.length === 0 ? this.uncountedIn(clause) : undefined;
    if (uncounted) amounts.push(uncounted);
    const stopped = clause.words.find((word) => word.roles & (Smoke.quit | Smoke.none | Smoke.never));
    for (const { from, to, years, vague } of durations) {
      const lead = clause.words.findLast((word) => word.to <= from && word.roles & (ABOUT_TOBACCO | Smoke.started));
      const sinceStopping =
        stopped !== undefined &&
        stopped.from < from &&
        !clause.words.some((word) => word.roles & Smoke.started && word.from >= stopped.to && word.to <= from) &&
        !(lead && lead.roles & (Smoke.packs | Smoke.smoked) && lead.from > stopped.to);
      if (!vague && !sinceStopping && years <= 90) amounts.push({ fact: "years_smoked", value: years, from, to });
    }
    for (const time of times) {
      const { from, to } = time;
      const start =
        clause.words.some(
          (word) => word.roles & (Smoke.started | Smoke.since) && word.from < time.to && word.to >= from - 4,
        ) && !(stopped && stopped.from < from);
      if (time.type === "age" && time.startAge)
        amounts.push({ fact: "years_smoked", value: time.age - time.startAge, from, to });
      else if (time.type === "date" && time.startYear && time.date.year !== undefined) {
        amounts.push({
          fact: "years_smoked",
          value: fullYear(time.date.year, time.startYear + 99) - time.startYear,
          from,
          to,
        });
      } else if (start && time.type === "age" && !time.vague)
        amounts.push({ fact: "start_age", value: time.age, from, to });
      else if (start && time.type === "date" && time.date.year)
        amounts.push({ fact: "start_year", value: fullYear(time.date.year), from, to });
    }
    return amounts;
  }

  /** Whether a word with other senses ("PPD", "packs", "py") has the number or company that makes it one of tobacco. */
  isSure(clause: Clause, n: number): boolean {
    const { roles } = clause.words[n];
    if (roles & COUNTED) return this.countedAt(clause, n) !== undefined;
    return (
      clause.strangers === 0 ||
      clause.words.some(
        (word, k) => k !== n && word.roles & (Smoke.quit | Smoke.former | Smoke.never | Smoke.now | Smoke.urged),
      )
    );
  }

  private countedAt(clause: Clause, n: number): SmokingAmount | undefined {
    const word = clause.words[n];
    const next = clause.words[n + 1];
    if (word.roles & Smoke.packs && this.holdsOther(clause, next && isRate(next) ? n + 2 : n + 1)) return undefined;
    const number =
      this.numberAfter(next && isRate(next) ? next.to : word.to) ??
      this.numberBefore(clause, n) ??
      this.totalAfter(clause, n);
    const range = { from: Math.min(word.from, number?.from ?? word.from), to: Math.max(word.to, number?.to ?? 0) };
    const value = number === undefined || number.vague ? Number.NaN : number.value;
    if (word.roles & Smoke.pack_years)
      return number || !(word.roles & Smoke.unsure) ? { fact: "pack_years", value, ...range } : undefined;
    const rate = word.time ? word : clause.words.slice(n + 1, n + 5).find(isRate);
    const spelledOut = word.roles & Smoke.packs && !word.time;
    // "Five or six cigarettes when out" is an amount, though not one a day.
    const counted = word.roles & Smoke.cigarettes && number !== undefined && !(number.value <= 1);
    if (!rate?.time && counted) return { fact: "packs_per_day", value: Number.NaN, ...range };
    if (!rate?.time || (!number && !spelledOut)) return undefined;
    const packs = word.roles & Smoke.packs ? (number ? value : 1) + this.fractionIn(word) : value / CIGARETTES_IN_PACK;
    return {
      fact: "packs_per_day",
      value: packs / this.daysOf(rate),
      from: range.from,
      to: Math.max(range.to, rate.to),
    };
  }

  /** "Down to 5 a day", "15/day": cigarettes go without saying, unless another word takes their place. */
  private uncountedIn(clause: Clause): SmokingAmount | undefined {
    const n = clause.words.findIndex(isRate);
    if (n < 1 || clause.roles & (Smoke.other_topic | Smoke.other_smoked | Smoke.other_product)) return undefined;
    const rate = clause.words[n];
    const number = this.numberBefore(clause, n);
    if (!number || number.vague || !rate.time) return undefined;
    const lead = clause.words.findLast(({ to }) => to <= number.from);
    if (lead && !lead.known) return undefined;
    return {
      fact: "packs_per_day",
      value: number.value / CIGARETTES_IN_PACK / this.daysOf(rate),
      from: number.from,
      to: rate.to,
    };
  }

  /** Whether word `n` starts "of gauze", as in "two packs of gauze". A capital marks a brand. */
  private holdsOther({ words }: Clause, n: number): boolean {
    const content = words[n + 1];
    if (content?.known !== false || this.page.tokens.isCapitalised(content.from)) return false;
    return (this.phrasing.itemAt(words[n].from, words[n].to).sense.signals & Signal.of) !== 0;
  }

  /** NaN for "now and then". */
  private daysOf(rate: Word): number {
    return DAYS[rate.time ?? ""] ?? (this.page.numbers.durationAt(rate.from + 1)?.value ?? Number.NaN) * DAYS_IN_YEAR;
  }

  private numberBefore(clause: Clause, n: number): (Amount & Range) | undefined {
    const { tokens, numbers } = this.page;
    let end = clause.words[n].from;
    while (tokens.word[end - 1] === HYPHEN || tokens.word[end - 1] === PLUS) end--;
    // The longest number that ends here, or two words earlier: "20 or so cigarettes", "2 full packs".
    for (const slack of [0, 1, 2]) {
      for (let from = Math.max(clause.from, end - slack - 8); from < end - slack; from++) {
        const amount = numbers.amountAt(from);
        // "A pack-year history" counts nothing.
        const isArticle =
          clause.words[n].roles & Smoke.pack_years && numbers.words.longest(from)?.value.type === "article";
        if (!isArticle && amount?.to === end - slack && (slack === 0 || this.isPlain(clause, amount.to, end)))
          return { ...amount, from };
      }
    }
    return undefined;
  }

  private isPlain(clause: Clause, from: number, to: number): boolean {
    return clause.words.every(
      (word) =>
        word.to <= from ||
        word.from >= to ||
        (word.roles === Smoke.neutral && !this.page.numbers.words.longest(word.from)),
    );
  }

  /** The half of "a pack and a half". */
  private fractionIn({ from, to }: Word): number {
    for (let i = from + 1; i < to; i++) {
      const found = this.page.numbers.words.longest(i, to)?.value;
      if (found?.type === "and_fraction") return found.value;
    }
    return 0;
  }

  /** "A pack-year history of 30". */
  private totalAfter({ words }: Clause, n: number): (Amount & Range) | undefined {
    const { tokens, numbers } = this.page;
    const isLink = ({ from, roles }: Word): boolean =>
      (roles & (Smoke.neutral | Smoke.history)) !== 0 || tokens.word[from] === COLON;
    const word =
      words[n].roles & Smoke.pack_years ? words.slice(n + 1, n + 6).find((next) => !isLink(next)) : undefined;
    const amount = word && tokens.kind[word.from] === NUMBER ? numbers.amountAt(word.from) : undefined;
    const countsOther =
      amount && (numbers.withUnit(amount) || words.some(({ from, roles }) => from === amount.to && roles & COUNTED));
    return word && amount && !countsOther ? { ...amount, from: word.from } : undefined;
  }

  /** "Packs/day: 1.5". */
  private numberAfter(end: number): (Amount & Range) | undefined {
    const { tokens, numbers } = this.page;
    if (tokens.word[end] !== COLON && tokens.word[end] !== EQUALS) return undefined;
    const amount = numbers.amountAt(end + 1);
    return amount && { ...amount, from: end + 1 };
  }
}

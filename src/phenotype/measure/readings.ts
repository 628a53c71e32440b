import type { Page } from "../../nlp/layout/page.js";
import type { Match } from "../../nlp/match/matches.js";
import type { FindTables, Measure, Unit } from "../../nlp/match/types.js";
import { BAR, CLOSE, COLON, COMMA, HYPHEN, OPEN, PERIOD, QUESTION, SLASH } from "../../nlp/text/characters.js";
import type { Amount } from "../../nlp/text/numbers.js";
import type { Phrases } from "../../nlp/text/phrases.js";
import type { Range } from "../../nlp/text/range.js";
import { END, GLUED, LINE, NUMBER, PUNCTUATION, WIDE } from "../../nlp/text/tokens.js";
import { valueInRow } from "./rows.js";

/** A number that the note gives for a measure, in the measure's standard unit. */
export interface Reading extends Range {
  measure: string;
  value: number;
  time: "latest" | "earlier" | "undated";
  /** Whether the measure was named, not just implied by its unit. */
  named: boolean;
  /** For "under 35" or "over 55". A bound gives way to any exact value. */
  bound: "below" | "above" | undefined;
  doubt: "goal" | "other_sense" | undefined;
}

interface Value {
  value: number;
  to: number;
  unitWritten: boolean;
}

const MOST_STEPS = 14;
const NEAR = 4;

/** Reads the numbers that follow a measure's name, or that carry a unit which only that measure has. */
export class ReadingFinder {
  private readonly unitWords: Phrases<number>[];

  constructor(
    private readonly page: Page,
    private readonly tables: FindTables,
  ) {
    this.unitWords = tables.measures.map((measure) => page.phrases(measure.unitWords));
  }

  find(matches: readonly Match[]): Reading[] {
    const readings: Reading[] = [];
    const readUpTo = new Map<number, number>();
    for (let n = 0; n < matches.length; n++) {
      const match = matches[n];
      const { index, type } = match.anchor;
      if (match.from < (readUpTo.get(index) ?? 0) || (type === "measure" && isInsideAnother(matches, n))) continue;
      const count = readings.length;
      if (type !== "measure") this.readUnnamed(match, readings);
      else if (!this.readInRow(match, readings)) this.readAfterName(match, nextName(matches, n), readings);
      if (readings.length > count) readUpTo.set(index, readings[readings.length - 1].to);
    }
    return readings;
  }

  private readAfterName(name: Match, limit: number, readings: Reading[]): void {
    const { tokens, sentences, dates } = this.page;
    const { links } = this.tables.readings;
    let strangers = 0;
    let at = name.to;
    /** The unit of "Weight (kg): 80". */
    let declared: Unit | undefined;
    for (let step = 0; step < MOST_STEPS && at < limit && tokens.kind[at] !== END; step++) {
      // An export may give each cell a line.
      const ownLine =
        tokens.gap[at] >= LINE &&
        tokens.kind[at] === NUMBER &&
        sentences.at(name.from).from === name.from &&
        !this.page.breaks.startsItem(at);
      const tabular = ownLine || tokens.gap[at] === WIDE || tokens.word[at - 1] === COLON;
      if (
        sentences.startsAt(at) &&
        !(tabular && (tokens.kind[at] === NUMBER || tokens.gap[at] < LINE) && strangers === 0)
      )
        return;
      const unit = this.declaredUnit(name.anchor.index, at);
      if (unit) {
        [declared, at] = [unit.unit, unit.to];
        continue;
      }
      const date = tokens.kind[at] === NUMBER || strangers > 0 || step > 0 ? dates.at(at) : undefined;
      at = this.pastReference(name.anchor.index, at);
      const value = this.valueAt(name.anchor.index, at, declared);
      if (date && !value?.unitWritten && (date.to > at + 1 || !value)) at = date.to;
      else if (value && (value.unitWritten || strangers === 0)) {
        const changed = this.laterValue(name.anchor.index, value.to, limit);
        const reading = this.reading(name, at, value, true);
        readings.push(changed ? { ...reading, time: "earlier" } : reading);
        if (changed) readings.push({ ...reading, value: changed.value, to: changed.to, time: "latest" });
        return;
      } else {
        const link = this.page.sets.endAt(links, at);
        const bracket = tokens.word[at] === OPEN ? this.closeOf(at) : 0;
        if (link > 0) at = link;
        else if (bracket > 0 && !this.valueAt(name.anchor.index, at + 1)) at = bracket + 1;
        else if (tokens.word[at] === COMMA && strangers > 0 && !(strangers === 1 && tokens.kind[at - 1] === NUMBER))
          return;
        else if (tokens.kind[at++] !== PUNCTUATION) strangers++;
      }
    }
  }

  /** A unit before the number, which a bracket or a colon closes. */
  private declaredUnit(index: number, at: number): { unit: Unit; to: number } | undefined {
    const { word } = this.page.tokens;
    const found = this.unitAt(index, word[at] === OPEN ? at + 1 : at);
    return found && (word[found.to] === CLOSE || word[found.to] === COLON)
      ? { unit: found.unit, to: found.to + 1 }
      : undefined;
  }

  /** Where the result starts, if a laboratory's range stands at `at` before it: "4.0-5.6 % 8.4", "(<150): 420". */
  private pastReference(index: number, at: number): number {
    const { tokens, numbers } = this.page;
    const from = tokens.word[at] === OPEN ? at + 1 : at;
    const bounded = this.page.sets.endAt(this.tables.readings.below, from);
    if (bounded === 0 && (tokens.kind[from] !== NUMBER || tokens.word[from + 1] !== HYPHEN)) return at;
    const range = numbers.amountAt(bounded || from);
    let next = range ? (this.unitAt(index, range.to)?.to ?? range.to) : at;
    while (tokens.word[next] === CLOSE || tokens.word[next] === COLON) next++;
    return next > at &&
      tokens.kind[next] === NUMBER &&
      tokens.word[next + 1] !== HYPHEN &&
      tokens.gap[next] < LINE &&
      this.valueAt(index, next)
      ? next
      : at;
  }

  /** The second value of "from 8.4 to 6.9", or of "9.1 in 2019, now 7.0". */
  private laterValue(index: number, from: number, limit: number): Value | undefined {
    const { page } = this;
    const { sets } = page;
    const { to, latest, links } = this.tables.readings;
    const next = sets.endAt(to, from);
    if (next > 0) return this.valueAt(index, next);
    for (let at = from; at < Math.min(from + NEAR * 2, limit) && !page.sentences.startsAt(at); at++) {
      const now = sets.endAt(latest, at);
      // "A1c 6.9 today" dates the first value.
      if (now > 0) return at > from ? this.valueAt(index, sets.endAt(links, now) || now) : undefined;
    }
    return undefined;
  }

  /** Reads the number that stands in a row of values where the name stands in a row of names. */
  private readInRow(name: Match, readings: Reading[]): boolean {
    const at = valueInRow(this.page, name);
    const amount =
      at && this.page.tokens.kind[at] === NUMBER
        ? { value: this.page.numbers.digitsAt(at), to: at + 1, vague: false }
        : undefined;
    const value = amount && (this.valueAt(name.anchor.index, at) ?? this.unwritten(name.anchor.index, amount));
    if (value) readings.push(this.reading({ ...name, from: at }, at, value, true));
    return value !== undefined || (at > 0 && !this.page.tables.at(at));
  }

  private readUnnamed(match: Match, readings: Reading[]): void {
    const { tokens } = this.page;
    const partOfMore =
      tokens.gap[match.from] === GLUED &&
      tokens.word[match.from - 1] === PERIOD &&
      tokens.kind[match.from - 2] === NUMBER;
    const value = partOfMore ? undefined : this.valueAt(match.anchor.index, match.from);
    if (!value?.unitWritten) return;
    const words = { from: match.from, to: value.to };
    const { unnamedNotNear } = this.tables.measures[match.anchor.index];
    if (this.page.sets.beside(unnamedNotNear, words, this.page.sentences.near(words, NEAR))) return;
    readings.push(this.reading(match, match.from, value, false));
  }

  private reading(match: Match, number: number, { value, to }: Value, named: boolean): Reading {
    const { sets } = this.page;
    const measure = this.tables.measures[match.anchor.index];
    const { goals, earlier, latest, from: fromWords, below, above } = this.tables.readings;
    const words = { from: match.from, to };
    const close = this.entryAround(words);
    const inOrBefore = (set: number): boolean => sets.between(set, close.from, number);
    const anywhere = (set: number): boolean => inOrBefore(set) || sets.between(set, to, close.to);
    const otherSense =
      inOrBefore(measure.notNear) ||
      (measure.notInSentence >= 0 && sets.beside(measure.notInSentence, words, this.page.sentences.near(words, 25)));
    const bound = sets.endsBefore(below, number) ? "below" : sets.endsBefore(above, number) ? "above" : undefined;
    const goal = inOrBefore(goals) || sets.endAt(goals, to) > 0 || this.page.tokens.word[to] === QUESTION;
    return {
      from: match.from,
      to,
      measure: measure.name,
      bound,
      value,
      named,
      time: anywhere(latest)
        ? "latest"
        : bound || anywhere(earlier) || sets.endsBefore(fromWords, number)
          ? "earlier"
          : "undated",
      doubt: otherSense ? "other_sense" : goal ? "goal" : undefined,
    };
  }

  /** The few words on either side that belong to the same entry of a list. */
  private entryAround(words: Range): Range {
    const { word } = this.page.tokens;
    const bounds = this.page.sentences.near(words, NEAR + 1);
    let { from, to } = words;
    const divides = (i: number): boolean => word[i] === COMMA || word[i] === OPEN || word[i] === CLOSE;
    while (from > bounds.from && !divides(from - 1)) from--;
    while (to < bounds.to && !divides(to)) to++;
    return { from, to };
  }

  private closeOf(open: number): number {
    for (let i = open + 1; i < open + 8; i++) if (this.page.tokens.word[i] === CLOSE) return i;
    return 0;
  }

  private valueAt(index: number, at: number, declared?: Unit): Value | undefined {
    const { tokens, numbers } = this.page;
    const measure = this.tables.measures[index];
    if (this.isWorded(at)) return undefined;
    const inParts = this.inParts(index, at);
    if (inParts) return inParts;
    // "From 25 to 45" is two values, and no range.
    const changes = this.page.sets.endAt(this.tables.readings.from, at - 1) === at;
    const amount = changes ? numbers.singleAt(at) : numbers.amountAt(at);
    // Nobody's age is a range.
    if (!amount || amount.vague || (measure.name === "age" && amount.to !== numbers.singleAt(at)?.to)) return undefined;
    const written = this.unitAt(index, amount.to);
    if (written) {
      const rest = written.unit.followedBy ? this.restAt(index, written.unit.followedBy, written.to) : undefined;
      return plausible(
        measure,
        amount.value * written.unit.times + written.unit.plus + (rest?.value ?? 0),
        rest?.to ?? written.to,
        true,
      );
    }
    // "120/80" and "3 months" are numbers of another kind.
    if ((tokens.word[amount.to] === SLASH && tokens.kind[amount.to + 1] === NUMBER) || numbers.withUnit(amount))
      return undefined;
    if (tokens.gap[amount.to] < WIDE && this.page.sets.endAt(this.tables.readings.foreignUnits, amount.to) > 0)
      return undefined;
    if (declared) return plausible(measure, amount.value * declared.times + declared.plus, amount.to, true);
    return this.unwritten(index, amount);
  }

  /** "5-4" for five feet four inches: a unit that has a second part, with neither written. */
  private inParts(index: number, at: number): Value | undefined {
    const { tokens, numbers } = this.page;
    const measure = this.tables.measures[index];
    const unit = measure.units.find(({ followedBy, unwritten }) => followedBy !== null && unwritten !== null);
    if (
      !unit?.followedBy ||
      !unit.unwritten ||
      tokens.kind[at] !== NUMBER ||
      tokens.word[at + 1] !== HYPHEN ||
      tokens.kind[at + 2] !== NUMBER
    )
      return undefined;
    const whole = numbers.digitsAt(at);
    const rest =
      whole >= unit.unwritten[0] && whole <= unit.unwritten[1]
        ? this.restAt(index, unit.followedBy, at + 1)
        : undefined;
    return rest && plausible(measure, whole * unit.times + rest.value, rest.to, false);
  }

  /** A bare number is in the unit whose range it falls in. */
  private unwritten(index: number, amount: Amount): Value | undefined {
    const measure = this.tables.measures[index];
    const unit = measure.units.find(
      ({ unwritten, whole }) =>
        unwritten &&
        amount.value >= unwritten[0] &&
        amount.value <= unwritten[1] &&
        (!whole || Number.isInteger(amount.value)),
    );
    return unit && plausible(measure, amount.value * unit.times + unit.plus, amount.to, false);
  }

  /** "A" is a number in "a pack a day", but not in a laboratory result. */
  private isWorded(at: number): boolean {
    return this.page.tokens.kind[at] !== NUMBER && this.page.numbers.words.longest(at)?.value.type !== "number";
  }

  private unitAt(index: number, at: number): { unit: Unit; to: number } | undefined {
    const { tokens } = this.page;
    if (tokens.gap[at] >= LINE && this.page.breaks.breaksBefore(at)) return undefined;
    const found = this.unitWords[index].longest(tokens.word[at] === HYPHEN || tokens.word[at] === BAR ? at + 1 : at);
    return found && { unit: this.tables.measures[index].units[found.value], to: found.to };
  }

  /** The inches of "5 feet 7 inches" or "5'7". */
  private restAt(index: number, unitName: string, from: number): { value: number; to: number } | undefined {
    const { tokens, numbers } = this.page;
    const at =
      tokens.word[from] === COMMA || tokens.word[from] === HYPHEN || tokens.word[from] === PERIOD ? from + 1 : from;
    const amount = this.isWorded(at) ? undefined : numbers.singleAt(at);
    const unit = this.tables.measures[index].units.find(({ name }) => name === unitName);
    if (!amount || !unit || amount.value >= 14) return undefined;
    const written = this.unitAt(index, amount.to);
    return { value: amount.value * unit.times, to: written?.unit === unit ? written.to : amount.to };
  }
}

function plausible(measure: Measure, value: number, to: number, unitWritten: boolean): Value | undefined {
  return value >= measure.min && value <= measure.max ? { value, to, unitWritten } : undefined;
}

/** "cholesterol" in "LDL cholesterol" names nothing by itself. */
function isInsideAnother(matches: readonly Match[], n: number): boolean {
  const { from, to, anchor } = matches[n];
  for (let k = Math.max(0, n - 4); k < matches.length && k <= n + 4; k++) {
    const other = matches[k];
    if (other.anchor.type === anchor.type && other.from <= from && other.to >= to && other.to - other.from > to - from)
      return true;
  }
  return false;
}

/** Where the next measure's name starts: a name never reads a number beyond it. */
function nextName(matches: readonly Match[], n: number): number {
  for (let k = n + 1; k < matches.length && k <= n + 8; k++) {
    const other = matches[k];
    if (
      other.anchor.type === "measure" &&
      other.from >= matches[n].to &&
      other.anchor.index !== matches[n].anchor.index
    )
      return other.from;
  }
  return Number.POSITIVE_INFINITY;
}

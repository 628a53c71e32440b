import { COLON, COMMA, HYPHEN, PERIOD, SLASH } from "./characters.js";
import type { Phrases } from "./phrases.js";
import { GLUED, LINE, NUMBER, PUNCTUATION, type Tokens, WIDE } from "./tokens.js";

/** The words that numbers, durations and dates are made of. */
export interface NumberWord {
  /** `vague` is a number too loose to report ("several"); `unit` is in years; `month` counts from 1. */
  type: "number" | "vague" | "article" | "and_fraction" | "hundred" | "point" | "range" | "padding" | "unit" | "month";
  value: number;
}

export interface Amount {
  /** The middle, for a range. */
  value: number;
  to: number;
  vague: boolean;
}

const LONGEST_NUMBER = 12;
const ZERO = 48;

/** Reads digits without making a string of them; -1 if a decimal point is among them. */
function wholeNumber(text: string, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code === PERIOD) return -1;
    value = value * 10 + code - ZERO;
  }
  return value;
}

/** Reads numbers in digits and words: "1.5", "1 1/2", "2-3", "forty-two", "half a", "a year and a half". */
export class Numbers {
  constructor(
    private readonly tokens: Tokens,
    readonly words: Phrases<NumberWord>,
  ) {}

  /** The value of the number token at `i`. */
  digitsAt(i: number): number {
    const { tokens } = this;
    if (tokens.lengthOf(i) > LONGEST_NUMBER) return Number.NaN;
    const leadingPoint = tokens.gap[i] === GLUED && tokens.word[i - 1] === PERIOD && tokens.gap[i - 1] !== GLUED;
    const whole =
      leadingPoint || tokens.kind[i] !== NUMBER ? -1 : wholeNumber(tokens.text, tokens.start[i], tokens.end[i]);
    if (whole >= 0) return whole;
    const digits = tokens.slice(i, i + 1);
    return Number(leadingPoint && !digits.includes(".") ? `.${digits}` : digits);
  }

  amountAt(i: number): Amount | undefined {
    const low = this.singleAt(i);
    if (!low) return undefined;
    const link = this.words.longest(low.to);
    const next = this.tokens.word[low.to] === HYPHEN ? low.to + 1 : link?.value.type === "range" ? link.to : 0;
    const high = next > 0 && this.tokens.gap[low.to] < LINE ? this.singleAt(next) : undefined;
    if (!high || high.value <= low.value || high.value > low.value * 4) return low;
    return { value: (low.value + high.value) / 2, to: high.to, vague: low.vague || high.vague };
  }

  /** A length of time, in years. */
  durationAt(i: number): Amount | undefined {
    const amount = this.amountAt(i);
    return amount && this.withUnit(amount);
  }

  /** The length of time that an amount and the unit after it make. */
  withUnit(amount: Amount): Amount | undefined {
    let at = amount.to;
    while (at < amount.to + 2 && /[-+]/.test(this.tokens.text[this.tokens.start[at]] ?? "")) at++;
    const padding = this.words.longest(at);
    if (padding?.value.type === "padding") at = padding.to;
    const unit = this.words.longest(at);
    // In "Packs: 1   Years: 30", the unit is the next field's label.
    if (unit?.value.type !== "unit" || (this.tokens.gap[at] >= WIDE && this.isLabel(at))) return undefined;
    const half = this.words.longest(unit.to);
    const extra = half?.value.type === "and_fraction" ? half : undefined;
    const value = (amount.value + (extra?.value.value ?? 0)) * unit.value.value;
    return { value, to: extra?.to ?? unit.to, vague: amount.vague };
  }

  /** One number, with no range. */
  singleAt(i: number): Amount | undefined {
    const whole = this.tokens.kind[i] === NUMBER ? this.inDigits(i) : this.inWords(i);
    const half = whole && this.words.longest(whole.to);
    // "1½".
    const isSign =
      half?.value.type === "number" && this.tokens.kind[i] === NUMBER && this.tokens.kind[half.to - 1] === PUNCTUATION;
    if (whole && half && (isSign || half.value.type === "and_fraction"))
      return { ...whole, value: whole.value + half.value.value, to: half.to };
    return whole;
  }

  private isLabel(i: number): boolean {
    return this.tokens.word[i + 1] === COLON || this.tokens.word[i + 2] === COLON || this.tokens.word[i + 3] === COLON;
  }

  private inDigits(i: number): Amount | undefined {
    const fraction = this.fractionAt(i);
    if (fraction) return { value: fraction, to: i + 3, vague: false };
    const value = this.digitsAt(i);
    if (Number.isNaN(value)) return undefined;
    const { word, gap, kind } = this.tokens;
    const grouped = word[i + 1] === COMMA && gap[i + 1] === GLUED && gap[i + 2] === GLUED && kind[i + 2] === NUMBER;
    if (grouped && value < 100 && /^\d{3}$/.test(this.tokens.slice(i + 2, i + 3)))
      return { value: value * 1000 + this.digitsAt(i + 2), to: i + 3, vague: false };
    const next = this.tokens.word[i + 1] === HYPHEN ? i + 2 : i + 1;
    const part = value < 10 && this.tokens.gap[next] < LINE ? this.fractionAt(next) : 0;
    return { value: value + part, to: part ? next + 3 : i + 1, vague: false };
  }

  private fractionAt(i: number): number {
    const { kind, word } = this.tokens;
    if (kind[i] !== NUMBER || word[i + 1] !== SLASH || kind[i + 2] !== NUMBER || word[i + 3] === SLASH) return 0;
    const above = this.digitsAt(i);
    const below = this.digitsAt(i + 2);
    return above < below && below <= 4 ? above / below : 0;
  }

  /** "Two hundred and ten", "seven point three". */
  private inWords(i: number): Amount | undefined {
    let amount = this.underHundred(i);
    if (!amount || amount.vague) return amount;
    const hundred = this.words.longest(amount.to);
    if (hundred?.value.type === "hundred") {
      const rest = this.underHundred(hundred.to);
      amount = { value: amount.value * 100 + (rest?.value ?? 0), to: rest?.to ?? hundred.to, vague: false };
    }
    const point = this.words.longest(amount.to);
    const tenths = point?.value.type === "point" ? this.words.longest(point.to) : undefined;
    if (tenths?.value.type !== "number" || tenths.value.value > 9) return amount;
    return { value: amount.value + tenths.value.value / 10, to: tenths.to, vague: false };
  }

  private underHundred(i: number): Amount | undefined {
    const first = this.words.longest(i);
    if (!first) return undefined;
    const { type, value } = first.value;
    if (type !== "number" && type !== "vague" && type !== "article") return undefined;
    if (value >= 20 && value % 10 === 0) {
      const ones = this.words.longest(this.tokens.word[first.to] === HYPHEN ? first.to + 1 : first.to);
      if (ones?.value.type === "number" && ones.value.value < 10) {
        return { value: value + ones.value.value, to: ones.to, vague: false };
      }
    }
    return { value, to: first.to, vague: type === "vague" };
  }
}

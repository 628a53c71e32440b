import { type Sense, Trait } from "../match/lexicon.js";
import { COLON, HYPHEN, SLASH } from "../text/characters.js";
import type { Phrases } from "../text/phrases.js";
import type { Range } from "../text/range.js";
import type { Text } from "../text/text.js";
import { GLUED, LINE, NUMBER, PUNCTUATION } from "../text/tokens.js";

/** A band is named within this many tokens of its limits, and the next band stands within `NEXT_BAND`. */
const NAME_REACH = 5;
const NEXT_BAND = 22;
const LARGEST_LIMIT = 1000;

/** Finds scoring keys and reference ranges, in which a disease names a band of numbers: "5-9 mild depression, 10-14 …". */
export class Keys {
  constructor(
    private readonly text: Text,
    private readonly lexicon: Phrases<Sense>,
  ) {}

  /** The limits of the band that these words name, if another band stands nearby. */
  bandOf({ from, to }: Range): Range | undefined {
    const { kind, count, gap } = this.text.tokens;
    let own: Range | undefined;
    let words = 0;
    for (let i = to; i < to + NAME_REACH && i < count && !own && words < 2; i++) {
      own = this.limitsAt(i);
      if (kind[i] !== PUNCTUATION) words++;
    }
    for (let i = from - 1; i >= 0 && i >= from - 3 * NAME_REACH && !own && (i === from - 1 || gap[i + 1] < LINE); i--) {
      const limits =
        kind[i] === NUMBER
          ? (this.limitsAt(i - 1) ?? this.limitsAt(i) ?? this.limitsAt(i - 2) ?? this.limitsAt(i - 3))
          : undefined;
      if (limits && from - limits.to <= NAME_REACH) own = limits;
    }
    if (!own) return undefined;
    // "10 or greater: depression" needs no second band.
    const { word } = this.text.tokens;
    if (this.text.tokens.isWord(own.to - 1) && (word[own.to] === COLON || word[own.from - 1] === COLON)) return own;
    let previous: Range | undefined;
    const last = Math.min(count, own.to + NEXT_BAND);
    for (let i = Math.max(0, own.from - NEXT_BAND); i < last; i++) {
      const other =
        kind[i] === NUMBER && (i < own.from - 2 || i >= own.to)
          ? (this.limitsAt(i - 1) ?? this.limitsAt(i))
          : undefined;
      if (!other || (other.to > own.from && other.from < own.to)) continue;
      // A key may skip a band, so two others that meet each other will do.
      if (this.adjoin(own, other) || (previous && previous.to <= other.from && this.adjoin(previous, other)))
        return own;
      previous = other;
    }
    return undefined;
  }

  /** Bands of one key meet: one ends about where the other starts. */
  private adjoin(one: Range, other: Range): boolean {
    const valuesOf = ({ from, to }: Range): number[] => {
      const values: number[] = [];
      for (let i = from; i < to; i++)
        if (this.text.tokens.kind[i] === NUMBER) values.push(this.text.numbers.digitsAt(i));
      return values;
    };
    return valuesOf(one).some((a) =>
      valuesOf(other).some((b) => Math.abs(a - b) <= (Number.isInteger(a) && Number.isInteger(b) ? 1 : 0.11)),
    );
  }

  /** "5-9", ">= 6.5" or "20 or more", but no length of time, year or blood pressure. */
  private limitsAt(from: number): Range | undefined {
    const { tokens, numbers } = this.text;
    const { kind, word } = tokens;
    if (from < 0) return undefined;
    const sign = kind[from] === NUMBER ? undefined : this.lexicon.longest(from);
    const first = sign && sign.value.traits & Trait.comparison ? sign.to : from;
    if (
      kind[first] !== NUMBER ||
      (tokens.gap[first] === GLUED && tokens.isWord(first - 1)) ||
      word[first - 1] === SLASH ||
      word[first - 1] === HYPHEN ||
      numbers.digitsAt(first) > LARGEST_LIMIT
    )
      return undefined;
    let to = tokens.initial(first + 1) === "%" ? first + 2 : first + 1;
    const link = word[to] === HYPHEN ? to + 1 : numbers.words.longest(to)?.value.type === "range" ? to + 1 : 0;
    let end = to;
    while (end < to + 3 && kind[end] !== NUMBER && !((this.lexicon.longest(end)?.value.traits ?? 0) & Trait.open_ended))
      end++;
    const open = this.lexicon.longest(end);
    if (link > 0 && kind[link] === NUMBER && numbers.digitsAt(link) > numbers.digitsAt(first)) to = link + 1;
    else if (open && open.value.traits & Trait.open_ended) to = open.to;
    else if (first === from) return undefined;
    return word[to] === SLASH ||
      (word[to] === HYPHEN && kind[to + 1] === NUMBER) ||
      numbers.withUnit({ value: 1, to, vague: false })
      ? undefined
      : { from, to };
  }
}

import type { Phrases, PhraseTable } from "../text/phrases.js";
import type { Range } from "../text/range.js";
import type { Text } from "../text/text.js";
import { NUMBER } from "../text/tokens.js";
import { NO_SET, type SetId } from "./types.js";

const LONGEST_PHRASE = 6;

/** Looks for the phrases of a named set near a mention. */
export class Sets {
  private readonly phrases: Phrases<SetId[]>;
  /** Per word id: a bit for each set that has a phrase which starts with it. Sets may share a bit. */
  private readonly starts: Int32Array;

  constructor(
    private readonly text: Text,
    table: PhraseTable<SetId[]>,
  ) {
    this.phrases = text.phrases(table);
    this.starts = new Int32Array(text.edges.length);
    const { steps, ends, values } = table;
    const ahead = ends.map((end) => (end < 0 ? 0 : values[end].reduce((bits, set) => bits | (1 << set), 0)));
    for (let n = 0; n < steps.length; n += 3) {
      if (steps[n] === 0) this.starts[steps[n + 1]] |= ahead[steps[n + 2]];
      else ahead[steps[n]] |= ahead[steps[n + 2]];
    }
  }

  /** The end of the longest phrase of the set that starts at token `i`, or 0. */
  endAt(set: SetId, i: number, limit: number = this.text.tokens.count): number {
    const { word, kind } = this.text.tokens;
    if (set === NO_SET || i < 0) return 0;
    return this.starts[word[i]] & (1 << set) || kind[i] === NUMBER ? this.longestAt(set, i, limit) : 0;
  }

  private longestAt(set: SetId, i: number, limit: number): number {
    const { phrases } = this;
    let end = 0;
    for (let n = phrases.matchAll(i, limit) - 1; n >= 0; n--) {
      if (phrases.foundEnd[n] > end && phrases.foundValue[n].includes(set)) end = phrases.foundEnd[n];
    }
    return end;
  }

  /** Whether a phrase of the set ends just before token `i`. */
  endsBefore(set: SetId, i: number): boolean {
    if (set === NO_SET) return false;
    for (let from = i - 1; from >= 0 && from >= i - LONGEST_PHRASE; from--)
      if (this.endAt(set, from, i) === i) return true;
    return false;
  }

  between(set: SetId, from: number, to: number): boolean {
    if (set === NO_SET) return false;
    for (let i = from; i < to; i++) if (this.endAt(set, i, to) > 0) return true;
    return false;
  }

  /** Whether the set has a phrase on either side of the words, inside `bounds`. */
  beside(set: SetId, words: Range, bounds: Range): boolean {
    return this.between(set, bounds.from, words.from) || this.between(set, words.to, bounds.to);
  }
}

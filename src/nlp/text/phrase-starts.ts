import { HYPHEN } from "./characters.js";
import type { PhraseTable } from "./phrases.js";
import { NUMBER, type Tokens } from "./tokens.js";
import { ANY_NUMBER, ANY_WORDS } from "./vocabulary.js";

const PAIR_BITS = 17;
const WHATEVER_FOLLOWS = 0xff;

const bitOfPair = (word: number, next: number): number =>
  Math.imul(Math.imul(word, 0x85ebca6b) ^ next, 0x9e3779b1) >>> (32 - PAIR_BITS);

/** Skips the tokens at which no phrase of a table starts, by the first two words. It may stop in vain, but misses none. */
export class PhraseStarts {
  /** Per word: one bit for each kind of next token that is enough to stop for. */
  private readonly kinds: Uint8Array;
  /** One bit for each pair of opening words, which other pairs may share. */
  private readonly pairs = new Int32Array(1 << (PAIR_BITS - 5));

  constructor(
    { steps, ends }: PhraseTable<unknown>,
    private readonly tokens: Tokens,
    vocabularySize: number,
  ) {
    this.kinds = new Uint8Array(vocabularySize);
    const openers = new Map<number, number[]>();
    for (let n = 0; n < steps.length; n += 3) {
      if (steps[n] !== 0) continue;
      const word = steps[n + 1];
      const node = steps[n + 2];
      if (ends[node] >= 0) this.kinds[word] = WHATEVER_FOLLOWS;
      else if (openers.has(node)) openers.get(node)?.push(word);
      else openers.set(node, [word]);
    }
    for (let n = 0; n < steps.length; n += 3) {
      const next = steps[n + 1];
      openers.get(steps[n])?.forEach((word) => {
        if (next === ANY_WORDS) this.kinds[word] = WHATEVER_FOLLOWS;
        else if (next === ANY_NUMBER) this.kinds[word] |= 1 << NUMBER;
        else this.addPair(word, next);
      });
    }
  }

  /** The first token from `from` on at which a phrase may start; the token count if there is none. */
  next(from: number): number {
    const { kinds, pairs } = this;
    const { word, kind, count } = this.tokens;
    for (let i = from; i < count; i++) {
      const next = word[i + 1];
      const bit = bitOfPair(word[i], next);
      if (((pairs[bit >> 5] >> bit) | (kinds[word[i]] >> kind[i + 1])) & 1 || next === HYPHEN) return i;
      if (kind[i] !== NUMBER) continue;
      const anyBit = bitOfPair(ANY_NUMBER, next);
      if (((pairs[anyBit >> 5] >> anyBit) | (kinds[ANY_NUMBER] >> kind[i + 1])) & 1) return i;
    }
    return count;
  }

  private addPair(word: number, next: number): void {
    const bit = bitOfPair(word, next);
    this.pairs[bit >> 5] |= 1 << bit;
  }
}

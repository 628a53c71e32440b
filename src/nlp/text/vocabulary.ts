/** Word ids below this are reserved: the ASCII marks, and the three that follow. */
export const FIRST_WORD = 128;
export const UNKNOWN_WORD = 0;
/** In a phrase: any number. */
export const ANY_NUMBER = 1;
/** In a phrase: up to four words of any kind. */
export const ANY_WORDS = 2;

export const HASH_SEED = 0x811c9dc5 | 0;
export const HASH_PRIME = 0x01000193;

/** A second key beside the hash, so that two words are mistaken for each other only if three things agree. */
export function wordCheck(length: number, firstCharacter: number): number {
  return (length << 16) | firstCharacter;
}

/** Finds a word's id from its hash, so that no string is made for a token. */
export class Vocabulary {
  readonly size: number;
  private readonly mask: number;
  /** Open addressing; four numbers a slot: hash, check, id, unused. */
  private readonly slots: Int32Array;

  constructor(words: readonly string[]) {
    this.size = FIRST_WORD + words.length;
    this.mask = 2 ** Math.ceil(Math.log2(words.length * 3 + 1)) - 1;
    this.slots = new Int32Array((this.mask + 1) * 4);
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      let hash = HASH_SEED;
      for (let i = 0; i < word.length; i++) hash = Math.imul(hash ^ word.charCodeAt(i), HASH_PRIME);
      let slot = (hash ^ (hash >>> 15)) & this.mask;
      while (this.slots[slot * 4 + 1] !== 0) slot = (slot + 1) & this.mask;
      this.slots[slot * 4] = hash;
      this.slots[slot * 4 + 1] = wordCheck(word.length, word.charCodeAt(0));
      this.slots[slot * 4 + 2] = FIRST_WORD + index;
    }
  }

  idOf(hash: number, check: number): number {
    const { slots, mask } = this;
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const stored = slots[slot * 4 + 1];
      if (stored === 0) return UNKNOWN_WORD;
      if (stored === check && slots[slot * 4] === hash) return slots[slot * 4 + 2];
    }
  }
}

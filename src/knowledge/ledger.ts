import { HASH_PRIME, HASH_SEED } from "../nlp/text/vocabulary.js";

/** 64 bits that tell texts apart. Not cryptographic: the engine uses no Node API. */
export function hashOf(text: string): string {
  let low = HASH_SEED;
  let high = 0;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), HASH_PRIME);
    high = Math.imul(high ^ (high >>> 13) ^ low, 0x5bd1e995);
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

/** Numbers the wordings that have gone into some tables, so that a user's file costs only the time of what it adds. */
export class Ledger {
  private readonly numbers: Map<string, number>;

  constructor(hashes: readonly string[] = []) {
    this.numbers = new Map(hashes.map((hash, n) => [hash, n]));
  }

  get hashes(): string[] {
    return [...this.numbers.keys()];
  }

  numberOf(use: string, phrases: readonly string[]): number {
    const hash = hashOf(JSON.stringify([use, phrases]));
    const number = this.numbers.get(hash) ?? this.numbers.size;
    this.numbers.set(hash, number);
    return number;
  }

  /** The phrases the first time that they are given for this use, and none after that. */
  ifNew(use: string, phrases: readonly string[]): readonly string[] {
    const { size } = this.numbers;
    return phrases.length > 0 && this.numberOf(use, phrases) < size ? [] : phrases;
  }
}

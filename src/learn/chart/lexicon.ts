import type { Span } from "../../core/result.js";
import { formsOf, hashOfForm, SEALED, type Words } from "./words.js";

export interface Hit<T> extends Span {
  /** The first word, and one past the last. */
  from: number;
  to: number;
  value: T;
}

interface Phrase<T> {
  forms: string[];
  hashes: number[];
  value: T;
}

const BUCKETS = 4096;
/** A model has a small lexicon for each of its tasks, and most notes have none of its words. */
const SMALL = 12;

/** Finds phrases among a note's words, whatever their case and punctuation. The longest at a place wins. */
export class Lexicon<T> {
  readonly #byFirstWord: (Phrase<T>[] | undefined)[] = new Array(BUCKETS);
  readonly #phrases: Phrase<T>[] = [];

  constructor(entries: Iterable<readonly [phrase: string, value: T]>) {
    for (const [phrase, value] of entries) {
      const forms = formsOf(phrase);
      if (forms.length === 0) continue;
      const hashes = forms.map(hashOfForm);
      this.#phrases.push({ forms, hashes, value });
      const bucket = [...(this.#byFirstWord[hashes[0] % BUCKETS] ?? []), { forms, hashes, value }];
      this.#byFirstWord[hashes[0] % BUCKETS] = bucket.sort((a, b) => b.forms.length - a.forms.length);
    }
  }

  static of(phrases: readonly string[]): Lexicon<string> {
    return new Lexicon(phrases.map((phrase) => [phrase, phrase]));
  }

  /** In order, and never overlapping. */
  find(words: Words, from = 0, to = words.count): Hit<T>[] {
    const hits: Hit<T>[] = [];
    if (this.#phrases.length <= SMALL && !this.#mayBeAmong(words)) return hits;
    for (let word = from; word < to; word++) {
      const bucket = this.#byFirstWord[words.hash(word) % BUCKETS];
      if (bucket === undefined) continue;
      for (const { forms, hashes, value } of bucket) {
        const after = word + forms.length;
        if (after > to || !standsAt(words, word, forms, hashes)) continue;
        hits.push({ start: words.start(word), end: words.end(after - 1), from: word, to: after, value });
        word = after - 1;
        break;
      }
    }
    return hits;
  }

  #mayBeAmong(words: Words): boolean {
    return this.#phrases.some(({ hashes }) => hashes.every((hash) => words.mayHave(hash)));
  }
}

function standsAt(words: Words, first: number, forms: string[], hashes: number[]): boolean {
  for (let i = 0; i < hashes.length; i++) if (words.hash(first + i) !== hashes[i]) return false;
  return forms.every((form, i) => form[0] === SEALED || words.form(first + i) === form);
}

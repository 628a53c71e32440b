/**
 * The words that features are made of. This is not the engine's tokenizer, on purpose:
 * a stored model names its features by these words, so they must not change when the rules do.
 */
import type { Span } from "../../core/result.js";

/** Stands for every number, so that a model generalises over amounts and holds no record numbers. */
export const NUMBER = "#";

/** In a model file, stands before the hash that takes the place of a word. No form holds it. */
export const SEALED = "§";

/** No real word is longer. The stemmer and the tagger take quadratic time, so they are given none that is. */
export const MAX_WORD = 40;

const LETTER = 1;
const DIGIT = 2;
const QUERY = 3;
const STOP = 4;
const NEWLINE = 5;
const KIND = new Uint8Array(0x10000);
// Latin, Greek and Cyrillic, less the dotted capital I, whose lower case is two characters.
for (let code = 0; code < 0x530; code++) if (/(?!İ)[\p{L}\p{M}]/u.test(String.fromCharCode(code))) KIND[code] = LETTER;
for (const [kind, characters] of [
  [DIGIT, "0123456789"],
  [QUERY, "?"],
  [STOP, ".;!"],
  [NEWLINE, "\n"],
] as const)
  for (const character of characters) KIND[character.charCodeAt(0)] = kind;

/** Each letter's lower case, for hashing. */
const FOLDED = Uint16Array.from({ length: 0x530 }, (_, code) => String.fromCharCode(code).toLowerCase().charCodeAt(0));

/** Hashes stay under 2³⁰, which V8 keeps as plain integers. */
export const extendHash = (hash: number, next: number): number => (Math.imul(hash, 0x01000193) + next) & 0x3fffffff;

/** Four numbers a word: start, end, hash, and whether a sentence stops before it. */
const FIELDS = 4;
const SEEN_BYTES = 2048;
let scratch = new Int32Array(FIELDS * 4096);

/** Runs of letters, runs of digits and question marks. No string is made until one is asked for. */
export class Words {
  readonly count: number;
  readonly #text: string;
  readonly #table: Int32Array;
  /** A bit for each word's hash. */
  #seen?: Uint8Array;

  constructor(text: string) {
    let used = 0;
    let stopped = true;
    let newLine = false;
    for (let at = 0; at < text.length; ) {
      const start = at;
      const code = text.charCodeAt(at++);
      const kind = KIND[code];
      if (kind === 0) continue;
      if (kind === STOP || kind === NEWLINE) {
        if (kind === NEWLINE) newLine = true;
        else if (KIND[text.charCodeAt(at)] !== DIGIT) stopped = true;
        continue;
      }
      let hash = kind === DIGIT ? NUMBER.charCodeAt(0) : FOLDED[code];
      for (; at < text.length && kind !== QUERY; at++) {
        const next = text.charCodeAt(at);
        if (KIND[next] !== kind) break;
        if (kind === LETTER) hash = extendHash(hash, FOLDED[next]);
      }
      if (used === scratch.length) {
        const larger = new Int32Array(used * 2);
        larger.set(scratch);
        scratch = larger;
      }
      scratch[used++] = start;
      scratch[used++] = at;
      scratch[used++] = hash;
      // A line that starts in lower case carries on a wrapped sentence.
      scratch[used++] = stopped || (newLine && (kind !== LETTER || FOLDED[code] !== code)) ? 1 : 0;
      stopped = false;
      newLine = false;
    }
    this.count = used / FIELDS;
    this.#text = text;
    this.#table = scratch.slice(0, used);
  }

  start(word: number): number {
    return this.#table[word * FIELDS];
  }

  end(word: number): number {
    return this.#table[word * FIELDS + 1];
  }

  hash(word: number): number {
    return this.#table[word * FIELDS + 2];
  }

  /** False only if no word has this hash, which spares a search that would find nothing. */
  mayHave(hash: number): boolean {
    if (!this.#seen) {
      this.#seen = new Uint8Array(SEEN_BYTES);
      for (let word = 0; word < this.count; word++)
        this.#seen[(this.hash(word) >> 3) % SEEN_BYTES] |= 1 << (this.hash(word) & 7);
    }
    return (this.#seen[(hash >> 3) % SEEN_BYTES] & (1 << (hash & 7))) !== 0;
  }

  opensSentence(word: number): boolean {
    return this.#table[word * FIELDS + 3] === 1;
  }

  /** The word in lower case, or `NUMBER`. */
  form(word: number): string {
    const start = this.start(word);
    return KIND[this.#text.charCodeAt(start)] === DIGIT
      ? NUMBER
      : this.#text.slice(start, this.end(word)).toLowerCase();
  }

  forms(from = 0, to = this.count): string[] {
    const forms: string[] = [];
    for (let word = from; word < to; word++) forms.push(this.form(word));
    return forms;
  }

  /** The words that start inside a span, as the first and one past the last. */
  within({ start, end }: Span): [from: number, to: number] {
    const firstFrom = (offset: number) => firstWhere(this.count, (word) => this.start(word) >= offset);
    return [firstFrom(start), firstFrom(end)];
  }
}

/** The hash of a word's form, as `Words.hash` gives it. */
export function hashOfForm(form: string): number {
  if (form[0] === SEALED) return Number.parseInt(form.slice(1), 10);
  let hash = 0;
  for (let i = 0; i < form.length; i++) hash = extendHash(hash, FOLDED[form.charCodeAt(i)] ?? 0);
  return hash;
}

/** Binary search: the first position at which a test holds that goes on holding, or `count`. */
export function firstWhere(count: number, holds: (position: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A phrase's forms. Unlike a note, a phrase may spell out `NUMBER`. */
export function formsOf(phrase: string): string[] {
  if (phrase.includes(SEALED)) return phrase.match(/§\d+|[a-z]+|[#?]/g) ?? [];
  return new Words(phrase.replaceAll(NUMBER, "0")).forms();
}

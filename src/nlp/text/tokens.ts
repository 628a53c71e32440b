import {
  BACKSLASH,
  characters,
  DIGIT,
  LETTER,
  learnCharacter,
  MARK,
  NEWLINE,
  PERIOD,
  SILENT,
  SPACE,
  UNDERSCORE,
} from "./characters.js";
import { PlainRun } from "./plain-run.js";
import type { Range } from "./range.js";
import type { Speller } from "./spelling.js";
import { FIRST_WORD, HASH_PRIME, HASH_SEED, UNKNOWN_WORD, type Vocabulary, wordCheck } from "./vocabulary.js";

/** What a token is. */
export const WORD = 0;
export const MISSPELT = 1;
export const NUMBER = 2;
export const PUNCTUATION = 3;
/** The token after the last one, so that looking ahead needs no bounds check. */
export const END = 4;

/** What stands before a token. `LINE` and above count line breaks: `LINE + 1` is two of them. */
export const GLUED = 0;
export const SPACED = 1;
export const WIDE = 2;
export const LINE = 3;
const MOST_BREAKS = LINE + 8;

/** How many `END` tokens follow the last real one. */
const LOOK_AHEAD = 8;
const RECENT_WORDS = 1 << 16;
const TAB = 9;
const LF = 10;
const CR = 13;
const BLANK = 32;
const LOWER_A = 97;
const LOWER_Y = 121;
const LOWER_Z = 122;
/** A line break or a tab that an export has spelled out. A carriage return and the line feed after it are one break. */
const ESCAPE =
  /(?:\\{1,2}r|_x000[dD]_)(?:\\{1,2}n|_x000[aA]_|\r?\n)?|\\{1,2}n|_x000[aAbB]_|\\\.br\\|(\\{1,2}t|_x0009_)/y;

/**
 * A note as parallel arrays, reused from note to note. A token is a run of letters, a number or one mark, so "T2DM" is
 * three tokens and "1ppd" reads like "1 ppd".
 */
export class Tokens {
  text = "";
  count = 0;
  word = new Int32Array(0);
  start = new Int32Array(0);
  end = new Int32Array(0);
  kind = new Uint8Array(0);
  gap = new Uint8Array(0);
  /** The first token of each line. */
  lines: number[] = [];
  /** Hash, check, id and kind of the words met lately, known or not, so that most words cost one look-up. */
  private readonly recent = new Int32Array(RECENT_WORDS * 4);
  private readonly plain = new PlainRun();

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly speller?: Speller,
  ) {}

  read(text: string): void {
    this.makeRoom(text.length + LOOK_AHEAD);
    const { word, start, end, kind, gap, vocabulary, recent, plain } = this;
    plain.turnTo(text);
    const lines: number[] = [];
    const length = text.length;
    let count = 0;
    let before = MOST_BREAKS;
    let i = 0;
    while (i < length) {
      const code = text.charCodeAt(i);
      const character = characters[code] || learnCharacter(code);
      const type = character & 7;
      if (type === SPACE) {
        if (before < WIDE) before = code === TAB ? WIDE : before + 1;
        i++;
        continue;
      }
      if (type === NEWLINE || type === SILENT) {
        const endsLine = type === NEWLINE && !(code === CR && text.charCodeAt(i + 1) === LF);
        if (endsLine) before = before < LINE ? LINE : Math.min(before + 1, MOST_BREAKS);
        i++;
        continue;
      }

      const spelledOut = code === BACKSLASH || code === UNDERSCORE ? this.escapeAt(text, i) : null;
      if (spelledOut) {
        if (spelledOut[1]) before = Math.max(before, WIDE);
        else before = before < LINE ? LINE : Math.min(before + 1, MOST_BREAKS);
        i += spelledOut[0].length;
        continue;
      }

      const from = i++;
      const first = character >> 3;
      let hash = Math.imul(HASH_SEED ^ first, HASH_PRIME);
      if (type === LETTER) {
        let silent = 0;
        for (; i < length; i++) {
          const nextCode = text.charCodeAt(i);
          // Nearly every character is a small letter or the space after one, and needs no look-up.
          if (nextCode >= LOWER_A && nextCode <= LOWER_Z) {
            hash = Math.imul(hash ^ nextCode, HASH_PRIME);
            continue;
          }
          if (nextCode === BLANK) break;
          const next = characters[nextCode] || learnCharacter(nextCode);
          if ((next & 7) === LETTER) hash = Math.imul(hash ^ (next >> 3), HASH_PRIME);
          else if ((next & 7) === SILENT) silent++;
          else break;
        }
        const check = wordCheck(i - from - silent, first);
        const slot = ((hash ^ (hash >>> 15)) & (RECENT_WORDS - 1)) * 4;
        if (recent[slot] !== hash || recent[slot + 1] !== check) this.lookUp(text, from, i, hash, check, slot);
        word[count] = recent[slot + 2];
        kind[count] = recent[slot + 3];
      } else if (type === DIGIT) {
        const to = endOfNumber(text, i);
        for (; i < to; i++) hash = Math.imul(hash ^ text.charCodeAt(i), HASH_PRIME);
        word[count] = vocabulary.idOf(hash, wordCheck(i - from, first));
        kind[count] = NUMBER;
      } else if (type === MARK) {
        word[count] = first < FIRST_WORD ? first : vocabulary.idOf(hash, wordCheck(1, first));
        kind[count] = PUNCTUATION;
      }
      if (before >= LINE) lines.push(count);
      start[count] = from;
      end[count] = i;
      gap[count] = before;
      plain.learn(code, word[count], kind[count], type === MARK && code !== BACKSLASH && code !== UNDERSCORE);
      this.count = count + 1;
      i = plain.read(i, this);
      count = this.count;
      before = GLUED;
      if (i < length && text.charCodeAt(i) === BLANK) {
        before = SPACED;
        i++;
      }
    }
    this.text = text;
    this.lines = lines;
    this.endAt(count);
  }

  /** Takes stretches out, as if they had never been printed. Each says what gap is left in its place. Offsets stay true. */
  remove(stretches: readonly (Range & { gap: number })[]): void {
    let count = stretches[0].from;
    stretches.forEach(({ to, gap }, n) => {
      const next = stretches[n + 1]?.from ?? this.count;
      for (const array of [this.word, this.start, this.end, this.kind, this.gap]) array.copyWithin(count, to, next);
      this.gap[count] = count === 0 ? MOST_BREAKS : gap;
      count += next - to;
    });
    this.lines = [];
    for (let i = 0; i < count; i++) if (this.gap[i] >= LINE) this.lines.push(i);
    this.endAt(count);
  }

  /** How many tabs stand before token `i`, on its own line. */
  tabsBefore(i: number): number {
    if (this.gap[i] < WIDE) return 0;
    const space = this.text.slice(i === 0 ? 0 : this.end[i - 1], this.start[i]);
    return (
      space
        .split(/[\n\r]|\\[nr]/)
        .at(-1)
        ?.match(/\t|\\t/g)?.length ?? 0
    );
  }

  /** The first character of token `i`, as written. */
  initial(i: number): string {
    return this.text[this.start[i]] ?? "";
  }

  isWord(i: number): boolean {
    return this.kind[i] <= MISSPELT;
  }

  /** A word of one letter. */
  isLetter(i: number): boolean {
    return this.isWord(i) && this.lengthOf(i) === 1;
  }

  /** "Asthma", but not "ASTHMA" or "asthma". */
  isCapitalised(i: number): boolean {
    return this.isWord(i) && !this.startsLowerCase(i) && this.end[i] - this.start[i] > 1 && !this.isCapitals(i);
  }

  /** "ASTHMA". The last letter stands for the rest. */
  isCapitals(i: number): boolean {
    return this.isWord(i) && !this.startsLowerCase(i) && !isLowerCase(this.text.charCodeAt(this.end[i] - 1));
  }

  startsLowerCase(i: number): boolean {
    return this.isWord(i) && isLowerCase(this.text.charCodeAt(this.start[i]));
  }

  /** Ends in "-ly", but not as "anomaly" or "family" do. */
  isAdverb(i: number): boolean {
    const last = this.end[i] - 1;
    if ((this.text.charCodeAt(last) | 32) !== LOWER_Y || !this.isWord(i) || this.lengthOf(i) < 6) return false;
    return /[^aio]ly/i.test(this.text.slice(last - 2, last + 1));
  }

  lengthOf(i: number): number {
    return this.end[i] - this.start[i];
  }

  /** The text of the tokens from `from` up to, but not including, `to`. */
  slice(from: number, to: number): string {
    return this.text.slice(this.start[from], this.end[to - 1]);
  }

  /** The backslash of "alcohol\tobacco" is a separator: a word that the knowledge has is not cut. */
  private escapeAt(text: string, i: number): RegExpExecArray | null {
    ESCAPE.lastIndex = i;
    const found = ESCAPE.exec(text);
    if (found?.[0].length !== 2) return found;
    let hash = HASH_SEED;
    let to = i + 1;
    for (; text.charCodeAt(to) >= LOWER_A && text.charCodeAt(to) <= LOWER_Z; to++)
      hash = Math.imul(hash ^ text.charCodeAt(to), HASH_PRIME);
    const isWord =
      to > i + 2 && this.vocabulary.idOf(hash, wordCheck(to - i - 1, text.charCodeAt(i + 1))) !== UNKNOWN_WORD;
    return isWord ? null : found;
  }

  private endAt(count: number): void {
    this.count = count;
    for (let past = count; past < count + LOOK_AHEAD; past++) {
      this.word[past] = UNKNOWN_WORD;
      this.start[past] = this.end[past] = this.text.length;
      this.kind[past] = END;
      this.gap[past] = MOST_BREAKS;
    }
  }

  private lookUp(text: string, from: number, to: number, hash: number, check: number, slot: number): void {
    const { recent } = this;
    // The word that this one displaces moves next door, so that two rare words do not keep each other out.
    const beside = slot ^ 4;
    const known = this.vocabulary.idOf(hash, check);
    let id = known;
    if (recent[beside] === hash && recent[beside + 1] === check) id = recent[beside + 2];
    else if (known === UNKNOWN_WORD && this.speller) id = this.speller.correct(text, from, to);
    if (recent[slot + 1] !== 0) for (let n = 0; n < 4; n++) recent[beside + n] = recent[slot + n];
    recent[slot] = hash;
    recent[slot + 1] = check;
    recent[slot + 2] = id;
    recent[slot + 3] = id === known ? WORD : MISSPELT;
  }

  private makeRoom(tokens: number): void {
    if (tokens <= this.word.length) return;
    const size = Math.max(tokens, 1 << 14);
    this.word = new Int32Array(size);
    this.start = new Int32Array(size);
    this.end = new Int32Array(size);
    this.kind = new Uint8Array(size);
    this.gap = new Uint8Array(size);
  }
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isLowerCase = (code: number): boolean => (code >= LOWER_A && code <= LOWER_Z) || (code >= 0xdf && code <= 0xff);

function endOfNumber(text: string, from: number): number {
  let i = from;
  while (i < text.length && isDigit(text.charCodeAt(i))) i++;
  if (i + 1 >= text.length || text.charCodeAt(i) !== PERIOD || !isDigit(text.charCodeAt(i + 1))) return i;
  i++;
  while (i < text.length && isDigit(text.charCodeAt(i))) i++;
  return i;
}

import { CLOSE, EXCLAMATION, PERIOD, QUESTION, SEMICOLON } from "./characters.js";
import { type Layout, NEEDS_MORE, NEVER_ENDS_SENTENCE, SHORT_FORM } from "./layout.js";
import { GLUED, NUMBER, PUNCTUATION, type Tokens, WIDE } from "./tokens.js";

/** A run of tokens: `from` up to, but not including, `to`. */
export interface Range {
  from: number;
  to: number;
}

/** In ranges that are in order, the index of the first that starts at or after `token`. */
export function firstFrom(ranges: readonly Range[], token: number): number {
  let low = 0;
  for (let high = ranges.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (ranges[middle].from < token) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A sentence is followed this many tokens each way at most, which keeps the cost of an endless one linear. */
export const FURTHEST = 240;

/** Finds sentence ends on demand, as most sentences hold nothing of interest. A semicolon ends a sentence too. */
export class Sentences {
  /** Per token: 1 where a heading, or the text after it, starts. */
  private headings = new Uint8Array(0);
  private marked: readonly number[] = [];

  constructor(
    private readonly tokens: Tokens,
    private readonly layout: Layout,
  ) {}

  /** Starts a new note, whose headings start and end at these tokens. */
  reset(headings: readonly number[]): void {
    if (this.headings.length < this.tokens.word.length) this.headings = new Uint8Array(this.tokens.word.length);
    for (const token of this.marked) this.headings[token] = 0;
    for (const token of headings) this.headings[token] = 1;
    this.marked = headings;
  }

  around(from: number, to: number): Range {
    let first = from;
    while (from - first < FURTHEST && !this.startsAt(first)) first--;
    return { from: first, to: this.endFrom(to) };
  }

  /** The first sentence start at or after token `i`. */
  endFrom(i: number): number {
    let last = i;
    while (last - i < FURTHEST && !this.startsAt(last)) last++;
    return last;
  }

  startsAt(i: number): boolean {
    const { tokens } = this;
    if (i === 0 || i >= tokens.count || this.headings[i] === 1) return true;
    if (tokens.kind[i - 1] === PUNCTUATION && this.endsSentence(i - 1)) return true;
    return tokens.gap[i] >= WIDE && this.layout.breaksBefore(i);
  }

  /** Whether the question mark at `i` hedges what follows ("? gout") rather than ends a question. */
  queriesNext(i: number): boolean {
    const { tokens } = this;
    if (!tokens.isWord(i + 1) && tokens.word[i + 1] !== QUESTION) return false;
    if (tokens.gap[i + 1] >= WIDE) return false;
    if (tokens.gap[i + 1] === GLUED) return tokens.gap[i] !== GLUED || !tokens.isWord(i - 1);
    if (i === 0 || tokens.gap[i] >= WIDE) return true;
    if (tokens.kind[i - 1] === PUNCTUATION) return tokens.word[i - 1] !== CLOSE;
    if (this.layout.traits[tokens.word[i - 1]] & NEEDS_MORE) return true;
    return tokens.gap[i] !== GLUED && !tokens.isCapitalised(i + 1);
  }

  endsSentence(mark: number): boolean {
    const { tokens, layout } = this;
    const word = tokens.word[mark];
    if (word === SEMICOLON || word === EXCLAMATION) return true;
    const next = mark + 1;
    if (word === QUESTION) return tokens.word[next] !== CLOSE && !this.queriesNext(mark);
    if (word !== PERIOD || mark === 0) return false;
    if (tokens.kind[next] === PUNCTUATION && tokens.gap[next] === GLUED) return false;
    const traits = layout.traits[tokens.word[mark - 1]];
    if (traits & NEVER_ENDS_SENTENCE) return false;
    if (tokens.isCapitalised(next)) return true;
    const initial = tokens.isLetter(mark - 1);
    if (tokens.gap[next] === GLUED) return !initial && tokens.kind[next] !== NUMBER && tokens.lengthOf(next) > 1;
    if (traits & SHORT_FORM) return !(tokens.startsLowerCase(next) || tokens.kind[next] === NUMBER);
    if (initial && tokens.startsLowerCase(mark - 1) && tokens.kind[next] === NUMBER && tokens.gap[next] < WIDE)
      return layout.startsItem(next);
    const dotted = initial && tokens.word[mark - 2] === PERIOD;
    return !(dotted || (initial && layout.mixedCase && tokens.startsLowerCase(next)));
  }
}

import { CLOSE, COLON, COMMA, HYPHEN, OPEN, PERIOD, SLASH } from "../text/characters.js";
import { Edge } from "../text/edges.js";
import type { Range } from "../text/range.js";
import { END, GLUED, LINE, NUMBER, PUNCTUATION, type Tokens, WIDE } from "../text/tokens.js";

const NARROWEST_WRAP = 36;
const WIDEST_WRAP = 135;
const LONGEST_LABEL = 5;
const SIGNS_OF_WRAPPING = 4;

/**
 * Decides which line breaks and runs of spaces end a thought. The same note arrives hard-wrapped, double-spaced or with
 * its line breaks turned into spaces, so a break is evidence, to be weighed with the words on either side.
 */
export class Breaks {
  private measured = false;
  private width = 0;
  private lineGap = LINE;
  private mixed = false;
  private signsOfWrapping = -1;

  constructor(
    private readonly tokens: Tokens,
    readonly edges: Uint8Array,
  ) {}

  reset(): void {
    this.measured = false;
    this.signsOfWrapping = -1;
  }

  /** Whether letter case carries any information in this note. */
  get mixedCase(): boolean {
    this.measure();
    return this.mixed;
  }

  /** Whether the note has lost its line breaks, so that a run of spaces may have been one. */
  get flat(): boolean {
    return this.tokens.lines.length === 1;
  }

  /** Whether token `i` is the first of a line, or of what may have been one. */
  startsLine(i: number): boolean {
    const gap = this.tokens.gap[i];
    return gap >= LINE || (gap === WIDE && this.flat);
  }

  startsParagraph(i: number): boolean {
    const { gap, start, end } = this.tokens;
    if (gap[i] === WIDE) return this.flat && start[i] - end[i - 1] === 4 && this.tokens.word[i - 1] !== COLON;
    this.measure();
    return gap[i] > this.lineGap;
  }

  /** Whether the white space before token `i` ends a thought. */
  breaksBefore(i: number): boolean {
    const { tokens, edges } = this;
    const gap = tokens.gap[i];
    if (gap < WIDE) return false;
    if (i === 0 || tokens.kind[i] === END) return true;
    const previous = tokens.word[i - 1];
    if (gap === WIDE && previous === COLON) return this.flat && this.startsItem(i);
    if (gap > WIDE && this.startsParagraph(i)) return true;
    if (this.startsItem(i)) return gap > WIDE || previous !== COMMA;
    if (previous === COMMA || previous === SLASH || previous === OPEN) return gap > WIDE && this.labelEnd(i) > 0;
    if (edges[previous] & Edge.needs_more) return this.labelEnd(i) > 0 || this.endsAnswer(i);
    if (this.labelEnd(i) > 0 && !(this.mixedCase && tokens.startsLowerCase(i) && this.followsFullLine(i))) return true;
    if (tokens.isCapitalised(i)) return previous !== COLON || !this.followsFullLine(i);
    if (edges[tokens.word[i]] & Edge.continues) return false;
    const lowerCase = this.mixedCase && tokens.startsLowerCase(i);
    if (gap === WIDE) return !lowerCase && tokens.kind[i] !== PUNCTUATION;
    if (!lowerCase && !this.isWrapped(i)) return true;
    return !(this.followsFullLine(i) || (lowerCase && previous !== COLON && this.followsProse(i)));
  }

  /** Whether a bullet, a tick-box, a list number or a code stands at token `i`. */
  startsItem(i: number): boolean {
    const { kind, word, gap } = this.tokens;
    if (kind[i] === NUMBER) {
      const closed = word[i + 1] === PERIOD || word[i + 1] === CLOSE;
      return closed && this.tokens.lengthOf(i) <= 2 && gap[i + 2] < LINE;
    }
    if (kind[i] !== PUNCTUATION) return this.startsCode(i);
    if (word[i] === OPEN) return word[i + 1] === CLOSE || (word[i + 2] === CLOSE && this.tokens.lengthOf(i + 1) === 1);
    if (word[i] === HYPHEN) return true;
    return !/[.,;:)/%&"'<=~_]|\[\*/y.test(this.tokens.text.substr(this.tokens.start[i], 2));
  }

  /** Whether the hyphen at `i` divides two thoughts, rather than joins two words or signs one. */
  isDash(i: number): boolean {
    const { word, gap, text, start } = this.tokens;
    if (word[i] !== HYPHEN || gap[i] >= LINE) return false;
    return text[start[i]] === "—" || word[i + 1] === HYPHEN || (gap[i] !== GLUED && gap[i + 1] !== GLUED);
  }

  /** If a short label and its colon start at token `i`, the index of the colon; else 0. */
  labelEnd(i: number): number {
    const { word, gap, kind } = this.tokens;
    if (!this.tokens.isWord(i)) return 0;
    for (let k = i + 1; k <= i + LONGEST_LABEL && gap[k] < LINE; k++) {
      if (word[k] === COLON) return kind[k + 1] === NUMBER && gap[k + 1] === GLUED && kind[k - 1] === NUMBER ? 0 : k;
      if (gap[k] === WIDE || (kind[k] === PUNCTUATION && word[k] !== SLASH && word[k] !== HYPHEN)) return 0;
    }
    return 0;
  }

  /** The index in `tokens.lines` of the line that holds token `i`. */
  lineOf(i: number): number {
    const { lines } = this.tokens;
    let low = 0;
    let high = lines.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (lines[middle] <= i) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The line that holds token `i`. */
  lineAround(i: number): Range {
    const { lines, count } = this.tokens;
    const line = this.lineOf(i);
    return { from: lines[line], to: lines[line + 1] ?? count };
  }

  /** How far a line's first token stands from the margin, in characters. */
  indentOf(i: number): number {
    const { text, start } = this.tokens;
    let margin = start[i];
    while (margin > 0 && (text[margin - 1] === " " || text[margin - 1] === "\t" || text[margin - 1] === "\u00a0"))
      margin--;
    return start[i] - margin;
  }

  /** A diagnosis code, such as "K21.9". */
  private startsCode(i: number): boolean {
    const { tokens } = this;
    const glued = tokens.kind[i + 1] === NUMBER && tokens.gap[i + 1] === GLUED && tokens.lengthOf(i + 1) >= 2;
    return glued && tokens.lengthOf(i) === 1 && tokens.gap[i] >= LINE;
  }

  /** "Asthma: no" is complete, though "no" elsewhere needs more words. */
  private endsAnswer(i: number): boolean {
    const { tokens } = this;
    if (this.mixedCase && tokens.startsLowerCase(i)) return false;
    if (
      (tokens.word[i - 2] === COLON || tokens.gap[i - 1] === WIDE) &&
      tokens.word[i - 2] !== PERIOD &&
      this.edges[tokens.word[i - 1]] & Edge.values &&
      tokens.isCapitalised(i) &&
      tokens.isCapitalised(i - 1)
    )
      return true;
    const afterSeparator =
      tokens.gap[i - 1] >= WIDE || (tokens.kind[i - 2] === PUNCTUATION && tokens.word[i - 2] !== COMMA);
    if (this.mixedCase && tokens.isCapitals(i - 1) && !tokens.isCapitals(i - 2) && tokens.lengthOf(i - 1) > 1)
      return true;
    if (tokens.gap[i] === WIDE) return afterSeparator && (this.flat || tokens.isCapitalised(i));
    return (afterSeparator || tokens.isCapitalised(i)) && !(this.followsFullLine(i) && this.isWrapped(i));
  }

  /**
   * Some line is always the longest. It takes another that breaks in mid-sentence, or several full ones, to show that
   * the break before `asked` may be the right margin's doing.
   */
  private isWrapped(asked: number): boolean {
    const { tokens } = this;
    if (this.signsOfWrapping < 0) {
      this.signsOfWrapping = 0;
      for (let line = 1; line < tokens.lines.length && this.signsOfWrapping < 2 * SIGNS_OF_WRAPPING; line++) {
        this.signsOfWrapping += this.signOfWrapping(tokens.lines[line]);
      }
    }
    const afterMark = tokens.kind[asked - 2] === PUNCTUATION && tokens.word[asked - 2] !== COMMA;
    return this.signsOfWrapping - (afterMark ? this.signOfWrapping(asked) : 0) >= SIGNS_OF_WRAPPING;
  }

  private signOfWrapping(i: number): number {
    const { tokens, edges } = this;
    if (!this.followsFullLine(i)) return 0;
    if ((this.mixed && tokens.startsLowerCase(i)) || edges[tokens.word[i - 1]] & Edge.needs_more)
      return SIGNS_OF_WRAPPING;
    return this.mixed ? 1 : 2;
  }

  private lengthOfLineBefore(i: number): number {
    const { tokens } = this;
    return tokens.end[i - 1] - tokens.start[tokens.lines[this.lineOf(i - 1)]];
  }

  /** Whether the word at `i` would not have fitted on the line before. */
  private followsFullLine(i: number): boolean {
    const { tokens } = this;
    this.measure();
    if (tokens.gap[i] < LINE || this.width < NARROWEST_WRAP || this.width > WIDEST_WRAP) return false;
    let last = i;
    while (tokens.gap[last + 1] === GLUED) last++;
    return this.lengthOfLineBefore(i) + 1 + tokens.end[last] - tokens.start[i] > this.width * 0.93;
  }

  /** A long line that starts with a capital, or a lone line, is prose; a lower-case word after it carries on. */
  private followsProse(i: number): boolean {
    const { tokens } = this;
    const first = tokens.lines[this.lineOf(i - 1)];
    const length = this.lengthOfLineBefore(i);
    return this.width <= WIDEST_WRAP && length >= 0.7 * this.width && !(tokens.startsLowerCase(first) && length < 45);
  }

  private measure(): void {
    if (this.measured) return;
    this.measured = true;
    const { lines, start, end, gap, count, text } = this.tokens;
    this.width = 0;
    let singleSpaced = lines.length < 3;
    for (let line = 0; line < lines.length; line++) {
      const next = line + 1 < lines.length ? lines[line + 1] : count;
      this.width = Math.max(this.width, end[next - 1] - start[lines[line]]);
      if (line > 0 && (gap[lines[line]] - LINE) % 2 === 0) singleSpaced = true;
    }
    this.lineGap = singleSpaced ? LINE : LINE + 1;
    this.mixed = /[a-z]{2}/.test(text) && /[A-Z]/.test(text);
  }
}

import { CLOSE, COLON, COMMA, EXCLAMATION, PERIOD, QUESTION, QUOTE, SEMICOLON } from "../text/characters.js";
import { Edge } from "../text/edges.js";
import type { Range } from "../text/range.js";
import { GLUED, LINE, NUMBER, PUNCTUATION, SPACED, type Tokens, WIDE } from "../text/tokens.js";
import type { Breaks } from "./breaks.js";

/** An endless sentence is cut at every multiple of this many tokens, which keeps its cost linear. */
const LONGEST = 256;
const BULLET_REACH = 24;
const FIELD_REACH = 14;
const ROW_REACH = 40;

const UNKNOWN = 0;
const STARTS = 1;
const GOES_ON = 2;

/**
 * Cuts a note into what is read as one: a sentence, a list's item, a table's cell or a form's field. Ends are found on
 * demand, as most sentences hold nothing of interest. A semicolon ends a sentence too.
 */
export class Sentences {
  /** Per token: what is known so far. */
  private known = new Uint8Array(0);
  private last: Range = { from: 0, to: 0 };

  constructor(
    private readonly tokens: Tokens,
    private readonly breaks: Breaks,
  ) {}

  reset(): void {
    if (this.known.length < this.tokens.word.length) this.known = new Uint8Array(this.tokens.word.length);
    else this.known.fill(UNKNOWN, 0, this.tokens.count + 1);
    this.last = { from: 0, to: 0 };
  }

  /** Makes a sentence start at a token, as one does at a heading. */
  cutAt(token: number): void {
    this.known[token] = STARTS;
    this.last = { from: 0, to: 0 };
  }

  /** Keeps the words of a term in one sentence, wherever the line was wrapped. */
  join({ from, to }: Range): void {
    for (let i = from + 1; i < to; i++)
      if (this.tokens.gap[i] >= LINE && this.known[i] === UNKNOWN) this.known[i] = GOES_ON;
  }

  /** The sentence that holds token `i`. */
  at(i: number): Range {
    if (i >= this.last.from && i < this.last.to) return this.last;
    let from = i;
    while (!this.startsAt(from) && !this.isCut(from)) from--;
    let to = i + 1;
    while (!this.startsAt(to) && !this.isCut(to)) to++;
    this.last = { from, to };
    return this.last;
  }

  /** The words' sentence, cut to `reach` tokens on each side. */
  near({ from, to }: Range, reach: number): Range {
    return { from: Math.max(this.at(from).from, from - reach), to: Math.min(this.at(to - 1).to, to + reach) };
  }

  startsAt(i: number): boolean {
    if (i <= 0 || i >= this.tokens.count) return true;
    if (this.known[i] === UNKNOWN) this.known[i] = this.findStart(i) ? STARTS : GOES_ON;
    return this.known[i] === STARTS;
  }

  /** Whether token `i` marks an item of a list, wherever on a line it stands. */
  isBullet(i: number): boolean {
    const { tokens } = this;
    if (tokens.kind[i] !== PUNCTUATION) return false;
    if (tokens.word[i] === QUESTION) return this.isLostBullet(i);
    return tokens.gap[i] !== GLUED && /[•◦▪‣⁃∙➢➤►▶◆♦·\uf0b7\uf0a7\uf0d8\ufffd]/.test(tokens.initial(i));
  }

  /** Whether the question mark at `i` hedges what follows ("? gout") rather than ends a question. */
  queriesNext(i: number): boolean {
    const { tokens } = this;
    if (!tokens.isWord(i + 1) && tokens.word[i + 1] !== QUESTION) return false;
    if (tokens.gap[i + 1] >= WIDE || this.isLostBullet(i)) return false;
    if (tokens.gap[i + 1] === GLUED) return tokens.gap[i] !== GLUED || !tokens.isWord(i - 1);
    if (i === 0 || tokens.gap[i] >= WIDE) return true;
    if (tokens.kind[i - 1] === PUNCTUATION) return tokens.word[i - 1] !== CLOSE;
    if (this.breaks.edges[tokens.word[i - 1]] & Edge.needs_more) return true;
    return tokens.gap[i] !== GLUED && !tokens.isCapitalised(i + 1);
  }

  endsSentence(mark: number): boolean {
    const { tokens, breaks } = this;
    const word = tokens.word[mark];
    if (word === SEMICOLON || word === EXCLAMATION) return true;
    const next = mark + 1;
    if (word === QUESTION) {
      const closes = tokens.word[next] === CLOSE || tokens.word[next] === COLON;
      return !closes && !this.queriesNext(mark) && !this.isLostBullet(mark);
    }
    if (word !== PERIOD || mark === 0) return false;
    if (tokens.kind[next] === PUNCTUATION && tokens.gap[next] === GLUED) return false;
    const edges = breaks.edges[tokens.word[mark - 1]];
    if (edges & Edge.never_ends_sentence) return false;
    if (tokens.isCapitalised(next)) return true;
    const initial = tokens.isLetter(mark - 1);
    if (tokens.gap[next] === GLUED) return !initial && tokens.kind[next] !== NUMBER && tokens.lengthOf(next) > 1;
    if (edges & Edge.short_forms) return !(tokens.startsLowerCase(next) || tokens.kind[next] === NUMBER);
    if (initial && tokens.startsLowerCase(mark - 1) && tokens.kind[next] === NUMBER && tokens.gap[next] < WIDE)
      return breaks.startsItem(next);
    const dotted = initial && tokens.word[mark - 2] === PERIOD;
    return !(dotted || (initial && breaks.mixedCase && tokens.startsLowerCase(next)));
  }

  private findStart(i: number): boolean {
    const { tokens } = this;
    const { kind, gap } = tokens;
    if (kind[i - 1] === PUNCTUATION && this.endsSentence(i - 1)) return true;
    if (gap[i] === GLUED) return false;
    // A full stop inside quotation marks.
    if (
      tokens.word[i - 1] === QUOTE &&
      tokens.word[i - 2] === PERIOD &&
      gap[i - 1] === GLUED &&
      !tokens.startsLowerCase(i)
    )
      return true;
    if (kind[i] === PUNCTUATION && this.isBullet(i)) return true;
    if (gap[i] >= WIDE) return !this.isBullet(i - 1) && this.breaks.breaksBefore(i);
    if (tokens.startsLowerCase(i)) return false;
    return this.followsCode(i) || (tokens.isWord(i) && this.breaks.mixedCase && this.startsField(i));
  }

  private isCut(i: number): boolean {
    if (i % LONGEST !== 0) return false;
    for (let k = i - 1; k > i - LONGEST; k--) if (this.startsAt(k)) return false;
    return true;
  }

  /** An export that lacks the bullet's character prints a question mark, so there are several, each set apart. */
  private isLostBullet(i: number): boolean {
    const { tokens } = this;
    const standsAlone = (k: number): boolean =>
      tokens.word[k] === QUESTION &&
      tokens.gap[k] !== GLUED &&
      tokens.gap[k + 1] !== GLUED &&
      tokens.gap[k + 1] < LINE &&
      tokens.kind[k + 1] !== PUNCTUATION &&
      !tokens.startsLowerCase(k + 1);
    if (!standsAlone(i)) return false;
    let others = tokens.gap[i + 1] === WIDE ? 2 : 0;
    const last = Math.min(tokens.count, i + 2 * BULLET_REACH);
    for (let k = Math.max(0, i - 2 * BULLET_REACH); k < last; k++) if (k !== i && standsAlone(k)) others++;
    return others >= 2 || (others === 1 && tokens.word[i - 1] !== COMMA && this.isUnderLabel(i));
  }

  private isUnderLabel(i: number): boolean {
    const { word } = this.tokens;
    for (let k = i; k > 0 && k > i - BULLET_REACH; k--) if (word[k] === QUESTION && word[k - 1] === COLON) return true;
    return false;
  }

  /** A diagnosis code in brackets closes its entry: "… (M47.816) GOUT". */
  private followsCode(i: number): boolean {
    const { tokens } = this;
    if (!tokens.isWord(i) || tokens.kind[i - 2] !== NUMBER || !/[)\]]/.test(tokens.initial(i - 1))) return false;
    const open = tokens.isLetter(i - 3) ? i - 4 : i - 3;
    return /[([]/.test(tokens.initial(open)) && /^([A-Z]\d\d(\.\d+)?|\d{3}\.\d+)$/.test(tokens.slice(open + 1, i - 1));
  }

  /** Where a form's fields were run together with single spaces, a capital after a value starts the next one. */
  private startsField(i: number): boolean {
    const { tokens, breaks } = this;
    const { word, kind } = tokens;
    const isValue = (breaks.edges[word[i - 1]] & Edge.values) !== 0;
    if (breaks.edges[word[i - 1]] & Edge.needs_more && !isValue) return false;
    const valueLike = isValue || kind[i - 1] === NUMBER || tokens.startsLowerCase(i - 1) || word[i - 1] === CLOSE;
    if (!valueLike || (breaks.edges[word[i]] & Edge.values && breaks.labelEnd(i) === 0)) return false;
    if (tokens.startsLowerCase(i - 1) && !tokens.isCapitalised(i) && !isValue) return false;
    const label = this.labelBefore(i);
    if (label > 0 && breaks.labelEnd(i) > 0)
      return !(tokens.gap[i - 1] === SPACED && breaks.edges[word[i - 1]] & Edge.needs_more && label !== i - 2);
    return isValue && !tokens.startsLowerCase(i - 1) && this.trailsLabel(i - 1);
  }

  /** The colon or question mark of the field that is still open at token `i`; else 0. */
  private labelBefore(i: number): number {
    const { word, gap } = this.tokens;
    for (let k = i - 1; k > 0 && k > i - FIELD_REACH && gap[k + 1] < LINE; k--)
      if (word[k] === COLON || word[k] === QUESTION) return k;
    return 0;
  }

  /** Whether the value at `i` answers what is before it ("Gout No Asthma Yes"), unlike that of "No Gout No Asthma". */
  private trailsLabel(i: number): boolean {
    const { tokens, breaks } = this;
    const { word, gap, kind } = tokens;
    if (word[i - 1] === QUESTION || (word[i - 1] === COLON && word[i - 2] === QUESTION)) return true;
    if (gap[i] >= LINE || (kind[i - 1] === PUNCTUATION && word[i - 1] !== CLOSE)) return false;
    if (breaks.edges[word[i - 1]] & Edge.needs_more && !(breaks.edges[word[i - 1]] & Edge.values)) return false;
    let first = i;
    while (
      first > 0 &&
      first > i - ROW_REACH &&
      gap[first] < LINE &&
      word[first - 1] !== COLON &&
      word[first - 1] !== PERIOD &&
      word[first - 1] !== COMMA
    )
      first--;
    if (breaks.edges[word[first]] & Edge.values) return false;
    // One value alone is likelier to deny what follows it: "Pulmonary No Asthma".
    const last = Math.min(tokens.count, i + FIELD_REACH);
    for (let k = Math.max(first, i - FIELD_REACH); k < last; k++)
      if (
        k !== i &&
        breaks.edges[word[k]] & Edge.values &&
        !(breaks.edges[word[k]] & Edge.needs_more) &&
        !tokens.startsLowerCase(k)
      )
        return true;
    return false;
  }
}

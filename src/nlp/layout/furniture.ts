import type { Match, Matches } from "../match/matches.js";
import { COLON, COMMA } from "../text/characters.js";
import { Edge } from "../text/edges.js";
import type { Phrases } from "../text/phrases.js";
import { firstFrom, type Range } from "../text/range.js";
import { LINE, NUMBER, PUNCTUATION, SPACED, type Tokens } from "../text/tokens.js";
import type { Breaks } from "./breaks.js";

const LONGEST_LINE = 45;
const MOST_LINES = 4;
const LONGEST_VALUE = 8;

/** Finds page headers and footers: a page number, with the names, numbers and dates that are printed beside it. */
export class Furniture {
  constructor(
    private readonly tokens: Tokens,
    private readonly breaks: Breaks,
    /** The labels that headers and footers hold, such as "MRN". */
    private readonly labels: Phrases<true>,
  ) {}

  /** Each stretch of them, with the gap that would stand there if the page had not ended. */
  find(matches: Matches): (Range & { gap: number })[] {
    const { tokens, breaks } = this;
    const found: (Range & { gap: number })[] = [];
    for (const number of matches.pageNumbers) {
      const previous = found.at(-1);
      if (previous && number.to <= previous.to) continue;
      const { from, to } = this.lines(number, matches) ?? this.fields(number);
      const start = previous && from <= previous.to ? (found.pop()?.from ?? from) : from;
      const needsMore =
        start > 0 && (breaks.edges[tokens.word[start - 1]] & Edge.needs_more || tokens.word[start - 1] === COMMA);
      const carriesOn = needsMore || (breaks.mixedCase && tokens.startsLowerCase(to));
      found.push({
        from: start,
        to,
        gap: carriesOn ? SPACED : Math.min(LINE, Math.max(tokens.gap[start], tokens.gap[to])),
      });
    }
    return found;
  }

  /** The page number's own line, and the lines of labels above and below it. */
  private lines(number: Match, matches: Matches): Range | undefined {
    const { tokens, breaks } = this;
    const isClinical = (line: Range): boolean =>
      line.to - line.from > LONGEST_LINE ||
      [matches.wordings, matches.habits, matches.conditions].some(
        (list) => list[firstFrom(list, line.from)]?.from < line.to,
      );
    const isFurniture = (line: Range): boolean => {
      if (isClinical(line)) return false;
      for (let i = line.from; i < line.to; i++) if (this.labelAt(i) > 0) return true;
      return false;
    };
    let { from, to } = breaks.lineAround(number.from);
    if (breaks.flat || isClinical({ from, to })) return undefined;
    for (let n = 0; n < MOST_LINES && from > 0 && isFurniture(breaks.lineAround(from - 1)); n++)
      from = breaks.lineAround(from - 1).from;
    for (let n = 0; n < MOST_LINES && to < tokens.count && isFurniture(breaks.lineAround(to)); n++)
      to = breaks.lineAround(to).to;
    return { from, to };
  }

  /** Where the lines are lost: the page number, and the labelled numbers and dates after it. */
  private fields({ from, to }: Match): Range {
    const { tokens } = this;
    let end = to;
    for (let label = this.labelAt(end); label > 0; label = this.labelAt(end)) {
      end = label;
      const isValue = (i: number): boolean =>
        tokens.kind[i] === NUMBER ||
        tokens.kind[i] === PUNCTUATION ||
        (tokens.isCapitals(i) && this.breaks.mixedCase && tokens.gap[i] <= SPACED);
      while (end < label + LONGEST_VALUE && this.labelAt(end) === 0 && isValue(end)) end++;
    }
    return { from, to: end };
  }

  /** The end of the label at token `i`; else 0. */
  private labelAt(i: number): number {
    const label = this.labels.longest(i);
    return label ? label.to + Number(this.tokens.word[label.to] === COLON) : 0;
  }
}

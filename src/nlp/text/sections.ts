import type { ContextKind } from "../../core/result.js";
import { COLON, HYPHEN, PERIOD, SLASH, STAR } from "./characters.js";
import type { Layout } from "./layout.js";
import { firstFrom, type Range, type Sentences } from "./sentences.js";
import { END, GLUED, LINE, PUNCTUATION, type Tokens, WIDE } from "./tokens.js";

export interface SectionType {
  name: string;
  /** What holds for every mention in it. */
  means?: ContextKind;
  /** Ends at a blank line or an unknown label, not only at the next heading. */
  brief: boolean;
  /** Holds the working diagnosis, which a later finding may overturn. */
  provisional: boolean;
  /** The sections in which this one is a sub-heading, as an organ system is in a review of systems. */
  within: string[];
}

/** Words that would be a heading if they stood like one. */
export interface HeadingWords extends Range {
  type: SectionType;
  /** Unmistakable at the start of a line, even with no colon. */
  bare: boolean;
}

export interface Section extends Range {
  type: SectionType;
  /** The first token after the heading's words. */
  body: number;
}

/** Turns heading words into sections, by how they stand on the page. */
export class Sections {
  private list: Section[] = [];

  constructor(
    private readonly tokens: Tokens,
    private readonly layout: Layout,
    private readonly sentences: Sentences,
    /** Whether the label at a token belongs inside the section before it, as "Mother:" does in a family history. */
    readonly isEntry: (from: number, colon: number) => boolean,
  ) {}

  /** `candidates` are in order of their first token; of those that start together, the longest comes last. */
  read(candidates: readonly HeadingWords[]): void {
    const list: Section[] = [];
    const starts: number[] = [];
    let covered = 0;
    for (let c = 0; c < candidates.length; c++) {
      const words = candidates[c];
      if (words.from < covered || candidates[c + 1]?.from === words.from || !this.isHeading(words)) continue;
      covered = words.to;
      starts.push(words.from);
      // What follows the colon is read apart from the heading, whose meaning the section carries.
      if (this.tokens.word[words.to] === COLON) starts.push(words.to + 1);
      const open = list.at(-1);
      if (open && words.type.within.includes(open.type.name) && this.isSubheading(words, open)) continue;
      if (open) open.to = words.from;
      list.push({ type: words.type, from: words.from, body: words.to, to: this.tokens.count });
    }
    this.sentences.reset(starts);
    for (const section of list) if (section.type.brief) section.to = this.endOfBrief(section);
    this.list = list;
  }

  at(token: number): Section | undefined {
    const next = firstFrom(this.list, token + 1);
    return next > 0 && token < this.list[next - 1].to ? this.list[next - 1] : undefined;
  }

  /** Whether words stand in the run of a sentence, as most that could be a heading do. It is quicker to ask than `isHeading`. */
  isInProse(from: number, to: number): boolean {
    const { tokens } = this;
    const { gap, word } = tokens;
    return (
      gap[from] < WIDE && word[to] !== COLON && word[to] !== STAR && tokens.isWord(from - 1) && !tokens.isCapitals(from)
    );
  }

  private isHeading({ from, to, bare }: HeadingWords): boolean {
    const { tokens, layout } = this;
    let after = to;
    while (tokens.word[after] === STAR && after < to + 2) after++;
    const colon = tokens.word[after] === COLON;
    const first = this.skipDecoration(from);
    const opensLine = layout.startsLine(first);
    if (colon) {
      // The end of "D/Dx:".
      if (tokens.word[from - 1] === SLASH && tokens.gap[from] === GLUED && tokens.lengthOf(from - 2) === 1)
        return false;
      if (opensLine || tokens.gap[first] === WIDE || bare || tokens.kind[from - 1] === PUNCTUATION) return true;
      return (
        !tokens.startsLowerCase(from) && !(tokens.isCapitals(from - 1) && layout.mixedCase && tokens.isCapitals(from))
      );
    }
    if (first === from - 1 && tokens.word[first] === HYPHEN && !bare) return false;
    if (!opensLine) return bare && layout.mixedCase && tokens.isCapitals(from) && this.sentences.endsSentence(from - 1);
    if (first > 0 && !layout.breaksBefore(first) && tokens.word[first - 1] !== PERIOD) return false;
    if (bare || tokens.kind[after] === END) return true;
    if (layout.startsLine(after))
      return !tokens.startsLowerCase(after) || !layout.mixedCase || layout.breaksBefore(after);
    if (tokens.word[after] === HYPHEN) return tokens.gap[after + 1] !== GLUED;
    if (tokens.gap[after] === WIDE) return true;
    if (tokens.kind[after] === PUNCTUATION && /[(=#_]/.test(tokens.text[tokens.start[after]])) return true;
    return layout.mixedCase && tokens.isCapitals(from) && tokens.lengthOf(from) > 4 && tokens.isCapitalised(after);
  }

  /** Steps back over the marks that dress a heading: "## ", "** ", "=== ". */
  private skipDecoration(from: number): number {
    const { tokens } = this;
    let first = from;
    while (
      first > 0 &&
      from - first < 12 &&
      tokens.gap[first] < LINE &&
      /[#*=_>[-]/.test(tokens.text[tokens.start[first - 1]])
    )
      first--;
    return this.layout.startsLine(first) ? first : from;
  }

  /** A brief section yields to an organ system that is set apart from it. */
  private isSubheading(words: HeadingWords, open: Section): boolean {
    return !open.type.brief || !this.layout.startsParagraph(words.from);
  }

  private endOfBrief(section: Section): number {
    const { tokens, layout } = this;
    let content = section.body;
    while (content < section.to && tokens.kind[content] === PUNCTUATION) content++;
    const inline = !layout.startsLine(this.skipDecoration(section.from)) && tokens.gap[section.from] !== WIDE;
    for (let i = content + 1; i < section.to; i++) {
      if (tokens.gap[i] < WIDE && tokens.word[i - 1] !== PERIOD) continue;
      if (layout.startsParagraph(i)) return i;
      if (inline && layout.startsLine(i) && tokens.gap[i] >= LINE && layout.breaksBefore(i)) return i;
      const colon = layout.labelEnd(i);
      if (colon > 0 && (layout.startsLine(i) || !tokens.startsLowerCase(i)) && !this.isEntry(i, colon)) return i;
    }
    return section.to;
  }
}

import type { Match } from "../match/matches.js";
import type { SectionType } from "../match/types.js";
import { COLON, HYPHEN, PERIOD, SLASH, STAR } from "../text/characters.js";
import { type Range, rangeAt } from "../text/range.js";
import { END, GLUED, LINE, NUMBER, PUNCTUATION, type Tokens, WIDE } from "../text/tokens.js";
import type { Breaks } from "./breaks.js";
import type { Sentences } from "./sentences.js";
import { hasColumn, type Table, type Tables } from "./tables.js";

/** Words that would be a heading if they stood like one. */
interface HeadingWords extends Range {
  type: SectionType;
  /** Unmistakable at the start of a line, even with no colon. */
  bare: boolean;
}

export interface Section extends Range {
  type: SectionType;
  /** The first token after the heading's words. */
  body: number;
  /** The sections inside it, such as the organ systems of a family history. They keep its meaning. */
  parts: Section[];
}

/** Turns heading words into sections, by how they stand on the page. */
export class Sections {
  list: Section[] = [];

  constructor(
    private readonly tokens: Tokens,
    private readonly breaks: Breaks,
    private readonly sentences: Sentences,
    private readonly types: readonly SectionType[],
    /** Whether the label at a token belongs inside the section before it, as "Mother:" does in a family history. */
    private readonly isEntry: (from: number, colon: number) => boolean,
  ) {}

  /** `candidates` are in order of their first token; of those that start together, the longest comes last. */
  read(candidates: readonly Match[], tables: Tables): void {
    this.list = [];
    let covered = 0;
    let table = 0;
    for (let c = 0; c < candidates.length; c++) {
      const { from, to, anchor } = candidates[c];
      for (; table < tables.list.length && tables.list[table].from <= from; table++) {
        const header = tables.list[table];
        if (this.openTable(header) || header.from < from) covered = Math.max(covered, header.body);
      }
      if (from < covered || candidates[c + 1]?.from === from) continue;
      if (anchor.type === "marker") {
        const start = Math.max(covered, this.sentences.at(from).from);
        covered = to;
        this.open({ from: start, to: start, type: this.types[anchor.index], bare: true });
        continue;
      }
      const words = { from, to, type: this.types[anchor.index], bare: anchor.type === "bare_heading" };
      if (!this.isHeading(words)) continue;
      covered = to;
      this.sentences.cutAt(from);
      // What follows the heading is read apart from it: the section carries its meaning.
      if (this.tokens.word[to] === COLON) this.sentences.cutAt(to + 1);
      else if (this.tokens.isCapitalised(to)) this.sentences.cutAt(to);
      this.open(words);
    }
    for (const header of tables.list.slice(table)) this.openTable(header);
    for (const section of this.list) if (section.type.brief) section.to = this.endOfBrief(section);
  }

  at(token: number): Section | undefined {
    return rangeAt(this.list, token);
  }

  private open(words: HeadingWords): void {
    const { type, from, to } = words;
    const section: Section = { type, from, body: to, to: this.tokens.count, parts: [] };
    const outer = this.list.at(-1);
    const siblings = outer && this.isSubheading(words, outer) ? outer.parts : this.list;
    if (siblings.length > 0) siblings[siblings.length - 1].to = from;
    siblings.push(section);
  }

  /** A table of relatives or of allergens is a section, whatever stands over it. */
  private openTable(table: Table): boolean {
    this.sentences.cutAt(table.from);
    this.sentences.cutAt(table.body);
    const ofRelatives = hasColumn(table, "relative") && !hasColumn(table, "self");
    const name = ofRelatives ? "family_history" : hasColumn(table, "allergen") ? "allergies" : undefined;
    const type = name && this.types.find((known) => known.name === name);
    if (type) this.open({ type, from: table.from, to: table.body, bare: true });
    return type !== undefined;
  }

  private isHeading({ from, to, bare }: HeadingWords): boolean {
    const { tokens, breaks } = this;
    let after = to;
    while (tokens.word[after] === STAR && after < to + 2) after++;
    const colon = tokens.word[after] === COLON;
    const first = this.skipDecoration(from);
    const opensLine = breaks.startsLine(first);
    if (colon) {
      // The end of "D/Dx:".
      if (tokens.word[from - 1] === SLASH && tokens.gap[from] === GLUED && tokens.lengthOf(from - 2) === 1)
        return false;
      if (opensLine || tokens.gap[first] === WIDE || bare || tokens.kind[from - 1] === PUNCTUATION) return true;
      return (
        !tokens.startsLowerCase(from) && !(tokens.isCapitals(from - 1) && breaks.mixedCase && tokens.isCapitals(from))
      );
    }
    if (first === from - 1 && tokens.word[first] === HYPHEN && !bare) return false;
    if (!opensLine && this.isRunIn(from, to)) return true;
    if (!opensLine) return bare && breaks.mixedCase && tokens.isCapitals(from) && this.sentences.endsSentence(from - 1);
    if (first > 0 && !breaks.breaksBefore(first) && tokens.word[first - 1] !== PERIOD) return false;
    if (bare || tokens.kind[after] === END || this.isRunIn(from, to)) return true;
    if (breaks.startsLine(after))
      return !tokens.startsLowerCase(after) || !breaks.mixedCase || breaks.breaksBefore(after);
    if (tokens.word[after] === HYPHEN) return tokens.gap[after + 1] !== GLUED;
    if (tokens.gap[after] === WIDE) return true;
    if (tokens.kind[after] === PUNCTUATION && /[(=#_]/.test(tokens.text[tokens.start[after]])) return true;
    return breaks.mixedCase && tokens.isCapitals(from) && tokens.lengthOf(from) > 4 && tokens.isCapitalised(after);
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
    return this.breaks.startsLine(first) ? first : from;
  }

  /** Where an export has left single spaces, a heading of several words shows only by its capitals. */
  private isRunIn(from: number, to: number): boolean {
    const { tokens, breaks } = this;
    if (
      !breaks.flat ||
      !breaks.mixedCase ||
      to - from < 2 ||
      tokens.startsLowerCase(from) ||
      tokens.startsLowerCase(to - 1)
    )
      return false;
    return tokens.isWord(to) ? !tokens.startsLowerCase(to) : this.sentences.isBullet(to) || breaks.startsItem(to);
  }

  /** A brief section yields to a sub-heading that is set apart from it, or is styled as it is itself. */
  private isSubheading({ type, from }: HeadingWords, outer: Section): boolean {
    if (!type.within.includes(outer.type.name)) return false;
    if (!outer.type.brief) return true;
    const { tokens, breaks } = this;
    if (breaks.startsParagraph(from) && from > outer.body + 1) return false;
    if (outer.type.means !== "other_person") return true;
    const isFirst = from <= outer.body + 1;
    return (
      isFirst ||
      outer.parts.length > 0 ||
      (tokens.gap[from] >= LINE && breaks.indentOf(from) > breaks.indentOf(outer.from))
    );
  }

  /** With line breaks lost, a wide gap beside a bullet or a relative is an empty cell, and no new paragraph. */
  private isInRow(i: number): boolean {
    if (this.sentences.isBullet(i) || this.isEntry(i, i + 1)) return true;
    return (
      i > 1 &&
      this.tokens.word[i - 1] !== PERIOD &&
      [i - 2, i + 1].some((k) => this.tokens.gap[k] === WIDE && this.isEntry(k, k + 1))
    );
  }

  /** After a family history of one line, a line such as "BMI 26" is the patient's again. */
  private isMeasurement(i: number, section: Section): boolean {
    const { tokens, breaks } = this;
    return (
      section.type.means === "other_person" &&
      tokens.gap[i] >= LINE &&
      breaks.lineOf(i) === breaks.lineOf(section.from) + 1 &&
      i > section.body + 2 &&
      breaks.breaksBefore(i) &&
      tokens.isCapitals(i) &&
      tokens.kind[i + 1] === NUMBER &&
      !this.isEntry(i, i + 1)
    );
  }

  private endOfBrief(section: Section): number {
    const { tokens, breaks } = this;
    let content = section.body;
    while (content < section.to && tokens.kind[content] === PUNCTUATION) content++;
    const inline = !breaks.startsLine(this.skipDecoration(section.from)) && tokens.gap[section.from] !== WIDE;
    for (let i = content + 1; i < section.to; i++) {
      if (tokens.gap[i] < WIDE && tokens.word[i - 1] !== PERIOD) continue;
      const colon = breaks.labelEnd(i);
      const belongs = (): boolean => this.isEntry(i, colon) || rangeAt(section.parts, i)?.from === i;
      if (breaks.startsParagraph(i) && !(breaks.flat && this.isInRow(i))) return i;
      if (inline && breaks.startsLine(i) && tokens.gap[i] >= LINE && breaks.breaksBefore(i)) return i;
      if (colon === 0 && this.isMeasurement(i, section)) return i;
      if (colon === 0 || (!breaks.startsLine(i) && tokens.startsLowerCase(i)) || belongs()) continue;
      if (!(tokens.gap[i] >= LINE && breaks.indentOf(i) > breaks.indentOf(section.from))) return i;
    }
    return section.to;
  }
}

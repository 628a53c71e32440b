import type { Page } from "../text/page.js";
import type { PhraseStarts } from "../text/phrase-starts.js";
import type { Phrases } from "../text/phrases.js";
import type { HeadingWords } from "../text/sections.js";
import type { Range } from "../text/sentences.js";
import { GLUED, NUMBER } from "../text/tokens.js";
import type { Anchor, FindTables } from "./types.js";

export interface Match extends Range {
  anchor: Anchor;
}

/** All that one walk over a note found, each list in order of the first token. */
export interface Matches {
  /** Rules' words and their exclusions. */
  wordings: Match[];
  conditions: Match[];
  measures: Match[];
  tobacco: Match[];
  dateLabels: Match[];
}

/** Matches every phenotype, drug, measure and heading in one walk, and sets up the note's sections. */
export class Matcher {
  private readonly anchors: Phrases<Anchor[]>;
  private readonly starts: PhraseStarts;

  constructor(
    private readonly page: Page,
    private readonly tables: FindTables,
  ) {
    this.anchors = page.phrases(tables.anchors);
    this.starts = page.phraseStarts(tables.anchors);
  }

  match(): Matches {
    const { anchors, starts } = this;
    const { sections } = this.page;
    const { count } = this.page.tokens;
    const matches: Matches = { wordings: [], conditions: [], measures: [], tobacco: [], dateLabels: [] };
    const headings: HeadingWords[] = [];
    for (let from = starts.next(0); from < count; from = starts.next(from + 1)) {
      const found = anchors.matchAll(from, count);
      for (let n = 0; n < found; n++) {
        const to = anchors.foundEnd[n];
        for (const anchor of anchors.foundValue[n]) {
          if (anchor.type === "heading" && sections.isInProse(from, to)) continue;
          this.file({ from, to, anchor }, matches, headings);
        }
      }
    }
    sections.read(headings);
    return matches;
  }

  private file(match: Match, matches: Matches, headings: HeadingWords[]): void {
    const { from, to, anchor } = match;
    switch (anchor.type) {
      case "rule":
      case "abbreviation":
      case "exclusion":
        if (this.isWhole(match)) matches.wordings.push(match);
        break;
      case "condition":
        matches.conditions.push(match);
        break;
      case "heading":
      case "bare_heading":
        headings.push({ from, to, type: this.tables.sections[anchor.index], bare: anchor.type === "bare_heading" });
        break;
      case "measure":
      case "unit":
        matches.measures.push(match);
        break;
      case "tobacco":
        matches.tobacco.push(match);
        break;
      case "date_label":
        matches.dateLabels.push(match);
    }
  }

  /** "DM" may have a digit attached ("DM2"), but "T2" is not a word of "T2DM". */
  private isWhole({ from, to }: Range): boolean {
    const { tokens } = this.page;
    if (tokens.kind[to - 1] === NUMBER && tokens.gap[to] === GLUED && tokens.isWord(to)) return false;
    return !(tokens.kind[from] === NUMBER && tokens.gap[from] === GLUED && tokens.isWord(from - 1));
  }
}

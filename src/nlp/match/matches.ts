import { COLON, STAR } from "../text/characters.js";
import type { PhraseStarts } from "../text/phrase-starts.js";
import type { Phrases } from "../text/phrases.js";
import type { Range } from "../text/range.js";
import type { Text } from "../text/text.js";
import { GLUED, NUMBER, WIDE } from "../text/tokens.js";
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
  habits: Match[];
  headings: Match[];
  columns: Match[];
  pageNumbers: Match[];
  dateLabels: Match[];
}

/** Matches every phenotype, drug, measure and heading in one walk. */
export class Matcher {
  private readonly anchors: Phrases<Anchor[]>;
  private readonly starts: PhraseStarts;

  constructor(
    private readonly text: Text,
    tables: FindTables,
  ) {
    this.anchors = text.phrases(tables.anchors);
    this.starts = text.phraseStarts(tables.anchors);
  }

  match(): Matches {
    const { anchors, starts } = this;
    const { count } = this.text.tokens;
    const matches: Matches = {
      wordings: [],
      conditions: [],
      measures: [],
      habits: [],
      headings: [],
      columns: [],
      pageNumbers: [],
      dateLabels: [],
    };
    for (let from = starts.next(0); from < count; from = starts.next(from + 1)) {
      const found = anchors.matchAll(from, count);
      for (let n = 0; n < found; n++) {
        const to = anchors.foundEnd[n];
        for (const anchor of anchors.foundValue[n]) this.listFor(anchor, from, to, matches)?.push({ from, to, anchor });
      }
    }
    return matches;
  }

  private listFor({ type }: Anchor, from: number, to: number, matches: Matches): Match[] | undefined {
    switch (type) {
      case "rule":
      case "abbreviation":
      case "exclusion":
        return this.isWhole(from, to) ? matches.wordings : undefined;
      case "condition":
        return matches.conditions;
      case "heading":
        return this.isInProse(from, to) ? undefined : matches.headings;
      case "bare_heading":
      case "marker":
        return matches.headings;
      case "column":
        return this.isInProse(from, to) ? undefined : matches.columns;
      case "measure":
      case "unit":
        return matches.measures;
      case "habit":
        return matches.habits;
      case "page_number":
        return matches.pageNumbers;
      case "date_label":
        return matches.dateLabels;
    }
  }

  /** Whether words stand in the run of a sentence, as most that could be a heading do. */
  private isInProse(from: number, to: number): boolean {
    const { tokens } = this.text;
    const { gap, word } = tokens;
    return (
      gap[from] < WIDE &&
      word[to] !== COLON &&
      word[to] !== STAR &&
      tokens.isWord(from - 1) &&
      tokens.startsLowerCase(from)
    );
  }

  /** "DM" may have a digit attached ("DM2"), but "T2" is not a word of "T2DM". */
  private isWhole(from: number, to: number): boolean {
    const { tokens } = this.text;
    if (tokens.kind[to - 1] === NUMBER && tokens.gap[to] === GLUED && tokens.isWord(to)) return false;
    return !(tokens.kind[from] === NUMBER && tokens.gap[from] === GLUED && tokens.isWord(from - 1));
  }
}

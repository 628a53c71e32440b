import type { Sense } from "../match/lexicon.js";
import { Matcher, type Matches } from "../match/matches.js";
import { Sets } from "../match/sets.js";
import type { FindTables } from "../match/types.js";
import type { Phrases, PhraseTable } from "../text/phrases.js";
import { Text, type TextTables } from "../text/text.js";
import { Boxes } from "./boxes.js";
import { Breaks } from "./breaks.js";
import { Fields } from "./fields.js";
import { Furniture } from "./furniture.js";
import { Keys } from "./keys.js";
import { Lists } from "./lists.js";
import { Sections } from "./sections.js";
import { Sentences } from "./sentences.js";
import { Tables } from "./tables.js";

export interface PageTables {
  text: TextTables;
  find: FindTables;
  lexicon: PhraseTable<Sense>;
  /** The labels that do not end a brief section. */
  entries: PhraseTable<true>;
  /** The labels of page headers and footers. */
  furniture: PhraseTable<true>;
}

/** The note being read, with its layout. Sections and tables are found at once, and the rest when it is asked for. */
export class Page extends Text {
  readonly lexicon: Phrases<Sense>;
  readonly sets: Sets;
  readonly breaks: Breaks;
  readonly sentences: Sentences;
  readonly sections: Sections;
  readonly tables: Tables;
  readonly lists: Lists;
  readonly boxes: Boxes;
  readonly fields: Fields;
  readonly keys: Keys;
  private readonly matcher: Matcher;
  private readonly furniture: Furniture;

  constructor(tables: PageTables) {
    super(tables.text);
    const { tokens } = this;
    const entries = this.phrases(tables.entries);
    this.lexicon = this.phrases(tables.lexicon);
    this.sets = new Sets(this, tables.find.sets);
    this.matcher = new Matcher(this, tables.find);
    this.breaks = new Breaks(tokens, this.edges);
    this.furniture = new Furniture(tokens, this.breaks, this.phrases(tables.furniture));
    this.sentences = new Sentences(tokens, this.breaks);
    this.tables = new Tables(tokens, this.breaks, this.sentences);
    this.sections = new Sections(tokens, this.breaks, this.sentences, tables.find.sections, (from, colon) => {
      for (let i = from; i < colon; i++) if (entries.matchAll(i, colon) > 0) return true;
      return false;
    });
    this.lists = new Lists(tokens, this.breaks, this.sentences, this.sections);
    this.boxes = new Boxes(tokens, this.breaks, this.tables, this.lexicon);
    this.fields = new Fields(this, this.breaks, this.sentences, this.sections, this.tables, this.lexicon);
    this.keys = new Keys(this, this.lexicon);
  }

  /** Reads a note, and gives the words in it that the knowledge looks for. */
  turnTo(text: string): Matches {
    this.tokens.read(text);
    this.breaks.reset();
    let matches = this.matcher.match();
    if (matches.pageNumbers.length > 0) {
      this.tokens.remove(this.furniture.find(matches));
      this.breaks.reset();
      matches = this.matcher.match();
    }
    this.sentences.reset();
    for (const match of matches.wordings) if (!match.anchor.hasGap) this.sentences.join(match);
    this.tables.read(matches.columns);
    this.sections.read(matches.headings, this.tables);
    this.tables.close(this.sections.list);
    this.lists.reset();
    this.boxes.reset();
    return matches;
  }
}

import { Dates } from "./dates.js";
import { Layout } from "./layout.js";
import { Numbers, type NumberWord } from "./numbers.js";
import { PhraseStarts } from "./phrase-starts.js";
import { Phrases, type PhraseTable } from "./phrases.js";
import { Sections } from "./sections.js";
import { Sentences } from "./sentences.js";
import { Speller } from "./spelling.js";
import { Tokens } from "./tokens.js";
import { Vocabulary } from "./vocabulary.js";

/** The part of the compiled knowledge that reading plain text takes. */
export interface TextTables {
  words: string[];
  /** The ids of the words that may be misspelt. */
  misspellable: number[];
  /** Pairs of a word id and its layout traits. */
  traits: [number, number][];
  numbers: PhraseTable<NumberWord>;
  /** The labels that do not end a brief section. */
  entries: PhraseTable<true>;
}

/** The note being read: its tokens and their structure. One page serves note after note. */
export class Page {
  readonly tokens: Tokens;
  readonly layout: Layout;
  readonly sentences: Sentences;
  readonly sections: Sections;
  readonly numbers: Numbers;
  readonly dates: Dates;

  constructor(tables: TextTables) {
    const vocabulary = new Vocabulary(tables.words);
    const traits = new Uint8Array(vocabulary.size);
    for (const [word, bits] of tables.traits) traits[word] |= bits;
    this.tokens = new Tokens(vocabulary, new Speller(tables.words, tables.misspellable));
    this.layout = new Layout(this.tokens, traits);
    this.sentences = new Sentences(this.tokens, this.layout);
    this.numbers = new Numbers(this.tokens, this.phrases(tables.numbers));
    this.dates = new Dates(this.tokens, this.numbers);
    const entries = this.phrases(tables.entries);
    this.sections = new Sections(this.tokens, this.layout, this.sentences, (from, colon) => {
      for (let i = from; i < colon; i++) if (entries.matchAll(i, colon) > 0) return true;
      return false;
    });
  }

  turnTo(text: string): void {
    this.tokens.read(text);
    this.layout.reset();
  }

  /** A matcher for a table of phrases, over this page's tokens. */
  phrases<T>(table: PhraseTable<T>): Phrases<T> {
    return new Phrases(table, this.tokens, this.layout.traits);
  }

  /** For a table that is tried at every token. */
  phraseStarts(table: PhraseTable<unknown>): PhraseStarts {
    return new PhraseStarts(table, this.tokens, this.layout.traits.length);
  }
}

import { Dates } from "./dates.js";
import { Numbers, type NumberWord } from "./numbers.js";
import { PhraseStarts } from "./phrase-starts.js";
import { Phrases, type PhraseTable } from "./phrases.js";
import { Speller } from "./spelling.js";
import { Tokens } from "./tokens.js";
import { Vocabulary } from "./vocabulary.js";

/** The part of the compiled knowledge that reading plain text takes. */
export interface TextTables {
  words: string[];
  /** The ids of the words that may be misspelt. */
  misspellable: number[];
  /** Pairs of a word id and its `Edge` bits. */
  edges: [number, number][];
  numbers: PhraseTable<NumberWord>;
}

/** The note being read, as tokens, numbers and dates. One serves note after note. */
export class Text {
  readonly tokens: Tokens;
  readonly numbers: Numbers;
  readonly dates: Dates;
  /** Per word id: its `Edge` bits. */
  readonly edges: Uint8Array;

  constructor(tables: TextTables) {
    const vocabulary = new Vocabulary(tables.words);
    this.edges = new Uint8Array(vocabulary.size);
    for (const [word, bits] of tables.edges) this.edges[word] |= bits;
    this.tokens = new Tokens(vocabulary, new Speller(tables.words, tables.misspellable));
    this.numbers = new Numbers(this.tokens, this.phrases(tables.numbers));
    this.dates = new Dates(this.tokens, this.numbers);
  }

  /** A matcher for a table of phrases, over these tokens. */
  phrases<T>(table: PhraseTable<T>): Phrases<T> {
    return new Phrases(table, this.tokens, this.edges);
  }

  /** For a table that is tried at every token. */
  phraseStarts(table: PhraseTable<unknown>): PhraseStarts {
    return new PhraseStarts(table, this.tokens, this.edges.length);
  }
}

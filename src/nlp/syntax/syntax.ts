import type { Page } from "../layout/page.js";
import type { Range } from "../text/range.js";
import { Parser } from "./parser.js";
import type { Sentence } from "./phrase.js";
import { wordsOf } from "./words.js";

/** Mentions are read in order, so few sentences are wanted again, and a huge note is never held as trees. */
const MOST_KEPT = 256;

/** Parses a note's sentences on demand, each once. */
export class Syntax {
  private readonly parser: Parser;
  /** Replaced, never cleared: V8 keeps what a long-lived map once held until its next full collection. */
  private parsed = new Map<number, Sentence>();
  private terms: readonly Range[] = [];
  private last: Sentence | undefined = undefined;

  constructor(private readonly page: Page) {
    this.parser = new Parser(page);
  }

  /** Starts a new note. `terms` are in order, and each is read as one noun. */
  reset(terms: readonly Range[]): void {
    this.terms = terms;
    this.last = undefined;
    if (this.parsed.size > 0) this.parsed = new Map();
  }

  /** The sentence that holds a token. */
  at(token: number): Sentence {
    if (this.last && token >= this.last.from && token < this.last.to) return this.last;
    const range = this.page.sentences.at(token);
    let sentence = this.parsed.get(range.from);
    if (!sentence) {
      if (this.parsed.size >= MOST_KEPT) this.parsed = new Map();
      sentence = this.parser.parse(range, wordsOf(this.page, range, this.terms));
      this.parsed.set(range.from, sentence);
    }
    this.last = sentence;
    return sentence;
  }
}

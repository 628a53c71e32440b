import { COLON, COMMA, PERIOD, QUESTION, SEMICOLON } from "../text/characters.js";
import type { Range } from "../text/range.js";
import { LINE, NUMBER, PUNCTUATION, type Tokens, WIDE } from "../text/tokens.js";
import type { Breaks } from "./breaks.js";
import type { Sections } from "./sections.js";
import type { Sentences } from "./sentences.js";

/** A list is followed back through this many items to the words that introduce it. */
const MOST_ITEMS = 60;
/** An item with no bullet is this many tokens at most. */
const LONGEST_BARE_ITEM = 9;

/** Finds the words that introduce a list whose items stand on lines of their own, under bullets or between semicolons. */
export class Lists {
  /** By the first token of an item; null where it has none. */
  private known = new Map<number, Range | null>();

  constructor(
    private readonly tokens: Tokens,
    private readonly breaks: Breaks,
    private readonly sentences: Sentences,
    private readonly sections: Sections,
  ) {}

  reset(): void {
    if (this.known.size > 0) this.known = new Map();
  }

  /** Whether a sentence starts with a bullet, a box or a list number. */
  isMarked({ from }: Range): boolean {
    const { tokens } = this;
    if (tokens.kind[from] === PUNCTUATION) return this.sentences.isBullet(from) || this.breaks.startsItem(from);
    return (
      this.breaks.startsItem(from) || (tokens.word[from - 1] === PERIOD && this.isNumeral(this.sentences.at(from - 1)))
    );
  }

  leadInOf(item: Range): Range | undefined {
    if (this.known.size > MOST_ITEMS) this.known = new Map();
    const leadIn = this.find(item);
    this.known.set(item.from, leadIn ?? null);
    return leadIn;
  }

  private find(item: Range): Range | undefined {
    const { tokens, sentences, breaks } = this;
    const { word, gap } = tokens;
    const marked = this.isMarked(item);
    const section = this.sections.at(item.from);
    if (!marked && word[item.from - 1] !== SEMICOLON && word[item.from - 1] !== COLON && !this.isBare(item))
      return undefined;
    let next = item;
    for (
      let n = 0;
      n < MOST_ITEMS && next.from > (section?.body ?? 0) + Number(word[section?.body ?? -1] === COLON);
      n++
    ) {
      const previous = sentences.at(next.from - 1);
      const last = word[previous.to - 1];
      if (last === SEMICOLON) {
        if (word[previous.from - 1] !== SEMICOLON && word[previous.from - 1] !== COLON && !this.isMarked(previous))
          return previous;
      } else if (!this.isNumeral(previous)) {
        const isSibling = marked
          ? this.isMarked(previous) && this.indent(previous) >= this.indent(item)
          : this.isBare(previous) && !this.isMarked(previous);
        const opens =
          last === COLON ||
          last === QUESTION ||
          (marked &&
            last !== PERIOD &&
            last !== COMMA &&
            (word[previous.from - 1] !== PERIOD || gap[previous.from] >= LINE || breaks.flat));
        if (opens && !(isSibling && (marked || last !== COLON)))
          return breaks.startsParagraph(next.from) && last !== COLON ? undefined : previous;
        // An item may run to a second sentence.
        const goesOn = marked && gap[previous.from] < LINE && !breaks.flat;
        if (!(isSibling || goesOn) || (breaks.startsParagraph(next.from) && !marked)) return undefined;
        const known = isSibling ? this.known.get(previous.from) : undefined;
        if (known !== undefined) return known ?? undefined;
      }
      next = previous;
    }
    return undefined;
  }

  /** The "2." of a numbered list is cut off as a sentence of its own. */
  private isNumeral({ from, to }: Range): boolean {
    return to - from === 2 && this.tokens.kind[from] === NUMBER && this.tokens.lengthOf(from) <= 2;
  }

  private indent({ from }: Range): number {
    return this.tokens.gap[from] >= LINE ? this.breaks.indentOf(from) : 0;
  }

  /** A short line or cell with no label and no full stop. */
  private isBare({ from, to }: Range): boolean {
    const { word } = this.tokens;
    if (
      !(this.breaks.startsLine(from) || this.tokens.gap[from] === WIDE) ||
      to - from > LONGEST_BARE_ITEM ||
      word[to - 1] === PERIOD ||
      word[to - 1] === QUESTION
    )
      return false;
    for (let i = from; i < to; i++) if (word[i] === COLON) return false;
    return true;
  }
}

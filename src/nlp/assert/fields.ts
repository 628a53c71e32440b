import {
  BAR,
  CLOSE,
  COLON,
  COMMA,
  EQUALS,
  HYPHEN,
  OPEN,
  PERIOD,
  PLUS,
  QUESTION,
  QUOTE,
  SLASH,
  UNDERSCORE,
} from "../text/characters.js";
import type { Page } from "../text/page.js";
import type { Range } from "../text/sentences.js";
import { END, GLUED, LINE, PUNCTUATION, WIDE } from "../text/tokens.js";
import { BOX, Boxes } from "./boxes.js";
import { parallelAnswer } from "./parallel.js";
import { cueOf, type Item, type Phrasing, type Surroundings } from "./phrasing.js";
import { type FoundCue, Role } from "./senses.js";

const MOST_LABEL_WORDS = 4;
const MOST_QUESTION_WORDS = 16;
const MOST_LEADER_MARKS = 80;
/** De-identified notes mark a removed word with three underscores. */
const SHORTEST_BLANK = 4;
const LEADERS = new Set([COLON, QUESTION, EQUALS, HYPHEN, BAR, PERIOD, UNDERSCORE, QUOTE]);

/** Reads a mention as the label of a form field, a question or a table row, and finds its value. */
export class Fields {
  private readonly boxes: Boxes;

  constructor(
    private readonly page: Page,
    private readonly phrasing: Phrasing,
  ) {
    this.boxes = new Boxes(page, phrasing);
  }

  valueOf(from: number, to: number, around: Surroundings): FoundCue | undefined {
    return (
      this.boxes.choiceBefore(from) ??
      parallelAnswer(this.page, this.phrasing, from, to) ??
      this.valueAfter(to, around) ??
      this.answerBefore(from)
    );
  }

  private valueAfter(to: number, around: Surroundings): FoundCue | undefined {
    const { tokens } = this.page;
    const labelEnd = this.endOfLabel(to, around);
    let at = labelEnd;
    while (LEADERS.has(tokens.word[at]) && tokens.gap[at] < LINE && at - labelEnd < MOST_LEADER_MARKS) {
      const { roles, sense } = this.itemAt(at);
      if (roles & BOX || sense.answer !== null || this.signAt(at)) break;
      at++;
    }
    const fullStop = tokens.word[labelEnd] === PERIOD && (at === labelEnd + 1 || tokens.word[labelEnd + 1] === QUOTE);
    const asks = at > labelEnd && (tokens.word[at - 1] === COLON || tokens.word[at - 1] === QUESTION);
    const empty = this.emptyValue(labelEnd, at);
    if (empty && !(this.itemAt(at).roles & BOX)) return empty;
    if (asks && this.isSkipped(at, around)) return { meaning: "blank", from: at - 1, to: at, strength: "plain" };
    if (fullStop || tokens.kind[at] === END || (tokens.gap[at] >= LINE && !asks)) return undefined;
    const sign = this.signAt(at);
    if (sign) return at === to || asks ? sign : undefined;
    const choice =
      this.boxes.choiceAt(at, tokens.word[at - 1] === COLON && tokens.gap[at] < LINE) ??
      this.unchosenAt(at) ??
      this.boxes.columnAt(at);
    if (choice) return choice;
    const item = this.itemAt(tokens.word[at] === OPEN && this.itemAt(at).mark === OPEN ? at + 1 : at);
    const { answer } = item.sense;
    if (answer === null || (answer === "blank" && item.sense.strength === "reported" && !asks)) return undefined;
    const setApart = at > labelEnd || tokens.gap[at] >= WIDE;
    if (!setApart && labelEnd > to) return undefined;
    if (!setApart && this.isLetter(item))
      return this.endsEntry(item) || this.lettersAnswer(around) ? cueOf(item, answer) : undefined;
    if (tokens.kind[item.from] === PUNCTUATION && !setApart)
      return this.marksFollow(around) ? cueOf(item, answer) : undefined;
    return this.endsValue(item, setApart) ? cueOf(item, answer) : undefined;
  }

  /** Whether a label that ends its line at `at` stands in a form, beside other diseases with a yes or a no. */
  private isSkipped(at: number, { sentence }: Surroundings): boolean {
    const { tokens, layout } = this.page;
    if (tokens.gap[at] < LINE || !layout.startsLine(sentence.from)) return false;
    const line = layout.lineOf(sentence.from);
    const next = tokens.lines[line + 1];
    // Over anything but another field, it is a heading: "Diabetes:", and then the plan.
    if (next !== undefined && this.entryEnd(next) === 0) return false;
    return [line - 1, line + 1, line + 2].some((other) => this.isAnswered(tokens.lines[other]));
  }

  /** If a label that names a disease starts at token `from`, the token after its colon; else 0. */
  private entryEnd(from: number | undefined): number {
    if (from === undefined) return 0;
    const colon = this.page.layout.labelEnd(from);
    return colon > 0 && this.page.sections.isEntry(from, colon) ? colon + 1 : 0;
  }

  private isAnswered(from: number | undefined): boolean {
    const { tokens } = this.page;
    const at = this.entryEnd(from);
    return at > 0 && this.itemAt(at).sense.answer !== null && tokens.lengthOf(at) <= 3 && tokens.gap[at + 1] >= LINE;
  }

  private isLetter({ from, to }: Range): boolean {
    return to === from + 1 && this.page.tokens.isLetter(from);
  }

  /** "Gout N" with nothing more on its line, or "Gout (N)". */
  private endsEntry({ from, to }: Range): boolean {
    const { tokens } = this.page;
    if (tokens.word[from - 1] === OPEN) return tokens.word[to] === CLOSE;
    return tokens.gap[to] >= LINE && tokens.gap[from] !== GLUED;
  }

  /** Elsewhere a lone letter is an answer only among others: "gout N / asthma Y". */
  private lettersAnswer({ items }: Surroundings): boolean {
    const { gap, word } = this.page.tokens;
    const standsApart = ({ from, to }: Item): boolean =>
      gap[from] !== GLUED && (gap[to] !== GLUED || word[to] === COMMA || word[to] === PERIOD);
    return items.filter((item) => item.sense.answer !== null && this.isLetter(item) && standsApart(item)).length > 1;
  }

  /** Whether the signs or boxes of this sentence stand after their words: "HTN (+) DM (-)". */
  private marksFollow({ items }: Surroundings): boolean {
    const isSign = (item: Item): boolean =>
      item.sense.answer !== null && this.page.tokens.kind[item.from] === PUNCTUATION;
    const last = items.findLastIndex(isSign);
    const next = items[last + 1];
    return last > 0 && (next === undefined || (next.mark !== 0 && next.mark !== COLON));
  }

  /** A label may run on after the mention: "Diabetes or high sugar?", "Heart failure (any type):". */
  private endOfLabel(to: number, { sentence, before }: Surroundings): number {
    const { tokens } = this.page;
    const question = tokens.word[sentence.to - 1] === QUESTION;
    if (question && sentence.to - to <= MOST_QUESTION_WORDS) return Math.max(to, sentence.to - 1);
    let bracketed = false;
    let listed = false;
    for (let i = to; i <= to + MOST_LABEL_WORDS * (bracketed || listed ? 2 : 1); i++) {
      const word = tokens.word[i];
      if (tokens.gap[i] >= LINE) break;
      if (tokens.gap[i] === WIDE || (LEADERS.has(word) && !(word === HYPHEN && tokens.gap[i] === GLUED && i > to))) {
        // After a list, only a row of dots or a wide gap shows that all of it is the label. "Diabetes, type 2:" is no list.
        const qualified =
          word === COLON && i <= to + MOST_LABEL_WORDS && before < 0 && this.page.layout.startsLine(sentence.from);
        return !listed || qualified || tokens.gap[i] === WIDE || tokens.word[i + 1] === word ? i : to;
      }
      const item = this.itemAt(i);
      if (item.roles & BOX) return i;
      if (item.sense.answer !== null || item.roles & (Role.verb | Role.stop)) break;
      if (word === OPEN) bracketed = true;
      else if (word === COMMA && !bracketed) listed = true;
      else if (word !== CLOSE && word !== SLASH && tokens.kind[i] === PUNCTUATION && !bracketed) break;
    }
    return to;
  }

  /** A bare sign that closes an entry: "DM-, HTN+". */
  private signAt(at: number): FoundCue | undefined {
    const { tokens } = this.page;
    const word = tokens.word[at];
    if (word !== HYPHEN && word !== PLUS) return undefined;
    const closes =
      tokens.word[at + 1] === COMMA || (tokens.gap[at + 1] >= WIDE && (word === PLUS || tokens.word[at - 1] === COLON));
    return closes
      ? { meaning: word === PLUS ? "affirmed" : "negated", from: at, to: at + 1, strength: "reported" }
      : undefined;
  }

  /** "Y / N", with neither chosen. */
  private unchosenAt(at: number): FoundCue | undefined {
    const first = this.itemAt(at);
    if (first.sense.answer !== "affirmed" || this.page.tokens.word[first.to] !== SLASH) return undefined;
    return this.itemAt(first.to + 1).sense.answer === "negated" ? cueOf(first, "blank") : undefined;
  }

  /** Leaders with no value after them: a line to write on, or a lone question mark. */
  private emptyValue(from: number, to: number): FoundCue | undefined {
    const { word, gap } = this.page.tokens;
    const last = word[to - 1];
    if (last === UNDERSCORE && to - from >= SHORTEST_BLANK && gap[to] >= WIDE)
      return { meaning: "blank", from, to, strength: "plain" };
    if (last === QUESTION && (to - from > 1 || gap[from] === WIDE) && gap[to] >= WIDE && word[to - 2] !== QUESTION)
      return { meaning: "uncertain", from: to - 1, to, strength: "plain" };
    return undefined;
  }

  /** An answer in a column of its own before the label: "No   Diabetes" needs no help, "N   Diabetes" does. */
  private answerBefore(from: number): FoundCue | undefined {
    const { tokens, layout } = this.page;
    const at = tokens.word[from - 1] === HYPHEN || tokens.word[from - 1] === BAR ? from - 2 : from - 1;
    if (at < 0 || tokens.gap[at] < LINE || tokens.gap[from] >= LINE || !tokens.isWord(at)) return undefined;
    if (
      at === from - 1
        ? tokens.gap[from] !== WIDE && tokens.lengthOf(at) > 1
        : !layout.isDash(at + 1) && tokens.word[at + 1] !== BAR
    )
      return undefined;
    const item = this.itemAt(at);
    return item.sense.answer === null ? undefined : cueOf(item, item.sense.answer);
  }

  /** "Asthma: no" is a value; "Asthma: no wheeze" is not. */
  private endsValue(item: Item, setApart: boolean): boolean {
    const { tokens, layout } = this.page;
    const next = item.to;
    if (tokens.gap[next] >= LINE) return layout.breaksBefore(next) || (setApart && !tokens.startsLowerCase(next));
    // "No/no/no" answers three labels, but "n/v" is a word.
    if (tokens.word[next] === SLASH)
      return tokens.gap[next] !== GLUED || tokens.word[next + 1] === tokens.word[item.from];
    if (tokens.kind[next] === PUNCTUATION)
      return tokens.word[next] !== COLON && !(tokens.word[next] === HYPHEN && tokens.gap[next] === GLUED);
    if (tokens.gap[next] === WIDE) return true;
    if (!setApart || tokens.gap[next] === GLUED) return false;
    if (
      layout.labelEnd(next) > 0 ||
      (item.sense.before === null && tokens.lengthOf(item.from) > 1 && tokens.isWord(item.from))
    )
      return true;
    const following = this.itemAt(next);
    return (following.roles & (Role.not_reason | Role.stop)) !== 0 && !(following.roles & Role.filler);
  }

  private itemAt(i: number): Item {
    return this.phrasing.cellAt(i);
  }
}

import { type Cue, cueAt, type Sense, Trait } from "../match/lexicon.js";
import { COLON, COMMA, PERIOD, QUESTION, SLASH, UNDERSCORE } from "../text/characters.js";
import { Edge } from "../text/edges.js";
import type { Phrases } from "../text/phrases.js";
import type { Range } from "../text/range.js";
import { LINE, PUNCTUATION, type Tokens } from "../text/tokens.js";
import { FIRST_WORD } from "../text/vocabulary.js";
import type { Breaks } from "./breaks.js";
import { hasColumn, LONGEST_ROW, type Tables } from "./tables.js";

export interface Box extends Range {
  ticked: boolean;
}

const LONGEST_BOX = 7;
const LONGEST_LABEL = 16;
/** Round and square bullets are boxes only where filled and hollow ones stand together. */
const FILLED = /[●■]/;
const HOLLOW = /[○□]/;

/** Reads tick-boxes: which words each belongs to, and what a group of them answers. */
export class Boxes {
  /** Whether the note may have any; most have none. */
  private possible = false;

  constructor(
    private readonly tokens: Tokens,
    private readonly breaks: Breaks,
    private readonly tables: Tables,
    private readonly lexicon: Phrases<Sense>,
  ) {}

  reset(): void {
    this.possible = /[[{_]|\( *\S? *\)|[^\0-\u2000]/.test(this.tokens.text);
  }

  at(i: number): Box | undefined {
    const { tokens, lexicon } = this;
    if (!this.possible || tokens.kind[i] !== PUNCTUATION) return undefined;
    if (!lexicon.mayStartAt(i) && tokens.text.charCodeAt(tokens.start[i]) < FIRST_WORD) return undefined;
    const initial = tokens.initial(i);
    if (FILLED.test(initial) || initial === "○") {
      const nearby = tokens.text.slice(Math.max(0, tokens.start[i] - 200), tokens.start[i] + 200);
      return FILLED.test(nearby) && HOLLOW.test(nearby) ? { from: i, to: i + 1, ticked: initial !== "○" } : undefined;
    }
    // Underscores are a blank to fill in, or a name taken out, unless one nearby has a cross in it or an answer beside it.
    if (
      initial === "_" &&
      !this.answerAt(this.endOfRule(i)) &&
      !/_x_/i.test(tokens.text.slice(Math.max(0, tokens.start[i] - 200), tokens.start[i] + 200))
    )
      return undefined;
    // An empty pair of brackets before a full stop is what is left of a citation.
    if (tokens.text.startsWith("[].", tokens.start[i])) return undefined;
    let box: Box | undefined;
    for (let n = lexicon.matchAll(i, tokens.count) - 1; n >= 0; n--) {
      const { traits } = lexicon.foundValue[n];
      const to = lexicon.foundEnd[n];
      if (traits & (Trait.ticked | Trait.unticked) && to > (box?.to ?? 0))
        box = { from: i, to, ticked: (traits & Trait.ticked) !== 0 };
    }
    return box;
  }

  /** The box that ends just before token `i`. */
  before(i: number): Box | undefined {
    if (!this.possible || this.tokens.kind[i - 1] !== PUNCTUATION) return undefined;
    for (let from = Math.max(0, i - LONGEST_BOX); from < i; from++) {
      const box = this.at(from);
      if (box?.to === i) return box;
    }
    return undefined;
  }

  /** What the boxes that belong to these words say of them. */
  cueFor({ from, to }: Range): Cue | undefined {
    if (!this.possible) return undefined;
    const left = this.nearestBefore(from);
    const right = this.nearestAfter(to);
    if (!left && !right) return undefined;
    const leads = left !== undefined && (right === undefined ? !this.answersOther(left) : this.areLeading(left));
    if (left && leads) return this.group(this.startOfGroup(left, from), from);
    if (!right) return undefined;
    // The boxes after "Tobacco:" are its options, and each of those is read by itself.
    const isOptions = this.tokens.isWord(right.to) && this.tokens.gap[right.to] < LINE && !this.answerAt(right.to);
    if (isOptions && this.areLeading(right)) return this.chosen(right);
    let first = right.from;
    for (let i = to; i < right.from && first === right.from; i++) if (this.answerAt(i)?.to === right.from) first = i;
    return this.group(first, this.tokens.count);
  }

  /** Of a label's options, the ticked one if it is itself an answer: "Diabetes: [ ] insulin [ ] diet [x] none". */
  private chosen({ from }: Box): Cue | undefined {
    const { gap, word, count } = this.tokens;
    for (
      let i = from;
      i < Math.min(count, from + LONGEST_ROW) && (i === from || gap[i] < LINE) && word[i] !== COLON;
      i++
    ) {
      const box = this.at(i);
      if (!box?.ticked) continue;
      const answer = this.answerAt(box.to);
      return answer?.meaning === "negated" && (gap[answer.to] >= LINE || answer.to === count) ? answer : undefined;
    }
    return undefined;
  }

  private nearestBefore(from: number): Box | undefined {
    const { word, gap, text, start } = this.tokens;
    for (let i = from; i > 0 && i > from - LONGEST_LABEL; i--) {
      const box = gap[i] < LINE || this.standsAlone(i - 1) ? this.before(i) : undefined;
      if (box) return box;
      // An item's number may stand between: "[ ] A12. Asthma".
      const endsSentence =
        word[i - 1] === PERIOD && !(/\d/.test(text[start[i - 1] - 1]) && (this.before(i - 2) ?? this.before(i - 3)));
      if (gap[i] >= LINE || word[i - 1] === COLON || word[i - 1] === QUESTION || endsSentence) return undefined;
    }
    return undefined;
  }

  private nearestAfter(to: number): Box | undefined {
    const { word, gap, count } = this.tokens;
    for (let i = to; i < count && i < to + LONGEST_LABEL; i++) {
      const box = this.at(i);
      // Options may start on the line under their question.
      if (gap[i] >= LINE) return box && this.answerAt(box.to) && this.endsWithOption(i) ? box : undefined;
      if (box) return box;
      if (word[i] === PERIOD && word[i + 1] !== PERIOD && word[i - 1] !== PERIOD) return undefined;
    }
    return undefined;
  }

  private endOfRule(from: number): number {
    let i = from;
    while (i < from + LONGEST_BOX && this.tokens.word[i] === UNDERSCORE) i++;
    return i;
  }

  /** A box that has a line to itself, over its label. */
  private standsAlone(last: number): boolean {
    const box = this.before(last + 1);
    return box !== undefined && this.tokens.gap[box.from] >= LINE;
  }

  private endsWithOption(i: number): boolean {
    const line = this.breaks.lineAround(i);
    return this.optionsFrom(i, line.to).at(-1)?.to === line.to;
  }

  /** Whether a box belongs to the label before it, so that the words after it are the next field's. */
  private answersOther(box: Box): boolean {
    return !this.areLeading(box) && this.answerAt(box.to) !== undefined;
  }

  /** Whether the boxes of a line stand before their labels. */
  private areLeading(box: Box, depth = 2): boolean {
    const { word, gap, kind } = this.tokens;
    let first = box.from;
    let firstBox = box;
    for (
      ;
      first > 0 &&
      first > box.from - LONGEST_ROW &&
      gap[first] < LINE &&
      word[first - 1] !== COLON &&
      word[first - 1] !== QUESTION;
      first--
    )
      firstBox = this.at(first - 1) ?? firstBox;
    // An option may have a field of its own: "[x] Former  Year: 2006  [ ] Current".
    const earlier =
      depth > 0 && word[first - 1] === COLON && firstBox.from > first ? this.nearestBefore(first - 1) : undefined;
    if (earlier) return this.areLeading(earlier, depth - 1);
    const opensLine = gap[first] >= LINE && (firstBox.from === first || kind[first] === PUNCTUATION);
    if (opensLine) return true;
    // "Asthma [x] Yes [ ] No" and "Asthma: [x] [ ]" answer the label before them.
    if (this.answerAt(firstBox.to) && this.optionsFrom(firstBox.from, this.tokens.count).length > 1) return false;
    if (this.at(firstBox.to)) return false;
    if (firstBox.from === first) return gap[firstBox.to] < LINE;
    if (gap[first] < LINE || this.breaks.edges[word[firstBox.from - 1]] & Edge.values) return false;
    return this.before(this.breaks.lineAround(box.from).to) === undefined;
  }

  /** The first box of the run of boxes and answers that stands before a label. */
  private startOfGroup(box: Box, label: number): number {
    const hasAnswers = this.answerAt(box.to, label) !== undefined;
    let first = box.from;
    for (let n = 0; n < 3 && this.tokens.gap[first] < LINE; n++) {
      const earlier = this.before(first) ?? (hasAnswers && this.answerAt(first - 1) && this.before(first - 1));
      if (!earlier) break;
      first = earlier.from;
    }
    return first;
  }

  /** The boxes from token `from` on, each with the answer beside it if it has one. */
  private optionsFrom(from: number, limit: number): (Box & { answer: Cue | undefined })[] {
    const { word, gap } = this.tokens;
    const options: (Box & { answer: Cue | undefined })[] = [];
    const answersLead = this.at(from) === undefined;
    for (let i = from; i < limit && options.length < 5 && (i === from || gap[i] < LINE); ) {
      const first = answersLead ? this.answerAt(i) : undefined;
      const box = this.at(first?.to ?? i);
      if (!box) break;
      const answer = answersLead ? first : gap[box.to] < LINE ? this.answerAt(box.to, limit) : undefined;
      if (options.length > 0 && (answer === undefined) !== (options[0].answer === undefined)) break;
      i = Math.max(box.to, answer?.to ?? 0);
      options.push({ from: box.from, to: i, ticked: box.ticked, answer });
      if (word[i] === COMMA || word[i] === SLASH || this.tokens.initial(i) === "|") i++;
    }
    return options;
  }

  private group(from: number, limit: number): Cue | undefined {
    const options = this.optionsFrom(from, limit);
    if (options.length === 0) return undefined;
    const n = options.findIndex(({ ticked }) => ticked);
    if (n < 0) return cueAt(options[0], "blank");
    const option = options[n];
    if (option.answer) return cueAt(option, option.answer.meaning, "reported");
    if (options.length === 1)
      return cueAt(option, this.tables.columnAt(from)?.role === "no" ? "negated" : "affirmed", "reported");
    // Bare boxes take their meaning from the header; with none, "yes" comes first.
    const table = this.tables.at(from);
    const roles =
      hasColumn(table, "no") && table
        ? table.columns
            .map(({ role }) => role)
            .filter((role) => role === "yes" || role === "no" || role === "self" || role === "relative")
        : ["yes", "no"];
    const role =
      hasColumn(table, "self") && !hasColumn(table, "no")
        ? (this.tables.columnAt(option.from)?.role ?? (n === 0 ? "self" : "relative"))
        : roles[n];
    return cueAt(
      option,
      role === "no" ? "negated" : role === "relative" ? "other_person" : role ? "affirmed" : "blank",
      "reported",
    );
  }

  private answerAt(i: number, limit: number = this.tokens.count): Cue | undefined {
    return this.tokens.isWord(i) ? answerAt(this.lexicon, i, limit) : undefined;
  }
}

/** The longest phrase at token `i` that can be a field's value. */
export function answerAt(lexicon: Phrases<Sense>, i: number, limit: number): Cue | undefined {
  let found: Cue | undefined;
  for (let n = lexicon.matchAll(i, limit) - 1; n >= 0; n--) {
    const { answer, strength } = lexicon.foundValue[n];
    const to = lexicon.foundEnd[n];
    if (answer !== null && to > (found?.to ?? 0)) found = { from: i, to, meaning: answer, strength };
  }
  return found;
}

import { type Cue, cueAt, type Meaning, Part, type Sense, Trait } from "../match/lexicon.js";
import type { ColumnRole } from "../match/types.js";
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
  SLASH,
  UNDERSCORE,
} from "../text/characters.js";
import { Edge } from "../text/edges.js";
import type { Phrases } from "../text/phrases.js";
import type { Range } from "../text/range.js";
import type { Text } from "../text/text.js";
import { END, GLUED, LINE, NUMBER, PUNCTUATION, type Tokens, WIDE } from "../text/tokens.js";
import { answerAt } from "./boxes.js";
import type { Breaks } from "./breaks.js";
import type { Sections } from "./sections.js";
import type { Sentences } from "./sentences.js";
import { hasColumn, LONGEST_ROW, type Tables } from "./tables.js";

/** How many tokens of a label, and of a question, may follow the mention in it. */
const LONGEST_LABEL = 12;
const LONGEST_QUESTION = 30;
const LONGEST_GLOSS = 7;
const MOST_CELLS = 6;
/** What a cross means in each kind of column. */
const MARKED: Partial<Record<ColumnRole, Meaning>> = {
  yes: "affirmed",
  self: "affirmed",
  no: "negated",
  relative: "other_person",
};

/** Finds the value that a form or a table gives for the label in which some words stand. */
export class Fields {
  private readonly tokens: Tokens;

  constructor(
    private readonly text: Text,
    private readonly breaks: Breaks,
    private readonly sentences: Sentences,
    private readonly sections: Sections,
    private readonly tables: Tables,
    private readonly lexicon: Phrases<Sense>,
  ) {
    this.tokens = text.tokens;
  }

  valueOf(words: Range): Cue | undefined {
    const { word } = this.tokens;
    // A gloss in brackets is part of the label: "Heart failure (CHF) N".
    const gloss =
      word[words.to] === OPEN && !this.answer(words.to)
        ? word.subarray(words.to, Math.min(this.tokens.count, words.to + LONGEST_GLOSS)).indexOf(CLOSE)
        : -1;
    const end =
      gloss > 0
        ? words.to + gloss + 1
        : word[words.from - 1] === OPEN && word[words.to] === CLOSE
          ? words.to + 1
          : words.to;
    const direct = this.answer(end, words);
    if (direct && this.tokens.gap[end] < WIDE && this.standsAsValue(direct)) return direct;
    const leading = this.beforeLabel(words.from);
    if (leading) return leading;
    const at = this.endOfLabel(words.to);
    if (at === 0) return undefined;
    // Three underscores may be a name that was taken out; more are a line to write on.
    const isRuled = at >= 4 && this.tokens.slice(at - 4, at) === "____" && this.tokens.gap[at] >= LINE;
    if (isRuled) return cueAt({ from: at - 4, to: at }, "blank");
    return this.shared(words, at) ?? this.inRow(at, words) ?? this.underneath(words);
  }

  /** "N    Asthma": a column of answers to the left of the labels. */
  private beforeLabel(from: number): Cue | undefined {
    const { gap } = this.tokens;
    const line = this.breaks.lineAround(from);
    // "Psych    Negative    Anxiety, depression".
    const cell = this.sentences.at(from).from;
    const before =
      gap[cell] === WIDE && cell - 1 > line.from && gap[cell - 1] === WIDE && cell - line.from <= 4 && !this.breaks.flat
        ? this.lexicon.exactly(cell - 1, cell)
        : undefined;
    if (before?.before === "negated" && before.after === "negated" && this.tables.list.length > 0)
      return cueAt({ from: cell - 1, to: cell }, "negated", "reported");
    if (
      from - line.from > LONGEST_LABEL ||
      gap[line.from + 1] !== WIDE ||
      !this.tokens.isWord(line.from) ||
      this.breaks.flat ||
      from === line.from
    )
      return undefined;
    const answer = answerAt(this.lexicon, line.from, line.from + 1);
    return answer?.meaning === "affirmed" || answer?.meaning === "negated" ? answer : undefined;
  }

  /** The token after the label's colon, question mark, dash, leader or cell; 0 if the words are in no label. */
  private endOfLabel(from: number): number {
    const { tokens, breaks } = this;
    const { word, gap, kind } = tokens;
    const sentence = this.sentences.at(from - 1);
    const isQuestion = word[sentence.to - 1] === QUESTION && sentence.to - from < LONGEST_QUESTION;
    let brackets = 0;
    for (let i = from; i <= sentence.to && (isQuestion || i < from + LONGEST_LABEL + 2 * brackets); i++) {
      const mark = word[i];
      if (i === sentence.to || (gap[i] === WIDE && !isQuestion))
        return kind[i] === END || word[i - 1] === PERIOD || tokens.initial(i - 1) === ";" ? 0 : i;
      // Where rows have run together, a question that starts later is another row's.
      if (
        isQuestion &&
        breaks.mixedCase &&
        tokens.isCapitalised(i) &&
        !tokens.isCapitals(i) &&
        this.lexicon.longest(i)?.value.part === Part.auxiliary
      )
        return 0;
      if (mark === OPEN) brackets++;
      else if (
        mark === COMMA &&
        brackets === 0 &&
        !isQuestion &&
        word[this.sentences.at(i).to - 1] !== COLON &&
        !this.isSharedLabel(i)
      )
        return 0;
      const leader = (mark === PERIOD || mark === UNDERSCORE) && word[i + 1] === mark;
      const dash =
        mark === HYPHEN &&
        (breaks.isDash(i) || gap[i + 1] !== GLUED || (i === from && this.answer(i + 1) !== undefined));
      // Some systems print a label after its value: "Never Tobacco Use:."
      if (mark === COLON && word[i + 1] === PERIOD && gap[i + 1] === GLUED && word[i + 2] !== PERIOD) return 0;
      if (mark === COLON || mark === QUESTION || mark === EQUALS || mark === BAR || leader || dash) {
        let next = i + 1;
        while (gap[next] < LINE && (word[next] === mark || /[:._"]/.test(tokens.initial(next))) && !this.answer(next))
          next++;
        return next;
      }
      // A date or a code after the label is the row's next cell.
      if (kind[i] === NUMBER && this.tables.at(i) && this.text.dates.at(i)) return i;
    }
    return 0;
  }

  /** "Asthma, COPD or emphysema: no". */
  private isSharedLabel(comma: number): boolean {
    const { word } = this.tokens;
    const sentence = this.sentences.at(comma);
    for (let i = sentence.from; i < comma; i++) if (word[i] === COLON) return false;
    for (let i = comma; i < sentence.to && i < comma + LONGEST_LABEL; i++) {
      // A questionnaire's item is one label, whatever commas it has.
      if (word[i] === COLON) return this.answer(i + 1)?.meaning === "hypothetical";
      if (this.lexicon.longest(i)?.value.part === Part.or || (word[i] === PERIOD && word[i + 1] === PERIOD))
        return true;
    }
    return false;
  }

  /** "Alcohol/tobacco: yes/no" gives each label its own value. */
  private shared({ from, to }: Range, at: number): Cue | undefined {
    const { word } = this.tokens;
    if (word[from - 1] !== SLASH && word[to] !== SLASH) return undefined;
    const first = this.answer(at, undefined, true);
    const isList = first ? word[first.to] === SLASH : word[at + 1] === SLASH && this.answer(at + 2, undefined, true);
    if (!isList) return undefined;
    let value: number = at;
    for (let i = from; word[i - 1] === SLASH; i -= 2) {
      while (value < at + LONGEST_LABEL && word[value] !== SLASH) value++;
      value++;
    }
    return this.answer(value, undefined, true) ?? cueAt({ from: value, to: value + 1 }, "affirmed");
  }

  /** The answer in the first cell that has one. A blank cell says nothing if another gives a status. */
  private inRow(first: number, label: Range): Cue | undefined {
    const { tokens, tables, breaks } = this;
    const { gap, word, kind } = tokens;
    const isListed = this.sections.at(first)?.type.name === "problem_list" && !hasColumn(tables.at(first), "no");
    let blank: Cue | undefined;
    let others: Cue | undefined;
    let at = first;
    for (let cell = 0; cell < MOST_CELLS && kind[at] !== END; cell++) {
      const answer = this.answer(at, label);
      const role = tables.columnAt(at)?.role;
      if (gap[at] >= LINE && !(answer && (cell === 0 || tables.at(at)) && this.hasLineToItself(answer))) break;
      if (answer && role !== "other" && role !== "date") {
        // In a problem list, a bare yes or no is some other column's, such as "present on admission".
        const isFlag = isListed && answer.to === at + 1 && word[at - 1] !== COLON && tokens.lengthOf(at) <= 3;
        if (isFlag) return undefined;
        // "Active" in one column of status may be "Provisional" in the next.
        const later =
          role === "status" &&
          answer.meaning === "affirmed" &&
          tables.columnAt(answer.to)?.role === "status" &&
          gap[answer.to] === WIDE
            ? this.answer(answer.to)
            : undefined;
        if (later && later.meaning !== "affirmed") return later;
        if (answer.meaning !== "blank" || answer.strength === "firm") return answer;
        if (cell === 0) blank = answer;
      }
      const meaning = role && MARKED[role];
      if (meaning && /^[xX✓✔√*]$/.test(tokens.slice(at, at + 1))) {
        const mark = cueAt({ from: at, to: at + 1 }, meaning, "reported");
        if (meaning !== "other_person") return mark;
        others ??= mark;
      }
      const next = answer?.to ?? this.text.dates.at(at)?.to ?? (breaks.flat ? 0 : this.nextCell(at));
      if (next === 0 || !(gap[next] >= WIDE || word[next] === BAR || tables.at(at))) break;
      at = word[next] === BAR ? next + 1 : next;
      if (breaks.labelEnd(at) > 0) break;
    }
    if (others) return others;
    // "N/A" under another column's header is that column's value.
    if (isListed && word[first - 1] !== COLON) return undefined;
    const inTable =
      tables.at(first) !== undefined || (blank !== undefined && gap[blank.to] === WIDE && kind[blank.to] === NUMBER);
    return blank && inTable && blank.strength === "reported" ? undefined : blank;
  }

  /** Only a table's row is followed past a cell of free text. */
  private nextCell(at: number): number {
    const { gap, word } = this.tokens;
    if (!this.tables.at(at)) return 0;
    for (let i = at + 1; i < at + LONGEST_LABEL; i++)
      if (gap[i] >= WIDE || word[i] === BAR) return gap[i] >= LINE ? 0 : i;
    return 0;
  }

  /** Labels in one row, over their values in the next. */
  private underneath({ from, to }: Range): Cue | undefined {
    const { tokens, breaks, tables } = this;
    const line = breaks.lineAround(from);
    if (
      line.to >= tokens.count ||
      line.to - line.from > LONGEST_ROW ||
      (tokens.gap[to] !== WIDE && tokens.gap[from] !== WIDE && tokens.word[to] !== BAR && tokens.word[from - 1] !== BAR)
    )
      return undefined;
    const below = breaks.lineAround(line.to);
    if (tables.cellsOf(line).some((cell) => tokens.kind[cell.from] === NUMBER || this.answer(cell.from)))
      return undefined;
    const cell = tables.cellOver(from, below);
    const answer = cell && this.answer(cell.from);
    return answer?.to === cell?.to ? answer : undefined;
  }

  /** With no colon before it, a value must not be an ordinary word of the sentence: "gout N, asthma Y". */
  private standsAsValue({ from, to, meaning }: Cue): boolean {
    const { tokens } = this;
    if (tokens.kind[from] === NUMBER) return to > from + 1 || tokens.word[to] === COMMA || tokens.word[to] === BAR;
    if (meaning === "uncertain" || meaning === "hypothetical" || tokens.kind[from] === PUNCTUATION)
      return this.sentences.startsAt(to) || tokens.kind[to] === PUNCTUATION || tokens.kind[from] === PUNCTUATION;
    return (
      this.sentences.startsAt(to) ||
      (tokens.kind[to] === PUNCTUATION &&
        ((tokens.word[to] !== SLASH && tokens.word[to] !== HYPHEN) || tokens.gap[to + 1] !== GLUED)) ||
      (tokens.kind[to] === NUMBER && !tokens.startsLowerCase(from) && meaning !== "blank")
    );
  }

  private hasLineToItself({ to }: Cue): boolean {
    const { gap, kind, word } = this.tokens;
    return gap[to] >= LINE || (word[to] === PERIOD && kind[to + 1] !== NUMBER) || word[to] === COMMA;
  }

  /** The answer at token `i`, if the value ends with it. "Yes No", with neither chosen, is blank. */
  private answer(i: number, label?: Range, beforeSlash = false): Cue | undefined {
    const { tokens, lexicon } = this;
    const { word, gap, kind } = tokens;
    const isSign =
      (word[i] === PLUS || word[i] === HYPHEN) &&
      label !== undefined &&
      word[i - 1] === COLON &&
      !tokens.isWord(i + 1) &&
      kind[i + 1] !== NUMBER;
    if (isSign) return cueAt({ from: i, to: i + 1 }, word[i] === PLUS ? "affirmed" : "blank", "reported");
    const found = answerAt(lexicon, i, kind[i] === END ? i : this.breaks.lineAround(i).to);
    if (!found) return undefined;
    const { to, meaning } = found;
    if (beforeSlash) return found;
    const other = gap[to] < LINE ? answerAt(lexicon, word[to] === SLASH ? to + 1 : to, tokens.count) : undefined;
    const unchosen =
      other &&
      other.to - i <= 3 &&
      (meaning === "affirmed" ? other.meaning === "negated" : meaning === "negated" && other.meaning === "affirmed");
    if (
      unchosen &&
      !this.tables.at(i) &&
      this.breaks.labelEnd(other.from) === 0 &&
      (word[to] === SLASH || this.sentences.startsAt(other.to))
    )
      return cueAt({ from: i, to: other.to }, "blank");
    if (
      (word[to] === COLON && meaning !== "hypothetical") ||
      (word[to] === SLASH && gap[to] === GLUED && kind[i] !== NUMBER && !other)
    )
      return undefined;
    if (kind[to] === NUMBER && gap[to] === GLUED) return undefined;
    if (kind[i] === NUMBER)
      return this.sentences.startsAt(to) || word[to] === COMMA || word[to] === PERIOD || word[to] === BAR
        ? found
        : undefined;
    if (this.sentences.startsAt(to) || gap[to] >= WIDE || kind[to] === NUMBER) return found;
    if (kind[to] === PUNCTUATION)
      return word[to] === HYPHEN && gap[to] === GLUED && gap[to + 1] === GLUED && tokens.startsLowerCase(to + 1)
        ? undefined
        : found;
    if (kind[i] === PUNCTUATION || meaning === "blank" || meaning === "hypothetical") return found;
    const next = lexicon.longest(to)?.value;
    if (
      next &&
      (next.traits & Trait.not_reason ||
        next.part === Part.contrast ||
        (next.traits & Trait.place && !(this.breaks.edges[word[to - 1]] & Edge.needs_more)))
    )
      return found;
    // "Asthma: No Gout: Yes". In lower case, "no" would deny the next word.
    const needsMore = this.breaks.edges[word[to - 1]] & Edge.needs_more;
    return this.breaks.labelEnd(to) > 0 || (!needsMore && tokens.isCapitalised(to)) ? found : undefined;
  }
}

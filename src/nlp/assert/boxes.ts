import { BAR, COLON } from "../text/characters.js";
import type { Page } from "../text/page.js";
import { LINE, NUMBER, PUNCTUATION, WIDE } from "../text/tokens.js";
import { cueOf, type Item, type Phrasing } from "./phrasing.js";
import { type FoundCue, type Meaning, Role } from "./senses.js";

export const BOX = Role.ticked | Role.unticked;
const MOST_OPTIONS = 8;
const LONGEST_OPTION = 5;
const MOST_TABLE_ROWS = 40;
const MOST_TABLE_TOKENS = 300;
const LONGEST_HEADER = 24;

interface Option {
  box: Item;
  /** Its first word. */
  name: Item;
}

const chosen = (ticked: readonly FoundCue[], cells: readonly Item[]): FoundCue =>
  ticked.find(({ meaning }) => meaning === "affirmed") ?? ticked[0] ?? cueOf(cells[0], "blank");

/** Reads tick-boxes: the options of a field, and the columns of a table. */
export class Boxes {
  constructor(
    private readonly page: Page,
    private readonly phrasing: Phrasing,
  ) {}

  /**
   * The option ticked in "[ ] Yes [x] No" or "Yes [ ] No [x]". After a colon, options need not be answers: ticking
   * "insulin" under "Diabetes:" affirms it. With nothing ticked, the field is blank.
   */
  choiceAt(at: number, anyOptions: boolean): FoundCue | undefined {
    const options = this.optionsAt(at);
    if (options.length === 0 || !(anyOptions || options[0].name.sense.answer !== null)) return undefined;
    // In a row of fields, the yes and no of one field are all that belong to it.
    const others = options.findIndex(({ name }) => name.sense.answer === null);
    const own = anyOptions || others < 0 ? options : options.slice(0, others);
    const ticked = own.find(({ box }) => box.roles & Role.ticked);
    if (!ticked) return own.length > 1 ? cueOf(options[0].box, "blank") : undefined;
    const { box, name } = ticked;
    return {
      ...cueOf(name, name.sense.answer ?? "affirmed"),
      from: Math.min(box.from, name.from),
      to: Math.max(box.to, name.to),
    };
  }

  /** Yes and no boxes that open the line on which the words at `from` stand. */
  choiceBefore(from: number): FoundCue | undefined {
    const { layout, tokens } = this.page;
    const start = tokens.lines[layout.lineOf(from)];
    const first = from - start <= 16 && from > start + 2 ? this.optionsAt(start) : [];
    const answers = first.filter(({ name }) => name.sense.answer !== null && name.from < from);
    return answers.length >= 2 ? this.choiceAt(start, false) : undefined;
  }

  /** A tick in a table whose header names the answers, or the people. */
  columnAt(at: number): FoundCue | undefined {
    const { tokens, layout } = this.page;
    const cells = this.cellsAt(at);
    if (cells.length === 0) return undefined;
    if (layout.flat) return this.columnInRunOn(at, cells);
    const row = layout.lineOf(at);
    for (let line = row - 1; line >= 0 && line > row - MOST_TABLE_ROWS; line--) {
      const header = this.headerOf(tokens.lines[line], tokens.lines[line + 1]);
      if (header.length === 0) continue;
      const ticked = cells.flatMap((cell, n) => {
        if (cell.roles & Role.unticked) return [];
        if (cells.length === header.length) return [header[n]];
        const column = this.columnOf(cell.from, row);
        const distance = ({ from }: FoundCue): number => Math.abs(this.columnOf(from, line) - column);
        return [header.reduce((best, next) => (distance(next) < distance(best) ? next : best))];
      });
      return chosen(ticked, cells);
    }
    return undefined;
  }

  /** With its line breaks lost, a table still has a run of answers for a header, and a box for each in every row. */
  private columnInRunOn(at: number, cells: readonly Item[]): FoundCue | undefined {
    const { tokens } = this.page;
    let header: FoundCue[] = [];
    let run: FoundCue[] = [];
    for (let i = Math.max(0, at - MOST_TABLE_TOKENS); i < at; ) {
      const item = this.phrasing.cellAt(i);
      const { answer } = item.sense;
      run = answer !== null && tokens.isWord(i) ? [...run.slice(-MOST_OPTIONS), cueOf(item, answer)] : [];
      if (run.length > 1) header = run;
      i = item.to;
    }
    if (header.length !== cells.length) return undefined;
    const ticked = header.filter((_, n) => !(cells[n].roles & Role.unticked));
    return chosen(ticked, cells);
  }

  private optionsAt(at: number): Option[] {
    const { tokens, layout } = this.page;
    const options: Option[] = [];
    const boxFirst = (this.phrasing.cellAt(at).roles & BOX) !== 0;
    let box: Item | undefined;
    let name: Item | undefined;
    let length = 0;
    for (let i = at; i < tokens.count && options.length < MOST_OPTIONS && length <= LONGEST_OPTION; ) {
      if (i > at && (tokens.gap[i] >= LINE || tokens.word[i] === COLON)) break;
      if (options.length > 0 && tokens.gap[i] === WIDE && layout.labelEnd(i) > 0) break;
      const item = this.phrasing.cellAt(i);
      i = item.to;
      if (item.roles & BOX) {
        if (boxFirst) name = undefined;
        box = item;
        length = 0;
      } else if (tokens.kind[item.from] !== PUNCTUATION) {
        name ??= item;
        length++;
      }
      if (!box || !name) continue;
      options.push({ box, name });
      box = undefined;
      if (!boxFirst) name = undefined;
    }
    return options;
  }

  /** The boxes and crosses that fill the rest of a row. */
  private cellsAt(at: number): Item[] {
    const { tokens } = this.page;
    const cells: Item[] = [];
    for (let i = at; cells.length < MOST_OPTIONS && (i === at || tokens.gap[i] < LINE); ) {
      const item = this.phrasing.cellAt(i);
      const alone = tokens.gap[item.to] >= WIDE || (!tokens.isWord(item.to) && tokens.kind[item.to] !== NUMBER);
      if (item.roles & BOX || (alone && /^x$/i.test(tokens.slice(i, item.to)))) cells.push(item);
      else if (item.mark !== BAR) break;
      i = item.to;
    }
    return cells;
  }

  /** What each column of a header means; nothing if the line is no header. */
  private headerOf(from: number, to: number): FoundCue[] {
    const columns: FoundCue[] = [];
    for (let i = from; i < to && to - from <= LONGEST_HEADER; ) {
      const item = this.phrasing.cellAt(i);
      const person: Meaning | null =
        item.roles & (Role.patient | Role.pronoun) ? "affirmed" : item.roles & Role.relative ? "other_person" : null;
      const meaning = item.sense.answer ?? person ?? (item.sense.label === "other_person" ? "other_person" : null);
      if (meaning !== null && this.page.tokens.isWord(i)) columns.push(cueOf(item, meaning));
      i = item.to;
    }
    const affirmed = columns.findLastIndex(({ meaning }) => meaning === "affirmed");
    // "Have you had:  Yes  No" has no column for "you".
    const own = columns.filter(({ meaning }, n) => meaning !== "affirmed" || n === affirmed);
    return affirmed >= 0 && own.length >= 2 ? own : [];
  }

  /** The cell number in a table drawn with bars or tabs; else the character position in the line. */
  private columnOf(token: number, line: number): number {
    const { text, start, end, lines } = this.page.tokens;
    const previousEnd = line === 0 ? 0 : end[lines[line] - 1];
    const lead = text.slice(Math.max(previousEnd, start[token] - 400), start[token]);
    const row = lead.slice(lead.lastIndexOf("\n") + 1);
    return /[|\t]/.test(row) ? row.split(/[|\t]/).length : row.length;
  }
}

import type { Match } from "../match/matches.js";
import { COLUMN_ROLES, type ColumnRole } from "../match/types.js";
import { BAR, COLON, HYPHEN } from "../text/characters.js";
import { type Range, rangeAt } from "../text/range.js";
import { GLUED, LINE, NUMBER, PUNCTUATION, type Tokens, WIDE } from "../text/tokens.js";
import type { Breaks } from "./breaks.js";
import type { Sentences } from "./sentences.js";

export interface Column extends Range {
  role: ColumnRole;
}

/** From the header's first token to the last row's end. */
export interface Table extends Range {
  columns: Column[];
  /** The first token after the header. */
  body: number;
}

export const LONGEST_ROW = 120;
const MOST_ROWS = 30;
/** Of a header that gives each name a line. */
const MOST_COLUMNS = 60;
/** How many characters a cell may stand to the left of its header, in a table that is lined up with spaces. */
const SLACK = 3;

export const hasColumn = (table: Table | undefined, role: ColumnRole): boolean =>
  table?.columns.some((column) => column.role === role) ?? false;

/** Finds tables by their headers, which survive when an export has lost the tabs and line breaks. */
export class Tables {
  list: Table[] = [];

  constructor(
    private readonly tokens: Tokens,
    private readonly breaks: Breaks,
    private readonly sentences: Sentences,
  ) {}

  read(names: readonly Match[]): void {
    this.list = [];
    let run: Column[] = [];
    for (let n = 0; n < names.length; n++) {
      const { from, to, anchor } = names[n];
      const last = run.at(-1);
      // Of the names that start together, the longest comes last.
      if (names[n + 1]?.from === from || (last && from < last.to) || this.tokens.word[to] === COLON) continue;
      if (last && !this.adjoins(run, from)) {
        this.add(run);
        run = [];
      }
      run.push({ from, to, role: COLUMN_ROLES[anchor.index] });
    }
    this.add(run);
  }

  /** Ends each table at the first blank line or heading after its first row. */
  close(headings: readonly Range[]): void {
    const { tokens, breaks } = this;
    let next = 0;
    this.list.forEach((table, n) => {
      while (next < headings.length && headings[next].from < table.body) next++;
      table.to = Math.min(headings[next]?.from ?? tokens.count, this.list[n + 1]?.from ?? tokens.count);
      if (breaks.flat) return;
      for (let line = breaks.lineOf(table.body) + 1; tokens.lines[line] < table.to; line++)
        if (breaks.startsParagraph(tokens.lines[line])) table.to = tokens.lines[line];
    });
  }

  at(token: number): Table | undefined {
    return this.list.length === 0 ? undefined : rangeAt(this.list, token);
  }

  /** The column of a token in a table's body, where the row still shows it. */
  columnAt(token: number): Column | undefined {
    const table = this.at(token);
    if (!table || token < table.body || this.tokens.gap[table.body] < LINE) return undefined;
    const header = this.breaks.lineAround(table.from);
    if (header.to < table.body) return undefined;
    const cell = this.cellOver(token, header);
    return cell && table.columns.find(({ from }) => from >= cell.from && from < cell.to);
  }

  /** The cell of another line that is in the same column as a token. */
  cellOver(token: number, line: Range): Range | undefined {
    const { tokens } = this;
    const row = this.breaks.lineAround(token);
    if (row.to - row.from > LONGEST_ROW || line.to - line.from > LONGEST_ROW) return undefined;
    const own = this.cellsOf(row).findLast(({ from }) => from <= token);
    const others = this.cellsOf(line);
    if (!own || others.length < 2) return undefined;
    if (others[others.length - 1].ruled) return others.find(({ index }) => index === own.index);
    const offset = (i: number, { from }: Range): number =>
      tokens.start[i] - tokens.start[from] + this.breaks.indentOf(from);
    const cells = this.cellsOf(row);
    if (cells.length === others.length) return others[cells.findIndex(({ from }) => from === own.from)];
    return others.findLast(({ from }) => offset(from, line) <= offset(own.from, row) + SLACK);
  }

  /** A line's cells. `index` counts the tabs or bars before each, so that an empty cell keeps its place. */
  cellsOf(line: Range): (Range & { index: number; ruled: boolean })[] {
    const { tokens } = this;
    const cells: (Range & { index: number; ruled: boolean })[] = [];
    const bulleted = this.sentences.isBullet(line.from) || tokens.word[line.from] === BAR;
    let index = 0;
    for (let i = line.from + Number(bulleted); i < line.to; i++) {
      if (!(bulleted && i === line.from + 1)) index += tokens.tabsBefore(i);
      if (tokens.word[i] === BAR) index++;
      else if (cells.length === 0 || tokens.word[i - 1] === BAR || tokens.gap[i] === WIDE)
        cells.push({ from: i, to: i + 1, index, ruled: index > 0 });
      else cells[cells.length - 1].to = i + 1;
    }
    return cells;
  }

  /** Names on one line of cells belong together even with unknown ones between; others must touch. */
  private adjoins(run: readonly Column[], from: number): boolean {
    const { word, gap, kind } = this.tokens;
    const last = run[run.length - 1];
    // A header has one line, or a line for each name.
    if (gap[from] >= LINE)
      return from === last.to && run.length < MOST_COLUMNS && run.every((column) => gap[column.from] >= LINE);
    if (from === last.to || (from === last.to + 1 && word[last.to] === BAR)) return true;
    if (this.breaks.flat || from > last.to + 8 || !this.startsCell(last.to) || !this.startsCell(from)) return false;
    for (let i = last.to; i < from; i++) if (gap[i] >= LINE || kind[i] === NUMBER || word[i] === COLON) return false;
    return true;
  }

  private startsCell(i: number): boolean {
    const { word, gap } = this.tokens;
    return gap[i] >= WIDE || word[i - 1] === BAR || word[i] === BAR;
  }

  private add(run: Column[]): void {
    const { tokens, breaks } = this;
    // A title over a header is no column of it.
    const columns =
      run.length > 2 && tokens.gap[run[1].from] >= LINE && tokens.gap[run[2].from] < LINE ? run.slice(1) : run;
    if (columns.length < 2) return;
    const first = columns[0];
    const last = columns[columns.length - 1];
    const apart = columns.slice(1).every(({ from }) => this.startsCell(from));
    const inLine = tokens.gap[last.from] < LINE;
    if (!(apart && inLine ? this.startsCell(last.to) : columns.length > 2 && (apart || breaks.mixedCase))) return;
    // A relative at the start of a row is a cell.
    if (columns.length === 2 && first.role === "relative" && last.role === "other" && this.list.length > 0) return;
    if (new Set(columns.map(({ from, to }) => tokens.slice(from, to))).size < columns.length) return;
    let { from } = first;
    let body = last.to;
    if (apart && inLine && !breaks.flat) {
      const line = breaks.lineAround(from);
      for (let i = line.from; i < line.to && line.to - line.from <= LONGEST_ROW; i++)
        if (tokens.kind[i] === NUMBER && tokens.gap[i] !== GLUED && columns.length < 3) return;
      if (this.cellsOf(line).length > 2 * columns.length + 1 && first.role !== "relative") return;
      // A row of the table above may hold names of columns, but does not start with one.
      const above = this.list.at(-1);
      if (
        above &&
        from > line.from &&
        columns.length < 3 &&
        breaks.lineOf(from) - breaks.lineOf(above.from) < MOST_ROWS &&
        !breaks.startsParagraph(line.from)
      )
        return;
      if (tokens.word[from - 1] !== COLON && from - line.from <= 8) from = line.from;
      if (line.to - body <= 12 || first.role === "relative") body = line.to;
    }
    while (
      tokens.kind[body] === PUNCTUATION &&
      (tokens.word[body] === BAR || tokens.word[body] === HYPHEN) &&
      tokens.kind[body + 1] === PUNCTUATION
    )
      body++;
    if (from >= (this.list.at(-1)?.body ?? 0)) this.list.push({ from, to: tokens.count, body, columns });
  }
}

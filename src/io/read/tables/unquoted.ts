/**
 * Rows whose text holds separators and line breaks without quotes, as SQL Server saves them. A row is known by the keys
 * before its text or, where there are none, by those after it. The text is all that lies between.
 */
import { MORE, NOT_UTF8, type RawRecord, type Scanner, textOf } from "../blocks.js";
import type { Row } from "../row.js";
import { CsvScanner, type Dialect, type SampledRow, unquoted } from "./csv-syntax.js";
import { endsRows, isFiller, isFurniture } from "./furniture.js";
import { fit, type Keys, keysOf } from "./keys.js";
import { NEEDS_QUOTES, type Sheet } from "./table.js";

/** What the first rows show of how a file was written. Plain data. */
export interface Habits {
  keys: Keys;
  /** "quotes": a row that is out of line is a fault. "bare": quotation marks are part of the text. */
  quoting: "quotes" | "bare" | "unknown";
  /** Some text runs over several lines. */
  breaks: boolean;
  /** Rows have a space after the separator, as prose has. */
  padded: boolean;
}

/** A "filler" belongs to the text only if more text follows it. A "doubt" may be a row, or a line of the text. */
type Line = "row" | "text" | "filler" | "doubt";

/** So much of a line is enough to tell what it is. */
const LOOK_BYTES = 2 ** 16;
const DOUBT = "cannot tell where the unquoted text ends and the next row begins; export it with quotes";
const NO_FIT = "the text is not in quotes, and the cells around it are not the ids and dates that the header names";

/** `sample` is cut into rows by its quotes, and `lines` gives the same bytes line by line. */
export function habitsOf(
  sample: readonly SampledRow[],
  lines: () => SampledRow[],
  sheet: Sheet,
  dialect: Dialect,
): Habits {
  const habits = habitsIn(sample, sheet, dialect);
  const isSound = sample.some(({ line }) => line > sheet.line) && !sample.some(({ error }) => error);
  if (habits.quoting !== "unknown" || isSound) return habits;
  // A text that opens with a quotation has swallowed the rows after it. They show whether the file quotes.
  const all = lines();
  const scanner = new RowScanner(dialect, sheet, habits);
  let inQuotes = false;
  const outside = all.filter(({ cells, quoted, line }) => {
    if (line <= sheet.line + 1 || scanner.kindOf(cells, false) === "row") inQuotes = quoted.includes(true);
    return !inQuotes;
  });
  if (habitsIn(outside, sheet, dialect).quoting !== "bare") return habits;
  return {
    ...habits,
    quoting: "bare",
    breaks: all.some(({ cells, line }) => line > sheet.line && scanner.kindOf(cells, false) === "text"),
  };
}

function habitsIn(sample: readonly SampledRow[], sheet: Sheet, dialect: Dialect): Habits {
  const { header, columns } = sheet;
  const rows = sample.filter(({ cells, line }) => line > sheet.line && !isFurniture(cells, header));
  const first = rows[0]?.cells ?? [];
  const padded = first
    .slice(0, Math.max(2, columns.text + 1))
    .some((cell, at) => at < columns.text && cell !== cell.trim());
  const habits: Habits = { keys: keysOf(sheet, first), quoting: "unknown", breaks: false, padded };
  const scanner = new RowScanner(dialect, sheet, habits);
  const count = (test: (row: SampledRow) => unknown) => rows.filter(test).length;
  const strays = rows.filter((row, at) => at > 0 && !row.error && scanner.kindOf(row.cells, false) === "text");
  const loose = count((row) => !row.error && (strays.includes(row) || overflows(row.cells, header.length)));
  const quoted = count((row) => !row.error && row.quoted[columns.text]);
  if (quoted > 0 && quoted + count((row) => row.error) >= loose) return { ...habits, quoting: "quotes" };
  return loose > 0 ? { ...habits, quoting: "bare", breaks: strays.length > 0 } : habits;
}

const overflows = (cells: readonly string[], width: number) =>
  cells.length > width && cells.slice(width).some((cell) => cell.trim() !== "");

export class RowScanner implements Scanner {
  readonly newline: number;
  private readonly csv: CsvScanner;
  private readonly separator: string;
  private readonly before: Keys;
  /** From the last column backwards. */
  private readonly after: Keys;
  private readonly byEnd: boolean;
  /** Of the row that was scanned last. */
  private doubtful = false;
  /** After `MORE` in unquoted text: where the line starts that is not judged yet. Otherwise -1. */
  private waitingAt = -1;

  constructor(
    private readonly dialect: Dialect,
    private readonly sheet: Sheet,
    private readonly habits: Habits,
  ) {
    this.newline = dialect.newline;
    this.csv = new CsvScanner(dialect);
    this.separator = String.fromCharCode(dialect.delimiter);
    this.before = habits.keys.slice(0, sheet.columns.text);
    this.after = habits.keys.slice(sheet.columns.text + 1).reverse();
    this.byEnd = !this.before.some(Boolean) && this.after.some(Boolean);
  }

  end(bytes: Buffer, start: number, last: boolean): number {
    const { csv, habits, sheet } = this;
    this.doubtful = false;
    this.waitingAt = -1;
    const isBare = habits.quoting === "bare";
    const end = isBare ? this.lineEnd(bytes, start, last) : csv.end(bytes, start, last);
    if (end === MORE) {
      if (isBare) this.waitingAt = start;
      return MORE;
    }
    if (sheet.header.length === 1 || (!isBare && csv.isClosed(sheet.columns.text))) return end;
    if (!this.byEnd && !habits.breaks && this.opensWithId(bytes, end)) return end;
    const cells = this.cellsOf(bytes, start, end);
    if (isFurniture(cells, sheet.header)) return end;
    return this.byEnd ? this.closingLine(bytes, start, end, last) : this.nextRow(bytes, end, last);
  }

  abridge(bytes: Buffer): Buffer {
    if (this.waitingAt < 0) return this.csv.abridge(bytes);
    const line = bytes.subarray(this.waitingAt, this.waitingAt + LOOK_BYTES);
    return Buffer.concat([
      Buffer.from(["x".charCodeAt(0), this.newline]),
      line.length < LOOK_BYTES ? line : Buffer.from("x"),
    ]);
  }

  row(record: RawRecord): Row<string> {
    const { csv, habits, sheet } = this;
    const row = csv.row(record);
    if (record.error || record.line <= sheet.line || sheet.header.length === 1) return row;
    if (csv.rowEnd === record.bytes.length) {
      const isSound = !row.error && !overflows(row.cells, sheet.header.length);
      if (isSound || habits.quoting === "quotes" || (row.error && habits.quoting !== "bare")) return row;
    }
    const mended = this.mend(record.bytes, record.nextLine > record.line + 1);
    if (typeof mended !== "string") return { cells: mended, line: record.line };
    const extent = record.nextLine > record.line + 1 ? ` (the row runs to line ${record.nextLine - 1})` : "";
    return { cells: row.cells.slice(0, sheet.columns.text), line: record.line, error: mended + extent };
  }

  /** The row's cells, or why they cannot be known. */
  private mend(bytes: Buffer, runsOn: boolean): string[] | string {
    const { separator, before, after, habits } = this;
    if (habits.quoting === "quotes" || !habits.keys.some(Boolean)) return NEEDS_QUOTES;
    const all = textOf(bytes)
      ?.replace(/\r?\n$|\r$/, "")
      .split(separator);
    if (!all) return NOT_UTF8;
    if (runsOn) this.end(bytes, 0, true);
    if (runsOn && this.doubtful) return DOUBT;
    const left = fit(all, before, (cells) => cells.join(separator));
    const right = fit(all.slice(left.taken + 1).reverse(), after, (cells) => cells.reverse().join(separator));
    const text = all.slice(left.taken, all.length - right.taken).join(separator);
    const cells = [...left.cells, text, ...right.cells.reverse()];
    const fits = all.length >= habits.keys.length && cells.length === habits.keys.length;
    return fits && left.wrong + right.wrong === 0 ? cells.map(unquoted) : NO_FIT;
  }

  /** Where the text that has reached `from` ends. */
  private nextRow(bytes: Buffer, from: number, last: boolean): number {
    let end = from;
    for (let at = from; at < bytes.length || !last; ) {
      const next = this.lineEnd(bytes, at, last);
      this.waitingAt = at;
      if (next === MORE && bytes.length - at < LOOK_BYTES) return MORE;
      const cells = this.cellsOf(bytes, at, next === MORE ? bytes.length : next);
      const kind = this.kindOf(cells, this.habits.breaks || end > from);
      if (kind === "row") break;
      if (next === MORE) return MORE;
      this.doubtful ||= kind === "doubt";
      if (kind !== "filler") end = next;
      at = next;
    }
    return end;
  }

  /** For a text that comes before all the keys: the end of the first line that closes with them. */
  private closingLine(bytes: Buffer, start: number, firstEnd: number, last: boolean): number {
    const { header } = this.sheet;
    for (let [at, end] = [start, firstEnd]; ; [at, end] = [end, this.lineEnd(bytes, end, last)]) {
      this.waitingAt = at;
      if (end === MORE) return MORE;
      if (at === bytes.length || endsRows(this.cellsOf(bytes, at, end), header)) return at;
      const line = bytes.toString("utf8", at, end);
      const cells = line.split(this.separator).slice(1).reverse();
      const { right, odd, wrong, taken } = fit(cells, this.after, (some) => some.join());
      const isProse = !this.habits.padded && cells[0]?.startsWith(" ");
      const isAligned = at === start && !this.habits.breaks && cells.length === header.length - 1;
      const fits = taken >= this.after.length && wrong === 0 && (right + odd > 0 || /\w/.test(cells[0]));
      if (!(isAligned ? !isProse || fits : fits && !isProse)) continue;
      // A line of the text may close with "1,240".
      if (!this.habits.breaks || right + odd > 1 || !/\D\d{1,3},\d{3}\s*$/.test(line)) return end;
      this.doubtful = true;
    }
  }

  /** `breaks` when texts are known to run over lines, so that the right number of cells proves nothing. */
  kindOf(cells: readonly string[], breaks: boolean): Line {
    const { header, columns } = this.sheet;
    if (endsRows(cells, header)) return "row";
    if (cells.length === 0 || (!breaks && isFiller(cells, header))) return "filler";
    const { right, odd, wrong } = fit(cells, this.before, (some) => some.join());
    const isProse = !this.habits.padded && cells[1]?.startsWith(" ") && this.separator !== "\t";
    if (!this.before.some(Boolean)) return cells.length >= header.length && !(breaks && isProse) ? "row" : "text";
    const isAligned = cells.length === header.length;
    if (cells.length <= columns.text) return wrong + odd === 0 && right > (breaks ? 1 : 0) ? "row" : "text";
    // The last line of a text may be a number, and then the row's other keys follow it.
    if (breaks && cells.length < header.length && this.closesRow(cells)) return "text";
    if (right + odd === 0) {
      // Not every id need have a digit.
      if (breaks && columns.text === 1 && this.before[0]?.kind === "code" && !isProse && /^\w+[_/]\S+$/.test(cells[0]))
        return "doubt";
      // psql goes on with a text in a row of blank cells.
      if (wrong === 0 && this.habits.padded && /^ +$/.test(cells[0])) return "doubt";
      if (wrong === 0)
        return cells.length >= header.length && (!breaks || /\S/.test(cells[0] + cells[1])) ? "row" : "text";
      return isAligned && !breaks && !isProse && !/[:.]$|^\D* \D*$/.test(cells[0].trim()) ? "row" : "text";
    }
    if (right + odd > 1 && right + odd > wrong) return "row";
    if (wrong > 0 && (isProse || wrong > 1)) return isAligned && !breaks && !isProse ? "row" : "text";
    if (!breaks) return "row";
    // One key is all there is to go by, and "2008, she had" or "10,000 units" has one too.
    const isNumber = this.separator === "," && /^\d{1,3},(?:\d{3}\b|\d+,)/.test(cells.slice(0, 3).join());
    return wrong + odd > 0 || (columns.text === 1 && (isProse || isNumber)) ? "doubt" : "row";
  }

  private closesRow(cells: readonly string[]): boolean {
    const { right, wrong, taken } = fit(cells.slice(1).reverse(), this.after);
    return right > 0 && wrong === 0 && taken === this.after.length;
  }

  /** The short cut for nearly every clean row: letters and digits, a separator, and no space. */
  private opensWithId(bytes: Buffer, start: number): boolean {
    let at = start;
    while (ID_BYTES[bytes[at]] === 1) at++;
    return at > start && bytes[at] === this.dialect.delimiter && bytes[at + 1] > 32;
  }

  private lineEnd(bytes: Buffer, start: number, last: boolean): number {
    return bytes.indexOf(this.newline, start) + 1 || (last ? bytes.length : MORE);
  }

  private cellsOf(bytes: Buffer, start: number, end: number): readonly string[] {
    const { cells, error } = this.csv.row({
      bytes: bytes.subarray(start, Math.min(end, start + LOOK_BYTES)),
      line: 0,
      nextLine: 0,
    });
    // Bytes that do not decode leave an empty cell, which must not pass for an empty line.
    return error === NOT_UTF8
      ? bytes.toString("latin1", start, Math.min(end, start + LOOK_BYTES)).split(this.separator)
      : cells;
  }
}

const ID_BYTES = Uint8Array.from({ length: 256 }, (_, byte) => Number(/[\w-]/.test(String.fromCharCode(byte))));

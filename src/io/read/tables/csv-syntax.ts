/**
 * The grammar of CSV, on bytes. It is our own because the run must find where rows end without decoding them, and
 * because a broken quote must cost one row: general parsers merge it with the rows that follow.
 */
import { isAscii } from "node:buffer";
import { CR, LF, MORE, NOT_UTF8, type RawRecord, type Scanner, textOf } from "../blocks.js";
import type { Row } from "../row.js";

const QUOTE = 34;
const SPACE = 32;
const TAB = 9;
/** V8 copies a slice up to this length. A longer one would keep its whole row in memory. */
const COPIED_SLICE = 12;

export interface Dialect {
  delimiter: number;
  newline: number;
}

/** One of the first rows, and which of its cells were in quotes. */
export interface SampledRow extends Row<string> {
  quoted: boolean[];
}

interface CellRange {
  start: number;
  end: number;
  quoted: boolean;
}

export class CsvScanner implements Scanner {
  readonly newline: number;
  /** Where the cells that `row` gave last came to an end. */
  rowEnd = 0;
  private readonly delimiter: number;
  /** The cells of the row that was scanned last. */
  private cells: CellRange[] = [];
  private fault: string | undefined;
  /** After `MORE` inside quotes: where the search for the closing quote had got to. Otherwise -1. */
  private openUntil = -1;

  constructor({ delimiter, newline }: Dialect) {
    this.delimiter = delimiter;
    this.newline = newline;
  }

  end(bytes: Buffer, start: number, last: boolean): number {
    this.cells = [];
    this.fault = undefined;
    this.openUntil = -1;
    for (let at = start; ; at++) {
      let first = at;
      while (bytes[first] === SPACE) first++;
      at = bytes[first] === QUOTE ? this.quotedCell(bytes, first, last) : this.plainCell(bytes, at);
      if (at === MORE || at === bytes.length) return last ? bytes.length : MORE;
      if (bytes[at] !== this.delimiter) return at + 1;
    }
  }

  abridge(bytes: Buffer): Buffer {
    if (this.openUntil < 0) return Buffer.from(["x".charCodeAt(0), bytes[bytes.length - 1]]);
    return Buffer.concat([Buffer.from('"x'), bytes.subarray(this.openUntil, this.openUntil + 1024)]);
  }

  row({ bytes, line, nextLine, error }: RawRecord): Row<string> {
    if (error) return { cells: [], line, error };
    this.rowEnd = this.end(bytes, 0, true);
    let fault = this.fault && `${this.fault}${nextLine > line + 1 ? ` (the row runs to line ${nextLine - 1})` : ""}`;
    // A row of short cells, as labels are, is decoded at once.
    const ascii = bytes.length < 32 * this.cells.length && isAscii(bytes) ? bytes.toString("latin1") : undefined;
    const cells = this.cells.map(({ start, end, quoted }) => {
      const text = ascii && end - start <= COPIED_SLICE ? ascii.slice(start, end) : textOf(bytes.subarray(start, end));
      if (text === undefined) fault ??= NOT_UTF8;
      return unescaped(quoted ? (text ?? "").replaceAll('""', '"') : (text ?? ""));
    });
    const blank = cells.length === 1 && !this.cells[0].quoted && !fault && /^[\s\cZ]*$/.test(cells[0]);
    return { cells: blank ? [] : cells, line, error: fault };
  }

  sampled(record: RawRecord): SampledRow {
    return { ...this.row(record), quoted: this.cells.map(({ quoted }) => quoted) };
  }

  /** Whether quotes, sound or broken, decided where this cell of the last row ends. */
  isClosed(cell: number): boolean {
    return this.fault !== undefined || this.cells[cell]?.quoted === true;
  }

  /** Both kinds of cell give the position of the delimiter or line break that follows them. */
  private plainCell(bytes: Buffer, start: number): number {
    const { delimiter, newline } = this;
    let at = start;
    while (at < bytes.length && bytes[at] !== delimiter && bytes[at] !== newline) at++;
    let end = at;
    if (bytes[at] !== delimiter) while (end > start && bytes[end - 1] === CR) end--;
    this.cells.push({ start, end, quoted: false });
    return at;
  }

  private quotedCell(bytes: Buffer, open: number, last: boolean): number {
    const close = (end: number, next: number) => {
      this.cells.push({ start: open + 1, end, quoted: true });
      return next;
    };
    for (let from = open + 1; ; ) {
      const quote = bytes.indexOf(QUOTE, from);
      if (quote >= 0 && bytes[quote + 1] === QUOTE) {
        from = quote + 2;
        continue;
      }
      let next = quote < 0 ? bytes.length : quote + 1;
      while (bytes[next] === SPACE || (bytes[next] === CR && this.newline === LF)) next++;
      if (next === bytes.length && !last) {
        this.openUntil = quote < 0 ? bytes.length : quote;
        return MORE;
      }
      if (quote < 0) {
        this.fault = "a quote is never closed";
        return close(next, next);
      }
      if (next === bytes.length || bytes[next] === this.delimiter || bytes[next] === this.newline) {
        return close(quote, next);
      }

      const lineBreak = bytes.subarray(from, quote).lastIndexOf(this.newline);
      // Most tab-separated files quote nothing, so there a cell may simply begin with a quotation.
      if (
        this.delimiter === TAB &&
        lineBreak < 0 &&
        !this.fault &&
        !bytes.subarray(open, from).includes(this.newline)
      ) {
        return this.plainCell(bytes, open);
      }
      // A quote that opens a cell on a later line belongs to the next row.
      if (lineBreak >= 0 && (bytes[quote - 1] === this.delimiter || bytes[quote - 1] === this.newline)) {
        this.fault = "a quote is never closed";
        return close(from + lineBreak, from + lineBreak);
      }
      this.fault = "a quote inside quoted text is not doubled";
      from = quote + 1;
    }
  }
}

/** A cell of a row that was not cut by its quotes. They are taken off only where they are sound. */
export function unquoted(cell: string): string {
  const inner = cell.slice(1, -1);
  const isQuoted =
    cell.length > 1 && cell[0] === '"' && cell.endsWith('"') && !inner.replaceAll('""', "").includes('"');
  return unescaped(isQuoted ? inner.replaceAll('""', '"') : cell);
}

/** Undoes the apostrophe that keeps a spreadsheet from running a cell, and the `="007"` that keeps its zeros. */
function unescaped(cell: string): string {
  if (cell[0] !== "'" && cell[0] !== "=") return cell;
  if (cell[0] !== "'" && cell[0] !== "=") return cell;
  if (/^'+[=+\-@\t\r]/.test(cell)) return cell.slice(1);
  return /^="\d+"$/.test(cell) ? cell.slice(2, -1) : cell;
}

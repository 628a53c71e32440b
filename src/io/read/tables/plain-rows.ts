/** CSV for tables of labels and codes. Nearly all their rows are short and have no quotes, and need only be split. */
import { isAscii } from "node:buffer";
import { CR, type RawRecord } from "../blocks.js";
import type { Row } from "../row.js";
import { CsvScanner, type Dialect } from "./csv-syntax.js";

/** A cell that is kept may keep its whole row in memory. */
const LONGEST = 1024;
const QUOTE = 34;
/** Quotes, and what escapes a cell for a spreadsheet. */
const NEEDS_CARE = /["'=]/;

export class PlainRowScanner extends CsvScanner {
  readonly #separator: string;

  constructor(dialect: Dialect) {
    super(dialect);
    this.#separator = String.fromCharCode(dialect.delimiter);
  }

  override end(bytes: Buffer, start: number, last: boolean): number {
    // `row` needs the cells of the record that it was given.
    if (start === 0) return super.end(bytes, start, last);
    const { newline } = this;
    const limit = Math.min(bytes.length, start + LONGEST);
    for (let at = start; at < limit && bytes[at] !== QUOTE; at++) if (bytes[at] === newline) return at + 1;
    return super.end(bytes, start, last);
  }

  override row(record: RawRecord): Row<string> {
    const { bytes, line, error } = record;
    if (error || bytes.length > LONGEST || !isAscii(bytes)) return super.row(record);
    let end = bytes.length - Number(bytes[bytes.length - 1] === this.newline);
    while (bytes[end - 1] === CR) end--;
    const text = bytes.toString("latin1", 0, end);
    const cells = NEEDS_CARE.test(text) ? [] : text.split(this.#separator);
    return cells.length > 1 ? { cells, line, error: undefined } : super.row(record);
  }
}

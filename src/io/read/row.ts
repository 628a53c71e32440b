/** One row of a table, to a note. */

import { ChartsiftError } from "../../core/errors.js";
import type { NoteFields } from "../../core/note.js";
import type { Withdrawn } from "../../core/withdrawal.js";
import { agesIn } from "./ages.js";
import type { Columns } from "./columns.js";
import { parseDate } from "./dates.js";
import { MAX_NOTE_LENGTH, overLimit } from "./limits.js";
import type { NoteRecord, ReadOptions } from "./types.js";

export interface Row<Cell = unknown> {
  /** Strings, numbers, bigints, booleans, `Date`s (read in UTC) or null. */
  cells: readonly Cell[];
  /** The line or row on which it starts, from 1. */
  line: number;
  /** Why the row could not be read. Its cells are then a best effort. */
  error?: string;
}

/** Where rows come from. */
export interface Origin {
  /** For messages. */
  name: string;
  /** A note without an id gets `ID:LINE`. */
  id: string;
  /** What messages call a row's position; "line" by default. */
  unit?: "line" | "row";
}

/** A row that holds one stretch of a note. `joinParts` puts them together. */
export interface Part {
  /** The same for all rows of one note. */
  key: string;
  number: number;
  place: string;
}

export type RowRecord = Exclude<NoteRecord, Withdrawn> & { part?: Part };

/** How SQL tools and R write a missing value. */
const MISSING = new Set(["", "NULL", "\\N", "NA"]);
const isMissing = (value: string) => MISSING.has(value.trim());
const NO_DATE = /^\s*(?:null|none|n\/?a|na[nt]|#n\/a|unknown|-+|\.|\?)\s*$/i;

export function placeOf(origin: Origin, line: number): string {
  return `${origin.name}, ${origin.unit ?? "line"} ${line}`;
}

export function cellText(cell: unknown): string {
  if (typeof cell === "string") return cell;
  if (cell === null || cell === undefined) return "";
  if (cell instanceof Date) return (cell.toJSON() ?? "").replace("T00:00:00.000Z", "");
  if (typeof cell !== "object") return String(cell);
  return JSON.stringify(cell, (_, value) => (typeof value === "bigint" ? String(value) : value));
}

export function rowToNote(row: Row, columns: Columns, origin: Origin, options: ReadOptions): RowRecord {
  const { cells } = row;
  const record: NoteFields & Pick<RowRecord, "kept" | "part"> = { id: `${origin.id}:${row.line}` };
  let problem = row.error;
  try {
    const id = scalar(cells[columns.id], "id");
    if (id) record.id = id;
    else record.id_generated = true;
    for (const field of ["patient", "encounter"] as const) {
      const value = scalar(cells[columns[field]], field);
      if (!isMissing(value)) record[field] = value;
    }
    const authority = record.patient && scalar(cells[columns.authority], "patient_authority").trim();
    if (authority && !isMissing(authority)) record.patient_authority = authority;
    if (columns.keep.length > 0) record.kept = columns.keep.map((at) => cellText(cells[at]));
    if (columns.line >= 0) {
      const key = `${record.id}\n${cellText(cells[columns.version])}`;
      record.part = {
        key,
        number: Number.parseFloat(cellText(cells[columns.line]).normalize("NFKC")),
        place: placeOf(origin, row.line),
      };
    }
    const date = scalar(cells[columns.date], "date");
    if (!isMissing(date) && !NO_DATE.test(date)) record.date = parseDate(date, options.dateOrder);
    const type = cellText(cells[columns.type]);
    if (!isMissing(type)) record.type = type;
    if (options.ages)
      Object.assign(
        record,
        agesIn(cellText(cells[columns.born]), cellText(cells[columns.age]), record.date, options.dateOrder),
      );
    if (problem === undefined) return Object.assign(record, { text: textOf(cells[columns.text], columns) });
  } catch (error) {
    if (!(error instanceof ChartsiftError || error instanceof RangeError)) throw error;
    problem ??= error instanceof RangeError ? "a value is nested too deeply" : error.message;
  }
  return Object.assign(record, { error: `${placeOf(origin, row.line)}: ${problem}` });
}

function scalar(cell: unknown, field: string): string {
  if (typeof cell !== "object" || cell === null || cell instanceof Date) return cellText(cell);
  throw new ChartsiftError(`the ${field} is a list or an object, where text or a number should be`);
}

function textOf(cell: unknown, columns: Columns): string {
  if (cell === null || cell === undefined || cell === "NULL" || cell === "\\N") {
    if (columns.line >= 0) return "";
    throw new ChartsiftError("the text is missing or null");
  }
  if (typeof cell !== "string") throw new ChartsiftError("the text is not a string");
  if (cell.length > MAX_NOTE_LENGTH) throw overLimit("the note", MAX_NOTE_LENGTH);
  return cell;
}

/** One row of a table, to a note. */

import { ChartsiftError } from "../../core/errors.js";
import type { NoteFields } from "../../core/note.js";
import type { Withdrawn } from "../../core/withdrawal.js";
import { agesIn } from "./ages.js";
import type { Columns } from "./columns.js";
import { parseNoteDate } from "./dates.js";
import { isMissing, nameIn, plainId } from "./ids.js";
import { MAX_NOTE_LENGTH, overLimit } from "./limits.js";
import type { DayOrder, NoteRecord, ReadOptions } from "./types.js";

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
  /** The order of day and month that its dates show. */
  dayOrder?: DayOrder;
}

/** A row that holds one stretch of a note. `joinParts` puts them together. */
export interface Part {
  /** The same for all rows of one note. */
  key: string;
  number: number;
  place: string;
  /** False when the number may count something else, so that a row by itself is a note whatever its number. */
  sure: boolean;
}

export type RowRecord = Exclude<NoteRecord, Withdrawn> & { part?: Part };

/** A type may well be "Unknown" or "None". */
const NO_TYPE = /^(?:NULL|\\N|NA|NaN|#N\/A)?$/;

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
  // Looking up position -1 of an array is slow enough to show in a run's time.
  const cell = (at: number) => (at < 0 ? undefined : cells[at]);
  let problem = row.error;
  try {
    const id = scalar(cell(columns.id), "id");
    if (id) record.id = plainId(id) ?? id;
    else record.id_generated = true;
    const patient = nameIn(scalar(cell(columns.patient), "patient"));
    if (patient !== undefined) record.patient = patient;
    const encounter = nameIn(scalar(cell(columns.encounter), "encounter"));
    if (encounter !== undefined) record.encounter = encounter;
    const authority = record.patient && scalar(cell(columns.authority), "patient_authority").trim();
    if (authority && !isMissing(authority)) record.patient_authority = authority;
    if (columns.keep.length > 0) record.kept = columns.keep.map((at) => cellText(cells[at]));
    if (columns.line >= 0) {
      const part = partOf(row, columns, origin);
      if (part) record.part = part;
      if (part?.sure && columns.id >= 0 && nameIn(id) === undefined)
        problem ??= "the id is missing or was rounded, so the other rows of this note cannot be found";
    }
    const date = scalar(cell(columns.date), "date");
    if (date && !isMissing(date)) record.date = dayOf(date, origin, options);
    const type = cellText(cell(columns.type));
    if (type && !NO_TYPE.test(type.trim())) record.type = type;
    if (options.ages)
      Object.assign(
        record,
        agesIn(
          cellText(cells[columns.born]),
          cellText(cells[columns.age]),
          record.date,
          options.dateOrder ?? origin.dayOrder,
        ),
      );
    if (problem === undefined) {
      const note = record as typeof record & { text: string };
      note.text = textOf(cells[columns.text], columns);
      return note;
    }
  } catch (error) {
    if (!(error instanceof ChartsiftError || error instanceof RangeError)) throw error;
    problem ??= error instanceof RangeError ? "a value is nested too deeply" : error.message;
  }
  return Object.assign(record, { error: `${placeOf(origin, row.line)}: ${problem}` });
}

function partOf({ cells, line }: Row, columns: Columns, origin: Origin): Part | undefined {
  const { id, version, encounter, date, type, surelyLines: sure } = columns;
  const name = id < 0 ? "" : (nameIn(cellText(cells[id])) ?? `line ${line}`);
  // Without a note's own id, or where the number may count notes, rows of another visit or day are another note.
  const others = sure && id >= 0 ? [version] : [version, encounter, date, type];
  const written = cellText(cells[columns.line]).normalize("NFKC");
  const number = Number.parseFloat(written);
  // A `part` may be a knee.
  if (!sure && !/\d/.test(written) && !isMissing(written)) return undefined;
  return {
    key: [name, ...others.map((at) => cellText(cells[at]))].join("\n"),
    number,
    place: placeOf(origin, line),
    sure,
  };
}

function dayOf(date: string, { dayOrder }: Origin, { dateOrder }: ReadOptions): string {
  try {
    return parseNoteDate(date, dateOrder ?? dayOrder);
  } catch (error) {
    if (dayOrder && error instanceof ChartsiftError)
      error.message = error.message.replace(`in ${dayOrder} order`, "$&, which the file's other dates have");
    throw error;
  }
}

function scalar(cell: unknown, field: string): string {
  if (typeof cell !== "object" || cell === null || cell instanceof Date) return cellText(cell);
  throw new ChartsiftError(`the ${field} is a list or an object, where text or a number should be`);
}

function textOf(cell: unknown, columns: Columns): string {
  if (cell === null || cell === undefined || cell === "NULL" || cell === "\\N") {
    if (columns.line >= 0 && columns.surelyLines) return "";
    throw new ChartsiftError("the text is missing or null");
  }
  if (typeof cell !== "string") throw new ChartsiftError("the text is not a string");
  if (cell.length > MAX_NOTE_LENGTH) throw overLimit("the note", MAX_NOTE_LENGTH);
  return cell;
}

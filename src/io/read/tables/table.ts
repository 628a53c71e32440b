/** Any table, to notes. */
import { type Columns, headerScore, requireColumns } from "../columns.js";
import { cellText, type Origin, type Row, type RowRecord, rowToNote } from "../row.js";
import { peek } from "../source.js";
import type { NoteRecord, ReadOptions } from "../types.js";
import { joinParts } from "./parts.js";

/** How far down the header may be, under titles and empty rows. */
export const HEADER_ROWS = 40;

export interface Table extends Origin {
  /** The column names, where the source states them (Parquet, SQL). Otherwise they are sought among the first rows. */
  header?: readonly string[];
  /** Called a second time, unless `once`, for a table whose notes are split over `LINE` rows. */
  rows(): AsyncIterable<Row>;
  once?: boolean;
}

/** What a sheet's header says about the rows under it. */
export interface Sheet {
  header: readonly string[];
  /** The header's own line. */
  line: number;
  columns: Columns;
}

export async function* tableNotes(table: Table, options: ReadOptions): AsyncGenerator<NoteRecord> {
  const { seen, all } = await peek(table.rows(), (rows) => table.header !== undefined || rows.length >= HEADER_ROWS);
  try {
    const sheet = table.header ? undefined : findSheet(seen, options);
    const columns = table.header ? requireColumns(table.header, options) : sheet?.columns;
    if (!columns) return;
    const records = async function* (rows: AsyncIterable<Row>) {
      for await (const row of rows) {
        const record = sheet ? sheetNote(row, sheet, table, options) : rowToNote(row, columns, table, options);
        if (record) yield record;
      }
    };
    if (columns.line < 0) yield* records(all);
    else yield* joinParts(records(all), table.once ? undefined : records(table.rows()), options);
  } finally {
    await all.return();
  }
}

const filledCells = (row: Row) => row.cells.filter((cell) => /\S/.test(cellText(cell))).length;

/** The row most like a header of notes, with its score. With none like one, the first of the widest rows. */
export function findHeader(rows: readonly Row[], options: ReadOptions): { row?: Row; score: number } {
  let best: { row?: Row; score: number } = { score: 0 };
  let widest = 0;
  for (const row of rows) {
    const filled = filledCells(row);
    const score = row.error ? 0 : headerScore(row.cells.map(cellText), options);
    // A lone "Note" in a data row is no header: whatever stands above one must be narrower, as a title is.
    const believable = filled > widest || score > 1;
    const underTitle = best.score === 0 ? widest < 2 && filled > widest : score === best.score && filled > widest;
    if ((score > best.score && believable) || (underTitle && score >= best.score)) best = { row, score };
    widest = Math.max(widest, filled);
  }
  return best;
}

/** Undefined for a sheet with nothing in it. */
export function findSheet(rows: readonly Row[], options: ReadOptions): Sheet | undefined {
  const { row } = findHeader(rows, options);
  if (!row) return undefined;
  const header = row.cells.map((cell) => cellText(cell).trim());
  return { header, line: row.line, columns: requireColumns(header, options) };
}

/** What SQL shells print around the rows. */
const RULE = /^[\s+-]*$/;
const ROW_COUNT = /^\(\d+ rows?( affected)?\)$/;

/** Undefined for a row that is no record: a title, an empty row, or the header again. */
export function sheetNote(row: Row, sheet: Sheet, origin: Origin, options: ReadOptions): RowRecord | undefined {
  if (row.line <= sheet.line) return undefined;
  const { header, columns } = sheet;
  const cells = row.cells.map((cell, at) => (at === columns.text ? cellText(cell) : cellText(cell).trim()));
  if (!row.error && isFurniture(cells, header)) return undefined;

  let error = row.error;
  const tooMany = cells.length > header.length && cells.slice(header.length).some((cell) => cell !== "");
  if (tooMany || cells.length <= columns.text) {
    const hint = "text that holds a separator or a line break must be in quotes";
    error ??= `the row has ${cells.length} cells where the header has ${header.length}; ${hint}`;
  }
  // The cells of a misaligned row may be scraps of a note, which must not come out as ids.
  const trusted = (cell: string, at: number) => at < columns.text && /^(?=.*\d)[\w.:/-]{1,64}$/.test(cell);
  const aligned = !error || cells.length === header.length;
  const safe = aligned ? cells : cells.map((cell, at) => (trusted(cell, at) ? cell : ""));
  return rowToNote({ cells: safe, line: row.line, error }, columns, origin, options);
}

export function isFurniture(cells: readonly string[], header: readonly string[]): boolean {
  if (cells.length === 1 && ROW_COUNT.test(cells[0].trim())) return true;
  // In a table of one column, an empty cell is an empty note.
  if (header.length === 1) return cells.length === 0;
  return (
    cells.every((cell) => RULE.test(cell)) ||
    header.every((name, at) => cells[at]?.length <= name.length + 1 && cells[at].trim() === name)
  );
}

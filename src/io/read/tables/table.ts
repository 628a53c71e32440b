/** Any table, to notes. */
import { type Columns, headerScore, requireColumns } from "../columns.js";
import { cellText, type Origin, type Row, type RowRecord, rowToNote } from "../row.js";
import { peek } from "../source.js";
import type { NoteRecord, ReadOptions } from "../types.js";
import { dateOrderOf, needsDateOrder } from "./date-order.js";
import { isFurniture } from "./furniture.js";
import { joinParts } from "./parts.js";

/** How far down the header may be, under titles and empty rows. */
export const HEADER_ROWS = 40;
/** How far ahead a source that can be read only once is searched for the order of its dates. */
const ROWS_AHEAD = 5000;
/** The lengths at which SQL Server's tools and Excel cut a text, and say nothing. */
const USUAL_CUTS = [255, 256, 8000, 8192, 32_767, 43_679, 65_535];

export const NEEDS_QUOTES = "text that holds a separator or a line break must be in quotes";

export function cutAt(length: number): string {
  return `the text fills the ${length} characters that its export allows, so its end is probably cut off`;
}

export interface Table extends Origin {
  /** The column names, where the source states them (Parquet, SQL). Otherwise they are sought among the first rows. */
  header?: readonly string[];
  /** Where the header has been found already. */
  sheet?: Sheet;
  /** Called a second time, unless `once`, for notes that are split over rows and for dates such as 01/02/2024. */
  rows(): AsyncIterable<Row>;
  once?: boolean;
}

/** What a sheet's header says about the rows under it. */
export interface Sheet {
  header: readonly string[];
  /** The header's own line. */
  line: number;
  columns: Columns;
  /** The length at which its texts were cut, if they were. */
  cut?: number;
}

export async function* tableNotes(table: Table, options: ReadOptions): AsyncGenerator<NoteRecord> {
  const { seen, all } = await peek(table.rows(), (rows) => rows.length >= HEADER_ROWS);
  try {
    const sheet = table.header ? undefined : (table.sheet ?? findSheet(seen, options));
    const columns = table.header ? requireColumns(table.header, options) : sheet?.columns;
    if (!columns) return;
    const origin: Origin = { name: table.name, id: table.id, unit: table.unit };
    let rows: AsyncIterable<Row> = all;
    if (needsDateOrder(seen, columns.date, options)) {
      const ahead = table.once ? await peek(all, ({ length }) => length >= ROWS_AHEAD) : undefined;
      origin.dayOrder = await dateOrderOf(ahead?.seen ?? table.rows(), columns.date);
      rows = ahead?.all ?? all;
    }
    const records = async function* (from: AsyncIterable<Row>) {
      for await (const row of from) {
        const record = sheet ? sheetNote(row, sheet, origin, options) : rowToNote(row, columns, origin, options);
        if (record) yield record;
      }
    };
    if (columns.line < 0) yield* records(rows);
    else yield* joinParts(records(rows), table.once ? undefined : records(table.rows()), options);
  } finally {
    await all.return();
  }
}

/** Where several texts have one of the usual lengths, and none is longer. A row of a split note is meant to be full. */
export function cutOf(rows: readonly Row<string>[], { columns }: Sheet): number | undefined {
  const lengths = rows.map(({ cells }) => cells[columns.text]?.length ?? 0);
  const longest = Math.max(...lengths);
  const isCut =
    USUAL_CUTS.includes(longest) && (longest > 256 || lengths.filter((length) => length === longest).length > 1);
  return isCut && (columns.line < 0 || longest === 256) ? longest : undefined;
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

/** Undefined for a row that is no record: a title, an empty row, a total, or the header again. */
export function sheetNote(row: Row, sheet: Sheet, origin: Origin, options: ReadOptions): RowRecord | undefined {
  if (row.line <= sheet.line) return undefined;
  const { header, columns } = sheet;
  const cells = row.cells.map((cell, at) => (at === columns.text ? cellText(cell) : cellText(cell).trim()));
  if (!row.error && isFurniture(cells, header)) return undefined;

  let error = row.error;
  const tooMany = cells.length > header.length && cells.slice(header.length).some((cell) => cell !== "");
  if (tooMany || cells.length <= columns.text) {
    error ??= `the row has ${cells.length} cells where the header has ${header.length}; ${NEEDS_QUOTES}`;
  }
  if (sheet.cut !== undefined && cells[columns.text]?.length === sheet.cut) error ??= cutAt(sheet.cut);
  // The cells of a misaligned row may be scraps of a note, which must not come out as ids.
  const trusted = (cell: string, at: number) => at < columns.text && /^(?=.*\d)[\w.:/-]{1,64}$/.test(cell);
  const aligned = !error || cells.length === header.length;
  const safe = aligned ? cells : cells.map((cell, at) => (trusted(cell, at) ? cell : ""));
  return rowToNote({ cells: safe, line: row.line, error }, columns, origin, options);
}

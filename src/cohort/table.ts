/** The rows under a table's header, in any format, with every fault placed on its line. */
import { ChartsiftError } from "../core/errors.js";
import { systemReason } from "../core/system-error.js";
import { formOf } from "../evaluate/labels/form.js";
import { jsonObjects } from "../evaluate/labels/json.js";
import { findInputs, sourceOf } from "../io/read/inputs.js";
import { cellText, type Row } from "../io/read/row.js";
import { tablesIn } from "../io/read/tables/any-table.js";
import { isFurniture } from "../io/read/tables/furniture.js";
import { HEADER_ROWS } from "../io/read/tables/table.js";
import type { ReadOptions, Source } from "../io/read/types.js";

export interface Place {
  file: string;
  line: number;
}

export const faultAt = ({ file, line }: Place, problem: string) =>
  new ChartsiftError(`${file}, line ${line}: ${problem}`);

/** Takes one row. A JSON object is a row under its keys, and comes along for what is nested in it. */
export type RowTaker = (cells: readonly string[], place: Place, object?: Record<string, unknown>) => void;

export interface TableReader {
  /** What the header must have, for a message. */
  expected: string;
  /** Undefined if these names are not its header. */
  open(header: readonly string[]): RowTaker | undefined;
}

/** Reads a file, a folder, a glob or `-`. Any fault stops it, since a table of half a cohort would mislead. */
export async function readTable(input: string, options: ReadOptions, reader: TableReader): Promise<void> {
  for (const file of await findInputs([input])) {
    if (file.skip) continue;
    const source = sourceOf(file);
    try {
      const { form, opened } = await formOf(source, options);
      await (form === "json" ? readObjects : readRows)(opened, options, reader);
    } catch (error) {
      const reason = error instanceof ChartsiftError ? error.message : systemReason(error);
      if (reason === undefined || reason.startsWith(source.name)) throw error;
      throw new ChartsiftError(`${source.name}: ${reason}`);
    }
  }
}

function placed(take: RowTaker, ...[cells, place, object]: Parameters<RowTaker>): void {
  try {
    take(cells, place, object);
  } catch (error) {
    throw error instanceof ChartsiftError && !error.message.startsWith(place.file)
      ? faultAt(place, error.message)
      : error;
  }
}

async function readObjects(source: Source, options: ReadOptions, reader: TableReader): Promise<void> {
  const takers = new Map<string, RowTaker | undefined>();
  for await (const { object, line } of jsonObjects(source, options)) {
    const place = { file: source.name, line };
    const keys = Object.keys(object);
    const shape = keys.join("\n");
    const take = takers.get(shape) ?? reader.open(keys);
    if (!take) throw faultAt(place, `expected ${reader.expected}`);
    takers.set(shape, take);
    const cells = Object.values(object).map((value) => (typeof value === "object" ? "" : cellText(value).trim()));
    placed(take, cells, place, object);
  }
}

async function readRows(source: Source, options: ReadOptions, reader: TableReader): Promise<void> {
  const cellsOf = ({ cells }: Row) => Array.from(cells).map((cell) => cellText(cell).trim());
  for await (const rows of tablesIn(source, options, (row) => reader.open(cellsOf(row)) !== undefined)) {
    let header: string[] = [];
    let take: RowTaker | undefined;
    let above = 0;
    for await (const row of rows) {
      const place = { file: source.name, line: row.line };
      const cells = cellsOf(row);
      if (!take) {
        if (above++ === HEADER_ROWS) break;
        [header, take] = [cells, reader.open(cells)];
      } else if (row.error) throw faultAt(place, row.error);
      else if (isFurniture(cells, header)) continue;
      else if (cells.length > header.length && cells.slice(header.length).some((cell) => cell !== ""))
        throw faultAt(place, `the row has ${cells.length} cells where the header has ${header.length}`);
      else placed(take, cells, place);
    }
    if (!take) throw faultAt({ file: source.name, line: 1 }, `expected a header with ${reader.expected}`);
  }
}

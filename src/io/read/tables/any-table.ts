/** The rows of a table that holds something other than notes, such as labels or index dates. */

import type { Row } from "../row.js";
import { extensionOf, peek } from "../source.js";
import type { ReadOptions, Source } from "../types.js";
import { csvRows } from "./csv.js";
import { HEADER_ROWS } from "./table.js";

export const BINARY_TABLES = [".xlsx", ".parquet"];

/** Each table with its titles and header. A workbook gives the sheets with a row that `isHeader`, or else its first. */
export async function* tablesIn(
  source: Source,
  options: ReadOptions,
  isHeader: (row: Row) => boolean,
): AsyncGenerator<AsyncIterable<Row>> {
  const extension = extensionOf(source.name);
  if (extension === ".xlsx") {
    const { withSheets } = await import("./xlsx.js");
    yield* withSheets(source, async function* (sheets) {
      const wanted = [];
      for (const sheet of sheets) {
        const { seen, all } = await peek(sheet.rows(), (rows) => rows.length >= HEADER_ROWS);
        await all.return();
        if (seen.some(isHeader)) wanted.push(sheet);
      }
      for (const sheet of wanted.length > 0 ? wanted : sheets.slice(0, 1)) yield sheet.rows();
    });
  } else if (extension === ".parquet") {
    const { header, rows } = await (await import("./parquet.js")).openParquet(source, options.encoding);
    yield (async function* () {
      yield { cells: header, line: 0 };
      yield* rows();
    })();
  } else {
    yield csvRows(source, options);
  }
}

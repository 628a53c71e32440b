/** CSV that opens correctly in Excel: UTF-8 with a byte-order mark, CRLF, and no cell that runs as a formula. */
import { flatColumns } from "./flat.js";
import type { Cell, RowWriter, WriteContext } from "./types.js";

/** Begins a CSV file. Without it, Excel reads UTF-8 as the local code page. */
export const BOM = "\ufeff";

/** Apostrophes that were there already are escaped too, so that the reader can undo the escape exactly. */
const FORMULA = /^'*[=+\-@\t\r]/;
const NEEDS_CARE = /^['=+\-@ ]|[",;\t\r\n\0]| $/;

function csvCell(cell: Cell): string {
  if (typeof cell !== "string") return cell === undefined ? "" : String(cell);
  if (!NEEDS_CARE.test(cell)) return cell;
  // Many CSV parsers stop at a NUL. One character stands in for it, so offsets into the text stay true.
  const text = cell.replaceAll('"', '""').replaceAll("\0", "\ufffd");
  return FORMULA.test(cell) ? `"'${text}"` : `"${text}"`;
}

export function csvLine(cells: readonly Cell[], delimiter = ","): string {
  return `${cells.map(csvCell).join(delimiter)}\r\n`;
}

export function createWriter(context: WriteContext, delimiter = ","): RowWriter {
  const columns = flatColumns(context);
  return {
    header:
      BOM +
      csvLine(
        columns.map((column) => column.name),
        delimiter,
      ),
    row(outcome) {
      // Most cells are labels, and looking at each for characters to escape would double the cost of a row.
      const cells = columns.map((column) => (column.freeText ? csvCell(column.cell(outcome)) : column.cell(outcome)));
      return `${cells.join(delimiter)}\r\n`;
    },
  };
}

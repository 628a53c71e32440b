/** An Excel workbook. Every sheet that is a table of notes is read. */
import { ChartsiftError } from "../../../core/errors.js";
import { findColumns } from "../columns.js";
import { isOldOffice } from "../documents/extract/document.js";
import { MAX_DOCUMENT_BYTES } from "../documents/extract/limits.js";
import { openZip } from "../documents/extract/zip.js";
import { cellText, type Row } from "../row.js";
import { fileChunks, peek, readBytes } from "../source.js";
import type { NoteRecord, ReadContext, ReadOptions, Source } from "../types.js";
import { cutAt, findHeader, HEADER_ROWS, tableNotes } from "./table.js";
import { type Worksheet, worksheetsOf } from "./workbook.js";

const EXCEL_CELL_LENGTH = 32_767;
/** What is left of a note that began with "-" or "=" once Excel has taken it for a formula. */
const EXCEL_ERROR = /^#(?:NAME\?|VALUE!|REF!|N\/A|DIV\/0!|NUM!|NULL!|SPILL!)$/;

/** Runs `use` on the workbook's sheets, and closes the file. */
export async function* withSheets<T>(
  source: Source,
  use: (sheets: Worksheet[]) => AsyncIterable<T>,
): AsyncGenerator<T> {
  const file = source.path ?? (await readBytes(source, MAX_DOCUMENT_BYTES));
  const start = typeof file === "string" ? await readBytes({ ...source, stream: () => fileChunks(file, 0, 8) }) : file;
  if (isOldOffice(start))
    throw new ChartsiftError("an Excel 97-2003 file, or one with a password: save it as plain xlsx");
  if (start.toString("latin1", 0, 2) !== "PK") {
    throw new ChartsiftError("not an Excel workbook; if it is text, read it with --input-format csv");
  }
  const zip = await openZip(file, source.allowance);
  try {
    yield* use(await worksheetsOf(zip.entries));
  } finally {
    zip.close();
  }
}

/** 0 without a text column. A cover sheet headed "Notes" gets 1, and a table that has ids or dates too gets 2. */
async function assess(sheet: Worksheet, options: ReadOptions) {
  const { seen, all } = await peek(sheet.rows(), (rows) => rows.length >= HEADER_ROWS);
  await all.return();
  const { row, score } = findHeader(seen, options);
  const header = Array.from(row?.cells ?? [], (cell) => cellText(cell).trim());
  return { ...sheet, width: header.length, text: findColumns(header, options).text, rank: Math.min(2, score) };
}

export function read(source: Source, context: ReadContext): AsyncGenerator<NoteRecord> {
  const { options, skip } = context;
  return withSheets(source, async function* (all) {
    const assessed = [];
    for (const sheet of all) assessed.push(await assess(sheet, options));
    const sheets = assessed.filter(({ width }) => width > 0);
    if (sheets.length === 0) skip(source.name, "it is empty");
    const best = Math.max(...sheets.map(({ rank }) => rank));
    for (const sheet of sheets) {
      const { name, id } =
        sheets.length > 1 ? { name: `${source.name}, sheet ${sheet.name}`, id: `${source.id}:${sheet.name}` } : source;
      async function* rows(): AsyncGenerator<Row> {
        for await (const { cells, line } of sheet.rows()) {
          // A sheet stores no empty cells, and a remark typed beside the table does not misalign its row.
          const row = { cells: Array.from({ length: sheet.width }, (_, at) => cells[at]), line };
          const text = cellText(cells[sheet.text]);
          if (EXCEL_ERROR.test(text)) yield { ...row, error: "the cell holds an Excel error in place of the note" };
          else yield text.length === EXCEL_CELL_LENGTH ? { ...row, error: cutAt(EXCEL_CELL_LENGTH) } : row;
        }
      }
      if (sheet.rank < best) skip(name, "it is not a table of notes");
      else yield* tableNotes({ name, id, unit: "row", rows }, options);
    }
  });
}

/** CSV and its kin, with any of the usual separators. */
import { ChartsiftError } from "../../../core/errors.js";
import { cutBlocks, MORE, newlineOf, type Opened, openUtf8, type Position, readerFrom, recordsOf } from "../blocks.js";
import type { Origin, Row } from "../row.js";
import type { Block, LaidOutBlock, NoteRecord, ReadContext, ReadOptions, Source } from "../types.js";
import { CsvScanner, type Dialect } from "./csv-syntax.js";
import { findHeader, findSheet, HEADER_ROWS, type Sheet, sheetNote, tableNotes } from "./table.js";

const DELIMITERS = [...Buffer.from(",;\t|")];

interface Layout {
  origin: Origin;
  dialect: Dialect;
  sheet: Sheet;
}

/** Every row of a file, titles and header included. An empty line has no cells. The separator is found from the rows. */
export async function* csvRows(source: Source, options: ReadOptions = {}): AsyncGenerator<Row<string>> {
  const opened = await openUtf8(source, options);
  yield* rowsOf(opened, sampleOf(opened, regularity).dialect);
}

export const read = readerFrom({ split, parse });

export async function* split(source: Source, context: ReadContext): AsyncGenerator<LaidOutBlock<Layout> | NoteRecord> {
  const { options } = context;
  const opened = await openUtf8(source, options);
  try {
    const { dialect, rows } = sampleOf(opened, (sample) => {
      const { row, score } = findHeader(sample, options);
      return row && row.cells.length > 1 ? score + regularity(sample) : score;
    });
    const fault = rows.find((row) => row.cells.length > 0)?.error;
    if (fault && findHeader(rows, options).score === 0) throw new ChartsiftError(`in the header, ${fault}`);
    const sheet = findSheet(rows, options);
    if (!sheet && !opened.whole) throw new ChartsiftError("there is no header among the first rows");
    if (!sheet) return context.skip(source.name, "it is empty");

    const origin = { name: source.name, id: source.id };
    if (sheet.columns.line >= 0) {
      const unused = [opened];
      const rowsAgain = async function* () {
        yield* rowsOf(unused.pop() ?? (await openUtf8(source, options)), dialect);
      };
      return yield* tableNotes({ ...origin, rows: rowsAgain, once: source.once }, options);
    }
    const layout = { origin, dialect, sheet };
    for await (const block of recut(opened.chunks, layout, { offset: opened.offset, line: 1 })) yield { block, layout };
  } finally {
    await opened.close();
  }
}

export function* parse(block: Block, { origin, dialect, sheet }: Layout, options: ReadOptions): Generator<NoteRecord> {
  const scanner = new CsvScanner(dialect);
  for (const record of recordsOf(block)) {
    const note = sheetNote(scanner.row(record), sheet, origin, options);
    if (note) yield note;
  }
}

export function recut(chunks: AsyncIterable<Uint8Array>, { dialect }: Pick<Layout, "dialect">, from: Position) {
  return cutBlocks(chunks, new CsvScanner(dialect), from);
}

async function* rowsOf({ chunks, offset }: Opened, dialect: Dialect): AsyncGenerator<Row<string>> {
  const scanner = new CsvScanner(dialect);
  for await (const block of recut(chunks, { dialect }, { offset, line: 1 })) {
    for (const record of recordsOf(block)) yield scanner.row(record);
  }
}

/** The first rows, split at the separator that `rank` likes best. */
function sampleOf({ head, whole }: Opened, rank: (rows: Row<string>[]) => number) {
  const newline = newlineOf(head);
  const samples = DELIMITERS.map((delimiter) => {
    const scanner = new CsvScanner({ delimiter, newline });
    const rows: Row<string>[] = [];
    for (let at = 0, line = 1; at < head.length && rows.length < HEADER_ROWS; ) {
      const end = scanner.end(head, at, whole);
      if (end === MORE) break;
      const bytes = head.subarray(at, end);
      const nextLine = bytes.reduce((count, byte) => count + Number(byte === newline), line);
      rows.push(scanner.row({ bytes, line, nextLine }));
      [at, line] = [end, nextLine];
    }
    return { dialect: { delimiter, newline }, rows, rank: rank(rows) };
  });
  return samples.reduce((best, sample) => (sample.rank > best.rank ? sample : best));
}

/** From 0 to under 1: how well the rows agree on a width of two cells or more. Of equals, the wider wins. */
function regularity(rows: Row<string>[]): number {
  const widths = rows.filter((row) => row.cells.length > 0).map((row) => (row.error ? 0 : row.cells.length));
  const agreement = (width: number) => widths.filter((other) => other === width).length - 1 / width;
  return Math.max(0, ...widths.filter((width) => width > 1).map(agreement)) / Math.max(1, widths.length);
}

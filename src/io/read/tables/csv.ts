/** CSV and its kin, with any of the usual separators. */
import { ChartsiftError } from "../../../core/errors.js";
import {
  type Chunks,
  countLines,
  cutBlocks,
  MORE,
  newlineOf,
  type Opened,
  openUtf8,
  type Position,
  type RawRecord,
  readerFrom,
  recordsOf,
  type Scanner,
} from "../blocks.js";
import { requireColumns } from "../columns.js";
import { lineScanner } from "../json-syntax.js";
import type { Origin, Row } from "../row.js";
import { peek, sizeOf } from "../source.js";
import type { Block, LaidOutBlock, NoteRecord, ReadContext, ReadOptions, Source } from "../types.js";
import { CsvScanner, type Dialect, type SampledRow } from "./csv-syntax.js";
import { dateOrderOf, needsDateOrder } from "./date-order.js";
import { findRuler, type Ruled, ruledRows } from "./fixed-width.js";
import { PlainRowScanner } from "./plain-rows.js";
import { cutOf, findHeader, findSheet, HEADER_ROWS, type Sheet, sheetNote, tableNotes } from "./table.js";
import { type Habits, habitsOf, RowScanner } from "./unquoted.js";

const DELIMITERS = [...Buffer.from(",;\t|")];
/** How many of the first lines show how the file was written. */
const SAMPLE_ROWS = 400;
/** How far ahead a pipe is searched for the order of its dates. */
const BYTES_AHEAD = 2 ** 24;

interface Layout {
  origin: Origin;
  dialect: Dialect;
  sheet: Sheet;
  habits: Habits;
}

/** Every row of a file, titles and header included. An empty line has no cells. The separator is found from the rows. */
export async function* csvRows(source: Source, options: ReadOptions = {}): AsyncGenerator<Row<string>> {
  const opened = await openUtf8(source, options);
  yield* rowsOf(opened.chunks, new PlainRowScanner(sampleOf(opened, regularity).dialect));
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
    const ruled = findRuler(opened.head, options);
    const top = findHeader(rows, options);
    if (ruled && (top.score === 0 || (top.row as Row).line > ruled.line))
      return yield* ruledNotes(source, opened, ruled, options);

    const fault = rows.find((row) => row.cells.length > 0)?.error;
    if (fault && top.score === 0) throw new ChartsiftError(`in the header, ${fault}`);
    const sheet = findSheet(rows, options);
    if (!sheet && !opened.whole) throw new ChartsiftError("there is no header among the first rows");
    if (!sheet) return context.skip(source.name, "it is empty");

    const scanner = new CsvScanner(dialect);
    const lines = () =>
      Array.from(firstRecords(opened, lineScanner(dialect.newline), SAMPLE_ROWS), (line) => scanner.sampled(line));
    const habits = habitsOf(firstRows(opened, scanner, SAMPLE_ROWS), lines, sheet, dialect);
    const origin: Origin = { name: source.name, id: source.id };
    const layout = { origin, dialect, sheet, habits };
    const first = wholeRows(opened, layout);
    sheet.cut = cutOf(first, sheet);
    const rowsIn = (chunks: Chunks) => rowsOf(chunks, new RowScanner(dialect, sheet, habits));
    if (sheet.columns.line >= 0) {
      const rowsAgain = again(source, opened, options, ({ chunks }) => rowsIn(chunks));
      return yield* tableNotes({ ...origin, rows: rowsAgain, once: source.once, sheet }, options);
    }
    let { chunks } = opened;
    if (needsDateOrder(first, sheet.columns.date, options)) {
      const ahead = source.once ? await peek(chunks, (seen) => sizeOf(seen) >= BYTES_AHEAD) : undefined;
      const dated = rowsIn(ahead?.seen ?? (await openUtf8(source, options)).chunks);
      origin.dayOrder = await dateOrderOf(dated, sheet.columns.date);
      chunks = ahead?.all ?? chunks;
    }
    for await (const block of recut(chunks, layout, { offset: opened.offset, line: 1 })) yield { block, layout };
  } finally {
    await opened.close();
  }
}

function ruledNotes(source: Source, opened: Opened, ruled: Ruled, options: ReadOptions): AsyncGenerator<NoteRecord> {
  const sheet = { header: ruled.header, line: ruled.line, columns: requireColumns(ruled.header, options) };
  const rows = again(source, opened, options, (from) => ruledRows(from, ruled, sheet));
  return tableNotes({ name: source.name, id: source.id, rows, once: source.once, sheet }, options);
}

/** Rows that can be asked for twice. The first time, they come from the source as it is open already. */
function again(source: Source, opened: Opened, options: ReadOptions, rows: (from: Opened) => AsyncIterable<Row>) {
  const unused = [opened];
  return async function* () {
    yield* rows(unused.pop() ?? (await openUtf8(source, options)));
  };
}

export function* parse(
  block: Block,
  { origin, dialect, sheet, habits }: Layout,
  options: ReadOptions,
): Generator<NoteRecord> {
  const scanner = new RowScanner(dialect, sheet, habits);
  for (const record of recordsOf(block)) {
    const note = sheetNote(scanner.row(record), sheet, origin, options);
    if (note) yield note;
  }
}

export function recut(chunks: AsyncIterable<Uint8Array>, { dialect, sheet, habits }: Layout, from: Position) {
  return cutBlocks(chunks, new RowScanner(dialect, sheet, habits), from);
}

async function* rowsOf(chunks: Chunks, scanner: CsvScanner | RowScanner): AsyncGenerator<Row<string>> {
  for await (const block of cutBlocks(chunks, scanner, { offset: Number.NaN, line: 1 })) {
    for (const record of recordsOf(block)) yield scanner.row(record);
  }
}

/** The records that lie wholly in the head. */
function* firstRecords({ head, whole }: Opened, scanner: Scanner, most: number): Generator<RawRecord> {
  for (let at = 0, line = 1, count = 0; at < head.length && count < most; count++) {
    const end = scanner.end(head, at, whole);
    if (end === MORE) return;
    const nextLine = line + countLines(head, at, end, scanner.newline);
    yield { bytes: head.subarray(at, end), line, nextLine };
    [at, line] = [end, nextLine];
  }
}

function firstRows(opened: Opened, scanner: CsvScanner, most: number): SampledRow[] {
  return Array.from(firstRecords(opened, scanner, most), (record) => scanner.sampled(record));
}

/** The first rows, with their unquoted texts put together. */
function wholeRows(opened: Opened, { dialect, sheet, habits }: Layout): Row<string>[] {
  const scanner = new RowScanner(dialect, sheet, habits);
  return Array.from(firstRecords(opened, scanner, SAMPLE_ROWS), (record) => scanner.row(record));
}

/** The first rows, split at the separator that `rank` likes best. */
function sampleOf(opened: Opened, rank: (rows: Row<string>[]) => number) {
  const newline = newlineOf(opened.head);
  const samples = DELIMITERS.map((delimiter) => {
    const rows = firstRows(opened, new CsvScanner({ delimiter, newline }), HEADER_ROWS);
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

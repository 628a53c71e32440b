/** JSON Lines and JSON arrays. The start of the file tells which it is, as the extensions are often mixed up. */
import { ChartsiftError } from "../../../core/errors.js";
import { cutBlocks, newlineOf, type Opened, openUtf8, type Position, readerFrom, recordsOf } from "../blocks.js";
import { askedColumns, columnNamed, noSuchColumn } from "../columns.js";
import { isBetweenValues, lineScanner, ValueScanner } from "../json-syntax.js";
import type { Origin, RowRecord } from "../row.js";
import { peek } from "../source.js";
import type { Block, LaidOutBlock, NoteRecord, ReadContext, ReadOptions, Source } from "../types.js";
import { DateVotes } from "./date-order.js";
import { JsonNotes } from "./json-notes.js";
import { joinParts } from "./parts.js";

/** An array, or an object that is spread over lines. Anything else is taken line by line, so a fault costs one line. */
const NOT_LINES = /^\s*(?:\[\s*(?:\{|\]\s*$|$)|[[{][ \t]*[\r\n]+\s*["{\]](?<![\r\n]\{))/;

/** A value that starts like 01/02/2024. */
const DATE_IN_FIGURES = /"\s*:\s*"(?:\w{3,9},? )?\d\d?(?:\\?\/|[.-])\d\d?(?:\\?\/|[.-])\d\d/;

interface Layout {
  origin: Origin;
  byLine: boolean;
  newline: number;
}

export const read = readerFrom({ split, parse });

export async function* split(source: Source, context: ReadContext): AsyncGenerator<LaidOutBlock<Layout> | NoteRecord> {
  const { options } = context;
  if (!source.once) await checkAskedKeys(source, options);
  const firstRecord = (seen: LaidOutBlock<Layout>[]): RowRecord | undefined => {
    const last = seen.at(-1);
    return last && parse(last.block, last.layout, options).next().value;
  };
  const { seen, all } = await peek(blocksOf(source, options), (blocks) => firstRecord(blocks) !== undefined);
  if (!source.once && !firstRecord(seen)) return context.skip(source.name, "it is empty");
  const dayOrder = await dayOrderOf(seen, source, options);
  // All the blocks of a source share one layout.
  if (dayOrder) seen[0].layout.origin.dayOrder = dayOrder;
  if (!firstRecord(seen)?.part) return yield* all;

  const records = async function* (blocks: AsyncIterable<LaidOutBlock<Layout>>) {
    for await (const { block, layout } of blocks)
      yield* parse(block, { ...layout, origin: seen[0].layout.origin }, options);
  };
  yield* joinParts(records(all), source.once ? undefined : records(blocksOf(source, options)), options);
}

/** In a pipe only what has come so far counts, as the sender may be waiting for its answer. */
async function dayOrderOf(seen: LaidOutBlock<Layout>[], source: Source, options: ReadOptions) {
  const hasFigures = ({ block }: LaidOutBlock) => DATE_IN_FIGURES.test(Buffer.from(block.bytes).toString("latin1"));
  if (options.dateOrder !== undefined || !seen.some(hasFigures)) return undefined;
  const votes = new DateVotes();
  const notes = new JsonNotes(source, options, votes);
  try {
    for await (const { block, layout } of source.once ? seen : blocksOf(source, options)) {
      for (const _ of parse(block, layout, options, notes));
      if (votes.isEnough()) break;
    }
  } catch {
    // Reading proper meets the same fault, and reports it in its place.
  }
  return votes.order();
}

export function* parse(
  block: Block,
  { origin, byLine }: Layout,
  options: ReadOptions,
  notes = new JsonNotes(origin, options),
): Generator<RowRecord, undefined> {
  for (const record of recordsOf(block)) {
    if (byLine || !isBetweenValues(record.bytes)) yield* notes.of(record);
  }
}

export function recut(chunks: AsyncIterable<Uint8Array>, { byLine, newline }: Layout, from: Position) {
  return cutBlocks(chunks, byLine ? lineScanner(newline) : new ValueScanner(newline), from);
}

export async function* blocksOf(source: Source, options: ReadOptions): AsyncGenerator<LaidOutBlock<Layout>> {
  const opened = await openUtf8(source, options);
  const layout = layoutOf(source, opened);
  const from = { offset: opened.offset, line: 1 };
  if (layout.byLine) {
    for await (const block of recut(opened.chunks, layout, from)) yield { block, layout };
    return;
  }
  const scanner = new ValueScanner(layout.newline);
  for await (const block of cutBlocks(opened.chunks, scanner, from)) yield { block, layout };
  if (scanner.openLists > 0 && !scanner.endedInValue)
    throw new ChartsiftError("the array is never closed: was the file cut short?");
}

function layoutOf({ name, id }: Source, { head }: Opened): Layout {
  // A comment or a code fence above an array is an error of its own, and must not spoil the records.
  const start = head.toString("latin1", 0, 4096).replace(/^(?:(?:\/[/*]|#|```).*\r?\n)+/, "");
  return { origin: { name, id }, byLine: !NOT_LINES.test(start), newline: newlineOf(head) };
}

/** Any one object may lack a key, but a key that none has is a slip in a flag. Reads only as far as it must. */
async function checkAskedKeys(source: Source, options: ReadOptions): Promise<void> {
  let missing = askedColumns(options);
  if (missing.length === 0) return;
  const notes = new JsonNotes(source, options);
  try {
    for await (const { block, layout } of blocksOf(source, options)) {
      for (const _ of parse(block, layout, options, notes)) {
        missing = missing.filter(({ name }) => columnNamed(notes.header, name) < 0);
        if (missing.length === 0) return;
      }
    }
  } catch {
    // Reading proper meets the same fault, and reports it in its place.
    return;
  }
  if (notes.header.length > 0) throw noSuchColumn(missing[0], notes.header);
}

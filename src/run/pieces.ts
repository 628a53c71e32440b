/** Cuts the inputs into pieces of work, and leaves as much of the reading as it can to whoever does the work. */
import { withoutFirst } from "../io/read/blocks.js";
import { type Input, sourceOf } from "../io/read/inputs.js";
import { withReader } from "../io/read/notes.js";
import type { BlockReader, LaidOutBlock, NoteRecord, ReadOptions } from "../io/read/types.js";
import type { Skipped } from "./tally.js";

const PIECE_BYTES = 2 ** 19;
const PIECE_ITEMS = 200;

/** A place in the inputs. It counts records, not pieces, so it holds however the bytes happen to arrive. */
export interface Position {
  input: number;
  /** The records of that input that lie before it. */
  records: number;
}

export const START: Position = { input: 0, records: 0 };

/** Plain data. */
export type Piece =
  | ({ kind: "block"; format: string } & LaidOutBlock)
  /** Small files, not opened yet. */
  | { kind: "files"; inputs: Input[] }
  /** From a format that must be read in one go. */
  | { kind: "records"; records: (NoteRecord | Skipped)[] };

export interface Step {
  piece: Piece;
  /** Roughly how many bytes of work it is. */
  size: number;
  /** Where the next piece starts. */
  next: Position;
  /** How many bytes of the input files lie before `next`, as far as that is known. */
  progress: number;
}

/** A small archive may hold a great many notes. */
export function isPacked({ name }: Input): boolean {
  return /\.(gz|zip|parquet|xlsx)$/i.test(name);
}

const isSmall = (input: Input) => input.size !== undefined && input.size < PIECE_BYTES && !isPacked(input);

export async function* piecesOf(inputs: readonly Input[], options: ReadOptions, from = START): AsyncGenerator<Step> {
  let progress = inputs.slice(0, from.input).reduce((sum, input) => sum + (input.size ?? 0), 0);
  for (let index = from.input; index < inputs.length; ) {
    const files: Input[] = [];
    let size = 0;
    while (index < inputs.length && isSmall(inputs[index]) && size < PIECE_BYTES && files.length < PIECE_ITEMS) {
      size += inputs[index].size ?? 0;
      files.push(inputs[index++]);
    }
    if (files.length > 0) {
      progress += size;
      yield { piece: { kind: "files", inputs: files }, size, next: { input: index, records: 0 }, progress };
      continue;
    }
    const start = { input: index, records: index === from.input ? from.records : 0 };
    yield* cutInput(inputs[index], options, start, progress);
    progress += inputs[index++].size ?? 0;
  }
}

async function* cutInput(input: Input, options: ReadOptions, start: Position, before: number): AsyncGenerator<Step> {
  let seen = 0;
  let records: (NoteRecord | Skipped)[] = [];
  let size = 0;
  const step = (piece: Piece, bytes: number, offset = 0): Step => ({
    piece,
    size: bytes,
    next: { input: start.input, records: seen },
    progress: before + (offset || 0),
  });
  const add = (record: NoteRecord | Skipped) => {
    if (++seen <= start.records) return;
    records.push(record);
    size += "text" in record ? record.text.length : 0;
  };
  function* flush() {
    const full = step({ kind: "records", records }, size);
    const any = records.length > 0;
    [records, size] = [[], 0];
    if (any) yield full;
  }

  let format = "";
  const context = { options, skip: (name: string, reason: string) => add({ name, reason }) };
  const items = withReader<LaidOutBlock>(sourceOf(input), context, (reader, source, { name }) => {
    format = name;
    return "split" in reader ? (reader as BlockReader).split(source, context) : reader.read(source, context);
  });
  for await (const item of items) {
    if (!("block" in item)) {
      add(item);
      if (size >= PIECE_BYTES || records.length >= PIECE_ITEMS) yield* flush();
      continue;
    }
    yield* flush();
    const done = Math.max(0, start.records - seen);
    seen += item.block.ends.length;
    if (seen <= start.records) continue;
    const block = done > 0 ? withoutFirst(item.block, done) : item.block;
    const { length } = block.bytes;
    yield step({ kind: "block", format, block, layout: item.layout }, length, block.offset + length);
  }
  yield* flush();
}

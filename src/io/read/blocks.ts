/** Cuts a stream into blocks of whole records without parsing them, so that workers can share the parsing. */
import { utf8toString } from "@exodus/bytes/utf8.js";
import { decodeStream, encodingOf, undecodable } from "./decode.js";
import { MAX_RECORD_BYTES, overLimit } from "./limits.js";
import { HEAD_BYTES, holdsHead, peek, sizeOf } from "./source.js";
import type { Block, BlockReader, Reader, ReadOptions, Source } from "./types.js";

export const LF = 10;
export const CR = 13;
/** A scanner's answer when the record goes on past the bytes at hand. */
export const MORE = -1;

/** Finds where the records of one format end. */
export interface Scanner {
  /** The byte that ends a line. */
  newline: number;
  /** The end of the record that starts at `at`, or `MORE`; never `MORE` for the `last` bytes of the stream. */
  end(bytes: Buffer, at: number, last: boolean): number;
  /** Straight after `MORE`: a few bytes that can stand in for the record so far, when that is too long to hold. */
  abridge(bytes: Buffer): Buffer;
}

export interface Position {
  /** In bytes, from the start of the file. */
  offset: number;
  line: number;
}

export interface Opened {
  /** The first bytes, enough to tell the layout. */
  head: Buffer;
  /** Whether `head` is all there is. */
  whole: boolean;
  /** UTF-8 with no byte-order mark, from the start. */
  chunks: AsyncIterable<Uint8Array>;
  /** Where they start in the file; NaN when they are not the file's own bytes. */
  offset: number;
  close(): Promise<unknown>;
}

export async function openUtf8(source: Source, options: ReadOptions): Promise<Opened> {
  const raw = await peek(source.stream(), (seen) => sizeOf(seen) >= 3);
  const start = Buffer.concat(raw.seen).subarray(0, 3);
  const encoding = encodingOf(start, options.encoding);
  const mark = start.toString("hex") === "efbbbf" ? 3 : 0;
  async function* utf8() {
    if (encoding !== "utf-8") {
      for await (const text of decodeStream(raw.all, encoding)) yield Buffer.from(text);
      return;
    }
    let skip = mark;
    for await (const chunk of raw.all) {
      yield chunk.subarray(skip);
      skip = Math.max(0, skip - chunk.length);
    }
  }
  const { seen, all } = await peek(utf8(), holdsHead);
  const offset = encoding === "utf-8" && source.path ? mark : Number.NaN;
  return { head: Buffer.concat(seen), whole: !holdsHead(seen), chunks: all, offset, close: all.return };
}

/** CR for a file whose first line ends in CR alone, as on the old Mac; otherwise LF, which covers CRLF. */
export function newlineOf(head: Buffer): number {
  return /^[^\r\n]*\r+[^\r\n]/.test(head.toString("latin1", 0, HEAD_BYTES)) ? CR : LF;
}

const LONG_RECORD_BYTES = 2 ** 20;

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export async function* cutBlocks(chunks: Chunks, scanner: Scanner, from: Position): AsyncGenerator<Block> {
  let { offset, line } = from;
  let pending: Uint8Array[] = [];
  let size = 0;
  let wanted = 0;
  /** Set while passing over a record that is too long. */
  let passed: { lines: number } | undefined;

  function cut(last: boolean): Block {
    const bytes = Buffer.concat(pending, size);
    const block: Block = { bytes, offset, ends: [], lines: [line], oversized: [] };
    let at = 0;
    while (at < size) {
      const end = scanner.end(bytes, at, last);
      if (end === MORE) break;
      if (passed || end - at > MAX_RECORD_BYTES) block.oversized.push(block.ends.length);
      // An abridged record has no place in the file.
      if (passed) block.offset = Number.NaN;
      line += countLines(bytes, at, end, scanner.newline) + (passed?.lines ?? 0);
      passed = undefined;
      block.ends.push(end);
      block.lines.push(line);
      at = end;
    }
    let rest: Buffer = bytes.subarray(at);
    offset += at;
    if (rest.length > MAX_RECORD_BYTES || (passed && rest.length > LONG_RECORD_BYTES)) {
      const short = scanner.abridge(bytes);
      const dropped =
        countLines(bytes, at, size, scanner.newline) - countLines(short, 0, short.length, scanner.newline);
      passed = { lines: (passed?.lines ?? 0) + dropped };
      offset += rest.length - short.length;
      rest = short;
    }
    // A copy, as the block's memory may be handed to a worker.
    pending = [at === 0 ? rest : Buffer.from(rest)];
    size = rest.length;
    // Scanning a long record afresh for every chunk would take quadratic time.
    wanted = size > LONG_RECORD_BYTES ? Math.min(2 * size, MAX_RECORD_BYTES + 1) : 0;
    block.bytes = bytes.subarray(0, at);
    return block;
  }

  try {
    for await (const chunk of chunks) {
      pending.push(chunk);
      size += chunk.length;
      const block = size >= wanted ? cut(false) : undefined;
      if (block?.ends.length) yield block;
    }
  } catch (error) {
    // The whole records before a fault are still good.
    const block = cut(false);
    if (block.ends.length > 0) yield block;
    throw error;
  }
  const block = cut(true);
  if (block.ends.length > 0) yield block;
}

export function countLines(bytes: Buffer, start: number, end: number, newline: number): number {
  const record = bytes.subarray(start, end);
  let count = 0;
  for (let at = record.indexOf(newline); at >= 0; at = record.indexOf(newline, at + 1)) count++;
  return count;
}

/** One record of a block. */
export interface RawRecord {
  bytes: Buffer;
  line: number;
  /** The line on which the next record starts. */
  nextLine: number;
  /** Set when it is too long to read. */
  error?: string;
}

export function* recordsOf({ bytes, ends, lines, oversized }: Block): Generator<RawRecord> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let index = 0; index < ends.length; index++) {
    const error = oversized.includes(index) ? overLimit("the record", MAX_RECORD_BYTES).message : undefined;
    const start = index === 0 ? 0 : ends[index - 1];
    yield { bytes: buffer.subarray(start, ends[index]), line: lines[index], nextLine: lines[index + 1], error };
  }
}

/** The `read` of a format that has blocks: it parses each on the spot. */
export function readerFrom<Layout>({ split, parse }: Pick<BlockReader<Layout>, "split" | "parse">): Reader["read"] {
  return async function* (source, context) {
    for await (const item of split(source, context)) {
      if ("block" in item) yield* parse(item.block, item.layout, context.options);
      else yield item;
    }
  };
}

/** The block without its first `count` records. */
export function withoutFirst(block: Block, count: number): Block {
  const start = count === 0 ? 0 : block.ends[count - 1];
  return {
    bytes: block.bytes.subarray(start),
    offset: block.offset + start,
    ends: block.ends.slice(count).map((end) => end - start),
    lines: block.lines.slice(count),
    oversized: block.oversized.map((index) => index - count).filter((index) => index >= 0),
  };
}

/** Undefined for bytes that are not UTF-8. */
export function textOf(bytes: Uint8Array): string | undefined {
  try {
    return utf8toString(bytes as Uint8Array<ArrayBuffer>);
  } catch {
    return undefined;
  }
}

export const NOT_UTF8 = undecodable("utf-8").message;

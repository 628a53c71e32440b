/** Making sources, and taking bytes from them. */
import { open } from "node:fs/promises";
import { basename, extname } from "node:path";
import { ChartsiftError } from "../../core/errors.js";
import { isOutOfMemory } from "../../core/system-error.js";
import { MAX_GZIP_RATIO, MAX_RECORD_BYTES, overLimit } from "./limits.js";
import type { Source } from "./types.js";

/** How much of a source is looked at to tell its format and layout. */
export const HEAD_BYTES = 2 ** 16;
const CHUNK_BYTES = 2 ** 19;

/** The extension that tells the format: `.csv` for `NOTES.CSV.gz`. */
export function extensionOf(name: string): string {
  return extname(name.replace(/\.gz$/i, "")).toLowerCase();
}

export function withoutExtension(name: string): string {
  const plain = name.replace(/\.gz$/i, "");
  // The end of "note.2024" or "1.2.840" is part of its name.
  return /^\.[a-z][a-z\d]*$/i.test(extname(plain)) ? plain.slice(0, -extname(plain).length) : plain;
}

/** The bytes of a file, or of its range from `start` up to `end`. */
export async function* fileChunks(path: string, start = 0, end = Number.POSITIVE_INFINITY): AsyncGenerator<Buffer> {
  const file = await open(path);
  try {
    for (let at = start; at < end; ) {
      const buffer = Buffer.allocUnsafeSlow(Math.min(at - start < HEAD_BYTES ? HEAD_BYTES : CHUNK_BYTES, end - at));
      // A pipe has no positions.
      const { bytesRead } = await file.read(buffer, 0, buffer.length, start === 0 ? null : at);
      if (bytesRead === 0) return;
      at += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

export function fileSource(path: string, id = withoutExtension(basename(path))): Source {
  return decompressed({ name: path, id, path, stream: () => fileChunks(path) });
}

/** The same source, unpacked if its name ends in `.gz`. */
export function decompressed(source: Source): Source {
  if (!/\.gz$/i.test(source.name)) return source;
  return { ...source, path: undefined, stream: () => gunzip(source.stream()) };
}

export async function* gunzip(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const [{ createGunzip }, { pipeline }] = await Promise.all([import("node:zlib"), import("node:stream")]);
  const unpacker = createGunzip({ chunkSize: HEAD_BYTES });
  let size = 0;
  try {
    // The loop meets any error of the pipeline.
    for await (const chunk of pipeline(chunks, unpacker, () => {})) {
      size += chunk.length;
      if (size > 2 * MAX_RECORD_BYTES && size > MAX_GZIP_RATIO * unpacker.bytesWritten) {
        throw new ChartsiftError(`it unpacks to over the limit of ${MAX_GZIP_RATIO} times its size`);
      }
      yield chunk;
    }
  } catch (error) {
    const damaged = !isOutOfMemory(error) && (error as NodeJS.ErrnoException).code?.startsWith("Z_");
    throw damaged ? new ChartsiftError("the gzip data is damaged or cut short") : error;
  }
}

/** The whole source, for a format that cannot be streamed. Stops as soon as it passes `limit`. */
export async function readBytes(source: Source, limit = MAX_RECORD_BYTES): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source.stream()) {
    size += chunk.length;
    if (size > limit) throw overLimit("the file", limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function sizeOf(chunks: readonly Uint8Array[]): number {
  return chunks.reduce((sum, chunk) => sum + chunk.length, 0);
}

/** One line of JSON is enough: a program that sends a note and waits for its answer will send no more. */
export function holdsHead(chunks: readonly Uint8Array[]): boolean {
  if (sizeOf(chunks) >= HEAD_BYTES) return true;
  return chunks[0]?.[0] === "{".charCodeAt(0) && /^\{.*\}\r?\n/.test(Buffer.concat(chunks).toString("latin1"));
}

/** A stream that can be closed without being read. */
type Closable<T> = AsyncIterableIterator<T> & { return(): Promise<IteratorResult<T>> };

/** Takes items until `enough` says so. Gives them, and a stream of all items that begins with them again. */
export async function peek<T>(
  items: AsyncIterable<T>,
  enough: (seen: T[]) => boolean,
): Promise<{ seen: T[]; all: Closable<T> }> {
  const iterator = items[Symbol.asyncIterator]();
  const seen: T[] = [];
  while (seen.length === 0 || !enough(seen)) {
    const next = await iterator.next();
    if (next.done) break;
    seen.push(next.value);
  }
  const waiting = [...seen];
  const all: Closable<T> = {
    [Symbol.asyncIterator]: () => all,
    next: async () => (waiting.length > 0 ? { value: waiting.shift() as T } : iterator.next()),
    return: async () => (await iterator.return?.()) ?? { done: true, value: undefined },
  };
  return { seen, all };
}

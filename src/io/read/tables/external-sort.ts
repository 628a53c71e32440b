/** Sorts more than fits in memory. What goes to disk is notes, so it has no name there, and a key that only we hold. */
import { createCipheriv, createDecipheriv, randomBytes, randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { ChartsiftError } from "../../../core/errors.js";
import { systemReason } from "../../../core/system-error.js";

const HELD_BYTES = 32 * 2 ** 20;
/** The merge holds one page of each sorted stretch. */
const PAGES_PER_STRETCH = 512;
const CIPHER = "aes-128-ctr";

interface Page {
  at: number;
  length: number;
}

export interface Order<T> {
  compare(a: T, b: T): number;
  /** Roughly, in bytes. */
  sizeOf(item: T): number;
}

/** Items that compare as equal keep their order. */
export async function* sorted<T>(items: AsyncIterable<T>, order: Order<T>, heldBytes = HELD_BYTES): AsyncGenerator<T> {
  const spill = new Spill<T>();
  const stretches: Page[][] = [];
  let held: T[] = [];
  let size = 0;
  async function store() {
    const pages: Page[] = [];
    held.sort(order.compare);
    for (let start = 0, at = 0, bytes = 0; at < held.length; ) {
      bytes += order.sizeOf(held[at++]);
      if (bytes < heldBytes / PAGES_PER_STRETCH && at < held.length) continue;
      pages.push(await spill.write(held.slice(start, at)));
      [start, bytes] = [at, 0];
    }
    stretches.push(pages);
    [held, size] = [[], 0];
  }
  try {
    for await (const item of items) {
      held.push(item);
      size += order.sizeOf(item);
      if (size >= heldBytes) await store();
    }
    if (stretches.length === 0) return yield* held.sort(order.compare);
    await store();
    yield* merged(stretches, spill, order);
  } finally {
    await spill.close();
  }
}

async function* merged<T>(stretches: Page[][], spill: Spill<T>, { compare }: Order<T>): AsyncGenerator<T> {
  type Cursor = { rank: number; pages: Page[]; items: T[] };
  /** In order of their next items, which are the last of their lists. */
  const queue: Cursor[] = [];
  async function enqueue(cursor: Cursor) {
    const page = cursor.items.length === 0 && cursor.pages.shift();
    if (page) cursor.items = (await spill.read(page)).reverse();
    if (cursor.items.length === 0) return;
    const next = ({ items }: Cursor) => items[items.length - 1];
    let low = 0;
    for (let high = queue.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if ((compare(next(queue[middle]), next(cursor)) || queue[middle].rank - cursor.rank) < 0) low = middle + 1;
      else high = middle;
    }
    queue.splice(low, 0, cursor);
  }
  for (const [rank, pages] of stretches.entries()) await enqueue({ rank, pages, items: [] });
  for (let cursor = queue.shift(); cursor; cursor = queue.shift()) {
    yield cursor.items.pop() as T;
    await enqueue(cursor);
  }
}

class Spill<T> {
  private readonly key = randomBytes(16);
  private file: FileHandle | undefined;
  private size = 0;

  async write(items: T[]): Promise<Page> {
    const page = { at: this.size, length: 0 };
    const bytes = createCipheriv(CIPHER, this.key, counterOf(page)).update(serialize(items));
    try {
      if (!this.file) {
        const path = join(tmpdir(), `chartsift-${randomUUID()}`);
        this.file = await open(path, "ax+", 0o600);
        await unlink(path);
      }
      await this.file.appendFile(bytes);
    } catch (error) {
      throw new ChartsiftError(
        `cannot sort its rows in ${tmpdir()}: ${systemReason(error)}; TMPDIR names another folder`,
      );
    }
    this.size += bytes.length;
    return { ...page, length: bytes.length };
  }

  async read(page: Page): Promise<T[]> {
    const bytes = Buffer.allocUnsafe(page.length);
    await this.file?.read(bytes, 0, page.length, page.at);
    return deserialize(createDecipheriv(CIPHER, this.key, counterOf(page)).update(bytes));
  }

  async close(): Promise<void> {
    await this.file?.close();
  }
}

/** No two pages share a stretch of the key stream. */
function counterOf({ at }: Page): Buffer {
  const counter = Buffer.alloc(16);
  counter.writeBigUInt64BE(BigInt(at));
  return counter;
}

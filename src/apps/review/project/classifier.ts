import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { Note } from "../../../core/note.js";
import type { Knowledge } from "../../../phenotype/knowledge.js";
import type { Answers, StoredNote } from "./notes.js";

const BATCH_NOTES = 250;
const BATCH_CHARACTERS = 1_000_000;
/** One core is left for the pages. More threads than this would only wait for the database. */
const THREADS = Math.max(1, Math.min(availableParallelism() - 1, 8));

export interface Rules {
  knowledge: Knowledge;
  packs: readonly string[];
}

/** Classifies notes on worker threads, and yields their answers in order, a batch at a time. */
export async function* classifyAll(
  rules: Rules,
  notes: Iterable<StoredNote>,
  signal: AbortSignal,
): AsyncGenerator<{ key: number; answers: Answers }[]> {
  const pool = new Piscina<Note[], Answers[]>({
    filename: new URL("./worker.js", import.meta.url).href,
    workerData: rules,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: 10_000,
  });
  const running = [];
  try {
    for await (const batch of inBatches(notes, ({ text }) => text.length)) {
      const answered = pool.run(batch).then((all) => all.map((answers, index) => ({ key: batch[index].key, answers })));
      // It is awaited in its turn; a failure before then must not count as unhandled.
      answered.catch(() => {});
      running.push(answered);
      if (running.length > 2 * THREADS) yield await running.splice(0, 1)[0];
      signal.throwIfAborted();
    }
    for (const answered of running) yield await answered;
  } finally {
    await pool.destroy();
  }
}

/** Groups items into batches that are bounded both in number and in text. */
export async function* inBatches<T>(
  items: Iterable<T> | AsyncIterable<T>,
  lengthOf: (item: T) => number,
  scale = 1,
): AsyncGenerator<T[]> {
  let batch: T[] = [];
  let characters = 0;
  for await (const item of items) {
    batch.push(item);
    characters += lengthOf(item);
    if (batch.length < scale * BATCH_NOTES && characters < scale * BATCH_CHARACTERS) continue;
    yield batch;
    batch = [];
    characters = 0;
  }
  if (batch.length > 0) yield batch;
}

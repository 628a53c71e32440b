/** Runs pieces on worker threads when that pays, and gives their results in order. */
import { availableParallelism } from "node:os";
import type { Input } from "../io/read/inputs.js";
import type { Job } from "./job.js";
import { isPacked, type Step } from "./pieces.js";
import { isLarge, Threads } from "./threads.js";
import type { Done, Work } from "./work.js";

/** Less than this is done before threads have started and warmed up. */
const WORTH_THREADS_BYTES = 8 * 2 ** 20;
/** Each worker has its own heap, so a large server is not filled unless the user asks. */
const MAX_DEFAULT_WORKERS = 8;
const PIECES_PER_WORKER = 3;

export interface Finished extends Done, Omit<Step, "piece"> {}

export interface Crew {
  job: Job;
  /** The main thread's own tools. */
  work: Work;
  /** By default one per core, and none for a small input. With 1, the main thread does all but very long notes. */
  workers?: number;
  inputs: readonly Input[];
}

export async function* runPieces(steps: AsyncIterable<Step>, crew: Crew): AsyncGenerator<Finished> {
  const threads = crew.workers ?? Math.min(availableParallelism(), MAX_DEFAULT_WORKERS);
  const expected = crew.inputs.reduce((sum, input) => sum + (input.size ?? 0) * (isPacked(input) ? 4 : 1), 0);
  const pool = new Threads(crew.job, crew.work, threads);
  let worthThreads = false;
  let met = 0;

  async function run({ piece, ...step }: Step): Promise<Finished> {
    met += step.size;
    const isLong = Math.max(met, expected) > WORTH_THREADS_BYTES;
    worthThreads = threads > 1 && (crew.workers !== undefined || isLong);
    return { ...(await (worthThreads || isLarge(piece) ? pool : crew.work).run(piece)), ...step };
  }

  try {
    yield* inOrder(steps, run, () => (worthThreads ? threads * PIECES_PER_WORKER : 1));
  } finally {
    await pool.close();
  }
}

/** Maps with at most `limit()` calls under way. A result is given as soon as it is due, even while the input stalls. */
async function* inOrder<In, Out>(
  items: AsyncIterable<In>,
  map: (item: In) => Promise<Out>,
  limit: () => number,
): AsyncGenerator<Out> {
  // A failure is met when its turn comes; until then it must not count as unhandled.
  const awaitedLater = <T>(promise: Promise<T>) => {
    promise.catch(() => {});
    return promise;
  };
  const iterator = items[Symbol.asyncIterator]();
  const running: Promise<Out>[] = [];
  let next: Promise<IteratorResult<In>> | undefined = iterator.next();
  try {
    while (next || running.length > 0) {
      const due = running.slice(0, 1).map((first) => first.then(() => undefined));
      const item: IteratorResult<In> | undefined = await Promise.race(
        next && running.length < limit() ? [next, ...due] : due,
      );
      if (!item) yield await (running.shift() as Promise<Out>);
      else if (item.done) next = undefined;
      else {
        running.push(awaitedLater(map(item.value)));
        next = awaitedLater(iterator.next());
      }
    }
  } finally {
    // Not awaited: the input may be a pipe that never ends.
    iterator.return?.().catch(() => {});
  }
}

/** Worker threads. One that runs out of memory costs only the note that it could not hold. */
import type { Piscina } from "piscina";
import { UsageError } from "../core/errors.js";
import { isOutOfMemory, OUT_OF_MEMORY } from "../core/system-error.js";
import { forWorkers, type Job } from "./job.js";
import type { Piece } from "./pieces.js";
import { addTally, emptyTally } from "./tally.js";
import type { Done, Work } from "./work.js";
import type { Answer } from "./worker.js";

/** Only one long note makes a piece this large. The main thread leaves it alone, as it cannot outlive its own heap. */
const LARGE_PIECE_BYTES = 2 ** 21;

export function isLarge(piece: Piece): boolean {
  if (piece.kind === "block") return piece.block.bytes.length > LARGE_PIECE_BYTES;
  return (
    piece.kind === "records" &&
    piece.records.some((record) => "text" in record && record.text.length > LARGE_PIECE_BYTES)
  );
}

export class Threads {
  private pool: Promise<Piscina<Piece, Answer>> | undefined;
  /** The retries take turns, so that a note which fails has failed by itself. */
  private retries: Promise<unknown> = Promise.resolve();

  /** `work` is the calling thread's own. No thread starts before the first piece. */
  constructor(
    private readonly job: Job,
    private readonly work: Work,
    private readonly count: number,
  ) {}

  async run(piece: Piece): Promise<Done> {
    const done = await this.attempt(piece);
    if (done) return done;
    const retry = this.retries.then(() => this.oneByOne(piece));
    this.retries = retry.catch(() => {});
    return retry;
  }

  async close(): Promise<void> {
    await this.retries;
    await (await this.pool)?.destroy();
  }

  /** Undefined when the thread ran out of memory, on this piece or on another that it held. */
  private async attempt(piece: Piece): Promise<Done | undefined> {
    this.pool ??= startPool(this.job, this.count);
    try {
      const answer = await (await this.pool).run(piece);
      if ("wrongUsage" in answer) throw new UsageError(answer.wrongUsage);
      return answer;
    } catch (error) {
      if (isOutOfMemory(error)) return undefined;
      throw error;
    }
  }

  private async oneByOne(piece: Piece): Promise<Done> {
    const alone = new Threads(this.job, this.work, 1);
    const all: Done[] = [];
    try {
      for (const record of await this.work.recordsOf(piece)) {
        const only: Piece = { kind: "records", records: [record] };
        const done = "text" in record ? await alone.attempt(only) : await this.work.run(only);
        if (done) all.push(done);
        else if ("text" in record) {
          const { text: _, ...fields } = record;
          const error = `note ${record.id}: ${OUT_OF_MEMORY}`;
          all.push(await this.work.run({ kind: "records", records: [{ ...fields, error }] }));
        }
      }
    } finally {
      await alone.close();
    }
    const tally = emptyTally(this.work.tasks);
    for (const done of all) addTally(tally, done.tally);
    return {
      bytes: Buffer.concat(all.map(({ bytes }) => bytes)),
      outcomes: all.flatMap(({ outcomes }) => outcomes),
      tally,
    };
  }
}

async function startPool(job: Job, threads: number): Promise<Piscina<Piece, Answer>> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    filename: new URL("./worker.js", import.meta.url).href,
    workerData: forWorkers(job),
    minThreads: threads,
    maxThreads: threads,
    // A second piece waits at the worker, so that it need not idle while the main thread gets its turn on a core.
    concurrentTasksPerWorker: 2,
    recordTiming: false,
  });
}

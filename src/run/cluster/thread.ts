/** The entry point of a cluster worker's thread. It does whole shards, so that the main thread is free to renew leases. */
import { workerData } from "piscina";
import { ChartsiftError, UsageError } from "../../core/errors.js";
import type { Access } from "../../io/write/access.js";
import { writeAtomically } from "../../io/write/atomic.js";
import { jsonLine } from "../../io/write/jsonl.js";
import type { Job } from "../job.js";
import { addTally, emptyTally } from "../tally.js";
import { isLarge, Threads } from "../threads.js";
import { createWork } from "../work.js";
import { JobFolder, type ShardReport } from "./folder.js";
import { checkUnchanged, piecesOfShard } from "./shards.js";

export interface ThreadData {
  job: Job;
  folder: string;
  access: Access;
}

/** An error's class does not survive the way back to the main thread. */
export type ThreadAnswer = { records: number } | { cause: string; final: boolean };

const { job, folder: path, access } = workerData as ThreadData;
const folder = new JobFolder(path);
const work = await createWork(job);

export default async function answer(shard: number): Promise<ThreadAnswer> {
  try {
    // A worker may have died between finishing the shard and telling the queue.
    const { tally } = (await folder.report(shard)) ?? (await runShard(shard));
    return { records: tally.labelled + tally.unread };
  } catch (error) {
    // The cause is stored in the queue, and other messages than these may quote a note.
    const safe = error instanceof ChartsiftError || (error instanceof Error && "syscall" in error);
    return {
      cause: safe ? error.message : `internal error (${(error as Error).name})`,
      final: error instanceof UsageError,
    };
  }
}

/** Two workers that get the same shard write the same bytes, so either may be the last to rename its file. */
async function runShard(index: number): Promise<ShardReport> {
  const shard = await folder.shard(index);
  const report: ShardReport = { tally: emptyTally(work.tasks), bytes: 0 };
  const spare = new Threads(job, work, 1);
  async function* results() {
    await checkUnchanged(shard);
    for await (const piece of piecesOfShard(shard, job.read)) {
      const { bytes, outcomes, tally } = await (isLarge(piece) ? spare : work).run(piece);
      const chunk = outcomes.length > 0 ? Buffer.from(outcomes.map(jsonLine).join("")) : bytes;
      addTally(report.tally, tally);
      report.bytes += chunk.length;
      yield chunk;
    }
    await checkUnchanged(shard);
  }
  await writeAtomically(folder.resultsOf(index), results(), access).finally(() => spare.close());
  await writeAtomically(folder.reportOf(index), JSON.stringify(report), access);
  return report;
}

/** Takes shards from the queue until the job has none left. */
import { once } from "node:events";
import { availableParallelism, hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Piscina } from "piscina";
import { ChartsiftError } from "../../core/errors.js";
import { isOutOfMemory, OUT_OF_MEMORY } from "../../core/system-error.js";
import { forWorkers, type Job } from "../job.js";
import { loadKnowledge } from "../knowledge.js";
import type { JobFolder, Plan } from "./folder.js";
import { type Failure, FinalFailure, reasonOf, ShardQueue } from "./queue.js";
import type { ThreadAnswer, ThreadData } from "./thread.js";

const LOOK_EVERY_MS = 500;
/** How long a worker that is stopping waits for the queue, which may be down. */
const FAREWELL_MS = 3000;

export interface WorkOptions {
  queue?: string;
  /** Shards at a time, each on a thread. One per core by default. */
  workers?: number;
  leaseSeconds: number;
  /** Stops once the shards in hand are done. */
  stop: AbortSignal;
  log(line: string): void;
}

/** Builds the job with this host's knowledge, which must be the submitter's. */
export async function jobHere(plan: Plan): Promise<Job> {
  if (plan.cwd) process.chdir(plan.cwd);
  const knowledge = await loadKnowledge(plan.phenotypes, plan.job.packs);
  if (knowledge.hash === plan.fingerprint.knowledge) return { ...plan.job, knowledge };
  const where = ["the built-in phenotypes", ...plan.phenotypes].join(" or ");
  throw new ChartsiftError(`refusing the job: it was submitted with other knowledge; ${where} differ here`);
}

/** Gives the shards that have failed for good. */
export async function work(folder: JobFolder, options: WorkOptions): Promise<Failure[]> {
  const { workers = availableParallelism(), stop, log } = options;
  const plan = await folder.plan();
  const workerData: ThreadData = { job: forWorkers(await jobHere(plan)), folder: folder.path, access: plan.access };
  let lastTrouble = "";
  const onTrouble = (reason: string) => {
    if (reason !== lastTrouble) log(`Trouble with the queue, trying again: ${reason}`);
    lastTrouble = reason;
  };
  // A call to a queue that is down waits until it is up again.
  const stopped = (stop.aborted ? Promise.resolve() : once(stop, "abort")).then(() => undefined);
  const queue = await Promise.race([ShardQueue.open(plan, options.queue ?? plan.queue, onTrouble), stopped]);
  if (!queue) return [];
  const filename = new URL("./thread.js", import.meta.url).href;
  const threads = new Piscina<number, ThreadAnswer>({ filename, workerData, minThreads: workers, maxThreads: workers });
  threads.on("error", () => log("A thread could not start."));

  let inHand = 0;
  async function run(shard: number): Promise<void> {
    inHand++;
    log(`Shard ${shard}: started`);
    const answer = await threads.run(shard).catch((error) => ({
      cause: isOutOfMemory(error) ? OUT_OF_MEMORY : `its thread died (${error.code ?? error.name})`,
      final: false,
    }));
    inHand--;
    log(`Shard ${shard}: ${"cause" in answer ? `failed: ${answer.cause}` : `done, ${answer.records} records`}`);
    if ("cause" in answer) throw new (answer.final ? FinalFailure : Error)(`${answer.cause} (on ${hostname()})`);
  }

  const worker = queue.startWorker(run, workers, options.leaseSeconds * 1000);
  try {
    while (!stop.aborted) {
      await sleep(LOOK_EVERY_MS);
      if (inHand > 0) continue;
      const over = failuresIfOver(folder, plan, queue).catch((error) => onTrouble(reasonOf(error)));
      const failures = await Promise.race([over, stopped]);
      if (failures) return failures;
    }
    return [];
  } finally {
    const closed = worker
      .close()
      .then(() => queue.close())
      .catch(() => {});
    while (inHand > 0) await sleep(LOOK_EVERY_MS / 10);
    await Promise.race([closed, sleep(FAREWELL_MS)]);
    await threads.destroy();
  }
}

/** An idle worker stays while others hold shards, as they may die. */
async function failuresIfOver(folder: JobFolder, plan: Plan, queue: ShardQueue): Promise<Failure[] | undefined> {
  const { running, waiting } = await queue.counts();
  if (running + waiting > 0) return undefined;
  const unfinished = await folder.unfinished(plan);
  const failures = await queue.failures(unfinished);
  if (failures.length === unfinished.length) return failures;
  // The server has lost them, as a Redis without persistence does when it restarts.
  await queue.add(unfinished);
  return undefined;
}

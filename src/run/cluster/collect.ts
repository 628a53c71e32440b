/** Joins the shards' results into the output that a local run would have written. */
import { stat } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { ChartsiftError } from "../../core/errors.js";
import { LF } from "../../io/read/blocks.js";
import type { Input } from "../../io/read/inputs.js";
import { fileChunks } from "../../io/read/source.js";
import { refuseToOverwrite } from "../../io/write/atomic.js";
import type { Outcome } from "../../io/write/types.js";
import { deliver, type Run, rollUpOf, type Summary } from "../run.js";
import { addTally, emptyTally } from "../tally.js";
import { createWork } from "../work.js";
import type { JobFolder, Plan } from "./folder.js";
import { failureLines, queueSide } from "./status.js";
import { jobHere } from "./work.js";

const LOOK_EVERY_MS = 1000;

export interface CollectOptions {
  /** An absolute path, or undefined for standard output. */
  output?: string;
  queue?: string;
  wait?: boolean;
}

export async function collect(folder: JobFolder, plan: Plan, options: CollectOptions): Promise<Summary> {
  const job = await jobHere(plan);
  await requireDone(folder, plan, options);
  await folder.removePartials();
  const inputs = await inputsOf(folder, plan);
  if (options.output) await refuseToOverwrite(options.output, [...inputs.map(({ name }) => name), ...plan.alsoRead]);
  const work = await createWork(job);
  const tally = emptyTally(work.tasks);
  const { writer } = work;

  /** Each shard's bytes, counted as they are reached. */
  async function* shards() {
    for (let shard = 0; shard < plan.shards; shard++) {
      const [report, path] = [await folder.report(shard), folder.resultsOf(shard)];
      const size = (await stat(path).catch(() => undefined))?.size;
      if (!report || size !== report.bytes) {
        throw new ChartsiftError(`${path} is missing or damaged; delete ${folder.reportOf(shard)} and submit again`);
      }
      addTally(tally, report.tally);
      yield fileChunks(path);
    }
  }
  async function* outcomes(): AsyncGenerator<Outcome> {
    for await (const chunks of shards()) for await (const line of linesOf(chunks)) yield JSON.parse(line);
  }
  async function* chunks() {
    if ("file" in writer) {
      for await (const content of writer.file(outcomes())) yield { content };
      return;
    }
    yield { content: writer.header ?? "" };
    for await (const bytes of shards()) for await (const content of bytes) yield { content };
  }
  const { options: flags, passedOver } = plan;
  const run: Run = {
    job,
    alsoRead: plan.alsoRead,
    inputs,
    catalog: work.catalog,
    tasks: work.tasks,
    options: flags,
    inRows: false,
    passedOver,
    tally,
    chunks,
    rollUp: await rollUpOf(job, work.catalog, tally),
  };
  return deliver(run, options.output);
}

async function requireDone(folder: JobFolder, plan: Plan, { queue, wait }: CollectOptions): Promise<void> {
  for (;;) {
    const unfinished = await folder.unfinished(plan);
    if (unfinished.length === 0) return;
    const { failed } = await queueSide(folder, plan, unfinished, queue);
    if (!wait || failed.length > 0) {
      const advice = failed.length > 0 ? failureLines(failed) : ["Start workers, and collect again or with --wait."];
      throw new ChartsiftError([`${unfinished.length} of ${plan.shards} shards are not done.`, ...advice].join("\n"));
    }
    await sleep(LOOK_EVERY_MS);
  }
}

async function inputsOf(folder: JobFolder, plan: Plan): Promise<Input[]> {
  const inputs: Input[] = [];
  for (let index = 0; index < plan.shards; index++) {
    const shard = await folder.shard(index);
    if (!shard.range?.continues) for (const input of shard.inputs) inputs.push(input);
  }
  return inputs;
}

/** With no limit on a line: a result with its evidence may be longer than any note. */
async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let begun: Buffer[] = [];
  for await (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf(LF); end >= 0; end = chunk.indexOf(LF, start)) {
      yield Buffer.concat([...begun, chunk.subarray(start, end)]).toString();
      [begun, start] = [[], end + 1];
    }
    begun.push(chunk.subarray(start));
  }
}

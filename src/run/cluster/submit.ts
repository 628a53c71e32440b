/** Plans a job and queues its shards. Submitting the same job again queues only what is not done. */
import { randomUUID } from "node:crypto";
import { mkdir, rename, rm } from "node:fs/promises";
import { isAbsolute, join, resolve } from "node:path";
import { ChartsiftError, UsageError } from "../../core/errors.js";
import type { Input } from "../../io/read/inputs.js";
import { checkReadOptions, findWithdrawals, readInput } from "../../io/read/notes.js";
import { accessOf } from "../../io/write/access.js";
import { writeAtomically } from "../../io/write/atomic.js";
import { changeBetween, fingerprintOf } from "../record.js";
import type { Request } from "../run.js";
import { selectInputs } from "../select-inputs.js";
import { createWork } from "../work.js";
import { type JobFolder, type Plan, shardName } from "./folder.js";
import { ShardQueue, withoutPassword } from "./queue.js";
import { cutShards, weightOf } from "./shards.js";

export interface Submission
  extends Pick<Request, "job" | "args" | "output">,
    Pick<Plan, "options" | "phenotypes" | "alsoRead"> {
  queue: string;
  shardBytes: number;
}

export interface Submitted {
  shards: number;
  queued: number;
  /** Whether the folder held this job already. */
  again: boolean;
  /** Files far larger than a shard that could not be cut. */
  uncut: string[];
}

export async function submit(folder: JobFolder, submission: Submission): Promise<Submitted> {
  const { job, args, output, options, phenotypes, alsoRead } = submission;
  checkReadOptions(job.read);
  const { tasks } = await createWork(job);
  const { inputs, passedOver } = await selectInputs(args, job.read, output, alsoRead);
  await checkInputs(inputs, folder, submission);

  const { knowledge: _, ...rest } = job;
  const wanted: Omit<Plan, "shards"> = {
    planVersion: 1,
    id: randomUUID(),
    queue: withoutPassword(submission.queue),
    fingerprint: fingerprintOf({ job, inputs, tasks, options }),
    cwd: [...args, ...alsoRead].every(isAbsolute) ? undefined : process.cwd(),
    job: { ...rest, withdrawals: await findWithdrawals(inputs, job.read) },
    phenotypes,
    alsoRead,
    options,
    output: output && resolve(output),
    passedOver,
    access: await accessOf(inputs, alsoRead),
  };
  // Cutting may take long, so a queue that is out of reach shows first.
  await (await ShardQueue.open({ id: "probe" }, submission.queue)).close();
  const uncut = (await folder.findPlan()) ? [] : await writePlan(folder, wanted, inputs, submission);
  const plan = await folder.plan();
  const change = changeBetween(plan.fingerprint, wanted.fingerprint);
  if (change) throw new ChartsiftError(`${folder.path} holds another job: ${change}. Submit to a new folder`);

  // Neither changes a result, so the newest submission decides them.
  if (plan.queue !== wanted.queue || plan.output !== wanted.output) {
    await writeAtomically(
      folder.planFile,
      JSON.stringify({ ...plan, queue: wanted.queue, output: wanted.output }),
      wanted.access,
    );
  }

  await mkdir(folder.outputFolder, { recursive: true });
  const queue = await ShardQueue.open(plan, submission.queue);
  try {
    const unfinished = await folder.unfinished(plan);
    await queue.forgetFailures();
    await queue.add(unfinished);
    return { shards: plan.shards, queued: unfinished.length, again: plan.id !== wanted.id, uncut };
  } finally {
    await queue.close();
  }
}

function isInside(path: string, folder: string): boolean {
  return resolve(path).startsWith(join(resolve(folder), "/"));
}

async function checkInputs(inputs: Input[], folder: JobFolder, { job, args }: Submission): Promise<void> {
  const stream = inputs.find(({ kind }) => kind !== "file");
  if (stream)
    throw new UsageError(`every worker must be able to open the inputs, so they must be files, not ${stream.name}`);
  if (inputs.some(({ name }) => isInside(name, folder.path)) || args.some((arg) => isInside(folder.path, arg))) {
    throw new UsageError("--job must be a folder apart from the inputs, or its files would be read as notes");
  }
  // A wrong column flag shows now, rather than on every worker.
  for (const first of inputs.slice(0, 1))
    for await (const _ of readInput(first, { options: job.read, skip() {} })) break;
}

/** The plan gets its name in one step. Of two submissions at the same time, the first to finish stands. */
async function writePlan(folder: JobFolder, plan: Omit<Plan, "shards">, inputs: Input[], submission: Submission) {
  const draft = `${folder.planFolder}.${plan.id}.partial`;
  await mkdir(folder.outputFolder, { recursive: true });
  await mkdir(draft);
  try {
    const uncut: string[] = [];
    let shards = 0;
    for await (const shard of cutShards(inputs, plan.job.read, submission.shardBytes)) {
      await writeAtomically(join(draft, `${shardName(shards++)}.json`), JSON.stringify(shard), plan.access);
      const [first] = shard.inputs;
      if (!shard.range && weightOf(first) > 4 * submission.shardBytes) uncut.push(first.name);
    }
    await writeAtomically(join(draft, "job.json"), JSON.stringify({ ...plan, shards }), plan.access);
    await rename(draft, folder.planFolder).catch(async (error) => {
      if (!(await folder.findPlan())) throw error;
    });
    return uncut;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

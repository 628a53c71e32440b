import { extname, resolve } from "node:path";
import { type Command, Option } from "commander";
import { ChartsiftError, UsageError } from "../../../core/errors.js";
import { count } from "../../../evaluate/format.js";
import { chooseWriteFormat } from "../../../io/write/choose.js";
import { WRITE_FORMATS } from "../../../io/write/formats.js";
import { printable } from "../../../io/write/terminal.js";
import type { WriteFormat } from "../../../io/write/types.js";
import { collect } from "../../../run/cluster/collect.js";
import { JobFolder } from "../../../run/cluster/folder.js";
import { failureLines, statusOf } from "../../../run/cluster/status.js";
import { submit } from "../../../run/cluster/submit.js";
import { work } from "../../../run/cluster/work.js";
import { EXIT } from "../exit.js";
import { wholeNumber } from "../flags.js";
import { closeRun } from "../summary.js";
import { addJobFlags, filesOf, type JobFlags, jobOf } from "./classify.js";

interface Flags {
  job: string;
  queue?: string;
}

const log = (line: string) => console.error(printable(line));

export function define(command: Command): void {
  const step = (name: string, summary: string) => {
    const queue = new Option("--queue <url>", "postgres://… or redis://…; after submit, the job remembers it");
    return command
      .command(name)
      .description(summary)
      .requiredOption("--job <folder>", "the job's folder, on storage that every host shares")
      .addOption(queue.env("CHARTSIFT_QUEUE").makeOptionMandatory(name === "submit"));
  };
  addJobFlags(
    step("submit", "cut the inputs into shards and queue them; again, to retry what is not done")
      .argument("<input...>", "files, folders or quoted globs, at the same path on every host")
      .option("--shard-size <mb>", "megabytes of notes in a shard", wholeNumber(1, 2 ** 20), 256),
  ).action(runSubmit);
  step("work", "label shards until none is left; run it on any number of hosts")
    .option("--workers <n>", "shards at a time (default: one per core)", wholeNumber(1, 1024))
    .option("--lease <seconds>", "how long a silent worker keeps its shard", wholeNumber(1, 3600), 30)
    .action(runWork);
  step("status", "show progress and failures").option("--json", "print JSON").action(runStatus);
  step("collect", "write the output, as a local run would have")
    .option("-o, --output <file>", "write here (default: the -o of submit, or standard output)")
    .option("--wait", "wait until the shards are done")
    .option("-q, --quiet", "no counts; only what was unread or skipped")
    .action(runCollect);
}

async function runSubmit(args: string[], all: Required<Flags> & JobFlags & { shardSize: number }): Promise<void> {
  const { job: path, queue, shardSize, output: named, ...flags } = all;
  const output = named === "-" ? undefined : named;
  // Whether this process has a terminal says nothing about the one that collects.
  const { name: format } = chooseWriteFormat(flags.format, output, false);
  const job = await jobOf({ ...flags, format, output: output ?? path });
  const { shards, queued, again, uncut } = await submit(new JobFolder(path), {
    job,
    args,
    output,
    queue,
    options: { ...flags, format },
    phenotypes: flags.phenotypes ?? [],
    alsoRead: filesOf(flags),
    shardBytes: shardSize * 2 ** 20,
  });
  for (const name of uncut) log(`${name} cannot be cut, so one thread will do all of it; see docs/cluster.md.`);
  log(
    again
      ? `This job was submitted before: ${queued} of its ${count(shards, "shard")} still to do.`
      : `Queued ${count(shards, "shard")}.`,
  );
}

async function runWork({ job, queue, workers, lease }: Flags & { workers?: number; lease: number }): Promise<void> {
  const stopping = new AbortController();
  const signals = ["SIGINT", "SIGTERM"] as const;
  const stop = () => {
    for (const signal of signals) process.off(signal, stop);
    log("Stopping when the shards in hand are done. A second signal stops at once, and loses nothing.");
    stopping.abort();
  };
  for (const signal of signals) process.on(signal, stop);
  const failed = await work(new JobFolder(job), { queue, workers, leaseSeconds: lease, stop: stopping.signal, log });
  if (failed.length > 0) throw new ChartsiftError(`${failed.length} of the shards failed; cluster status says why`);
  if (!stopping.signal.aborted) log("Every shard is done.");
  // The client of a queue that is down would go on trying to reach it.
  process.exit();
}

async function runStatus({ job, queue, json }: Flags & { json?: boolean }): Promise<void> {
  const status = await statusOf(new JobFolder(job), queue);
  const { shards, done, running, waiting, failed, labelled, unread, queue_error } = status;
  const lines = [
    `${done} of ${count(shards, "shard")} done${queue_error ? "" : `, ${running} running, ${waiting} waiting, ${failed.length} failed`}.`,
    `${labelled} notes labelled, ${unread} unread.`,
    ...(queue_error ? [queue_error] : failureLines(failed)),
  ];
  console.log(json ? JSON.stringify(status) : lines.map(printable).join("\n"));
  if (failed.length > 0 || queue_error) process.exitCode = EXIT.failed;
}

async function runCollect(flags: Flags & { output?: string; wait?: boolean; quiet?: boolean }): Promise<void> {
  const folder = new JobFolder(flags.job);
  const plan = await folder.plan();
  const named = flags.output ?? plan.output;
  const output = named === undefined || named === "-" ? undefined : resolve(named);
  const format = plan.job.grouping?.format ?? plan.job.format;
  const chosen = chooseWriteFormat(format, output, output === undefined && process.stdout.isTTY === true);
  const extension = extname(flags.output ?? "").toLowerCase();
  const suits = ({ extensions }: WriteFormat) => extensions.some((end) => extname(`x${end}`) === extension);
  if (!suits(chosen) && WRITE_FORMATS.some(suits)) {
    throw new UsageError(
      `the job was submitted for ${format} output, not ${extension}; -o or --format of submit chooses that`,
    );
  }
  closeRun(await collect(folder, plan, { output, queue: flags.queue, wait: flags.wait }), flags.quiet);
}

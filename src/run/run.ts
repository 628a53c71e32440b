/** A whole run on this machine: inputs, to pieces, to results in order, to the output. */

import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import type { Catalog } from "../core/tasks.js";
import type { Input } from "../io/read/inputs.js";
import { checkReadOptions, findWithdrawals } from "../io/read/notes.js";
import { cannotWrite, isSpecial } from "../io/write/atomic.js";
import type { Job } from "./job.js";
import { type Position, piecesOf, START } from "./pieces.js";
import { runPieces } from "./pool.js";
import type { RunIdentity } from "./record.js";
import { selectInputs } from "./select-inputs.js";
import { addTally, emptyTally, type Skipped, type Tally } from "./tally.js";
import { createWork } from "./work.js";

export interface Request {
  job: Job;
  /** The INPUT arguments. */
  args: readonly string[];
  /** Standard output by default. */
  output?: string;
  /** Other files that the run reads, and so must not overwrite. */
  alsoRead?: readonly string[];
  /** The flags that shape the output, for the run record. A run is resumed only with the same. */
  options?: object;
  workers?: number;
  resume?: boolean;
  onProgress?(progress: Progress): void;
}

export interface Progress {
  records: number;
  bytes: number;
  /** 0 when it is not known. */
  totalBytes: number;
}

export interface Summary {
  catalog: Catalog;
  tally: Tally;
  /** How many of the records an earlier run had done. */
  carried: number;
}

/** A run that is ready to start. */
export interface Run extends RunIdentity {
  catalog: Catalog;
  /** Whether `chunks` can start from a position. */
  inRows: boolean;
  passedOver: Skipped[];
  /** The files other than `inputs` that the output draws on. */
  alsoRead?: readonly string[];
  /** Counts all that `chunks` has given so far. */
  tally: Tally;
  /** The output. A chunk's `next` is where to go on from, once it is written. */
  chunks(from?: Position): AsyncIterable<{ content: string | Uint8Array; next?: Position }>;
  /** Where there is one, `chunks` is only a spool, and this makes the output from the whole of it. */
  rollUp?(spool: Contents): Contents;
}

type Contents = AsyncIterable<string | Uint8Array>;

/** A run's output, from its start. */
function contentsOf(run: Run): Contents {
  async function* contents() {
    for await (const { content } of run.chunks()) yield content;
  }
  return run.rollUp ? run.rollUp(contents()) : contents();
}

export async function runJob(request: Request): Promise<Summary> {
  return deliver(await prepare(request), request.output, request.resume);
}

/** Writes a run's output to a file, or to standard output. */
export async function deliver(run: Run, output: string | undefined, resume = false): Promise<Summary> {
  if (output !== undefined && !(await isSpecial(output))) {
    const { runToFile } = await import("./to-file.js");
    return runToFile(run, output, resume);
  }

  if (output === undefined) {
    for await (const content of contentsOf(run))
      if (!process.stdout.write(content)) await once(process.stdout, "drain");
  } else {
    await writeFile(output, contentsOf(run)).catch((error) => {
      // As on standard output, a reader that has seen enough is no failure.
      if (error.code !== "EPIPE") throw cannotWrite(output, error);
    });
  }
  return {
    catalog: run.catalog,
    tally: { ...run.tally, skipped: [...run.tally.skipped, ...run.passedOver] },
    carried: 0,
  };
}

async function prepare(request: Request): Promise<Run> {
  const { args, output, alsoRead, options = {}, workers, onProgress } = request;
  const { read } = request.job;
  checkReadOptions(read);
  const work = await createWork(request.job);
  const { catalog, tasks } = work;
  const { inputs, passedOver } = await selectInputs(args, read, output, alsoRead);
  const job = { ...request.job, withdrawals: await findWithdrawals(inputs, read) };
  work.withdraw(job.withdrawals);
  const tally = emptyTally(tasks);
  const { writer } = work;
  const totalBytes = sizeOfAll(inputs);

  async function* finished(from?: Position) {
    for await (const done of runPieces(piecesOf(inputs, job.read, from), { job, work, workers, inputs })) {
      addTally(tally, done.tally);
      onProgress?.({ records: tally.labelled + tally.unread, bytes: done.progress, totalBytes });
      yield done;
    }
  }
  async function* outcomes() {
    for await (const done of finished()) yield* done.outcomes;
  }
  const chunks: Run["chunks"] = async function* (from) {
    if ("file" in writer) {
      for await (const content of writer.file(outcomes())) yield { content };
      return;
    }
    // The header waits for the first results, so that a run that fails at once has written nothing.
    let header = from ? "" : (writer.header ?? "");
    for await (const { bytes, next } of finished(from)) {
      yield { content: header ? Buffer.concat([Buffer.from(header), bytes]) : bytes, next };
      header = "";
    }
    if (header) yield { content: header, next: START };
  };
  return {
    job,
    inputs,
    alsoRead,
    catalog,
    tasks,
    options,
    inRows: "row" in writer,
    passedOver,
    tally,
    chunks,
    rollUp: await rollUpOf(job, catalog, tally),
  };
}

export async function rollUpOf({ grouping }: Job, catalog: Catalog, tally: Tally): Promise<Run["rollUp"]> {
  if (!grouping) return undefined;
  const { rolledUp } = await import("./patients/by-patient.js");
  return (spool) => rolledUp(spool, grouping, catalog, tally);
}

function sizeOfAll(inputs: readonly Input[]): number {
  return inputs.reduce((sum, input) => sum + (input.size ?? Number.NaN), 0) || 0;
}

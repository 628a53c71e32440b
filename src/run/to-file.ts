/** A run whose output is a file: checkpoints, resuming, and the run record. */

import { rmSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { ChartsiftError, UsageError } from "../core/errors.js";
import { fileChunks } from "../io/read/source.js";
import { type Access, accessOf, OWNER_ONLY } from "../io/write/access.js";
import { cannotWrite } from "../io/write/atomic.js";
import { sideFilesOf } from "../io/write/side-files.js";
import { PartialOutput, readCheckpoint } from "./partial-output.js";
import { START } from "./pieces.js";
import { fingerprintOf, finishedRun, refuseIfChanged, writeRunRecord } from "./record.js";
import type { Run, Summary } from "./run.js";
import { addTally } from "./tally.js";

const CHECKPOINT_EVERY_MS = 1000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export async function runToFile(run: Run, path: string, resume: boolean): Promise<Summary> {
  // Renaming must replace the file that a link points to, not the link.
  const output = await realpath(path).catch(() => path);
  const { tally, catalog } = run;
  const fingerprint = fingerprintOf(run);
  // What came through a pipe or from a database cannot be shown to be the same again.
  const repeatable = run.inputs.every((input) => input.kind === "file");
  const resumable = repeatable && run.inRows;
  // A roll-up can write nothing before the last note, so what grows and is taken up again is its spool.
  const grown = run.rollUp ? `${output}.notes` : output;

  const earlier = resume && resumable ? await readCheckpoint(grown) : undefined;
  if (earlier) {
    refuseIfChanged(path, earlier.fingerprint, fingerprint);
    addTally(tally, earlier.tally);
  } else if (resume && repeatable) {
    const finished = await finishedRun(output, run);
    if (finished) return { catalog, tally: finished, carried: finished.labelled + finished.unread };
  }
  const carried = tally.labelled + tally.unread;

  const access = await accessOf(run.inputs, run.alsoRead);
  const stopWatching = resumable ? undefined : removeOnSignal([grown, output].map((name) => sideFilesOf(name).partial));
  let file: PartialOutput | undefined;
  try {
    file = await PartialOutput.open(grown, run.rollUp ? OWNER_ONLY : access, earlier);
    let due = 0;
    let written = 0;
    let saved = 0;
    let reached = earlier?.next ?? START;
    for await (const { content, next } of run.chunks(earlier?.next)) {
      reached = next ?? START;
      await file.write(content);
      written += content.length;
      // Going by size too keeps a disk that fills within the second from undoing the whole attempt.
      if (!resumable || (performance.now() < due && written < 2 * saved)) continue;
      saved = written;
      await file.checkpoint({ fingerprint, next: reached, tally });
      due = performance.now() + CHECKPOINT_EVERY_MS;
    }
    if (!run.rollUp) await file.complete();
    else {
      if (resumable) await file.checkpoint({ fingerprint, next: reached, tally });
      await writeWhole(output, access, run.rollUp(fileChunks(sideFilesOf(grown).partial)));
      await file.discard();
    }
    for (const skipped of run.passedOver) tally.skipped.push(skipped);
    await writeRunRecord(output, run, tally, access);
    return { catalog, tally, carried };
  } catch (error) {
    const failure = cannotWrite(path, error);
    // Wrong usage is mended by other options, with which the run could not be resumed.
    if (!file || !resumable || error instanceof UsageError) await file?.discard();
    else if (failure instanceof ChartsiftError) failure.message += ". When that is mended, go on with --resume";
    throw failure;
  } finally {
    stopWatching?.();
    await file?.close();
  }
}

/** What cannot be resumed is of no use to anyone. The signal then takes its course. Gives the way to stop watching. */
function removeOnSignal(paths: string[]): () => void {
  const stop = () => {
    for (const signal of SIGNALS) process.off(signal, remove);
  };
  const remove = (signal: NodeJS.Signals) => {
    stop();
    for (const path of paths) rmSync(path, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, remove);
  return stop;
}

async function writeWhole(output: string, access: Access, contents: AsyncIterable<string | Uint8Array>): Promise<void> {
  const file = await PartialOutput.open(output, access);
  try {
    for await (const content of contents) await file.write(content);
    await file.complete();
  } catch (error) {
    await file.discard();
    throw error;
  }
}

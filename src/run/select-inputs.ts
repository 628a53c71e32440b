/** The inputs that a run reads. Its own output is never among them. */
import { fstatSync, statSync } from "node:fs";
import { findInputs, type Input } from "../io/read/inputs.js";
import { hasNoFormat, UNKNOWN_EXTENSION } from "../io/read/notes.js";
import type { ReadOptions } from "../io/read/types.js";
import { refuseToOverwrite, wouldOverwrite } from "../io/write/atomic.js";
import { SIDE_FILE, sideFilesOf } from "../io/write/side-files.js";
import type { Skipped } from "./tally.js";

export interface Selection {
  inputs: Input[];
  /** Left out before the run starts, so they may come and go without hindering `--resume`. */
  passedOver: Skipped[];
}

/** `output` is a path, or undefined for standard output. `alsoRead` are the run's other files, such as phenotypes. */
export async function selectInputs(
  args: readonly string[],
  options: ReadOptions,
  output: string | undefined,
  alsoRead: readonly string[] = [],
): Promise<Selection> {
  const all = await findInputs(args);
  const found = new Set(all.filter((input) => input.found).map((input) => input.name));
  const isStandardOutput = redirectedFile(1);
  const reasonToPass = ({ skip, found: isFound, name }: Input) => {
    if (skip || !isFound) return skip;
    const isOurs = SIDE_FILE.test(name) || found.has(sideFilesOf(name).record) || (!output && isStandardOutput(name));
    if (isOurs) return "it was written by chartsift";
    return hasNoFormat(name, options) ? UNKNOWN_EXTENSION : undefined;
  };

  const selection: Selection = { inputs: [], passedOver: [] };
  for (const input of all) {
    const reason = reasonToPass(input);
    if (reason) selection.passedOver.push({ name: input.name, reason });
    else selection.inputs.push(input);
  }

  const read = [...selection.inputs.filter(({ kind }) => kind === "file").map(({ name }) => name), ...alsoRead];
  if (output === undefined) {
    const appendedTo = read.find(isStandardOutput);
    if (appendedTo) throw wouldOverwrite(appendedTo);
  } else {
    if (args.includes("-") && redirectedFile(0)(output)) throw wouldOverwrite(output);
    await refuseToOverwrite(output, read);
    const named = read.filter((name) => SIDE_FILE.test(name));
    for (const side of Object.values(sideFilesOf(output))) await refuseToOverwrite(side, named);
  }
  return selection;
}

/** Tests whether a path is the file that the shell has put behind standard input (0) or output (1). */
function redirectedFile(descriptor: 0 | 1): (path: string) => boolean {
  const held = fstatSync(descriptor, { bigint: true });
  return (path) => {
    const stats = held.isFile() ? statSync(path, { bigint: true, throwIfNoEntry: false }) : undefined;
    return stats?.ino === held.ino && stats.dev === held.dev;
  };
}

import type { Command } from "commander";
import { ChartsiftError, UsageError } from "../../../core/errors.js";
import { agree, mergeByMajority } from "../../../evaluate/agree.js";
import { readLabelFiles } from "../../../evaluate/labels/files.js";
import { labelWriterFor } from "../../../evaluate/labels/write.js";
import { describeMerge, printAgreement } from "../../../evaluate/print/agreement.js";
import { findInputs } from "../../../io/read/inputs.js";
import { accessOf } from "../../../io/write/access.js";
import { refuseToOverwrite, writeAtomically } from "../../../io/write/atomic.js";
import { printable } from "../../../io/write/terminal.js";
import { addBinaryFlags, commaList, wholeNumber } from "../flags.js";

interface Flags {
  json?: boolean;
  binary?: boolean;
  merge?: string;
  minVotes?: number;
  tasks?: string[];
  idColumn?: string;
  encoding?: string;
}

export function define(command: Command): void {
  addBinaryFlags(command)
    .argument("<labels>", "one annotator's labels: CSV, JSON Lines or i2b2 XML")
    .argument("<more-labels...>", "the other annotators' labels")
    .option("--json", "print every figure as JSON")
    .option("--merge <file>", "write gold labels by majority vote; unresolved cells stay empty")
    .option("--min-votes <n>", "with --merge: how many must give a label (default: 1)", wholeNumber(1))
    .option("--tasks <names>", "only these tasks, separated by commas", commaList)
    .option("--id-column <name>", "the column that holds the note's id")
    .option("--encoding <name>", "encoding of files without a byte-order mark, such as windows-1252")
    .action(run);
}

async function run(first: string, others: string[], flags: Flags): Promise<void> {
  const inputs = [first, ...others];
  const output = flags.merge === undefined ? undefined : { path: flags.merge, write: labelWriterFor(flags.merge) };
  if (output) await refuseToOverwrite(output.path, inputs);
  else if (flags.minVotes) throw new UsageError("--min-votes goes with --merge");

  const { sets, tasks } = await readLabelFiles(inputs, flags);
  const study = agree(sets, tasks);
  const compared = Object.keys(study.tasks).length > 0;
  if (!compared && !output) throw new ChartsiftError("no two of the files judge the same task on the same note");
  const merged = output && mergeByMajority(sets, tasks, flags.minVotes);
  if (merged)
    await writeAtomically(
      output.path,
      output.write(merged.labels, merged.tasks),
      await accessOf(await findInputs(inputs)),
    );

  const merge = merged && { resolved: merged.resolved, single: merged.single, unresolved: merged.unresolved };
  if (flags.json) process.stdout.write(`${JSON.stringify({ ...study, merge })}\n`);
  else if (compared) process.stdout.write(printAgreement(study));
  for (const warning of study.warnings) console.error(`warning: ${printable(warning)}`);
  if (merged) console.error(printable(describeMerge(output.path, merged)));
}

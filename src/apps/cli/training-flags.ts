/** What `train` and `compare` share: their inputs, and how they read them. */
import { access, constants } from "node:fs/promises";
import { dirname } from "node:path";
import type { Command } from "commander";
import { UsageError } from "../../core/errors.js";
import { taskName } from "../../evaluate/labels/spellings.js";
import { findInputs } from "../../io/read/inputs.js";
import { type Access, accessOf } from "../../io/write/access.js";
import { cannotWrite, isSpecial, refuseToOverwrite } from "../../io/write/atomic.js";
import { printable } from "../../io/write/terminal.js";
import { diseaseOf } from "../../learn/tasks.js";
import { readTrainingSet } from "../../learn/training-set.js";
import { loadKnowledge } from "../../run/knowledge.js";
import { EXIT } from "./exit.js";
import { addPacksFlag, addPhenotypesFlag, addReadFlags, commaList, readOptionsOf, wholeNumber } from "./flags.js";

export interface TrainingFlags {
  labels: string;
  tasks?: string[];
  evidence?: string;
  seed: number;
  phenotypes?: string[];
  packs?: string[];
}

export function addTrainingFlags(command: Command): Command {
  const tasks = (value: string, earlier?: string[]) => [...new Set(commaList(value, earlier).map(taskName))];
  command
    .argument("<input...>", "the notes: files, folders, quoted globs or - for standard input")
    .requiredOption("--labels <gold>", "their labels: CSV, JSON Lines or i2b2 XML, or a folder or glob to merge")
    .option("--tasks <names>", "only these tasks, separated by commas", tasks)
    .option("--evidence <file>", "the words behind each label, as JSON Lines (for obesity/deshazo)")
    .option("--seed <n>", "the same seed gives the same result", wholeNumber(0, 2 ** 32 - 1), 1);
  return addReadFlags(addPacksFlag(addPhenotypesFlag(command)));
}

/** Reads all that training needs, and tells the user what was left out. `output` is checked before the long work. */
export async function openTrainingSet(inputs: string[], flags: TrainingFlags, output?: string) {
  const { labels, evidence, phenotypes = [] } = flags;
  if (output === "") throw new UsageError("the output needs the name of a file");
  let readers: Access | undefined;
  if (output !== undefined) {
    const sources = await findInputs([...inputs, labels, ...(evidence === undefined ? [] : [evidence])]);
    readers = await accessOf(sources);
    await refuseToOverwrite(output, [...sources.filter((one) => !one.skip).map((one) => one.name), ...phenotypes]);
    if (!(await isSpecial(output)))
      await access(dirname(output), constants.W_OK).catch((error) => Promise.reject(cannotWrite(output, error)));
  }
  const knowledge = await loadKnowledge(phenotypes, flags.packs);
  // An intuitive task also learns from its textual one, and the smoke-blind guess from smoking.
  const tasks = flags.tasks && [...new Set([...flags.tasks, ...flags.tasks.map(diseaseOf)])];
  const set = await readTrainingSet({ inputs, labels, evidence, tasks, read: readOptionsOf(flags) }, knowledge);
  for (const warning of set.warnings) console.error(`warning: ${printable(warning)}`);
  if (set.unread > 0) process.exitCode = EXIT.someUnread;
  return { set, knowledge, readers };
}

import { once } from "node:events";
import type { Command } from "commander";
import { builtInKnowledge } from "#built-in";
import { discordantCsv, printStudy, studyJson } from "../../../cohort/print.js";
import { renderStudy } from "../../../cohort/report.js";
import { type StudyOptions, studyOf } from "../../../cohort/study.js";
import { UsageError } from "../../../core/errors.js";
import { refuseToOverwrite, writeAtomically } from "../../../io/write/atomic.js";
import { printable } from "../../../io/write/terminal.js";
import { createEngine } from "../../../phenotype/engine.js";
import { commaList, dateOrder, wholeNumber } from "../flags.js";

interface Flags extends StudyOptions {
  json?: boolean;
  report?: string;
  discordant?: string;
}

const CODES = "Notes against codes:";

export function define(command: Command): void {
  command
    .argument("<patients>", "what `classify --by patient` or `combine` wrote")
    .option("--group <column>", "compare the groups of this column or task, with standardised differences")
    .option("--columns <names>", "also describe these columns, such as sex, separated by commas", commaList)
    .option("--tasks <names>", "only these tasks, separated by commas", commaList)
    .option("--json", "print every figure as JSON")
    .option("--report <file>", "also write a self-contained HTML page with plots")
    .option("--encoding <name>", "encoding of files without a byte-order mark, such as windows-1252")
    .option("--date-order <order>", "how to read a date such as 01/02/2024: mdy or dmy", dateOrder)
    .optionsGroup(CODES)
    .option("--codes <file>", "a table of patient, ICD-9 or ICD-10 code and perhaps date")
    .option("--discordant <file>", "write each finding of only the notes or only the codes, as CSV")
    .option(
      "--lookback <days>",
      "how long before the index date a code counts (default: as for the notes)",
      wholeNumber(0),
    )
    .option("--code-lists <file>", "your own codes for tasks: a table of task and code")
    .option("--patient-column <name>", "the column that holds the patient's id")
    .option("--code-column <names>", "the columns that hold codes, separated by commas", commaList)
    .option("--date-column <name>", "the column that holds the code's date")
    .action(run);
}

async function run(patients: string, flags: Flags, command: Command): Promise<void> {
  const stray = command.options.find((option) => option.helpGroupHeading === CODES && option.attributeName() in flags);
  if (stray && flags.codes === undefined) throw new UsageError(`${stray.long} goes with --codes`);
  const inputs = [patients, flags.codes, flags.codeLists].filter((input) => input !== undefined);
  if (inputs.filter((input) => input === "-").length > 1) throw new UsageError("standard input can be read only once");
  if (flags.report !== undefined && flags.report === flags.discordant)
    throw new UsageError("--report and --discordant need a file each");
  for (const output of [flags.report, flags.discordant])
    if (output !== undefined) await refuseToOverwrite(output, inputs);

  const study = await studyOf(patients, flags, createEngine(builtInKnowledge).catalog);
  if (flags.report !== undefined) await writeAtomically(flags.report, renderStudy(study));
  if (flags.discordant !== undefined) await writeAtomically(flags.discordant, discordantCsv(study));
  for (const chunk of flags.json ? studyJson(study) : [printStudy(study)])
    if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
  for (const warning of study.warnings) console.error(`warning: ${printable(warning)}`);
}

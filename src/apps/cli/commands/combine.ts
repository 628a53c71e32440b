import { type Command, Option } from "commander";
import { UsageError } from "../../../core/errors.js";
import { chooseWriteFormat } from "../../../io/write/choose.js";
import { packsNamed } from "../../../run/knowledge.js";
import { combine } from "../../../run/patients/combine.js";
import { addFilterFlags, type ByFlags, GROUP_FORMATS, groupingOf } from "../by-flags.js";
import { addPacksFlag, commaList, dateOrder, repeated } from "../flags.js";
import { closeRun } from "../summary.js";

interface Flags extends ByFlags {
  by: "patient" | "encounter";
  output?: string;
  format?: string;
  phenotypes?: string[];
  quiet?: boolean;
}

export function define(command: Command): void {
  command
    .argument("<results...>", "the JSON Lines that classify wrote for notes, oldest first: files, folders, globs or -")
    .option("-o, --output <file>", "write here, in the format of the extension")
    .option("--format <name>", `output format: ${GROUP_FORMATS.join(", ")}`)
    .addOption(
      new Option("--by <unit>", "what each result stands for").choices(["patient", "encounter"]).default("patient"),
    )
    .option("--keep <a,b>", "carry these columns of the index file through to the output", commaList)
    .option("--details", "in a table file, add what stands behind each label")
    .option("--date-order <order>", "how to read a date such as 01/02/2024: mdy or dmy", dateOrder)
    .option("--encoding <name>", "encoding of an index file without a byte-order mark")
    .option("--patient-column <name>", "the column of the index file that holds the patient's id")
    .option("--phenotypes <file>", "the phenotype files that the results were made with (repeatable)", repeated)
    .option("-q, --quiet", "no counts; only what was unread or skipped");
  addFilterFlags(addPacksFlag(command)).action(run);
}

async function run(args: string[], { output: path, quiet, ...flags }: Flags): Promise<void> {
  const output = path === "-" ? undefined : path;
  if (output === "") throw new UsageError("-o needs the name of a file");
  const format = chooseWriteFormat(flags.format, output, output === undefined && process.stdout.isTTY === true).name;
  const { phenotypes, indexDates } = flags;
  const packs = packsNamed(flags.packs);
  const summary = await combine({
    args,
    output,
    groupingFor: (ages) => groupingOf({ ...flags, ages }, format),
    phenotypes,
    packs,
    alsoRead: [...(phenotypes ?? []), ...(indexDates ? [indexDates] : [])],
    options: { ...flags, format },
  }).finally(() => {
    if (args.includes("-")) process.stdin.destroy();
  });
  closeRun(summary, quiet);
}

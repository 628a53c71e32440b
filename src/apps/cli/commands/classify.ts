import { constants } from "node:os";
import { type Command, Option } from "commander";
import { UsageError } from "../../../core/errors.js";
import { chooseWriteFormat } from "../../../io/write/choose.js";
import { WRITE_FORMATS } from "../../../io/write/formats.js";
import type { WriteOptions } from "../../../io/write/types.js";
import { needsAges } from "../../../phenotype/packs.js";
import type { Job } from "../../../run/job.js";
import { loadKnowledge, packsNamed } from "../../../run/knowledge.js";
import { runJob } from "../../../run/run.js";
import { addByFlags, type ByFlags, groupingOf, refuseFilterFlags } from "../by-flags.js";
import { addPacksFlag, addPhenotypesFlag, addReadFlags, commaList, readOptionsOf, wholeNumber } from "../flags.js";
import { showProgress } from "../progress.js";
import { closeRun } from "../summary.js";

const MAX_WORKERS = 256;

/** The flags that decide what a run writes. */
export interface JobFlags extends WriteOptions, ByFlags {
  output?: string;
  format?: string;
  tasks?: string[];
  phenotypes?: string[];
  model?: string;
}

interface Flags extends JobFlags {
  workers?: number;
  resume?: boolean;
  quiet?: boolean;
}

export function define(command: Command): void {
  command.argument("<input...>", "files, folders, quoted globs, or - for standard input");
  addJobFlags(command)
    .option("--workers <n>", "threads to use (default: one per core, up to 8)", wholeNumber(1, MAX_WORKERS))
    .option("--resume", "finish an interrupted run to the same -o")
    .option("-q, --quiet", "no progress or counts; only what was unread or skipped")
    .action(classify);
}

export function addJobFlags(command: Command): Command {
  command
    .option("-o, --output <file>", "write here, in the format of the extension")
    .option("--format <name>", `output format: ${WRITE_FORMATS.map(({ name }) => name).join(", ")}`)
    .option("--tasks <a,b>", "run only these tasks", commaList)
    .option("--model <file>", 'label with a model that "chartsift train" wrote, in place of the rules')
    .option(
      "--keep <a,b>",
      "carry these columns through to the output: the input's, or with --by the index file's",
      commaList,
    )
    .option("--details", "in a table file, add each task's basis and confidence")
    .addOption(new Option("--include-text", "write each note's text, as the offsets index it").conflicts("evidence"))
    .option("--no-evidence", "leave all note text out of the output")
    .option("--omop-concepts <file>", "for omop: the vocabulary's CONCEPT table, to fill the concept ids")
    .option("--omop-first-id <n>", "for omop: the first note_nlp_id", wholeNumber(1));
  return addReadFlags(addByFlags(addPacksFlag(addPhenotypesFlag(command))));
}

export async function jobOf(flags: JobFlags): Promise<Job> {
  const { output, tasks, evidence, includeText, details, keep, omopConcepts, omopFirstId } = flags;
  const format = chooseWriteFormat(flags.format, output, output === undefined && process.stdout.isTTY === true).name;
  const packs = packsNamed(flags.packs);
  const ages = needsAges(packs) || undefined;
  const { by = "note" } = flags;
  const grouping =
    by === "note"
      ? refuseFilterFlags(flags, "--by patient or --by encounter")
      : await groupingOf({ ...flags, by, ages }, format);
  const knowledge = await loadKnowledge(flags.phenotypes, packs);
  return {
    ...(grouping ? { grouping } : { format }),
    knowledge,
    model: flags.model === undefined ? undefined : await openModel(flags.model, knowledge.hash),
    tasks,
    packs: packs.length > 0 ? packs : undefined,
    read: { ...readOptionsOf(flags), ages, ...(grouping && { keep: undefined }) },
    write: { evidence, includeText, details, keep, omopConcepts, omopFirstId },
  };
}

async function openModel(path: string, knowledgeHash: string): Promise<Job["model"]> {
  const { mismatchWarning, readModel } = await import("../../../learn/model.js");
  const model = await readModel(path);
  const warning = mismatchWarning(model, knowledgeHash);
  if (warning) console.error(`warning: ${warning}`);
  return model;
}

/** The files that the flags name, which no output may overwrite. */
export function filesOf({ phenotypes = [], model, indexDates, omopConcepts }: JobFlags): string[] {
  return [...phenotypes, model, indexDates, omopConcepts].filter((path) => path !== undefined);
}

async function classify(args: string[], { workers, resume, quiet, output: path, ...flags }: Flags): Promise<void> {
  const output = path === "-" ? undefined : path;
  if (output === "") throw new UsageError("-o needs the name of a file");
  if (resume && output === undefined) throw new UsageError("--resume needs the output file: name it with -o");
  const job = await jobOf({ ...flags, output });

  // Results on the same terminal show the progress themselves, and a bar would tear them.
  const progress = quiet || (output === undefined && process.stdout.isTTY) ? undefined : showProgress();
  // Every checkpoint is sound, so there is nothing to save: only the terminal to tidy.
  process.once("SIGINT", () => {
    progress?.stop();
    console.error(`Interrupted.${output ? " Run the same command with --resume to finish." : ""}`);
    process.kill(process.pid, "SIGINT");
    // A container's first process ignores that signal.
    process.exit(128 + constants.signals.SIGINT);
  });
  const summary = await runJob({
    job,
    args,
    output,
    alsoRead: filesOf(flags),
    options: { ...flags, format: job.grouping?.format ?? job.format },
    workers,
    resume,
    onProgress: progress?.update,
  }).finally(() => {
    progress?.stop();
    if (args.includes("-")) process.stdin.destroy();
  });
  closeRun(summary, quiet);
}

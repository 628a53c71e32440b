import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../../../core/errors.js";
import { type EvaluateOptions, evaluate } from "../../../evaluate/evaluate.js";
import { readLabelFiles } from "../../../evaluate/labels/files.js";
import { isInContext, listMisses, type Miss } from "../../../evaluate/misses.js";
import { printEvaluation, printMisses } from "../../../evaluate/print/evaluation.js";
import { renderReport } from "../../../evaluate/report/report.js";
import { findInputs } from "../../../io/read/inputs.js";
import { readNotes } from "../../../io/read/notes.js";
import type { ReadOptions } from "../../../io/read/types.js";
import { accessOf } from "../../../io/write/access.js";
import { refuseToOverwrite, writeAtomically } from "../../../io/write/atomic.js";
import { printable } from "../../../io/write/terminal.js";
import { toWire } from "../../../io/write/wire.js";
import { addBinaryFlags, addReadFlags, commaList, readOptionsOf, repeated, wholeNumber } from "../flags.js";

interface Flags extends EvaluateOptions, ReadOptions {
  json?: boolean;
  binary?: boolean;
  report?: string;
  details?: boolean;
  errors?: boolean;
  notes?: string[];
}

export function define(command: Command): void {
  command
    .argument("<gold>", "the right labels: CSV, JSON Lines or i2b2 XML, or a folder or glob of such files to merge")
    .argument("<run...>", "the labels to score, in the same formats, from any tool")
    .option("--json", "print every figure as JSON")
    .option("--report <file>", "also write a self-contained HTML page")
    .option("--details", "print the classes and confusion of every task and run")
    .option("--errors", "list each miss, with the run's evidence")
    .option("--notes <input>", "the notes, to show each miss in context (repeatable; implies --errors)", repeated)
    .option("--tasks <names>", "score only these tasks, separated by commas", commaList)
    .option("--beta <number>", "how many times as much recall weighs as precision in F (default: 1)", numberBelow(1000))
    .option("--alpha <level>", "the level of the significance tests (default: 0.1)", numberBelow(1))
    .option("--resamples <n>", "bootstrap resamples; 0 for no intervals (default: 1000)", wholeNumber(0, 100_000))
    .option("--shuffles <n>", "shuffles of the randomization test (default: 9999)", wholeNumber(1, 10_000_000))
    .option("--seed <n>", "seed of the resamples and shuffles (default: 1)", wholeNumber(0, 2 ** 32 - 1))
    .addOption(
      new Option("--missing <how>", "gold notes that a run lacks or could not read")
        .choices(["wrong", "skip"])
        .default("wrong"),
    );
  addReadFlags(addBinaryFlags(command)).action(run);
}

function numberBelow(limit: number): (value: string) => number {
  return (value) => {
    if (Number(value) > 0 && Number(value) < limit) return Number(value);
    throw new InvalidArgumentError(`Give a number above 0 and below ${limit}.`);
  };
}

async function run(goldInput: string, runInputs: string[], flags: Flags): Promise<void> {
  const inputs = [goldInput, ...runInputs];
  const withErrors = flags.errors || flags.notes !== undefined;
  if (flags.report !== undefined) await refuseToOverwrite(flags.report, [...inputs, ...(flags.notes ?? [])]);
  const { sets, details, tasks } = await readLabelFiles(inputs, { ...flags, firstIsGold: true, details: withErrors });
  const [gold, ...runs] = sets;
  const evaluation = evaluate(gold, runs, { ...flags, tasks });

  const misses: Miss[][] = [];
  if (withErrors) {
    const texts = new Map<string, string>();
    for (const [id, row] of details[0]) if (typeof row.text === "string") texts.set(id, row.text);
    if (flags.notes) await addTexts(texts, flags.notes, readOptionsOf(flags), (id) => gold.has(id));
    const findEvidence = await builtInEvidence();
    for (const [at, labels] of runs.entries()) {
      const sources = { details: details[at + 1], texts, findEvidence };
      misses.push(listMisses(gold, labels, Object.keys(evaluation.runs[at].tasks), sources, flags.missing === "wrong"));
    }
    if (!misses.flat().every(isInContext)) {
      evaluation.warnings.push("some misses lack the words around them; give their notes with --notes");
    }
  }

  if (flags.report !== undefined) {
    const access = await accessOf(await findInputs([...inputs, ...(flags.notes ?? [])]));
    await writeAtomically(flags.report, renderReport(evaluation), access);
  }
  if (flags.json) {
    const scores = evaluation.runs.map((one, at) => ({ ...one, errors: misses[at] }));
    process.stdout.write(`${JSON.stringify({ ...evaluation, runs: scores })}\n`);
  } else {
    const lists = misses.map((some, at) => printMisses(runs[at].name, some));
    process.stdout.write([...lists, printEvaluation(evaluation, flags.details)].join("\n"));
  }
  for (const warning of evaluation.warnings) console.error(`warning: ${printable(warning)}`);
}

async function builtInEvidence(): Promise<(text: string) => unknown> {
  const { createEngine } = await import("../../../phenotype/engine.js");
  const engine = createEngine((await import("#built-in")).builtInKnowledge);
  return (text) => toWire(engine.classify({ text }), text).evidence;
}

async function addTexts(
  texts: Map<string, string>,
  inputs: string[],
  options: ReadOptions,
  isWanted: (id: string) => boolean,
) {
  const found = new Set<string>();
  for await (const note of readNotes(inputs, options)) {
    if (!("text" in note) || note.id === undefined || !isWanted(note.id) || found.has(note.id)) continue;
    found.add(note.id);
    texts.set(note.id, note.text);
  }
  if (found.size === 0) throw new UsageError("no note in --notes has an id of the gold labels");
}

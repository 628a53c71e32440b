/** `combine`: what `classify --by` does once it has the notes' results, for results that were saved. */
import { ChartsiftError, UsageError } from "../../core/errors.js";
import type { Result } from "../../core/result.js";
import { type Catalog, namesOf, taskOfLabels } from "../../core/tasks.js";
import { findInputs, type Input } from "../../io/read/inputs.js";
import { readSaved, type SavedRow } from "../../io/read/saved-results.js";
import { extensionOf, peek } from "../../io/read/source.js";
import { refuseToOverwrite } from "../../io/write/atomic.js";
import { SIDE_FILE } from "../../io/write/side-files.js";
import { createEngine } from "../../phenotype/engine.js";
import type { Knowledge } from "../../phenotype/knowledge.js";
import { stampOf, withDerived } from "../../phenotype/labeller.js";
import { DERIVED, needsAges } from "../../phenotype/packs.js";
import { own } from "../../phenotype/patient/entry.js";
import { checkAlike } from "../../phenotype/patient/saved.js";
import { hasScores } from "../../phenotype/score/facts.js";
import type { Grouping } from "../job.js";
import { loadKnowledge, packChoices } from "../knowledge.js";
import { deliver, type Summary } from "../run.js";
import { countResult, emptyTally, LabelCounter, type Skipped } from "../tally.js";
import { rolledUp } from "./by-patient.js";
import { createSpooler } from "./spool.js";

export interface Combining {
  args: readonly string[];
  output?: string;
  /** `ages` says whether the results' packs need the index file's birth dates and ages. */
  groupingFor(ages: boolean): Promise<Grouping>;
  phenotypes?: string[];
  packs: string[];
  /** Other files that it reads, and so must not overwrite. */
  alsoRead: readonly string[];
  /** The flags, for the run record. */
  options: object;
}

export async function combine(request: Combining): Promise<Summary> {
  const { output, options } = request;
  const { inputs, passedOver } = await resultFiles(request);
  const { seen, all } = await peek<SavedRow>(readSaved(inputs), (some) => "labels" in (some.at(-1)?.row ?? {}));
  let rows: AsyncIterable<SavedRow> = all;
  const first = seen.map(({ row }) => row).find((row): row is Result => "labels" in row);

  const { knowledge, matches } = await knowledgeOf(first, request);
  let catalog = createEngine(knowledge).catalog;
  const isDerived = (name: string) => own(first?.missing, name) !== undefined;
  const names = first ? Object.keys(first.labels).filter((name) => !isDerived(name)) : namesOf(catalog.tasks);
  if (matches) catalog = { ...catalog, tasks: catalog.tasks.filter(({ name }) => names.includes(name)) };
  else {
    if (inputs.some(({ kind }) => kind !== "file"))
      throw new UsageError(
        "these results were made with a model or other knowledge: give the same --phenotypes, or name files in place of a pipe",
      );
    catalog = await catalogShownBy(rows, names, catalog);
    rows = readSaved(inputs);
  }
  catalog = withDerived(
    catalog,
    DERIVED.filter(({ name, pack = "" }) => isDerived(name) || request.packs.includes(pack)),
  );

  const grouping = await request.groupingFor(
    hasScores(catalog) || needsAges(catalog.tasks.flatMap(({ pack }) => pack ?? [])),
  );
  const tasks = namesOf(catalog.tasks);
  const tally = emptyTally(tasks);
  const spooler = createSpooler(grouping, catalog);
  async function* spool() {
    const counter = new LabelCounter(tasks);
    for await (const { row, place } of rows) {
      try {
        if (first && "labels" in row) checkAlike(row, first, catalog.tasks);
        if ("labels" in row && Object.keys(row.labels).some((name) => !tasks.includes(name)))
          throw new ChartsiftError("it has other tasks than the results before it");
      } catch (error) {
        throw error instanceof ChartsiftError ? new ChartsiftError(`${place}: ${error.message}`) : error;
      }
      countResult(tally, counter, row);
      yield spooler.row({ result: row, text: "" });
    }
    tally.labels = counter.counts();
  }
  async function* chunks() {
    for await (const content of rolledUp(spool(), grouping, catalog, tally)) yield { content };
  }
  const hash = matches ? knowledge.hash : (first?.knowledge ?? "");
  const job = { knowledge: { ...knowledge, hash }, grouping, read: {}, write: {} };
  return deliver({ job, inputs, catalog, tasks, options, inRows: false, passedOver, tally, chunks }, output);
}

/** A folder of nightly results also holds their run records. */
async function resultFiles({ args, output, alsoRead }: Combining): Promise<{ inputs: Input[]; passedOver: Skipped[] }> {
  const inputs: Input[] = [];
  const passedOver: Skipped[] = [];
  for (const input of await findInputs(args)) {
    const { name, found, skip } = input;
    if (found && name.endsWith(".partial")) passedOver.push({ name, reason: "its run has not finished" });
    if (found && SIDE_FILE.test(name)) continue;
    const isOther = found && ![".jsonl", ".ndjson", ".json"].includes(extensionOf(name));
    if (skip || isOther) passedOver.push({ name, reason: skip ?? "it is not JSON Lines" });
    else inputs.push(input);
  }
  if (inputs.length === 0) throw new ChartsiftError(`there are no results in ${args.join(", ")}`);
  if (output !== undefined) await refuseToOverwrite(output, [...namesOf(inputs), ...alsoRead]);
  return { inputs, passedOver };
}

/** The knowledge that made the results, if it can be had here. It is an error if the user names other knowledge. */
async function knowledgeOf(
  first: Result | undefined,
  { phenotypes, packs }: Combining,
): Promise<{ knowledge: Knowledge; matches: boolean }> {
  const named = await loadKnowledge(phenotypes, packs);
  if (!first) return { knowledge: named, matches: true };
  for (const choice of packChoices(packs)) {
    const knowledge = await loadKnowledge(phenotypes, choice);
    // A model's results have more after the hash.
    if (first.knowledge?.startsWith(stampOf(knowledge)))
      return { knowledge, matches: first.knowledge === stampOf(knowledge) };
  }
  if (named.hash === (await loadKnowledge()).hash) return { knowledge: named, matches: false };
  throw new ChartsiftError(
    `the results were made with other knowledge (${first.knowledge}) than these --phenotypes and --packs give (${stampOf(named)})`,
  );
}

/** As for a label file, the kind of each task that `known` lacks follows from its labels. */
async function catalogShownBy(
  rows: AsyncIterable<SavedRow>,
  names: readonly string[],
  known: Catalog,
): Promise<Catalog> {
  const used = names.map(() => new Set<string>());
  const facts = new Set<string>();
  for await (const { row } of rows) {
    if (!("labels" in row)) continue;
    for (const [at, name] of names.entries()) if (typeof row.labels[name] === "string") used[at].add(row.labels[name]);
    for (const fact in row.facts) facts.add(fact);
  }
  for (const { name } of known.facts) facts.delete(name);
  const taskOf = (name: string, at: number) =>
    known.tasks.find((task) => task.name === name && [...used[at]].every((label) => task.labels.includes(label))) ??
    taskOfLabels(name, used[at]);
  return {
    tasks: names.map(taskOf),
    facts: [...known.facts, ...[...facts].sort().map((name) => ({ name, title: name }))],
  };
}

/** Reads notes, labels and marked evidence, and joins them by id. Whatever fails to join is reported. */

import { ChartsiftError, UsageError } from "../core/errors.js";
import { patientKey } from "../core/note.js";
import type { Span } from "../core/result.js";
import { warn, warningsOn } from "../evaluate/coverage.js";
import { listSome } from "../evaluate/format.js";
import type { LabelSet } from "../evaluate/labels/label-set.js";
import { readLabels } from "../evaluate/labels/read.js";
import { readNotes } from "../io/read/notes.js";
import type { ReadOptions } from "../io/read/types.js";
import { createEngine } from "../phenotype/engine.js";
import type { Knowledge } from "../phenotype/knowledge.js";
import { Chart } from "./chart/chart.js";
import { NegEx } from "./chart/negex.js";
import { locate, type Quote, readQuotes } from "./marked-evidence.js";
import type { LabelledNote } from "./systems/recipe.js";
import { MAX_TRAINING_TEXT, type Training } from "./train.js";
import { loadWording } from "./wording/load.js";

export interface Sources {
  inputs: string[];
  labels: string;
  evidence?: string;
  /** Only these columns of the label file are read. */
  tasks?: string[];
  read: ReadOptions;
}

export interface TrainingSet extends Omit<Training, "seed"> {
  notes: (LabelledNote & { id: string })[];
  /** The tasks that any of the notes is labelled for. */
  tasks: string[];
  /** What results call the label file. */
  name: string;
  /** How that file spells its labels, which tells whether they are only yes and no. */
  spelling: Pick<LabelSet, "flags" | "usesI2b2">;
  unread: number;
  warnings: string[];
}

export async function readTrainingSet(sources: Sources, knowledge: Knowledge): Promise<TrainingSet> {
  if ([...sources.inputs, sources.labels, sources.evidence].filter((input) => input === "-").length > 1)
    throw new UsageError("standard input can be read only once");
  const { encoding, idColumn } = sources.read;
  const hasClasses = (task: string) =>
    knowledge.phenotypes.some(({ name, classes }) => name === task && classes.length > 0);
  const gold = await readLabels(sources.labels, {
    encoding,
    idColumn,
    hasClasses,
    tasks: sources.tasks,
    ownLabelsIfAlone: true,
  });
  const quotes = sources.evidence === undefined ? undefined : await readQuotes(sources.evidence, { encoding });
  const wording = await loadWording();
  const [engine, negex] = [createEngine(knowledge), new NegEx(wording.cues)];

  const goldTasks = gold.tasks;
  const labelsFor = (id: string) =>
    new Map(goldTasks.flatMap((task) => [gold.get(id, task) ?? []].flat().map((label) => [task, label] as const)));
  const notes = new Map<string, TrainingSet["notes"][number]>();
  const left = { unread: [] as string[], unlabelled: [] as string[], repeated: [] as string[], quotes: [] as string[] };
  const skipped: string[] = [];
  const withdrawn: string[] = [];
  let size = 0;
  for await (const note of readNotes(sources.inputs, sources.read, (name) => skipped.push(name))) {
    const id = note.id ?? "";
    const labels = labelsFor(id);
    if ("error" in note) left.unread.push(note.error);
    else if ("withdrawn" in note) withdrawn.push(id);
    else if (labels.size === 0) left.unlabelled.push(id || "(no id)");
    else if (notes.has(id)) left.repeated.push(id);
    else {
      size += note.text.length;
      if (size > MAX_TRAINING_TEXT)
        throw new ChartsiftError(`the labelled notes pass ${MAX_TRAINING_TEXT / 1e6} MB, the most that training holds`);
      const chart = new Chart(note, engine, negex);
      const marked = mark(chart, quotes?.get(id) ?? [], ({ task }) => left.quotes.push(`${id} ${task}`));
      const group = note.patient
        ? `patient ${patientKey(note)}`
        : note.encounter
          ? `visit ${note.encounter}`
          : `note ${id}`;
      notes.set(id, { id, chart, group, labels, marked });
    }
  }

  const missing = gold.ids.filter((id) => !notes.has(id) && labelsFor(id).size > 0);
  if (goldTasks.length === 0) throw new UsageError(`${gold.name} has no labels for ${sources.tasks?.join(", ")}`);
  if (notes.size === 0) {
    const ids = `The notes have ${listSome(left.unlabelled, 3) || "none"}; the labels have ${listSome(missing, 3)}.`;
    throw new ChartsiftError(`no note has an id that ${gold.name} labels. ${ids} ${left.unread[0] ?? ""}`.trim());
  }
  const all = [...notes.values()];
  return {
    notes: all,
    tasks: goldTasks.filter((task) => all.some((note) => note.labels.has(task))),
    known: engine.tasks,
    wording,
    name: gold.name,
    spelling: { flags: gold.flags, usesI2b2: gold.usesI2b2 },
    unread: left.unread.length,
    warnings: [
      ...warningsOn(gold),
      ...warn(gold.name, missing, "labelled id", " missing from the notes, left out"),
      ...warn("notes", skipped, "file", " skipped"),
      ...warn("notes", left.unread, "unread record", ", left out"),
      ...warn("notes", withdrawn, "withdrawn note", ", left out"),
      ...warn("notes", left.unlabelled, "note", " with no label, left out"),
      ...warn("notes", left.repeated, "repeated id", "; the first note stands"),
      ...warn(sources.evidence ?? "", left.quotes, "quote", " not found in the note, left out"),
    ],
  };
}

function mark(chart: Chart, quotes: Quote[], lost: (quote: Quote) => void): Map<string, Span[]> {
  const marked = new Map<string, Span[]>();
  for (const quote of quotes) {
    const span = locate(chart, quote);
    if (span) marked.set(quote.task, [...(marked.get(quote.task) ?? []), span]);
    else lost(quote);
  }
  return marked;
}

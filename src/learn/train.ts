import { ChartsiftError } from "../core/errors.js";
import { labelsOf } from "./features/choose.js";
import { seededRandom } from "./folds.js";
import type { Learned, TaskModel } from "./model.js";
import { examplesFor, type LabelledNote } from "./systems/recipe.js";
import type { System } from "./systems/table.js";
import { taskJudged } from "./tasks.js";
import type { Wording } from "./wording/schema.js";

export interface Training {
  notes: readonly LabelledNote[];
  /** The tasks of the knowledge that the notes' charts were opened with. */
  known: readonly string[];
  wording: Wording;
  seed: number;
}

/** Characters of labelled notes that a system may hold in memory: as words, or with all their n-grams. */
export const MAX_TRAINING_TEXT = 50_000_000;
const MAX_TEXT_AS_NGRAMS = 20_000_000;

export function checkSize({ name, recipe }: System, notes: readonly LabelledNote[]): void {
  if (!recipe.wholeNotes || notes.reduce((size, { chart }) => size + chart.text.length, 0) <= MAX_TEXT_AS_NGRAMS)
    return;
  throw new ChartsiftError(`${name} trains on at most ${MAX_TEXT_AS_NGRAMS / 1e6} MB of notes; label a sample of them`);
}

/** Trains each task by itself. The same notes, in the same order, and the same seed give the same model. */
export function train(system: System, tasks: readonly string[], training: Training): Learned {
  return {
    system: system.name,
    wording: training.wording,
    tasks: tasks.map((task) => trainTask(system, task, training)),
  };
}

function trainTask({ recipe, variant }: System, task: string, { notes, known, wording, seed }: Training): TaskModel {
  const examples = examplesFor(task, notes);
  const labels = labelsOf(examples);
  const described = taskJudged(task, notes);
  const silent = described.labels.includes(described.silent) ? described.silent : labels[0];
  const lesson = { task, silent, wording, notes, examples, known, variant, random: seededRandom(seed, task) };
  return {
    task,
    silent,
    known: known.includes(task),
    labels: Object.fromEntries(labels.map((label) => [label, examples.filter((one) => one.label === label).length])),
    state: recipe.fit?.(lesson) ?? null,
  };
}

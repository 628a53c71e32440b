/** Cross-validates systems on the same folds, and scores them as `evaluate` scores any runs. */
import { ChartsiftError } from "../core/errors.js";
import { SMOKING } from "../core/labels.js";
import { type EvaluateOptions, type Evaluation, evaluate } from "../evaluate/evaluate.js";
import { LabelSet } from "../evaluate/labels/label-set.js";
import { foldToYesOrNo } from "../evaluate/labels/yes-or-no.js";
import { deal, seededRandom } from "./folds.js";
import { shuffled } from "./learners/data.js";
import { judgeOf } from "./model-engine.js";
import type { System } from "./systems/table.js";
import { checkSize, train } from "./train.js";
import type { TrainingSet } from "./training-set.js";

export interface Entrant {
  system: System;
  tasks: string[];
}

export interface CompareOptions extends Pick<EvaluateOptions, "resamples" | "shuffles"> {
  folds: number;
  seed: number;
  curve?: boolean;
  binary?: boolean;
  /** Called as each system is done. */
  onDone?: (name: string, seconds: number) => void;
}

/** Each system's macro F, by group of tasks, when it trains on `notes` notes in each fold. */
export interface CurvePoint {
  notes: number;
  runs: { name: string; macro_f: Record<string, number> }[];
}

export interface Contest extends Evaluation {
  folds: number;
  curve?: CurvePoint[];
}

type Note = TrainingSet["notes"][number];

/** The shares of each fold's training patients at which the learning curve is measured, besides all of them. */
const CURVE_SHARES = [1 / 8, 1 / 4, 1 / 2];

export function compare(entrants: readonly Entrant[], set: TrainingSet, options: CompareOptions): Contest {
  const { seed, resamples, shuffles } = options;
  for (const { system } of entrants) checkSize(system, set.notes);
  const folds = deal(set.notes, options.folds, seededRandom(seed), (note) => note.labels.get(SMOKING) ?? "");
  if (folds.length < options.folds)
    throw new ChartsiftError(`${options.folds} folds need as many patients or notes, and there are ${folds.length}`);

  const shares = [...(options.curve ? CURVE_SHARES : []), 1];
  const splits = shares.map((share) =>
    folds.map((test) => ({ test, training: someOf(folds.filter((fold) => fold !== test).flat(), share, seed) })),
  );
  const answers = entrants.map((entrant) => {
    const started = performance.now();
    const bySize = splits.map((split) => crossValidate(entrant, split, set, seed));
    for (const { chart } of set.notes) chart.forgetViews();
    options.onDone?.(entrant.system.name, (performance.now() - started) / 1000);
    return bySize;
  });

  const tasks = set.tasks.filter((task) => entrants.some((entrant) => entrant.tasks.includes(task)));
  const gold = new LabelSet(
    set.name,
    set.notes.map(({ id, labels }) => ({ id, labels: Object.fromEntries(labels) })),
  );
  for (const { group } of set.notes) gold.patients.push(group);
  foldToYesOrNo([Object.assign(gold, set.spelling), ...answers.flat()], [gold], options.binary);
  const full = answers.map((bySize) => bySize[shares.length - 1]);
  const evaluation = evaluate(gold, full, { tasks, seed, resamples, shuffles });
  const curve = splits.map((split, size) => ({
    notes: Math.round(split.reduce((total, { training }) => total + training.length, 0) / split.length),
    runs: options.curve ? answers.map((bySize) => macroScores(gold, bySize[size], tasks)) : [],
  }));
  // That a smoking system leaves the diseases alone needs no warning, so the evaluation's own are replaced.
  return { ...evaluation, warnings: set.warnings, folds: folds.length, curve: options.curve ? curve : undefined };
}

/** Everything is learned, features included, from the fold's training notes alone. */
function crossValidate(
  { system, tasks }: Entrant,
  split: { training: Note[]; test: Note[] }[],
  { known, wording }: TrainingSet,
  seed: number,
): LabelSet {
  const answers = new LabelSet(system.name);
  for (const { training, test } of split) {
    const model = train(system, tasks, { notes: training, known, wording, seed });
    for (const part of model.tasks) {
      const judge = judgeOf(model, part);
      for (const { id, chart } of test) answers.fill(answers.addNote(id), part.task, judge(chart).label);
    }
  }
  return answers;
}

/** The notes of a share of the patients. A smaller share's patients are among a larger one's. */
function someOf(notes: Note[], share: number, seed: number): Note[] {
  const groups = shuffled([...new Set(notes.map((note) => note.group))], seededRandom(seed, "curve"));
  const kept = new Set(groups.slice(0, Math.ceil(groups.length * share)));
  return notes.filter((note) => kept.has(note.group));
}

function macroScores(gold: LabelSet, run: LabelSet, tasks: string[]): CurvePoint["runs"][number] {
  const [{ groups }] = evaluate(gold, [run], { tasks, resamples: 0 }).runs;
  const scores = Object.entries(groups).flatMap(([group, score]) => (score ? [[group, score.macro.f1]] : []));
  return { name: run.name, macro_f: Object.fromEntries(scores) };
}

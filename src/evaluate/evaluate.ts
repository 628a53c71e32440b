/** Scores runs against gold labels. Pure: `readLabels` brings the files in, and `report/` shows the outcome. */
import { ChartsiftError } from "../core/errors.js";
import { type Comparison, compareRuns } from "./compare-runs.js";
import {
  type Coverage,
  coverageOf,
  coverageWarnings,
  type MissingNotes,
  twoLabelWarning,
  warn,
  warningsOn,
} from "./coverage.js";
import { listSome } from "./format.js";
import { byGroup, chooseTasks, type GridTask, lineUp, patientsOf } from "./grid.js";
import type { LabelSet } from "./labels/label-set.js";
import { type BootstrapOptions, bootstrap } from "./stats/bootstrap.js";
import { pool } from "./stats/confusion.js";
import { crossCount, UNJUDGED } from "./stats/pairs.js";
import { type Score, scoreOf } from "./stats/score.js";

export interface Settings {
  /** How many times as much recall weighs as precision in F. */
  beta: number;
  /** The level of both significance tests. */
  alpha: number;
  seed: number;
  /** Bootstrap resamples; 0 gives no intervals for F. */
  resamples: number;
  shuffles: number;
  /** Whether a gold note that a run lacks, or could not read, counts against it. */
  missing: MissingNotes;
}

export interface EvaluateOptions extends Partial<Settings> {
  /** All the tasks of the gold labels by default. */
  tasks?: readonly string[];
}

export interface RunScores extends Coverage {
  name: string;
  groups: Partial<Record<string, Score>>;
  tasks: Record<string, Score>;
}

export interface Evaluation {
  gold: { name: string; notes: number; repeated: string[] };
  /** The tasks that each group pools. */
  groups: Record<string, string[]>;
  /** The tasks that were scored as `present` against all else, which is called `absent`. */
  yes_or_no: string[];
  settings: Settings;
  runs: RunScores[];
  /** Only with several runs. */
  comparison?: Comparison;
  warnings: string[];
}

export function evaluate(gold: LabelSet, runs: readonly LabelSet[], options: EvaluateOptions = {}): Evaluation {
  const { beta = 1, alpha = 0.1, seed = 1, resamples = 1000, shuffles = 9999, missing = "wrong" } = options;
  const settings = { beta, alpha, seed, resamples, shuffles, missing };
  const tasks = chooseTasks(gold.tasks, options.tasks, gold.name);
  const judged = gold.ids.filter((id) => tasks.some((task) => gold.get(id, task) !== undefined));
  const isWithdrawn = (id: string) => runs.some((run) => run.withdrawn.has(id));
  const ids = judged.filter((id) => !isWithdrawn(id));
  for (const run of runs) checkOverlap(gold, run, ids, tasks);

  const isMiss = (set: LabelSet, id: string) => missing === "wrong" && (!set.has(id) || set.unread.has(id));
  const grid = lineUp([gold, ...runs], ids, tasks, isMiss);
  const drawing = { ...settings, patients: patientsOf([gold, ...runs], ids) };
  const scored = runs.map((run, index) => ({
    name: run.name,
    ...scoreRun(grid, index + 1, drawing),
    ...coverageOf(gold, run, ids, tasks),
  }));
  const names = runs.map((run) => run.name);
  return {
    gold: { name: gold.name, notes: ids.length, repeated: [...gold.repeated] },
    groups: Object.fromEntries(byGroup(grid).map(([group, members]) => [group, members.map((task) => task.name)])),
    yes_or_no: tasks.filter((task) => gold.yesOrNo.has(task)),
    settings,
    runs: scored,
    comparison: runs.length > 1 ? compareRuns(grid, ids, names, drawing) : undefined,
    warnings: [
      ...warningsOn(gold),
      ...warn(gold.name, [...gold.unread], "row", " with an error in place of labels, left out"),
      ...warn(gold.name, judged.filter(isWithdrawn), "note", " that a run has as withdrawn, left out"),
      ...twoLabelWarning(gold, runs[0], tasks),
      ...runs.flatMap((run, index) => [...warningsOn(run), ...coverageWarnings(run.name, scored[index], missing)]),
    ],
  };
}

function scoreRun(grid: GridTask[], column: number, settings: BootstrapOptions): Pick<RunScores, "groups" | "tasks"> {
  const tasks = grid.flatMap(({ columns: { 0: gold, [column]: run }, ...task }) =>
    gold && run?.some((code, note) => code !== UNJUDGED && gold[note] !== UNJUDGED) ? [{ ...task, gold, run }] : [],
  );
  const groups = byGroup(tasks);
  const sets = [...groups.map(([, members]) => members), ...tasks.map((task) => [task])];
  const intervals = settings.resamples > 0 ? bootstrap(sets, settings) : [];
  const scores = sets.map((set, index): Score => {
    const table = pool(set.map((task) => crossCount(task.labels, task.gold, task.run)));
    return {
      ...scoreOf(table, set[0].kind === "habit" ? "smoking" : "textual", settings.beta),
      intervals: intervals[index],
    };
  });
  return {
    groups: Object.fromEntries(groups.map(([group], index) => [group, scores[index]])),
    tasks: Object.fromEntries(tasks.map((task, index) => [task.name, scores[groups.length + index]])),
  };
}

/** A run that shares nothing with the gold labels is the wrong file, not a bad system. */
function checkOverlap(gold: LabelSet, run: LabelSet, ids: string[], tasks: string[]): void {
  if (!ids.some((id) => run.has(id))) {
    throw new ChartsiftError(
      `${run.name} and ${gold.name} have no id in common: every gold id is missing from the run. ` +
        `The run has ${listSome(run.ids, 3) || "none"}; the gold labels have ${listSome(ids, 3) || "none"}. ` +
        "Labels of patients need a run with --by patient.",
    );
  }
  if (!run.tasks.some((task) => tasks.includes(task))) {
    throw new ChartsiftError(
      `${run.name} and ${gold.name} have no task in common. ` +
        `The run has ${listSome(run.tasks) || "none"}; the gold labels have ${listSome(tasks)}.`,
    );
  }
}

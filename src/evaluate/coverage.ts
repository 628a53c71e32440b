/** Where a run and the gold labels do not cover the same ground. Nothing is left out of a score without a word. */
import { count, listSome } from "./format.js";
import type { LabelSet } from "./labels/label-set.js";

export interface Coverage {
  /** Gold notes that the run has no row for. */
  missing: string[];
  /** Gold notes for which the run has an error in place of labels. */
  unread: string[];
  /** The run's notes that the gold labels lack. */
  extra: string[];
  repeated: string[];
  /** Gold judgments on which the run has a row, but an empty cell. */
  empty_cells: number;
  tasks_not_run: string[];
}

export type MissingNotes = "wrong" | "skip";

/** `ids` are the gold notes that have a label for any of `tasks`. */
export function coverageOf(gold: LabelSet, run: LabelSet, ids: string[], tasks: string[]): Coverage {
  const allRows = ids.map((id) => run.rowOf(id));
  const isAnswered = (_: unknown, at: number) => allRows[at] >= 0 && !run.unread.has(ids[at]);
  const [goldRows, runRows] = [ids.filter(isAnswered).map((id) => gold.rowOf(id)), allRows.filter(isAnswered)];
  const tasksRun = run.tasks;
  let empty = 0;
  for (const task of tasks) {
    const [truth, answers] = [gold.column(task), run.column(task)];
    if (!truth || !answers) continue;
    for (let at = 0; at < runRows.length; at++) if (!answers.codeAt(runRows[at]) && truth.codeAt(goldRows[at])) empty++;
  }
  return {
    missing: ids.filter((_, at) => allRows[at] < 0),
    unread: ids.filter((id) => run.unread.has(id)),
    extra: run.ids.filter((id) => !gold.has(id)),
    repeated: [...run.repeated],
    empty_cells: empty,
    tasks_not_run: tasks.filter((task) => !tasksRun.includes(task)),
  };
}

/** What is amiss within one set, as sentences. */
export function warningsOn(set: LabelSet): string[] {
  const repeated = [...set.repeated];
  return [...set.warnings, ...warn(set.name, repeated, "repeated id", "; where rows disagree, the first stands")];
}

/** Gold labels that never say `unmentioned` may mean "does not have it" by `absent`. */
export function twoLabelWarning(gold: LabelSet, run: LabelSet, tasks: string[]): string[] {
  const silent = (set: LabelSet, task: string) => set.labelsOf(task).has("unmentioned");
  if (tasks.some((task) => silent(gold, task))) return [];
  const doubtful = tasks.filter((task) => silent(run, task) && gold.labelsOf(task).has("absent"));
  const fate = " with absent but never unmentioned; if absent stands for any no, pass --binary";
  return warn(gold.name, doubtful, "task", fate);
}

export function coverageWarnings(name: string, coverage: Coverage, missing: MissingNotes): string[] {
  const fate = missing === "wrong" ? ", counted as wrong (--missing skip leaves such notes out)" : ", left out";
  const empty = coverage.empty_cells;
  return [
    ...warn(name, coverage.missing, "missing id", fate),
    ...warn(name, coverage.unread, "unread note", fate),
    ...warn(name, coverage.extra, "extra id", ", not in the gold labels"),
    ...(empty > 0 ? [`${name}: ${count(empty, "empty cell")} where there is a gold label, left out`] : []),
    ...warn(name, coverage.tasks_not_run, "task", " of the gold labels not answered, and not scored"),
  ];
}

export function warn(source: string, items: readonly string[], noun: string, fate: string): string[] {
  return items.length > 0 ? [`${source}: ${count(items.length, noun)}${fate}: ${listSome(items)}`] : [];
}

/** Lines up several label sets, note by note and task by task. */

import { UsageError } from "../core/errors.js";
import { BUILT_IN, namesOf, type TaskKind, taskOfLabels } from "../core/tasks.js";
import type { LabelColumn } from "./labels/column.js";
import type { LabelSet } from "./labels/label-set.js";
import { NO_ANSWER } from "./stats/confusion.js";
import { type Column, UNJUDGED } from "./stats/pairs.js";

const GROUPS = ["smoking", "textual", "intuitive"];
export const BUILT_IN_TASKS = namesOf(BUILT_IN.tasks);

export interface GridTask {
  name: string;
  kind: TaskKind;
  /** The group that pools it. A task with labels of its own is a group by itself. */
  group: string;
  /** Its classes, then `NO_ANSWER`. */
  labels: readonly string[];
  /** One for each set; undefined where the set lacks the task. */
  columns: (Column | undefined)[];
}

/** Codes the sets' labels for `ids`. `isMiss` says which of a set's absent notes count as `NO_ANSWER`. */
export function lineUp(
  sets: readonly LabelSet[],
  ids: readonly string[],
  tasks: readonly string[],
  isMiss: (set: LabelSet, id: string) => boolean = () => false,
): GridTask[] {
  const rows = sets.map((set) => Int32Array.from(ids, (id) => (isMiss(set, id) ? MISS : set.rowOf(id))));
  return inUsualOrder(tasks).map((name) => {
    const task = taskOfLabels(
      name,
      sets.flatMap((set) => [...set.labelsOf(name)]),
    );
    const labels = [...task.labels, NO_ANSWER];
    const columns = sets.map((set, index) => {
      const column = set.column(name);
      return column && recoded(column, rows[index], labels);
    });
    return { name, kind: task.kind, group: task.group, labels, columns };
  });
}

/** For each of `ids`, the number of its patient, from 0, by the first set that names one. Any other note is its own. */
export function patientsOf(sets: readonly LabelSet[], ids: readonly string[]): Int32Array {
  const numbers = new Map<string | number, number>();
  const patients = Int32Array.from(ids, (id, note) => {
    const key = sets.map((set) => set.patients[set.rowOf(id)]).find(Boolean) ?? note;
    return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  });
  // One patient would be drawn every time, and give intervals of no width.
  return numbers.size > 1 ? patients : Int32Array.from(ids.keys());
}

const MISS = -2;

function recoded(column: LabelColumn, rows: Int32Array, labels: readonly string[]): Column {
  const codes = column.labels.map((label) => (label === undefined ? UNJUDGED : labels.indexOf(label)));
  const result = new Int16Array(rows.length);
  for (let note = 0; note < rows.length; note++)
    result[note] = rows[note] === MISS ? labels.length - 1 : codes[column.codeAt(rows[note])];
  return result;
}

/** The groups that have any of `tasks`, each with its own. */
export function byGroup<Task extends { group: string }>(tasks: readonly Task[]): [string, Task[]][] {
  return [...new Set([...GROUPS, ...tasks.map((task) => task.group)])]
    .map((group): [string, Task[]] => [group, tasks.filter((task) => task.group === group)])
    .filter(([, members]) => members.length > 0);
}

/** `wanted`, or all that are `available`. Asking for a task that no label exists for is a mistake worth stopping on. */
export function chooseTasks(available: readonly string[], wanted: readonly string[] | undefined, source: string) {
  const lacking = wanted?.filter((task) => !available.includes(task)) ?? [];
  if (lacking.length > 0) {
    throw new UsageError(`No labels for ${lacking.join(", ")} in ${source}. Name each task as its column does.`);
  }
  return [...new Set(wanted ?? available)];
}

/** The built-in tasks in their output order, then the others as given. */
export function inUsualOrder(tasks: readonly string[]): string[] {
  return [
    ...BUILT_IN_TASKS.filter((task) => tasks.includes(task)),
    ...tasks.filter((t) => !BUILT_IN_TASKS.includes(t)),
  ];
}

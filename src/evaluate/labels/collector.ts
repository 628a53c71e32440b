/** Turns the rows of one file into labels, whatever its format. Decides which columns are tasks. */

import { warn } from "../coverage.js";
import { FileColumn, MAX_LABELS } from "./file-column.js";
import type { LabelSet } from "./label-set.js";
import { isReserved, taskName } from "./spellings.js";

/** What else a row holds on its note, unchecked. */
export interface Details {
  text?: unknown;
  basis?: unknown;
  evidence?: unknown;
  quotes?: unknown;
}

export interface RawRow {
  id: string;
  /** For a patient with an authority: the id together with it. */
  title?: string;
  /** Whose note it is, as `patientKey` gives it. */
  patient?: string;
  line: number;
  /** As written. Rows that share this array are read faster. */
  headings: readonly string[];
  cells: readonly string[];
  /** True where the format says that each heading is a task, as a `labels` object does. */
  declared?: boolean;
  /** True in a table that `classify` wrote. */
  ours?: boolean;
  /** True where a note's labels are spread over several rows, so that its id may come again. */
  partial?: boolean;
  unread?: boolean;
  withdrawn?: boolean;
  details?: Details;
}

export interface CollectOptions {
  /** Only these are read. Naming a column here makes it a task, even if it has labels of its own. */
  tasks?: readonly string[];
  /** In a file that has no other task, the columns with labels of their own are tasks. */
  ownLabelsIfAlone?: boolean;
  /** Whether something else shows a task to have classes. Asked only of a column whose labels are of no usual kind. */
  hasClasses?: (task: string) => boolean | Promise<boolean>;
  /** Takes the user's own columns of 1 and 0, or true and false, for tasks. `foldToYesOrNo` must then give them labels. */
  flags?: boolean;
  /** Other notes' ids are kept, but not their labels. Saves memory on a run far larger than the gold labels. */
  only?: (id: string) => boolean;
  onDetails?: (id: string, details: Details) => void;
}

export async function collect(rows: AsyncIterable<RawRow>, file: string, set: LabelSet, options: CollectOptions) {
  const wanted = options.tasks?.map(taskName);
  const columns = new Map<string, FileColumn>();
  const byHeading = new Map<string, FileColumn | undefined>();
  const columnFor = (heading: string, declared: boolean) => {
    if (byHeading.has(heading)) return byHeading.get(heading);
    const task = taskName(heading);
    const isRead = wanted ? wanted.includes(task) : declared || !isReserved(task);
    if (isRead && !columns.has(task))
      columns.set(task, new FileColumn(task, heading, declared || !!wanted, file, !!options.flags));
    byHeading.set(heading, columns.get(task));
    return columns.get(task);
  };
  let plan: { headings?: readonly string[]; columns: (FileColumn | undefined)[] } = { columns: [] };
  const seen: boolean[] = [];
  const withoutId: string[] = [];
  let ours = false;

  for await (const raw of rows) {
    const { id: plain, title, line, headings, cells, declared = false, partial, unread, withdrawn, details } = raw;
    // Gold labels may name a patient by the plain id. If that is two people in the run, it is reported as repeated.
    const id = title && (options.only?.(title) || !options.only?.(plain)) ? title : plain;
    if (withdrawn) {
      if (!set.has(id)) set.withdrawn.add(id);
      continue;
    }
    set.withdrawn.delete(id);
    if (id === "") {
      withoutId.push(`line ${line}`);
      continue;
    }
    if (!unread) set.unread.delete(id);
    else if (!set.has(id)) set.unread.add(id);
    const row = set.addNote(id);
    if (!partial && seen[row]) set.repeated.add(id);
    seen[row] = true;
    set.patients[row] ??= raw.patient;
    if (unread || options.only?.(id) === false) continue;
    ours ||= raw.ours === true;
    if (details) options.onDetails?.(id, details);

    if (plan.headings !== headings) plan = { headings, columns: headings.map((name) => columnFor(name, declared)) };
    for (let at = 0; at < cells.length; at++) plan.columns[at]?.add(id, row, cells[at], line);
  }

  // R and pandas write their row numbers under an empty heading.
  const filled = [...columns.values()].filter(({ task, uses }) =>
    uses.some(({ label }) => task !== "" || !/^\d+$/.test(label)),
  );
  const classed = new Set<FileColumn>();
  for (const column of filled)
    if (column.mayHaveClasses && (await options.hasClasses?.(column.task))) classed.add(column);
  let tasks = filled.filter((column) => classed.has(column) || column.isTask(set.warnings, ours));
  if (options.ownLabelsIfAlone && tasks.length + set.tasks.length === 0)
    tasks = filled.filter(({ task, uses }) => task !== "" && uses.length <= MAX_LABELS);
  for (const column of tasks) addTask(set, column);
  const passedOver = filled.filter((column) => !tasks.includes(column)).map(({ heading }) => heading || "(no name)");
  set.warnings.push(
    ...warn(file, withoutId, "row", " with no id, left out"),
    ...warn(file, passedOver, "column", " left out, as the cells are not labels (--tasks takes one as it is)"),
  );
}

function addTask(set: LabelSet, { task, cells, spellings, isFlags, repeated }: FileColumn): void {
  // Of a folder's files, all must give the task as flags.
  if (!isFlags) set.flags.delete(task);
  else if (!set.column(task) || set.flags.get(task) === "letters")
    set.flags.set(task, [...spellings].every((spelling) => /^[yn]$/.test(spelling)) ? "letters" : "other");
  if (spellings.has("q") || spellings.has("u")) set.usesI2b2 = true;
  for (const id of repeated) set.repeated.add(id);
  set.addColumn(task, cells);
}

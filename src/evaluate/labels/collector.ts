/** Turns the rows of one file into labels, whatever its format. Decides which columns are tasks. */

import { ChartsiftError } from "../../core/errors.js";
import { type Task, usualKindsOf } from "../../core/tasks.js";
import { warn } from "../coverage.js";
import { BUILT_IN_TASKS } from "../grid.js";
import type { LabelSet } from "./label-set.js";
import { isBlank, isReserved, labelName, plainName, taskName } from "./spellings.js";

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
  line: number;
  /** Headings and their cells, as written. */
  cells: (readonly [string, string])[];
  /** True where the format says that each heading is a task, as a `labels` object does. */
  declared?: boolean;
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
  /** Other notes' ids are kept, but not their labels. Saves memory on a run far larger than the gold labels. */
  only?: (id: string) => boolean;
  onDetails?: (id: string, details: Details) => void;
}

/** A column with more different values than this holds something other than labels. */
const MAX_LABELS = 50;

/** A column whose name we do not know waits until all its cells have been seen. */
interface OtherColumn {
  heading: string;
  declared: boolean;
  values: Set<string>;
  cells: { id: string; line: number; label: string; cell: string }[];
}

export async function collect(rows: AsyncIterable<RawRow>, file: string, set: LabelSet, options: CollectOptions) {
  const wanted = options.tasks?.map(taskName);
  const taskOf = remembered(taskName);
  const spellerOf = remembered((task) => {
    const [likeliest] = usualKindsOf(task);
    return remembered((cell) => labelName(likeliest, cell));
  });
  const others = new Map<string, OtherColumn>();
  const seen = new Set<string>();
  const withoutId: string[] = [];
  const put = (id: string, task: string, label: string) => {
    if (set.get(id, task) === undefined) set.set(id, task, label);
    else set.repeated.add(id);
  };

  for await (const { id: plain, title, line, cells, declared = false, partial, unread, withdrawn, details } of rows) {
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
    if (!partial && seen.has(id)) set.repeated.add(id);
    if (!unread) set.unread.delete(id);
    else if (!set.has(id)) set.unread.add(id);
    seen.add(id);
    set.addNote(id);
    if (unread || options.only?.(id) === false) continue;
    if (details) options.onDetails?.(id, details);

    for (const [heading, cell] of cells) {
      const task = taskOf(heading);
      if (isBlank(cell) || (wanted ? !wanted.includes(task) : !declared && isReserved(task))) continue;
      const usual = spellerOf(task)(cell);
      if (BUILT_IN_TASKS.includes(task)) {
        if (usual === undefined) throw notALabel(`${file}, line ${line}`, usualKindsOf(task)[0], cell);
        put(id, task, usual);
        continue;
      }
      const column = others.get(task) ?? { heading, declared: declared || !!wanted, values: new Set(), cells: [] };
      others.set(task, column);
      if (column.values.size > MAX_LABELS) continue;
      const label = usual ?? plainName(cell);
      column.values.add(label);
      column.cells.push({ id, line, label, cell });
    }
  }

  const passedOver: string[] = [];
  for (const [task, column] of others) {
    // R and pandas write their row numbers under an empty heading.
    if (task === "" && column.cells.every(({ label }) => /^\d+$/.test(label))) continue;
    if (!isTask(task, column, file, set)) passedOver.push(column.heading || "(no name)");
    else for (const { id, label } of column.cells) put(id, task, label);
  }
  if (options.ownLabelsIfAlone && set.tasks.length === 0) {
    const own = [...others].filter(([task, { values }]) => task !== "" && values.size <= MAX_LABELS);
    for (const [task, { heading, cells }] of own) {
      for (const { id, label } of cells) put(id, task, label);
      passedOver.splice(passedOver.indexOf(heading), 1);
    }
  }
  set.warnings.push(
    ...warn(file, withoutId, "row", " with no id, left out"),
    ...warn(file, passedOver, "column", " left out, as the cells are not labels (--tasks takes one as it is)"),
  );
}

function isTask(task: string, { declared, values, cells }: OtherColumn, file: string, set: LabelSet): boolean {
  // Any column may say "unknown", so that word speaks for no kind.
  const fit = ({ labels }: Task) => cells.filter(({ label }) => label !== "unknown" && labels.includes(label)).length;
  const kind = usualKindsOf(task).reduce((best, other) => (fit(other) > fit(best) ? other : best));
  const odd = cells.filter(({ label }) => !kind.labels.includes(label));
  const mostlyUsual = odd.length * 2 <= cells.length;
  if (task === "") return false;
  if (odd.length === 0) return true;
  if (!declared) {
    // One slip must not make a whole task vanish.
    if (mostlyUsual && values.size <= MAX_LABELS) throw notALabel(`${file}, line ${odd[0].line}`, kind, odd[0].cell);
    return false;
  }
  if (values.size > MAX_LABELS) throw new ChartsiftError(`${file}: ${task} has over ${MAX_LABELS} different labels`);
  if (mostlyUsual)
    set.warnings.push(`${file}, line ${odd[0].line}: ${task} has a label of its own, so it joins no group`);
  return true;
}

function notALabel(place: string, { name, labels }: Task, cell: string): ChartsiftError {
  // A longer cell could be a piece of a note.
  const shown = /^\S{1,24}( \S{1,12})?$/.test(cell.trim()) ? `"${cell.trim()}"` : "the cell";
  return new ChartsiftError(
    `${place}: ${shown} is not a label of ${name}; write ${labels.join(", ")}, an i2b2 spelling or nothing`,
  );
}

/** A file repeats a few headings and spellings in every row. */
function remembered<T>(work: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    const value = known.has(key) ? (known.get(key) as T) : work(key);
    if (known.size < 1000) known.set(key, value);
    return value;
  };
}

import type { Column, LabelIndex } from "./project/label-index.js";
import type { Cohort, Cooccurrence, LabelCount } from "./types.js";

type Counts = Omit<Cohort, "unread">;

/** An index never changes, so it is counted once. */
const counted = new WeakMap<LabelIndex, Counts>();

export function countCohort(index: LabelIndex): Counts {
  const counts = counted.get(index) ?? {
    counts: Array.from(index.columns, ([task, column]) => ({ task, labels: countLabels(index, column) })),
    textual: cooccurrence(index, "textual"),
    intuitive: cooccurrence(index, "intuitive"),
  };
  counted.set(index, counts);
  return counts;
}

function countLabels(index: LabelIndex, column: Column): LabelCount[] {
  const { size, patients, patientOf } = index;
  const counts = column.labels.map((label) => ({ label, notes: 0, patients: 0 }));
  // For each patient, one bit for each label met so far.
  const met = new Uint32Array(patients + 1);
  for (let key = 1; key <= size; key++) {
    if (!index.counts(key)) continue;
    const code = column.codes[key];
    const patient = patientOf[key];
    counts[code].notes++;
    if (patient !== 0 && !(met[patient] & (1 << code))) counts[code].patients++;
    met[patient] |= 1 << code;
  }
  return counts;
}

function cooccurrence(index: LabelIndex, group: string): Cooccurrence {
  const tasks = [...index.columns.keys()].filter((task) => index.column(task).task.group === group);
  const columns = tasks.map((task) => index.column(task));
  const notes = tasks.map(() => tasks.map(() => 0));
  for (let key = 1; key <= index.size; key++) {
    const present = [];
    for (let at = 0; at < columns.length; at++) if (columns[at].label(key) === "present") present.push(at);
    for (const a of present) for (const b of present) notes[a][b]++;
  }
  return { tasks, notes };
}

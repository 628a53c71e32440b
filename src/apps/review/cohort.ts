import type { LabelIndex } from "./project/label-index.js";
import type { Cohort, Cooccurrence } from "./types.js";

/** An index never changes, so it is counted once. */
const counted = new WeakMap<LabelIndex, Cohort>();

/** Of notes or of patients, each once. */
export function countCohort(index: LabelIndex): Cohort {
  const cohort = counted.get(index) ?? count(index, index.keys());
  counted.set(index, cohort);
  return cohort;
}

function count(index: LabelIndex, keys: readonly number[]): Cohort {
  const counts = Array.from(index.columns, ([task, column]) => {
    const labels = column.labels.map((label) => ({ label, count: 0 }));
    for (const key of keys) labels[column.codes[key]].count++;
    return { task, labels };
  });
  const [textual, intuitive] = ["textual", "intuitive"].map((group) => cooccurrence(index, keys, group));
  return { total: keys.length, counts, textual, intuitive };
}

function cooccurrence(index: LabelIndex, keys: readonly number[], group: string): Cooccurrence {
  const columns = [...index.columns.values()].filter(({ task }) => task.group === group);
  const both = columns.map(() => columns.map(() => 0));
  for (const key of keys) {
    const present = [];
    for (let at = 0; at < columns.length; at++) if (columns[at].label(key) === "present") present.push(at);
    for (const a of present) for (const b of present) both[a][b]++;
  }
  return { tasks: columns.map(({ task }) => task.name), both };
}

/** The Charlson conditions and scores of a cohort's notes. */
import { isYes } from "../evaluate/labels/yes-or-no.js";
import { type CharlsonIndex, charlsonScores, charlsonTasks } from "../phenotype/score/charlson.js";
import type { Cohort } from "./types.js";

/** What the notes say of a condition that any of `tasks` affirms. Undefined unless the results have them all. */
export function findingOf(cohort: Cohort, tasks: readonly string[]) {
  const columns = cohort.tasks.filter(({ task }) => tasks.includes(task.name) && task.kind !== "habit");
  if (columns.length < tasks.length) return undefined;
  const affirming = columns.map(({ labels }) => labels.labels.map((label) => label !== undefined && isYes(label)));
  return {
    /** Undefined where a cell is empty and no other affirms it. */
    at(row: number): boolean | undefined {
      let found: false | undefined = false;
      for (let at = 0; at < columns.length; at++) {
        const code = columns[at].labels.codeAt(row);
        if (affirming[at][code]) return true;
        if (code === 0) found = undefined;
      }
      return found;
    },
    /** The task that affirms it, or else the first, with its label. */
    behind(row: number): { task: string; label: string } {
      const { task, labels } = columns.find(({ labels }, at) => affirming[at][labels.codeAt(row)]) ?? columns[0];
      return { task: task.name, label: labels.labels[labels.codeAt(row)] ?? "" };
    },
  };
}

export type Finding = NonNullable<ReturnType<typeof findingOf>>;

/** Works out the scores for results that have every condition's label, but not the facts. */
export function addCharlsonFacts(cohort: Cohort, index: CharlsonIndex): void {
  if (cohort.facts.has("charlson") || !findingOf(cohort, charlsonTasks(index))) return;
  const findings = Object.entries(index.conditions).map(([id, { tasks }]) => ({ id, found: findingOf(cohort, tasks) }));
  for (const row of cohort.members.keys()) {
    if (findings.some(({ found }) => found?.at(row) === undefined)) continue;
    const present = findings.filter(({ found }) => found?.at(row)).map(({ id }) => id);
    for (const [name, score] of Object.entries(charlsonScores(index, present, cohort.facts.get("age")?.[row]))) {
      const values = cohort.facts.get(name) ?? [];
      cohort.facts.set(name, values);
      values[row] = score;
    }
  }
}

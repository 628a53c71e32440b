/** The Charlson comorbidity index, from the conditions that a note or a patient has. */
import type { FactInfo } from "../../core/tasks.js";

export interface CharlsonCondition {
  title: string;
  /** It counts when any of these is `present`. */
  tasks: readonly string[];
  /** The weights of Charlson et al. 1987 and of Quan et al. 2011. */
  original: number;
  quan: number;
  /** The id of its milder form, which then does not score. */
  replaces?: string;
}

/** `knowledge/scores/charlson.yaml`, which the build stores as `#charlson`. */
export interface CharlsonIndex {
  conditions: Readonly<Record<string, CharlsonCondition>>;
  /** Each age that has been reached adds a point. */
  age_steps: readonly number[];
}

export type CharlsonScores = { charlson: number; charlson_quan: number; charlson_age?: number };

export const CHARLSON_FACTS: readonly FactInfo[] = [
  { name: "charlson", title: "Charlson index" },
  { name: "charlson_quan", title: "Charlson index, Quan's weights" },
  { name: "charlson_age", title: "Charlson index with age" },
];

/** The tasks that the index reads. A score from fewer would be too low. */
export function charlsonTasks({ conditions }: CharlsonIndex): string[] {
  return Object.values(conditions).flatMap(({ tasks }) => tasks);
}

/** The ids of the conditions that the labels affirm. A doubt does not count. */
export function presentConditions({ conditions }: CharlsonIndex, labels: Readonly<Record<string, string>>): string[] {
  return Object.keys(conditions).filter((id) => conditions[id].tasks.some((task) => labels[task] === "present"));
}

/** `present` holds ids of conditions. `charlson_age` is there only with an `age`, in years. */
export function charlsonScores(index: CharlsonIndex, present: readonly string[], age?: number): CharlsonScores {
  const scores: CharlsonScores = { charlson: 0, charlson_quan: 0 };
  for (const id of new Set(present)) {
    if (present.some((other) => index.conditions[other].replaces === id)) continue;
    scores.charlson += index.conditions[id].original;
    scores.charlson_quan += index.conditions[id].quan;
  }
  if (age !== undefined) scores.charlson_age = scores.charlson + index.age_steps.filter((step) => age >= step).length;
  return scores;
}

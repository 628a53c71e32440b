/** What the pages call things. */

import type { Method } from "../../src/apps/review/study/types.js";
import type { NoteHeader } from "../../src/apps/review/types.js";
import { groupOf, type TaskGroup } from "../../src/core/labels.js";

/** Each label's key, which is its letter in the i2b2 files, and its meaning. */
const CHOICES: Record<TaskGroup, [label: string, key: string, meaning: string][]> = {
  smoking: [
    ["current", "c", "Smoked within the past year"],
    ["past", "p", "Smoked, but not for a year or more"],
    ["smoker", "s", "Has smoked; unclear whether still"],
    ["never", "n", "Does not smoke, and no sign of having smoked"],
    ["unknown", "u", "Nothing on the patient's smoking"],
  ],
  textual: [
    ["present", "y", "The text says the patient has or had it"],
    ["absent", "n", "The text says the patient does not have it"],
    ["questionable", "q", "The text says the patient may have it"],
    ["unmentioned", "u", "Not named for this patient"],
  ],
  intuitive: [
    ["present", "y", "A clinician would conclude that it is there"],
    ["absent", "n", "Denied, or nothing points to it"],
    ["questionable", "q", "Real evidence that needs confirming"],
  ],
};

export function choicesOf(task: string): { label: string; key: string; meaning: string }[] {
  return CHOICES[groupOf(task)].map(([label, key, meaning]) => ({ label, key, meaning }));
}

export const METHOD: Record<Method, string> = {
  random: "Random",
  stratified: "Stratified by predicted label",
  least_confident: "Least confident first",
};

export function noteName({ id, key }: NoteHeader): string {
  return id ?? `Note ${key}`;
}

export function percent(part: number, all: number): string {
  const share = all > 0 ? (100 * part) / all : 0;
  return share > 0 && share < 0.05 ? "<0.1%" : `${share.toFixed(1)}%`;
}

export function moment(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** What the pages call things. */

import { BASIS } from "../../src/apps/explain/words.js";
import type { ChartLabel } from "../../src/apps/review/patient-types.js";
import type { Method } from "../../src/apps/review/study/types.js";
import type { Fate, NoteHeader } from "../../src/apps/review/types.js";
import type { Task, TaskKind } from "../../src/core/tasks.js";

type Meanings = Record<string, [key: string, meaning: string]>;

const STATED: Meanings = {
  present: ["y", "The text says the patient has or had it"],
  absent: ["n", "The text says the patient does not have it"],
  questionable: ["q", "The text says the patient may have it"],
  unmentioned: ["u", "Not named for this patient"],
};

/** Each label's key, which is its letter in the i2b2 files, and its meaning. */
const MEANINGS: Record<TaskKind, Meanings> = {
  habit: {
    current: ["c", "Within the past year"],
    past: ["p", "Earlier, but not for a year or more"],
    smoker: ["s", "Has smoked; unclear whether still"],
    ever: ["e", "At some time; unclear whether still"],
    never: ["n", "Denied, and no sign of it earlier"],
    unknown: ["u", "Nothing on the patient's own habit"],
  },
  disease: STATED,
  classes: STATED,
  intuitive: {
    present: ["y", "A clinician would conclude that it is there"],
    absent: ["n", "Denied, or nothing points to it"],
    questionable: ["q", "Real evidence that needs confirming"],
  },
  screening: {
    eligible: ["y", "Meets every criterion"],
    ineligible: ["n", "Something known rules it out"],
    unknown: ["u", "A missing value could decide"],
  },
};

/** A user's own class has its number for a key. */
export function choicesOf({ kind, labels }: Task): { label: string; key: string; meaning: string }[] {
  return labels.map((label, at) => {
    const [key, meaning] = Object.hasOwn(MEANINGS[kind], label)
      ? MEANINGS[kind][label]
      : [`${at + 1}`, "The text names this class"];
    return { label, key, meaning };
  });
}

export const METHOD: Record<Method, string> = {
  random: "Random",
  stratified: "Stratified by predicted label",
  least_confident: "Least confident first",
};

export function noteName({ id, key }: NoteHeader): string {
  return id ?? `Note ${key}`;
}

export const GONE: Record<Fate["gone"], string> = {
  replaced: "An earlier text, since corrected",
  withdrawn: "Since withdrawn",
  removed: "Its import was removed",
};

/** `notes` is how many speak of the task. */
export function reasonFor({
  basis,
  missing = [],
  notes,
  deciding,
}: Pick<ChartLabel, "basis" | "missing" | "notes" | "deciding">): string {
  if (basis === undefined) return notes > 0 ? "No mention counts" : "Nothing found";
  const lacking = missing.length > 0 ? `: ${missing.join(", ").replaceAll("_", " ")}` : "";
  return (BASIS[basis] ?? basis) + lacking + (deciding ? ` (${deciding.date ?? noteName(deciding)})` : "");
}

export function whyUnlabelled(error = "there is no note to go on"): string {
  return `No labels: ${error}.`;
}

export function percent(part: number, all: number): string {
  const share = all > 0 ? (100 * part) / all : 0;
  return share > 0 && share < 0.05 ? "<0.1%" : `${share.toFixed(1)}%`;
}

export function moment(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** The ways in which label files spell tasks and labels: ours, the i2b2 files' and the papers'. */

import { SMOKING } from "../../core/labels.js";
import { ALL_NOTE_FIELDS } from "../../core/note.js";
import { BUILT_IN_FACTS, namesOf, type Task } from "../../core/tasks.js";
import { CHARLSON_FACTS } from "../../phenotype/score/charlson.js";

/** "Venous Insufficiency" and "CAD (intuitive)" become `venous_insufficiency` and `cad_intuitive`. */
export function plainName(text: string): string {
  const words = text
    .normalize("NFKC")
    .toLowerCase()
    .split(/[\s.()-]+/);
  return words.filter(Boolean).join("_");
}

export function taskName(heading: string): string {
  return plainName(heading)
    .replace(/_textual$/, "")
    .replace(/^smoking_status$/, SMOKING);
}

const RESERVED = new Set<string>([
  ...ALL_NOTE_FIELDS,
  ...namesOf([...BUILT_IN_FACTS, ...CHARLSON_FACTS]),
  "drinks_per_week",
  "text",
  "error",
  "withdrawn",
  "notes",
  "unread",
  "conflicts",
  "lookback",
]);

/** True of the columns that `classify` writes beside the tasks. */
export function isReserved(name: string): boolean {
  return RESERVED.has(name) || /_(basis|confidence|missing|date|notes|deciding_note)$/.test(name);
}

const LABEL_ALIASES = new Map([
  ["y", "present"],
  ["yes", "present"],
  ["n", "absent"],
  ["no", "absent"],
  ["q", "questionable"],
  ["u", "unmentioned"],
  ["current_smoker", "current"],
  ["past_smoker", "past"],
  ["non_smoker", "never"],
  ["nonsmoker", "never"],
]);

/** Our spelling of a label, or undefined when the task has no such label. */
export function labelName(task: Task, cell: string): string | undefined {
  const name = plainName(cell);
  const label = LABEL_ALIASES.get(name) ?? name;
  return task.labels.find((known) => known === label);
}

const FLAGS = new Map([
  ...["y", "yes", "1", "1_0", "1,0", "t", "true"].map((flag) => [flag, "present"] as const),
  ...["n", "no", "0", "0_0", "0,0", "f", "false"].map((flag) => [flag, "absent"] as const),
]);

/** What a yes or a no stands for, given its `plainName`. pandas writes 1.0 in a column with gaps. */
export function flagLabel(spelling: string): "present" | "absent" | undefined {
  return FLAGS.get(spelling);
}

/** True of a cell that is empty, or holds what R, SQL tools and spreadsheets write for an empty one. */
export function isBlank(cell: string): boolean {
  return /^(|na|n\/a|#n\/a|nan|null|\\n|-|–|—)$/i.test(cell.trim());
}

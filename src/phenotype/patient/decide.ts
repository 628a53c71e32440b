/** One label from all that a patient's notes said on a task. */
import type { Task } from "../../core/tasks.js";
import { compare, type Said, type Stamp } from "./history.js";

export interface Decision {
  label: string;
  note?: Stamp;
  basis?: string;
  conflict: boolean;
}

/** Of two statements on one day, the one further right counts as the newer. */
const SAME_DAY_ORDER = ["never", "smoker", "past", "current", "absent", "questionable"];

export function decide(task: Task, said: readonly Said[], minNotes: number): Decision {
  if (said.length === 0) return { label: task.silent, conflict: false };
  const newestFirst = said.toSorted(
    (a, b) =>
      compare(b.newest.date, a.newest.date) ||
      SAME_DAY_ORDER.indexOf(b.label) - SAME_DAY_ORDER.indexOf(a.label) ||
      compare(b.label, a.label),
  );
  return task.kind === "habit" ? smoking(newestFirst) : disease(newestFirst, minNotes);
}

/** "Does not smoke" and "history of smoking" say too little to erase what an earlier note knew. */
function smoking(newestFirst: Said[]): Decision {
  const denial = newestFirst.find(({ label }) => label === "never");
  const definite = newestFirst.find(({ label }) => label === "current" || label === "past");
  const conflict = denial !== undefined && newestFirst.length > 1;
  if (definite?.label === "current" && denial && aYearApart(definite.newest.date, denial.newest.date)) {
    return { ...fromNewest(denial, conflict), label: "past" };
  }
  return fromNewest(definite ?? newestFirst[0], conflict);
}

function disease(newestFirst: Said[], minNotes: number): Decision {
  const present = newestFirst.find(({ label }) => label === "present");
  if (!present) return fromNewest(newestFirst[0], false);
  return {
    label: present.notes >= minNotes ? "present" : "questionable",
    note: present.oldest,
    basis: present.oldestBasis,
    conflict: newestFirst.some(({ label }) => label === "absent"),
  };
}

function fromNewest({ label, newest, newestBasis }: Said, conflict: boolean): Decision {
  return { label, note: newest, basis: newestBasis, conflict };
}

/** Whether `later` is a year or more after `earlier`. An undated note is long before any dated one. */
function aYearApart(earlier: string, later: string): boolean {
  const digits = (date: string) => Number(date.replaceAll("-", ""));
  return digits(later) - digits(earlier) >= 1_00_00;
}

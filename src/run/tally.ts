import type { Result, Unread } from "../core/result.js";
import type { Withdrawn } from "../core/withdrawal.js";
import type { LeftOut } from "../phenotype/patient/types.js";

const SAMPLE_ERRORS = 5;

export interface Skipped {
  name: string;
  reason: string;
}

/** What a run, or a piece of one, came to. Plain data. */
export interface Tally {
  labelled: number;
  unread: number;
  withdrawn?: number;
  /** The notes with each label, for each task in turn. */
  labels: Record<string, number>[];
  /** The first few errors. */
  errors: string[];
  skipped: Skipped[];
  /** Only of a whole run with a `grouping`. */
  groups?: GroupTally;
}

export interface GroupTally {
  by: "patient" | "encounter";
  answered: number;
  /** Of those answered, for each task, how many got each label. */
  labels: Tally["labels"];
  /** Those with no note to go on. */
  withoutNotes: number;
  /** Error rows other than unread records, by message. */
  errors: Record<string, number>;
  leftOut: Record<LeftOut, number>;
  /** The notes with no date that were counted, as the oldest. */
  undated?: number;
  /** The notes that a later one with the same patient and id replaced. */
  replaced?: number;
}

export function emptyTally(tasks: readonly string[]): Tally {
  return { labelled: 0, unread: 0, labels: tasks.map(() => ({})), errors: [], skipped: [] };
}

export function countResult(tally: Tally, labels: LabelCounter, result: Result | Unread | Withdrawn): void {
  if ("withdrawn" in result) {
    tally.withdrawn = (tally.withdrawn ?? 0) + 1;
    return;
  }
  if ("error" in result) {
    if (tally.unread++ < SAMPLE_ERRORS) tally.errors.push(result.error);
    return;
  }
  tally.labelled++;
  labels.add(result);
}

/** Counts in lists, because a look-up by name for every label of every note shows in a run's time. */
export class LabelCounter {
  private readonly seen: { label: string; count: number }[][];

  constructor(private readonly tasks: readonly string[]) {
    this.seen = tasks.map(() => []);
  }

  add({ labels }: Result): void {
    const { tasks } = this;
    let index = 0;
    for (const task in labels) {
      const seen = this.seen[tasks[index] === task ? index++ : tasks.indexOf(task)];
      const label = labels[task];
      let n = 0;
      while (n < seen.length && seen[n].label !== label) n++;
      if (n < seen.length) seen[n].count++;
      else seen.push({ label, count: 1 });
    }
  }

  counts(): Tally["labels"] {
    return this.seen.map((seen) => Object.fromEntries(seen.map(({ label, count }) => [label, count])));
  }
}

export function addTally(total: Tally, more: Tally): void {
  total.labelled += more.labelled;
  total.unread += more.unread;
  if (more.withdrawn) total.withdrawn = (total.withdrawn ?? 0) + more.withdrawn;
  total.errors = [...total.errors, ...more.errors].slice(0, SAMPLE_ERRORS);
  for (const skipped of more.skipped) total.skipped.push(skipped);
  more.labels.forEach((counts, index) => {
    const sums = total.labels[index];
    for (const [label, count] of Object.entries(counts)) sums[label] = (sums[label] ?? 0) + count;
  });
}

import type { Task } from "../core/tasks.js";
import type { LabelColumn } from "../evaluate/labels/column.js";

/** One row of the results: a patient on one index date. */
export interface Member {
  patient: string;
  authority?: string;
  /** Only the labelled are in any figure. */
  status: "labelled" | "without_notes" | "error";
  /** The index date, in days since 1970. */
  day?: number;
  lookback?: number;
  /** Its cell in the column of `--group`. */
  group: string;
  /** By task, for what is present. */
  decidingNotes?: Record<string, string>;
}

/** Patient results, column by column. Each column's rows are those of `members`. */
export interface Cohort {
  name: string;
  members: Member[];
  tasks: { task: Task; labels: LabelColumn }[];
  facts: Map<string, (number | undefined)[]>;
  /** The cells of the other columns that were asked for. */
  columns: Map<string, string[]>;
  /** Whether any note was left out as too old, which shows that the run had a look-back. */
  hadLookback: boolean;
  warnings: string[];
}

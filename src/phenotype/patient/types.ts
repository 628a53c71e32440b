import type { Result, Unread } from "../../core/result.js";
import type { Catalog } from "../../core/tasks.js";

/** One row of the index file. Dates are `YYYY-MM-DD`. */
export interface IndexRow {
  patient: string;
  /** Without it, the row holds for that id under any authority. */
  patient_authority?: string;
  /** The last day that counts. */
  date: string;
  born?: string;
  /** On `date`. */
  recorded_age?: number;
  /** The values of the `keep` columns, in that order. */
  kept?: string[];
}

export interface RollUpOptions {
  by: "patient" | "encounter";
  catalog: Catalog;
  /** The last day that counts, for everyone. */
  asOf?: string;
  /** In place of `asOf`: an answer for each row, and an error for a patient with none. It is read once. */
  index?: Iterable<IndexRow>;
  /** How many days before that day a note may be. */
  lookback?: number;
  noteTypes?: readonly string[];
  /** In place of weighing: how many notes must say `present`. Fewer give `questionable`. */
  minNotes?: number;
}

export const LEFT_OUT = ["later", "earlier", "undated", "other_type"] as const;
export type LeftOut = (typeof LEFT_OUT)[number];

/** What stands behind one label. The dates are those of the notes that say something on the task. */
export interface TaskSummary {
  /** Notes by label, for the labels that occur. */
  counts: Record<string, number>;
  first_date: string | null;
  last_date: string | null;
  deciding_note: string | null;
  /** One note affirms what another denies. */
  conflict: boolean;
}

export interface NoteCounts {
  /** The notes that the labels rest on. */
  notes: number;
  unread: number;
  left_out: Record<LeftOut, number>;
}

/** One answer for a patient or an encounter, in the shape that JSON Lines output has. `evidence` is empty. */
export interface Summary extends Result, NoteCounts {
  index_date?: string;
  lookback?: number;
  first_date: string | null;
  last_date: string | null;
  /** The date of the note that each fact is from. Age and years since quitting are as of that day. */
  fact_dates: Record<string, string | null>;
  tasks: Record<string, TaskSummary>;
}

/** A subject that cannot be given labels, or a note that belongs to none. */
export interface NoAnswer extends Unread, Partial<NoteCounts> {
  index_date?: string;
  lookback?: number;
}

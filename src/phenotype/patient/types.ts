import type { Result, Unread } from "../../core/result.js";
import type { Catalog } from "../../core/tasks.js";

/** Which notes count towards an answer. Dates are `YYYY-MM-DD`. */
export interface NoteFilter {
  /** The last day that counts, for everyone. */
  asOf?: string;
  /** The last day that counts, by patient. */
  indexDates?: ReadonlyMap<string, string>;
  /** How many days before that day a note may be. */
  lookback?: number;
  noteTypes?: readonly string[];
}

export interface RollUpOptions extends NoteFilter {
  by: "patient" | "encounter";
  catalog: Catalog;
  /** How many notes must say `present`. Fewer give `questionable`. */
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

/**
 * One answer for a patient or an encounter, in the shape that JSON Lines output has.
 * `basis` is that of the deciding note. `confidence` and `evidence` are empty, as they belong to single notes.
 */
export interface Summary extends Result, NoteCounts {
  index_date?: string;
  first_date: string | null;
  last_date: string | null;
  /** The date of the note that each fact is from. Age and years since quitting are as of that day. */
  fact_dates: Record<string, string | null>;
  tasks: Record<string, TaskSummary>;
}

/** A subject that cannot be given labels, or a note that belongs to none. */
export interface NoAnswer extends Unread, Partial<NoteCounts> {}

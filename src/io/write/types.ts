import type { Result, Unread } from "../../core/result.js";
import type { Catalog } from "../../core/tasks.js";
import type { Withdrawn } from "../../core/withdrawal.js";

/** What became of one input record. Offsets in `result` are JavaScript indices into `text`. */
export interface Outcome {
  result: Result | Unread | Withdrawn;
  /** The note; empty for an unread or withdrawn record. A `FileWriter` gets it only with `needsText` or `includeText`. */
  text: string;
  /** The values of the `keep` columns, in that order. */
  kept?: readonly string[];
}

/** What the user asked for. Plain data, so that it can be sent to a worker and stored in the run record. */
export interface WriteOptions {
  /** False for `--no-evidence`: no word of any note may be written. */
  evidence?: boolean;
  includeText?: boolean;
  /** Adds every `TASK_basis` and `TASK_confidence` column to a flat row. */
  details?: boolean;
  keep?: readonly string[];
  /** For NOTE_NLP: the path of the vocabulary's CONCEPT table, and the first `note_nlp_id`. */
  omopConcepts?: string;
  omopFirstId?: number;
}

export interface WriteContext {
  /** For rows that are not notes: the columns of a table, in place of the usual ones. */
  columns?: FlatColumn[];
  options: WriteOptions;
  catalog: Catalog;
  /** The names of the catalog's tasks. */
  tasks: readonly string[];
  phenotypes: readonly Coded[];
  habits: readonly CodedHabit[];
}

export interface Coded {
  name: string;
  title: string;
  codes: { snomed?: string; loinc?: string; loinc_per_day?: string };
  labelCodes: Record<string, string>;
}

export interface CodedHabit extends Coded {
  facts: { amount?: string };
  /** The number of days that the amount is reported for. */
  period: number;
}

/** Writes each outcome by itself, with no state. So it runs on the workers, and its run can be resumed. */
export interface RowWriter {
  header?: string;
  /** Any number of whole lines. */
  row(outcome: Outcome): string;
}

/** Sees all outcomes in order, in the main thread, and gives the file's bytes. Its file appears whole or not at all. */
export interface FileWriter {
  file(outcomes: AsyncIterable<Outcome>): AsyncIterable<string | Uint8Array>;
}

export type Writer = RowWriter | FileWriter;

export interface WriteFormat {
  /** For `--format`. */
  name: string;
  /** In lower case, with the dot. The longest that ends the output's name wins. */
  extensions: readonly string[];
  /** The engine gathers evidence only for a format that writes it. */
  needsEvidence?: boolean;
  /** It needs the evidence even when it is told to quote none. */
  codesByEvidence?: boolean;
  needsText?: boolean;
  /** Not for a terminal. */
  binary?: boolean;
  load(): Promise<{ createWriter(context: WriteContext): Writer | Promise<Writer> }>;
}

/** Undefined is an empty cell. */
export type Cell = string | number | undefined;

export interface FlatColumn {
  name: string;
  type: "string" | "number";
  /** True when the values come from the input or quote it, and so may hold any character. */
  freeText: boolean;
  cell(outcome: Outcome): Cell;
}

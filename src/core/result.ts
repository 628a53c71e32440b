import type { NoteFields } from "./note.js";

/** A stretch of a note, in JavaScript string indices. Files and HTTP answers count code points instead. */
export interface Span {
  start: number;
  end: number;
}

export type ContextKind = "negated" | "uncertain" | "hypothetical" | "historical" | "other_person";

/** The words that modify a mention, and how. */
export interface Cue extends Span {
  kind: ContextKind;
  text: string;
}

export interface Evidence extends Span {
  /** A task, or the name of a fact. A stated disease is listed once, under its textual task. */
  task: string;
  text: string;
  section: string | null;
  rule: string;
  /** False for a mention that was set aside. */
  used: boolean;
  context: Cue[];
  /** Why the mention was set aside; only when `used` is false. */
  reason?: string;
  /** Of a statement about a habit, where it says how often. */
  frequency?: "daily" | "some_days";
}

/** What a roll-up needs to weigh one label against those of other notes. */
export interface Support {
  /** A short hash of the words of the sentences or list entries that gave the label: the same for text copied forward. */
  print: string;
  /** The section of the best mention. */
  section: string | null;
  /** An `absent` or `never` that withdraws an earlier diagnosis or statement, as "ruled out" does and a denial does not. */
  retracts?: true;
  /** When a habit stopped: `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. */
  quit?: string;
}

/** The value is at least `min`, and less than `max`. */
export interface Bounds {
  min?: number;
  max?: number;
}

export interface Result extends NoteFields {
  labels: Record<string, string>;
  basis: Record<string, string>;
  confidence: Record<string, number>;
  facts: Record<string, number>;
  evidence: Evidence[];
  /** For each label of low confidence: the reasons, the weightiest first. */
  doubts?: Record<string, string[]>;
  /** For each task that says something. It is there with or without evidence, and holds no words of the note. */
  support?: Record<string, Support>;
  /** For each fact that is given only as "less than" or "over" some number. */
  bounds?: Record<string, Bounds>;
  /** For a screening task, the values that could decide an `unknown`. */
  missing?: Record<string, string[]>;
  /** Names the wording, and the model if any, that made a note's result. Only results with the same are combined. */
  knowledge?: string;
  /** A hash of the note's whole text, by which a note that comes twice counts once. */
  fingerprint?: string;
}

/** Stands in for the result of a record that could not be read. */
export interface Unread extends NoteFields {
  error: string;
}

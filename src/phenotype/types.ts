import type { Note } from "../core/note.js";
import type { ContextKind, Result, Span } from "../core/result.js";
import type { Catalog } from "../core/tasks.js";

export interface EngineOptions {
  /** The tasks to run; all by default. An unknown name is a `UsageError`. */
  tasks?: readonly string[];
  /** False leaves `evidence` empty, which is faster. Labels, basis, confidence and facts stay the same. */
  evidence?: boolean;
}

export interface Engine {
  /** The tasks that each result holds and the facts that it may hold, in output order. */
  readonly catalog: Catalog;
  /** The names of those tasks. */
  readonly tasks: readonly string[];
  classify(note: Note): Result;
  /** What the engine saw, before any label is chosen. The learned systems take their features from it. */
  analyze(note: Note): Analysis;
}

export interface Sentence extends Span {
  section: string | null;
}

export type ConceptType =
  "disease" | "drug" | "procedure" | "finding" | "measurement" | "tobacco" | "habit" | "look_alike" | "other_condition";

/** Something that the knowledge names, found in a note. */
export interface Concept extends Span {
  type: ConceptType;
  /** The phenotype, drug class or measurement that the words stand for. */
  name: string;
  /** The phenotypes that it names or hints at. */
  phenotypes: readonly string[];
  /** How the words were recognised. */
  match: "term" | "abbreviation" | "misspelling";
  section: string | null;
  context: ContextKind[];
  /** A measurement's number, in its standard unit. */
  value?: number;
}

export interface Analysis {
  sentences: Sentence[];
  concepts: Concept[];
  /** The stretches that a negation governs, in order. Worked out when called. */
  negatedSpans(): Span[];
}

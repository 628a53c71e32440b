/** The library. All that is exported here keeps working in later releases. */

export {
  type Classifier,
  type ClassifierOptions,
  classify,
  combine,
  createClassifier,
} from "./apps/library/classifier.js";
export type { NoteInput } from "./apps/library/note.js";
export type { CombineOptions } from "./apps/library/roll-up.js";
export { ChartsiftError } from "./core/errors.js";
export type { ContextKind, Cue, Evidence, Result, Unread } from "./core/result.js";
export type { Withdrawn } from "./core/withdrawal.js";
export type { NoAnswer, Summary } from "./phenotype/patient/types.js";

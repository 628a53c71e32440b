import type { RollUpOptions } from "../../../phenotype/patient/types.js";

/** Which of a patient's notes count. `indexDates` is the number of patients that have one. */
export type Scope = Pick<RollUpOptions, "asOf" | "lookback" | "noteTypes" | "minNotes"> & { indexDates?: number };

export const UNITS = ["note", "patient"] as const;
export const METHODS = ["random", "stratified", "least_confident"] as const;
/** A `recheck` judges a patient again after new notes. It mends the cohort, and leaves the study's figures alone. */
export const ROLES = ["review", "adjudication", "recheck"] as const;

export const MAX_SAMPLE = 5000;
export const MAX_SEED = 2 ** 31 - 1;

export type Unit = (typeof UNITS)[number];
export type Method = (typeof METHODS)[number];
export type Role = (typeof ROLES)[number];

export interface Design {
  name: string;
  unit: Unit;
  method: Method;
  /** What reviewers judge. A stratified sample is stratified by the first. */
  tasks: string[];
  size: number;
  seed: number;
  blind: boolean;
  /** Leave out whatever an earlier study drew. */
  fresh: boolean;
}

export interface Stratum {
  /** The predicted label that defines it, or "" for the single stratum of other samples. */
  label: string;
  population: number;
  drawn: number;
}

export interface Study extends Design {
  id: number;
  /** The size that was wanted, which is above `size` where there was too little to draw from. */
  asked: number;
  /** It counts nowhere, and can be restored. */
  deleted: boolean;
  strata: Stratum[];
  /** The key of the project's last note on the day of the draw. Later ones are no part of the study. */
  lastNote: number;
  /** How many notes counted on that day, and which of them counted for a patient. */
  notes: number;
  scope: Scope;
  /** The release and the hash of the knowledge that made the predictions. */
  version: string;
  knowledge: string;
  createdAt: string;
}

/** One note or patient in a sample, with the machine's answers on the day of the draw. */
export interface Item {
  /** From 1, in the order of review. */
  position: number;
  /** The note's key; null for a patient. */
  note: number | null;
  /** The note's id, or the patient. */
  title: string;
  /** Of a patient: the keys of the notes that their labels rested on, oldest first. */
  chart: readonly number[];
  indexDate: string | null;
  stratum: string;
  /** In the order of the study's tasks. */
  predicted: string[];
}

export interface Judgment {
  position: number;
  task: string;
  reviewer: string;
  role: Role;
  label: string;
  /** Of a recheck: the keys of the patient's notes at the time, joined by commas. */
  seen?: string | null;
}

/** One row of the judgments' history. */
export interface Entry extends Pick<Judgment, "position" | "task" | "role"> {
  id: number;
  title: string;
  /** The name that was signed, and whom it stands for today. */
  reviewer: string;
  person: string;
  /** Null where a judgment was taken back. An undo has the label that it restored. */
  label: string | null;
  undoes: number | null;
  at: string;
}

/** A name that judgments were signed with, and whom they count for. */
export interface Signature {
  name: string;
  person: string;
}

/** Something done to a study or to a reviewer's name. */
export interface Change {
  /** Who did it; "" if no one was signed in. */
  reviewer: string;
  action: "rename" | "extend" | "delete" | "restore" | "rename_reviewer" | "merge_reviewers" | "separate_reviewers";
  was: string;
  became: string;
  /** The id of the project's last judgment at the time. */
  lastJudgment: number;
  at: string;
}

/** Whose answer someone was shown. */
export type Shown = "machine" | "reviewers";

export interface Sighting extends Pick<Judgment, "position" | "task">, Pick<Change, "reviewer" | "lastJudgment"> {
  shown: Shown;
}

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** One label against all the others. A measure is null while nothing falls under its denominator. */
export interface LabelAccuracy {
  label: string;
  sensitivity: Estimate | null;
  specificity: Estimate | null;
  ppv: Estimate | null;
  npv: Estimate | null;
}

export interface ReviewerAgreement {
  reviewers: [string, string];
  n: number;
  agreed: number;
  kappa: number | null;
}

export interface TaskResults {
  task: string;
  /** All that the task has. */
  labels: readonly string[];
  /** Items with a gold label, and those among them that the machine had right. */
  n: number;
  correct: number;
  /** Items whose reviewers disagree, with no majority or adjudication. */
  unresolved: number;
  /** Unweighted counts, `[gold][machine]`, in the order of the task's labels. */
  confusion: number[][];
  pairs: ReviewerAgreement[];
  /** Absent when the sample supports no estimate; `withheld` then says why. */
  estimates?: { kappa: number | null; labels: LabelAccuracy[] };
  withheld?: string;
}

export interface StudyResults {
  tasks: TaskResults[];
  methods: string;
}

export const MEASURES = [
  ["ppv", "PPV"],
  ["sensitivity", "Sensitivity"],
  ["specificity", "Specificity"],
  ["npv", "NPV"],
] as const;

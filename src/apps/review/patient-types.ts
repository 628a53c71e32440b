/** What the server sends the pages of patients and the queue. */
import type { Statement } from "../../phenotype/patient/statements.js";
import type { LeftOut } from "../../phenotype/patient/types.js";
import type { Excerpt, NoteHeader, NoteRow, Verdict } from "./types.js";

/** Why a patient's labels do not rest on a note. */
export type Omission = LeftOut | "repeated" | "no_index_date";

interface PatientHeader {
  title: string;
  /** How many the labels rest on, and how many others there are. */
  notes: number;
  leftOut: number;
  indexDate?: string;
  error?: string;
}

export interface PatientRow extends PatientHeader, Pick<NoteRow, "labels" | "confidence"> {
  lastDate?: string;
}

export interface ChartLabel {
  task: string;
  label: string;
  basis?: string;
  confidence: number;
  conflict: boolean;
  missing?: string[];
  /** Those of its note, where it rests on one alone. */
  doubts?: string[];
  deciding?: NoteHeader;
  /** How many notes speak of it. */
  notes: number;
}

/** A note in a timeline: with what it `said` of one task, or else with all its `labels`. */
export interface Moment extends NoteHeader, Partial<Pick<NoteRow, "labels">> {
  said?: Pick<Statement, "task" | "label" | "retracts" | "overruled"> & {
    role: "decides" | "counts" | "aside";
    doubts?: string[];
    excerpt: Excerpt;
  };
  leftOut?: Omission;
}

export interface Timeline {
  rows: Moment[];
  page: number;
  pages: number;
  /** Of one task's timeline, the key of the note to read first. */
  first?: number;
}

export interface PatientPage extends PatientHeader {
  unread: number;
  labels: ChartLabel[];
  facts: Record<string, number>;
  factDates: Record<string, string | null>;
  gold: Verdict[];
  timeline: Timeline;
}

/** The queue's choices of several tasks. An intuitive label mostly repeats the stated one, so they are kept apart. */
export const STATED = "*stated";
export const INTUITIVE = "*intuitive";

export interface QueuePage {
  /** `reopened` are among those `waiting`, and `corrected` among those `checked`. */
  waiting: number;
  reopened: number;
  checked: number;
  corrected: number;
  /** The sum of the waiting labels' chances of being wrong. */
  errorsLeft: number;
  next?: {
    /** A note's key, or a patient. */
    subject: number | string;
    task: string;
    label: string;
    confidence?: number;
    rank: number;
    /** A correction that is in doubt. */
    earlier?: { label: string; study: string };
  };
  undone?: boolean;
}

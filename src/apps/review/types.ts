/**
 * What the review app's pages and its server send each other. The two ship together, so none of this is a public
 * interface, and offsets are JavaScript string indices.
 */

import type { NoteFields } from "../../core/note.js";
import type { Result, Span, Unread } from "../../core/result.js";
import type { Catalog } from "../../core/tasks.js";
import type { Change, Entry, Scope, Study, StudyResults } from "./study/types.js";

export interface Progress {
  done: number;
  total: number;
}

/** A `total` of 0 is not known yet. */
export interface Work extends Progress {
  doing: string;
}

export interface ProjectInfo extends Catalog {
  name: string;
  /** Goes up whenever the labels change. */
  edition: number;
  notes: number;
  /** Those with labels, and those who have no note to go on. */
  patients: number;
  unlabelled: number;
  /** The notes without a patient. */
  ownerless: number;
  unread: number;
  scope: Scope;
  reviewers: string[];
  /** Present while the notes or their labels are changing. */
  classifying?: Work;
  /** Why the last import was not made. */
  refusal?: string;
  /** Why the labels are no longer kept up to date. */
  failure?: string;
}

export interface Import {
  id: number;
  name: string;
  /** Not known of those that version 1 made. */
  at: string | null;
  added: number;
  known: number;
  withdrawn: number;
  unread: number;
}

export interface DataPage {
  /** Each with the first of its unread records. */
  imports: (Import & { records: Unread[] })[];
  packs: string[];
  offered: string[];
}

export interface LabelCount {
  label: string;
  count: number;
}

export interface Cooccurrence {
  tasks: string[];
  /** `both[a][b]` counts those for whom both tasks are `present`. */
  both: number[][];
}

/** Of notes, or of patients. */
export interface Cohort {
  total: number;
  counts: { task: string; labels: LabelCount[] }[];
  textual: Cooccurrence;
  intuitive: Cooccurrence;
}

/** `key` is the note's number in the project. Its `id` comes from the user's data and may be missing or repeated. */
export interface NoteHeader extends NoteFields {
  key: number;
}

export interface Excerpt {
  text: string;
  marks: Span[];
}

export interface NoteRow extends NoteHeader {
  /** The labels that say something. */
  labels: { task: string; label: string }[];
  confidence?: number;
  excerpt: Excerpt;
}

export interface List<Row> {
  total: number;
  pageSize: number;
  rows: Row[];
  /** The words of the search that are matched in capitals only, and the total if they were not. */
  abbreviations: string[];
  inAnyCase: number;
}

/** A place in a filtered list, with the notes or patients before and after it. */
export interface ListPlace<Name> {
  /** From 1; 0 if the list does not hold it. */
  place: number;
  total: number;
  page: number;
  previous?: Name;
  next?: Name;
}

/** Why a note counts no longer. `by` is the key of the note that replaced it. */
export interface Fate {
  gone: "replaced" | "withdrawn" | "removed";
  by?: number;
}

/** What people settled on. One that does not stand was made on an earlier text, or before notes that bear on it. */
export interface Verdict {
  task: string;
  label: string;
  study: string;
  stands: boolean;
}

export interface NotePage {
  note: NoteHeader & { text: string };
  /** A `patientTitle`. */
  patient?: string;
  fate?: Fate;
  /** The keys of the notes that this one replaced. */
  earlier: number[];
  result: Result;
  /** Where the words are that were searched for. */
  hits: Span[];
  gold: Verdict[];
  timeline: Omit<NoteRow, "excerpt">[];
  /** How many notes the patient has. The timeline holds those nearest to this one. */
  timelineTotal: number;
}

export interface StudySummary extends Study {
  settled: number;
  cells: number;
  reviewers: string[];
  /** Corrections that new notes have put in doubt. */
  reopened: number;
}

export interface Reviewer {
  name: string;
  /** Other names whose judgments count as theirs. */
  formerly: string[];
}

export interface StudyPage {
  study: Study;
  /** Per reviewer, the number of items judged on every task. */
  progress: { reviewer: string; items: number }[];
  settled: number;
  disputed: number;
  reopened: number;
  /** The items with a text that has since been corrected, withdrawn or removed. */
  outdated: number;
  /** The phenotypes have changed since the sample was drawn. */
  rulesChanged: boolean;
  results: StudyResults;
}

export interface Vote {
  reviewer: string;
  label: string;
}

export interface ItemPage {
  study: Study;
  /** Whom the name that was given stands for. */
  reviewer: string;
  position: number;
  title: string;
  /** A blind study sends no `result`. */
  notes: (NoteHeader & { text: string; fate?: Fate; result?: Result })[];
  indexDate?: string;
  previous?: Place;
  next?: Place;
  /** How many of this reviewer's items are judged on every task. */
  finished: number;
  tasks: { task: string; mine?: string; machine?: string; others: Vote[]; adjudicated?: Vote; gold?: string }[];
}

/** Where a reviewer should go on. */
export interface Place {
  position: number;
  task: string;
}

export interface Next {
  place: Place | null;
  /** Open disagreements that a blind study keeps from this person. */
  hidden: number;
}

export interface Disagreement extends Place {
  title: string;
  /** False where it is listed for its adjudication alone. */
  disputed: boolean;
  votes: Vote[];
  adjudicated?: Vote;
  /** The label that stands, by adjudication or majority. */
  gold?: string;
}

export interface Miss extends Place {
  /** The note's key; null for a patient. */
  note: number | null;
  title: string;
  gold: string;
  machine: string;
}

/** A judgment, or a change that `detail` puts in words. */
export type HistoryRow =
  | (Entry & { action: "judge" | "undo" | "withdraw" })
  | (Pick<Change, "at" | "reviewer" | "action"> & { detail: string });

export interface PhenotypeFile {
  name: string;
  text: string;
}

export interface PhenotypeSource extends PhenotypeFile {
  title: string;
  builtIn: boolean;
  saved: boolean;
}

export interface Problem {
  file: string;
  line: number;
  column: number;
  message: string;
}

export interface Trial {
  /** The text that `result` is for; the user may have typed on. */
  text: string;
  /** From the saved phenotypes while the draft has problems. */
  result: Result;
  tasks: Catalog["tasks"];
  facts: Catalog["facts"];
  problems: Problem[];
  /** What is valid in the draft, but unlikely to be meant. */
  warnings: Problem[];
}

export interface Preview {
  /** Notes in which any label would change. */
  changed: number;
  moves: { task: string; from: string | null; to: string | null; notes: number }[];
  examples: (NoteHeader & { task: string; from: string | null; to: string | null; gold?: string; excerpt: Excerpt })[];
  /** Of the `judged` gold labels of notes and patients, how many the rules match now and would match. */
  agreement: { judged: number; before: number; after: number };
}

export interface PreviewState extends Progress {
  preview?: Preview;
  failure?: string;
}

/** The first `rows` of `total`. `hidden` more are kept from this reviewer, because the study is blind. */
export interface Listing<Row> {
  rows: Row[];
  total: number;
  hidden: number;
  /** Whoever asked has labelled some of the sample, so nothing but their own judgments will uncover more. */
  isReviewer: boolean;
}

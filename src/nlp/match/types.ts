import type { ContextKind } from "../../core/result.js";
import type { PhraseTable } from "../text/phrases.js";

/** The number of a set of phrases in `FindTables.sets`, or of a condition; `NO_SET` where a rule names none. */
export type SetId = number;
export const NO_SET = -1;

/** Why a phrase is looked for in every note. `index` points into the table that `type` names. */
export interface Anchor {
  type:
    | "rule"
    | "abbreviation"
    | "exclusion"
    | "condition"
    | "heading"
    | "bare_heading"
    | "marker"
    | "measure"
    | "unit"
    | "habit"
    | "column"
    | "page_number"
    | "date_label";
  index: number;
  /** Whether other words may stand inside it. */
  hasGap: boolean;
  /** The ids of its words that are written in capitals and are ordinary words too. */
  capitals?: number[];
}

export interface SectionType {
  name: string;
  /** What holds for every mention in it. */
  means?: ContextKind;
  /** Ends at a blank line or an unknown label, not only at the next heading. */
  brief: boolean;
  /** Holds the working diagnosis, which a later finding may overturn. */
  provisional: boolean;
  /** Holds the patient's conditions, so that a word of doubtful sense is taken as one. */
  conditions: boolean;
  /** Holds what a patient has used at some time, so that a bare habit in it is not known to go on. */
  dated: boolean;
  /** The sections in which this one is a sub-heading, as an organ system is in a review of systems. */
  within: string[];
}

/** What a table's column can hold. `knowledge/layout.yaml` lists the headers of each. */
export const COLUMN_ROLES = [
  "condition",
  "relative",
  "self",
  "allergen",
  "status",
  "yes",
  "no",
  "date",
  "quit_date",
  "start_date",
  "amount",
  "years",
  "total",
  "value",
  "reference",
  "other",
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

export type Basis = "stated" | "drug" | "procedure" | "finding" | "measurement";

/** One way of naming or hinting at a phenotype, with the conditions under which its words have that sense. */
export interface Rule {
  name: string;
  phenotype: number;
  basis: Exclude<Basis, "measurement">;
  label: "present" | "questionable" | "absent";
  /** Rules of one group hide each other's shorter matches, and share their exclusions. */
  group: number;
  /** Its name is a label of the task: a stage or a grade. */
  isClass: boolean;
  onlyDenied: boolean;
  /** The words have other senses, and count only for what is around them. */
  doubtful: boolean;
  /** Which of its phenotype's several diseases it names. */
  disease: string | null;
  /** Words that settle a doubtful sense, and the words that may stand before it. */
  support: SetId;
  /** How many tokens from the words `near` and `notNear` look; never past the sentence. */
  within: number;
  near: SetId;
  notNear: SetId;
  lowerCaseNear: SetId;
  notAfter: SetId;
  onlyAfter: SetId;
  notFollowedBy: SetId;
  onlyFollowedBy: SetId;
  /** Conditions: looked for in the whole note. */
  notInNote: SetId;
  unless: SetId;
  needs: SetId;
  sections: string[];
  notSections: string[];
}

export interface Unit {
  name: string;
  times: number;
  plus: number;
  /** The numbers that are read in this unit when none is written. */
  unwritten: [min: number, max: number] | null;
  /** Whether those must be whole numbers. */
  whole: boolean;
  /** The unit of a second number that adds to the first, as inches do to feet. */
  followedBy: string | null;
}

export interface Measure {
  name: string;
  min: number;
  max: number;
  units: Unit[];
  /** Per phrase, the index in `units`. */
  unitWords: PhraseTable<number>;
  notNear: SetId;
  notInSentence: SetId;
  /** For a number with a unit but no name: the words nearby that show it to measure something else. */
  unnamedNotNear: SetId;
}

export interface FindTables {
  anchors: PhraseTable<Anchor[]>;
  /** Per phrase, the sets that hold it. */
  sets: PhraseTable<SetId[]>;
  /** Hashes of the wording in those two tables, for the compiler alone. */
  ledger: string[];
  rules: Rule[];
  sections: SectionType[];
  measures: Measure[];
  /** Wording that any drug's sentence may hold. */
  drugs: Record<"givenOnce" | "takenAtHome", SetId>;
  /** What stands beside a term in capitals, or beside the ordinary word that it resembles. */
  capitals: Record<"beforeTerm" | "afterTerm" | "inList" | "afterWord", SetId>;
  /** What stands beside a class, and says when the patient was in it. */
  classes: Record<"beforePresent" | "beforePast" | "afterPast", SetId>;
  /** The wording that all measures share. */
  readings: Record<
    "links" | "goals" | "earlier" | "latest" | "from" | "to" | "below" | "above" | "foreignUnits",
    SetId
  >;
}

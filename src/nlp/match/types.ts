import type { PhraseTable } from "../text/phrases.js";
import type { SectionType } from "../text/sections.js";

/** The index of a set of phrases in `FindTables.sets`, or of a condition; `NO_SET` where a rule names none. */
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
    | "measure"
    | "unit"
    | "tobacco"
    | "date_label";
  index: number;
  /** Whether other words may stand inside it. */
  hasGap: boolean;
}

export type Basis = "stated" | "drug" | "procedure" | "finding" | "measurement";

/** One way of naming or hinting at a phenotype, with the conditions under which its words have that sense. */
export interface Rule {
  name: string;
  phenotype: number;
  basis: Exclude<Basis, "measurement">;
  label: "present" | "questionable" | "absent";
  /** Rules of one group hide each other's shorter matches, and share their exclusions. */
  group: number;
  onlyDenied: boolean;
  /** How many tokens from the words `near` and `notNear` look; never past the sentence. */
  within: number;
  near: SetId;
  notNear: SetId;
  lowerCaseNear: SetId;
  notAfter: SetId;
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
  rules: Rule[];
  sections: SectionType[];
  measures: Measure[];
  /** The wording that all measures share. */
  readings: Record<
    "links" | "goals" | "earlier" | "latest" | "from" | "to" | "below" | "above" | "foreignUnits",
    SetId
  >;
}

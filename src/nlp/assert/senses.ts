import type { ContextKind } from "../../core/result.js";

/** The parts that words play in a sentence, as bits. `knowledge/grammar.yaml` lists the words and explains each part. */
export const Role = {
  stop: 1 << 0,
  cause: 1 << 1,
  preposition: 1 << 2,
  having: 1 << 3,
  place: 1 << 4,
  purpose: 1 << 5,
  and: 1 << 6,
  or: 1 << 7,
  versus: 1 << 8,
  verb: 1 << 9,
  linking_verb: 1 << 10,
  plural_verb: 1 << 11,
  reporting_verb: 1 << 12,
  patient: 1 << 13,
  pronoun: 1 << 14,
  relative: 1 << 15,
  male: 1 << 16,
  female: 1 << 17,
  who: 1 << 18,
  established: 1 << 19,
  filler: 1 << 20,
  severity: 1 << 21,
  status: 1 << 22,
  presupposing: 1 << 23,
  ticked: 1 << 24,
  unticked: 1 << 25,
  not_reason: 1 << 26,
} as const;

/** More parts, which one rule each asks about. They stand apart because a number has only 32 bits. */
export const Signal = {
  false_cue: 1 << 0,
  correction: 1 << 1,
  grounds: 1 << 2,
  addressee: 1 << 3,
  evidence: 1 << 4,
  such_as: 1 << 5,
  of: 1 << 6,
  conjunction: 1 << 7,
  which: 1 << 8,
  aged: 1 << 9,
  subordinate: 1 << 10,
  lasting: 1 << 11,
  awaiting: 1 << 12,
  describing: 1 << 13,
  escort: 1 << 14,
  own_risks: 1 << 15,
  listing: 1 << 16,
} as const;

/**
 * `affirmed` ends the reach of other cues; `blank` is a form field that nobody filled in; `passing` is a subject of
 * talk or of a test, which settles no doubt.
 */
export const OTHER_MEANINGS = ["affirmed", "blank", "passing"] as const;
export type Meaning = ContextKind | (typeof OTHER_MEANINGS)[number];

/** How far a cue reaches to its right. `knowledge/cues.yaml` explains each. */
export const FORWARD_REACHES = ["word", "phrase", "series", "list", "clause", "sentence", "enumeration"] as const;
export type Reach = (typeof FORWARD_REACHES)[number];

/** A `reported` denial settles no doubt; a `firm` one also overturns an earlier statement. */
export type Strength = "reported" | "plain" | "firm";

/** All that a phrase can do. One phrase often has several uses: "denied" stands before, after and as an answer. */
export interface Sense {
  roles: number;
  signals: number;
  before: Meaning | null;
  reach: Reach;
  after: Meaning | null;
  /** As the head of a compound: "depression screening". */
  compound: Meaning | null;
  /** As the value of a form field. */
  answer: Meaning | null;
  /** As a clause that refers back: "but the patient does not". */
  echo: Meaning | null;
  /** Anywhere in the words that introduce a list: "Possibilities for the cough:". */
  label: Meaning | null;
  strength: Strength;
}

export function plainSense(): Sense {
  return {
    roles: 0,
    signals: 0,
    before: null,
    reach: "word",
    after: null,
    compound: null,
    answer: null,
    echo: null,
    label: null,
    strength: "plain",
  };
}

/** A cue that applies to a mention; `from` and `to` are tokens. */
export interface FoundCue {
  meaning: Meaning;
  from: number;
  to: number;
  strength: Strength;
}

/** Whether a cue bears on the truth of the mention, rather than on whose it is or when. */
export const isPolarity = ({ meaning }: FoundCue): boolean =>
  meaning !== "historical" && meaning !== "other_person" && meaning !== "passing";

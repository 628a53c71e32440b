/** What the words of the grammar can do. `knowledge/grammar.yaml` and `cues.yaml` list the words, and explain each use. */
import type { ContextKind } from "../../core/result.js";
import type { Range } from "../text/range.js";

/** A word's one part in a sentence. Where the knowledge gives it two, the later one here wins. */
export const Part = {
  noun: 0,
  modifier: 1,
  verb: 2,
  auxiliary: 3,
  pronoun: 4,
  preposition: 5,
  to: 6,
  of: 7,
  with: 8,
  cause: 9,
  such_as: 10,
  except: 11,
  subordinate: 12,
  contrast: 13,
  that: 14,
  who: 15,
  and: 16,
  or: 17,
  versus: 18,
  not: 19,
} as const;

/** What a noun, a modifier or a link says about its phrase, as bits. */
export const Trait = {
  patient: 1 << 0,
  relative: 1 << 1,
  male: 1 << 2,
  female: 1 << 3,
  anyone: 1 << 4,
  article: 1 << 5,
  possessive: 1 << 6,
  lasting: 1 << 7,
  severity: 1 << 8,
  describing: 1 << 9,
  status: 1 << 10,
  presupposing: 1 << 11,
  evidence: 1 << 12,
  referring: 1 << 13,
  institution: 1 << 14,
  condition: 1 << 15,
  purpose: 1 << 16,
  not_reason: 1 << 17,
  place: 1 << 18,
  escort: 1 << 19,
  correction: 1 << 20,
  addressee: 1 << 21,
  grounds: 1 << 22,
  own_risks: 1 << 23,
  awaiting: 1 << 24,
  test: 1 << 25,
  ticked: 1 << 26,
  unticked: 1 << 27,
  comparison: 1 << 28,
  open_ended: 1 << 29,
  ever: 1 << 30,
  conjunction: 1 << 31,
} as const;

/** What a verb does with its object, as bits. */
export const Act = {
  linking: 1 << 0,
  possessing: 1 << 1,
  doing: 1 << 2,
  may: 1 << 3,
  can: 1 << 4,
  will: 1 << 5,
  finding: 1 << 6,
  believing: 1 << 7,
  reporting: 1 << 8,
  causing: 1 << 9,
  explaining: 1 << 10,
  handling: 1 << 11,
  plural: 1 << 12,
  using: 1 << 13,
} as const;

/**
 * `affirmed` ends the reach of other cues; `blank` is a form field that nobody filled in; `passing` is a subject of
 * talk or of a test, which settles no doubt; `not_taken` is said of a drug.
 */
export const OTHER_MEANINGS = ["affirmed", "blank", "passing", "not_taken"] as const;
export type Meaning = ContextKind | (typeof OTHER_MEANINGS)[number];

export const isContextKind = (meaning: Meaning): meaning is ContextKind =>
  meaning !== "affirmed" && meaning !== "blank" && meaning !== "passing" && meaning !== "not_taken";

/** How far a cue reaches to its right. */
export const FORWARD_REACHES = ["word", "phrase", "series", "list", "clause", "sentence", "enumeration"] as const;
export type Reach = (typeof FORWARD_REACHES)[number];

/** A `reported` denial settles no doubt; a `firm` one also overturns an earlier statement. */
export type Strength = "reported" | "plain" | "firm";

/** All that a phrase can do. One phrase often has several uses: "denied" stands before, after and as an answer. */
export interface Sense {
  /** False for a phrase that is only an answer, an echo or a correction, so that it hides no word from the parser. */
  parsed: boolean;
  part: number;
  traits: number;
  acts: number;
  before: Meaning | null;
  reach: Reach;
  after: Meaning | null;
  /** As the head of a compound: "depression screening". */
  compound: Meaning | null;
  /** As the value of a form field. */
  answer: Meaning | null;
  /** As a later clause that refers back: "entered in error". */
  echo: Meaning | null;
  /** Anywhere in the words that introduce a list: "Possibilities for the cough:". */
  label: Meaning | null;
  strength: Strength;
}

export function plainSense(): Sense {
  return {
    parsed: false,
    part: Part.noun,
    traits: 0,
    acts: 0,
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

/** Words that apply to a mention, and what they mean for it. */
export interface Cue extends Range {
  meaning: Meaning;
  strength: Strength;
}

export const cueAt = ({ from, to }: Range, meaning: Meaning, strength: Strength = "plain"): Cue => ({
  from,
  to,
  meaning,
  strength,
});

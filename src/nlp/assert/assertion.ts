import type { Section } from "../layout/sections.js";
import type { Cue, Meaning } from "../match/lexicon.js";

/** What the rules left unexplained about a mention, as bits. `explain` has words for each. */
export const Doubt = {
  /** A negation in its sentence was not attached to it. */
  loose_negation: 1 << 0,
  loose_hedge: 1 << 1,
  /** Another person is named in its sentence. */
  loose_person: 1 << 2,
  /** Its cue was inherited along a list, or reached it over a verb or a noun that the lexicon lacks. */
  far_cue: 1 << 3,
  /** The words that govern it or stand beside it are unknown. */
  unknown_words: 1 << 4,
  unknown_subject: 1 << 5,
  /** It stands in a form or a table whose answer was not found. */
  unread_form: 1 << 6,
  /** Its words have other senses. */
  doubtful_sense: 1 << 7,
  /** It stands in advice, or in words addressed to the reader. */
  advice: 1 << 8,
} as const;

export type Aside = "other_person" | "hypothetical" | "blank_field" | "table_header" | "scoring_key";

/** What a note says about one mention, of a disease, a drug or a habit. Choosing a label is left to the task's kind. */
export class Assertion {
  readonly cues: Cue[] = [];
  doubts = 0;
  /** Layout shows that it says nothing. */
  place: "table_header" | "scoring_key" | undefined = undefined;
  /** The sentence says outright that it is about the patient. */
  namesPatient = false;
  /** It is taken for granted, as in "her asthma" or "no gout flare". */
  granted = false;
  /** It is only the purpose, the cause or the modifier of something else. */
  oblique = false;
  /** A form's answer or a box gave its polarity. */
  answered = false;

  constructor(readonly section: Section | undefined) {}

  cue(meaning: Meaning): Cue | undefined {
    for (const cue of this.cues) if (cue.meaning === meaning) return cue;
    return undefined;
  }

  is(meaning: Meaning): boolean {
    return this.cue(meaning) !== undefined;
  }

  add(cue: Cue): void {
    if (!this.is(cue.meaning)) this.cues.push(cue);
  }

  drop(unwanted: (cue: Cue) => boolean): void {
    for (let n = this.cues.length - 1; n >= 0; n--) if (unwanted(this.cues[n])) this.cues.splice(n, 1);
  }

  /** Whether some cue bears on its truth, rather than on whose it is or when. */
  get isQualified(): boolean {
    return this.cues.some(isPolarity);
  }

  /** Why the mention says nothing about the patient, if it does not. */
  get aside(): Aside | undefined {
    if (this.place || this.cues.length === 0) return this.place;
    if (this.is("other_person")) return "other_person";
    if (this.is("hypothetical")) return "hypothetical";
    return this.is("blank") ? "blank_field" : undefined;
  }
}

export const isPolarity = ({ meaning }: Cue): boolean =>
  meaning === "negated" ||
  meaning === "uncertain" ||
  meaning === "hypothetical" ||
  meaning === "affirmed" ||
  meaning === "blank";

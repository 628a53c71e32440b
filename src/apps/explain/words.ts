/** What the terminal and the review app call the parts of a result. */
import type { Bounds, ContextKind, Evidence } from "../../core/result.js";
import type { Overruled } from "../../phenotype/patient/statements.js";

export const BASIS: Record<string, string> = {
  stated: "Stated in the note",
  drug: "Inferred from a drug",
  measurement: "Inferred from a measurement",
  procedure: "Inferred from a procedure",
  finding: "Inferred from a finding",
  smokes: "Smokes now",
  recent_quit: "Quit less than a year ago",
  quit: "Has quit",
  uses: "Uses it now",
  history: "Has had the habit; unclear whether still",
  never_used: "Never used it",
  never_smoked: "Never smoked",
  denies: "Denies the habit",
  second_hand: "Only second-hand exposure is mentioned",
  other_product: "Uses another product",
  meets_criteria: "Meets every criterion",
  too_young: "Under 50",
  too_old: "Over 80",
  few_pack_years: "Under 20 pack-years",
  quit_long_ago: "Quit 15 years ago or more",
  missing: "A missing value could decide",
  model: "Given by a trained model",
};

/** Why what a note says does not count for its patient. */
export const OVERRULED: Record<Overruled, string> = {
  copy: "copied forward, so it counts once",
  retracted: "a later note retracts it",
  carried_forward: "carried forward past its retraction",
  doubtful: "too doubtful for so long a chart",
  stray: "a stray entry in a chart that says never",
  denial: "a denial does not undo what is known",
  settled: "a doubt that another note settles",
  superseded: "a later note says otherwise",
};

/** Every signal of the calibration, since a new fit may turn any of them against a label. */
export const DOUBTS: Record<string, string> = {
  second_reader: "a second reading finds another label likely",
  rival_mention: "another mention may decide it",
  inference_disagrees: "other signs in the note point the other way",
  conflict: "the note says both",
  loose_negation: "a negation nearby may apply to it",
  loose_hedge: "a hedge nearby may apply to it",
  loose_person: "it may be about someone else",
  far_cue: "its cue stands far from it",
  unknown_words: "the words around it are not known",
  strange_words: "its sentence has unfamiliar words",
  unknown_subject: "it is unclear whom it is about",
  unread_form: "it stands in a form whose answer was not found",
  doubtful_sense: "the words have other senses",
  advice: "it may be general advice",
  passing_mention: "it is named only in passing",
  loose_match: "the words only loosely match a term",
  other_sense: "a word taken in another sense may name it",
  set_aside: "a mention that was set aside may count",
  present: "the words may not affirm it",
  absent: "the words may not deny it",
  questionable: "what leaves it open may in fact settle it",
  answered: "it rests on a form's answer",
  listed: "it rests on an entry of a list",
  repeated: "it rests on several mentions",
  drug: "it is only inferred from a drug",
  measurement: "it is only inferred from a measurement",
  procedure: "it is only inferred from a procedure",
  finding: "it is only inferred from a finding",
  several_uses: "the drug has other uses",
  other_use: "the drug may be for this as well as its other use",
  doubted_hint: "a drug or finding that was set aside may count",
  bare_mention: "the habit is named without saying that it goes on",
  unclear_tense: "it is unclear whether the habit goes on",
  vague_time: "the time is only vaguely given",
  denied: "a denial may hide earlier use",
  undated_quit: "the time of quitting is not given",
  unusual_wording: "the wording is unusual",
};

/** Why a label's confidence is low. */
export function doubtsInWords(doubts: readonly string[]): string {
  return doubts.map((doubt) => DOUBTS[doubt] ?? doubt.replaceAll("_", " ")).join("; ");
}

export function boundsInWords({ min, max }: Bounds): string {
  return [min !== undefined && `at least ${min}`, max !== undefined && `under ${max}`].filter(Boolean).join(", ");
}

export const CONTEXT: Record<ContextKind, string> = {
  negated: "negated",
  uncertain: "uncertain",
  hypothetical: "hypothetical",
  historical: "historical",
  other_person: "someone else",
};

/** Why a mention was set aside. */
export const REASONS: Record<string, string> = {
  ...CONTEXT,
  blank_field: "an unanswered field",
  table_header: "the header of a table's column",
  scoring_key: "part of a questionnaire's scoring key",
  generic: "general advice",
  given_once: "a single dose",
  not_taken: "a drug that the patient does not take",
  unspecific: "too unspecific to say anything here",
  other_reason: "given for another reason",
  other_use: "the note names another use for it",
  look_alike: "a look-alike",
  other_sense: "the words mean something else here",
  unsupported: "nothing else in the note supports it",
};

/** What modifies a mention, and why it was set aside if it was. */
export function remarksOn({ context, reason }: Evidence): string[] {
  const cues = context.map(({ kind, text }) => `${CONTEXT[kind]} (“${text}”)`);
  if (reason === undefined || context.some(({ kind }) => kind === reason)) return cues;
  return [...cues, `set aside: ${REASONS[reason] ?? reason.replaceAll("_", " ")}`];
}

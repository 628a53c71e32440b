import type { Context } from "../../nlp/assert/context.js";
import type { Range } from "../../nlp/text/sentences.js";
import type { SmokingAmount } from "./amounts.js";
import type { Clause, Word } from "./clauses.js";
import type { Duration, When } from "./time.js";

/** What a clause can say. The name is the `rule` of its evidence. */
export type Kind =
  | "still_smokes"
  | "smokes"
  | "amount"
  | "habit"
  | "urged_to_quit"
  | "quit"
  | "former"
  | "smoked"
  | "history"
  | "status_unknown"
  | "never"
  | "denies"
  | "second_hand"
  | "other_product"
  | "unassessed";

export interface Claim {
  kind: Kind;
  /** The words that decided it, beside the ones that named tobacco. */
  words?: Range;
  when?: When;
  aside?: string;
}

/** All that was read from one clause. */
export interface ClauseFacts {
  clause: Clause;
  /** The words that name tobacco; undefined in a clause that carries the subject on. */
  subject: Word | undefined;
  context: Context;
  times: readonly When[];
  durations: readonly Duration[];
  amounts: readonly SmokingAmount[];
  /** Whether the passage has so far been about the past. */
  pastTense: boolean;
  /** Whether the sentence is advice or a list that is addressed to anyone. */
  general: boolean;
  /** Whether the sentence recommends something, so that "quit smoking" in it is an order. */
  advises: boolean;
  /** Whether the clause is a question or a label, with its answer elsewhere or missing. */
  asks: boolean;
  /** The roles of the question that the clause answers; else 0. */
  asked: number;
  /** The roles of the clause before this one. */
  previous: number;
  /** Whether "he", "she" or "the patient" stands near its start. */
  namesPatient: boolean;
}

export type ContextOf = (word: Word) => Context;
export type Reading = (facts: ClauseFacts, contextOf: ContextOf) => Claim | undefined;

/** A clause that does not name tobacco may hold this many unrelated words and still carry on about it. */
export const MOST_STRANGERS = 1;

/** One thing that a note says about smoking: who, what, whether, when and how much. */
export interface Statement extends Range {
  kind: Kind;
  context: Context;
  /** Statements of one passage continue each other, so their order means something. */
  passage: number;
  /** For a quit: when. */
  when: When | undefined;
  amounts: SmokingAmount[];
  /** Why it does not count, if it does not. */
  aside: string | undefined;
}

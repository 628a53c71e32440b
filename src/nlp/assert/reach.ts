import type { Cue } from "../match/lexicon.js";
import type { Phrase } from "../syntax/phrase.js";

/** The kinds of cue that can still reach the mention, as bits. */
export const DENIAL = 1;
export const HEDGE = 2;
/** A risk, a prevention or a test, which governs a noun. */
export const RISK = 4;
/** An "if" or a "whether", which governs a clause. */
export const CONDITION = 8;
export const TIME = 16;
export const TALK = 32;
export const ALL = 63;

export function bitOf({ meaning }: Cue, phrase: Phrase): number {
  const wide = phrase.reach === "clause" || phrase.reach === "sentence" || phrase.reach === "enumeration";
  if (meaning === "negated" || meaning === "affirmed" || meaning === "not_taken" || meaning === "blank") return DENIAL;
  if (meaning === "uncertain") return HEDGE;
  if (meaning === "hypothetical") return wide ? CONDITION : RISK;
  return meaning === "historical" ? TIME : meaning === "passing" ? TALK : 0;
}

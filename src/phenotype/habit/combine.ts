import type { Verdict } from "../verdict.js";
import { elapsedSince, type Present } from "./time.js";
import type { Kind, Statement } from "./types.js";

const SAYS_CURRENT: readonly Kind[] = ["still_smokes", "smokes", "amount", "habit", "urged_to_quit"];
const SAYS_STOPPED: readonly Kind[] = ["quit", "former"];
const SAYS_EVER: readonly Kind[] = ["smoked", "history"];
const SAYS_NO: readonly Kind[] = ["never", "denies"];

const ANSWER_REACH = 4;

const isVague = ({ when }: Statement): boolean => when?.type === "ago" && when.vague;

/** The quit that counts: the most recent one that has a time, else the last one. */
export function decidingQuit(statements: readonly Statement[], present: Present): Statement | undefined {
  const quits = statements.filter(({ kind }) => SAYS_STOPPED.includes(kind));
  // "Quit on the day of his bypass, ten years ago": the exact time that follows explains the vague one.
  const dated = quits.filter(({ when }) => when !== undefined);
  const timed = dated.filter(
    (quit, n) => !(isVague(quit) && dated[n + 1]?.passage === quit.passage && !isVague(dated[n + 1])),
  );
  const rank = ({ when, kind }: Statement): number => {
    const elapsed = when && elapsedSince(when, present);
    return (
      (elapsed?.withinYear ? 4 : 0) +
      (elapsed?.years !== undefined || elapsed?.year !== undefined ? 2 : 0) +
      (kind === "quit" ? 1 : 0)
    );
  };
  return timed.length > 0 ? timed.reduce((best, next) => (rank(next) >= rank(best) ? next : best)) : quits.at(-1);
}

/** One label from all that a note says of the patient's smoking. The specific statement beats the general one. */
export function combineStatements(
  all: readonly Statement[],
  present: Present,
  isCorrected: (statement: Statement) => boolean,
): Verdict {
  const statements = all.filter(({ aside }) => aside === undefined);
  const last = (kinds: readonly Kind[]): Statement | undefined =>
    statements.findLast(({ kind }) => kinds.includes(kind));
  // "Does not smoke; quit in 1990" agrees with itself.
  const conflicts = last(SAYS_CURRENT) ? last([...SAYS_STOPPED, ...SAYS_NO]) : last(["never"]) && last(SAYS_STOPPED);
  const verdict = (label: string, basis: string, kind: string): Verdict => ({
    label,
    basis,
    situation: `${label} ${conflicts ? "conflict" : kind}`,
  });

  const denial = last(SAYS_NO);
  const others = statements.some(
    ({ kind }) => !SAYS_NO.includes(kind) && kind !== "second_hand" && kind !== "other_product",
  );
  if (denial?.kind === "never" && others && denial === statements.at(-1) && isCorrected(denial))
    return verdict("never", "never_smoked", "corrected");

  const quit = decidingQuit(statements, present);
  // A closing "never smoked" outweighs a bare word of quitting, which may have been about something else.
  const bare = statements.every(
    ({ kind, amounts }) => SAYS_NO.includes(kind) || (kind === "quit" && amounts.length === 0),
  );
  if (quit && bare && statements.at(-1)?.kind === "never" && (!quit.when || isVague(quit)))
    return verdict("never", "never_smoked", "conflict");
  const active = last(["still_smokes", "smokes"]);
  // "Smokes a pack a day; quit in 2010" ends with the quit. Elsewhere in the note, present smoking is the news.
  const lastQuit = last(SAYS_STOPPED);
  const superseded =
    active &&
    lastQuit &&
    (lastQuit.passage === active.passage || isCorrected(lastQuit)) &&
    lastQuit.from > active.from &&
    // "Tobacco: yes, in the past".
    (lastQuit.kind === "quit" || (active.context.is("affirmed") && lastQuit.from - active.to <= ANSWER_REACH)) &&
    (active.kind === "smokes" || (quit?.when !== undefined && quit.from > active.from));
  if (active && !superseded) return verdict("current", "smokes", active.kind);
  if (quit) {
    const recent = quit.when !== undefined && elapsedSince(quit.when, present).withinYear === true;
    return recent
      ? verdict("current", "recent_quit", "quit")
      : verdict("past", "quit", quit.when ? "dated" : "undated");
  }
  const ever = last(SAYS_EVER);
  if (last(["status_unknown"]) && last([...SAYS_EVER, ...SAYS_CURRENT]))
    return verdict("smoker", "history", "status_unknown");
  if (last(["amount"])) return verdict("current", "smokes", "amount");
  const detailed = statements.some(
    ({ kind, amounts }) => kind === "smoked" || ((kind === "history" || kind === "habit") && amounts.length > 0),
  );
  if (denial && (ever || detailed)) {
    return detailed || !last(["never"])
      ? verdict("past", "quit", "inferred")
      : verdict("never", "never_smoked", "conflict");
  }
  if (denial) return last(["never"]) ? verdict("never", "never_smoked", "never") : verdict("never", "denies", "denies");
  const weak = last(["habit", "urged_to_quit"]);
  if (weak) return verdict("current", "smokes", ever ? "conflict" : weak.kind);
  if (ever) return verdict("smoker", "history", ever.kind);
  if (last(["second_hand"])) return verdict("never", "second_hand", "second_hand");
  return { label: "unknown", basis: last(["other_product"]) && "other_product", situation: "unknown" };
}

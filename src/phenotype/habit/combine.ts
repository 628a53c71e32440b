import type { Kind } from "./claims.js";
import { elapsedSince, type Present } from "./elapsed.js";
import type { Statement } from "./statements.js";

const SAYS_CURRENT: readonly Kind[] = ["still_uses", "uses", "amount", "habit", "urged_to_quit"];
const SAYS_STOPPED: readonly Kind[] = ["quit", "former"];
const SAYS_EVER: readonly Kind[] = ["used", "history"];
const SAYS_NO: readonly Kind[] = ["never", "denies"];

/** Labels and bases are those of any habit; one with names of its own renames them. */
export interface HabitVerdict {
  label: "current" | "past" | "ever" | "never" | "unknown";
  basis: string | undefined;
  /** The statement that gave the label. */
  by: Statement | undefined;
  /** Another statement says otherwise. */
  conflict: boolean;
  retracts?: boolean;
}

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

/** In a log of dated entries the newest stands, and an older one says only that there once was a habit. */
function asOfNewest(statements: Statement[]): Statement[] {
  const newest = statements.reduce((latest, { recorded = 0 }) => Math.max(latest, recorded), 0);
  if (newest === 0) return statements;
  return statements.flatMap((statement) => {
    if ((statement.recorded ?? newest) === newest) return statement;
    return SAYS_NO.includes(statement.kind) ? [] : { ...statement, kind: "used" as const };
  });
}

/** One label from all that a note says of the patient's habit. The specific statement beats the general one. */
export function combineStatements(
  all: readonly Statement[],
  present: Present,
  isCorrected: (statement: Statement) => boolean,
): HabitVerdict {
  const statements = asOfNewest(all.filter(({ aside }) => aside === undefined));
  const last = (kinds: readonly Kind[]): Statement | undefined =>
    statements.findLast(({ kind }) => kinds.includes(kind));
  // "Does not smoke; quit in 1990" agrees with itself.
  const conflicts = last(SAYS_CURRENT) ? last([...SAYS_STOPPED, ...SAYS_NO]) : last(["never"]) && last(SAYS_STOPPED);
  const verdict = (
    label: HabitVerdict["label"],
    basis: string,
    by: Statement | undefined,
    conflict = conflicts !== undefined,
  ): HabitVerdict => ({ label, basis, by, conflict });

  const denial = last(SAYS_NO);
  const others = statements.some(
    ({ kind }) => !SAYS_NO.includes(kind) && kind !== "second_hand" && kind !== "other_product",
  );
  if (denial?.kind === "never" && others && denial === statements.at(-1) && isCorrected(denial))
    return { ...verdict("never", "never_used", denial), retracts: true };

  const quit = decidingQuit(statements, present);
  // A closing "never smoked" outweighs a bare word of quitting, which may have been about something else.
  const bare = statements.every(
    ({ kind, quantities }) => SAYS_NO.includes(kind) || (kind === "quit" && quantities.length === 0),
  );
  if (quit && bare && statements.at(-1)?.kind === "never" && (!quit.when || isVague(quit)))
    return verdict("never", "never_used", denial, true);
  const active = last(["still_uses", "uses"]);
  // "Smokes a pack a day; quit in 2010" ends with the quit. Elsewhere in the note, present smoking is the news.
  const lastQuit = last(SAYS_STOPPED);
  const superseded =
    active &&
    lastQuit &&
    (lastQuit.passage === active.passage || isCorrected(lastQuit)) &&
    lastQuit.from > active.from &&
    // "Tobacco: yes, in the past".
    (lastQuit.kind === "quit" || (active.assertion.is("affirmed") && lastQuit.from - active.to <= ANSWER_REACH)) &&
    (active.kind === "uses" || (quit?.when !== undefined && quit.from > active.from));
  if (active && !superseded) return verdict("current", "uses", active);
  if (quit) {
    const recent = quit.when !== undefined && elapsedSince(quit.when, present).withinYear === true;
    return recent ? verdict("current", "recent_quit", quit) : verdict("past", "quit", quit);
  }
  const ever = last(SAYS_EVER);
  if (last(["status_unknown"]) && last([...SAYS_EVER, ...SAYS_CURRENT]))
    return verdict("ever", "history", last(["status_unknown"]));
  if (last(["amount"])) return verdict("current", "uses", last(["amount"]));
  const detailed = statements.some(
    ({ kind, quantities }) => kind === "used" || ((kind === "history" || kind === "habit") && quantities.length > 0),
  );
  if (denial && (ever || detailed)) {
    return detailed || !last(["never"])
      ? verdict("past", "quit", denial, true)
      : verdict("never", "never_used", denial, true);
  }
  if (denial) {
    const never = last(["never"]);
    // "Listed as a smoker in error" withdraws what other notes say.
    const retracts =
      never !== undefined &&
      statements.some((one) => one.assertion.cue("negated")?.strength === "firm" && isCorrected(one));
    return Object.assign(verdict("never", never ? "never_used" : "denies", never ?? denial), { retracts });
  }
  const weak = last(["habit", "urged_to_quit"]);
  if (weak) return verdict("current", "uses", weak, ever !== undefined);
  if (ever) return verdict("ever", "history", ever);
  if (last(["second_hand"])) return verdict("never", "second_hand", last(["second_hand"]));
  return {
    label: "unknown",
    basis: last(["other_product"]) && "other_product",
    by: last(["other_product"]),
    conflict: false,
  };
}

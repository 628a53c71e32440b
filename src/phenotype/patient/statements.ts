/** What a chart says on one task, and how much that weighs. */
import type { Entry, Said } from "./entry.js";

/** Why a statement did not count. */
export type Overruled =
  "copy" | "retracted" | "carried_forward" | "doubtful" | "stray" | "denial" | "settled" | "superseded";

/** The deciders mark what they overrule, so the list of statements is also the explanation. */
export interface Statement extends Said {
  note: Entry;
  /** The earliest statement with the same words, if this is not it. */
  original?: Statement;
  overruled?: Overruled;
}

export interface Decision {
  label: string;
  confidence: number;
  basis?: string;
  deciding?: Statement;
  conflict: boolean;
}

/** The most that a patient's label is given, and what a chart that says nothing on a task gets. */
export const SUREST = 0.99;

/** Sections that are carried from note to note, in whatever words. */
export const STANDING_LISTS = new Set(["problem_list", "past_history"]);

/** Up to this many notes, a chart's silence does not weigh against a mention. */
const SHORT_CHART = 10;
/** One statement as sure as this is a plain diagnosis, which no length of silence undoes. */
const PLAIN = 0.95;

/** For each task, oldest first. `notes` are in that order. */
export function statementsOf(notes: readonly Entry[]): Map<string, Statement[]> {
  const byTask = new Map<string, Statement[]>();
  for (const note of notes) {
    for (const said of note.said ?? []) {
      const { task, label, basis, confidence, print, section, retracts, quit, quotes } = said;
      // Spelt out, as a spread would take most of a roll-up's time.
      const statement = { task, label, basis, confidence, print, section, retracts, quit, quotes, note };
      if (!byTask.get(task)?.push(statement)) byTask.set(task, [statement]);
    }
  }
  return byTask;
}

/** Puts one day's statements in the order of `rank`, and links each copy to its original. */
export function arrange(statements: Statement[], rank: (statement: Statement) => number, keyOf = wordsOf): void {
  if (statements.length < 2) return;
  statements.sort((a, b) => {
    const [first, second] = [a.note.date ?? "", b.note.date ?? ""];
    return first === second ? rank(a) - rank(b) : first < second ? -1 : 1;
  });
  const originals = new Map<string, Statement>();
  for (const statement of statements) {
    if (!statement.print && !statement.note.fingerprint) continue;
    const key = keyOf(statement);
    statement.original = originals.get(key);
    if (!statement.original) originals.set(key, statement);
  }
}

export const printOf = ({ print, note }: Statement): string => print || (note.fingerprint ?? "");

const wordsOf = (statement: Statement): string => `${statement.label} ${printOf(statement)}`;

export function overrule(statements: readonly Statement[], why: Overruled): void {
  for (const statement of statements) statement.overruled ??= why;
}

const logOdds = (chance: number): number => {
  const bounded = Math.min(Math.max(chance, 0.001), 0.999);
  return Math.log(bounded / (1 - bounded));
};

export const rounded = (chance: number): number => Math.min(SUREST, Math.round(chance * 100) / 100);

export interface Weight {
  enough: boolean;
  /** The chance that at least one of the statements is true. */
  chance: number;
}

/**
 * Weighs statements that agree against the length of their chart, as false alarms come in proportion to the notes. The
 * surest may carry it alone, with its odds divided by the number of short charts. Or several do together, each with its
 * odds divided by the notes per statement, since a reader repeats its errors. Copies count once, at their best confidence.
 */
export function weigh(statements: readonly Statement[], notes: number): Weight {
  const best = new Map<Statement, number>();
  for (const statement of statements) {
    const original = statement.original ?? statement;
    best.set(original, Math.max(best.get(original) ?? 0, statement.confidence));
  }
  // A note with a copy is neither support nor silence.
  const length = notes - statements.length + best.size;
  let [sum, top] = [0, Number.NEGATIVE_INFINITY];
  for (const [rank, confidence] of [...best.values()].sort((a, b) => b - a).entries()) {
    if (confidence >= PLAIN) top = Math.max(top, 0);
    if (rank === 0) top = Math.max(top, logOdds(confidence) - Math.log(Math.max(1, length / SHORT_CHART)));
    sum += logOdds(confidence);
    top = Math.max(top, sum - (rank + 1) * Math.log(length / (rank + 1)));
  }
  return { enough: best.size > 0 && (top >= 0 || length <= SHORT_CHART), chance: 1 / (1 + Math.exp(-top)) };
}

/** How sure statements that agree are, with nothing against them. */
export const confidenceOf = (statements: readonly Statement[]): number =>
  rounded(weigh(statements, statements.length).chance);

export const distinct = (statements: readonly Statement[]): number =>
  new Set(statements.map((statement) => statement.original ?? statement)).size;

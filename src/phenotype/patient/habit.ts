/** A habit's timeline: smoking, alcohol, or one of the user's own. */
import type { Task } from "../../core/tasks.js";
import { own } from "./entry.js";
import {
  arrange,
  confidenceOf,
  type Decision,
  distinct,
  overrule,
  printOf,
  rounded,
  STANDING_LISTS,
  type Statement,
  SUREST,
  weigh,
} from "./statements.js";
import { ANY_TIME, overlap, type Period, periodOf, timeOf, YEAR } from "./time.js";

export interface HabitDecision extends Decision {
  /** When the habit last stopped. Undefined while it goes on, and where that is not known. */
  quit?: Period;
  /** The statements on that stop. A quit date in any other was cancelled by a relapse. */
  stops: Statement[];
}

/** A note's "never" withdraws at most so many separate statements. More are a history, and no slip. */
const RETRACTABLE = 2;

/** `day` is the index date, or that of the last note. */
export function decideHabit(
  task: Task,
  statements: Statement[],
  notes: number,
  day: string | undefined,
): HabitDecision {
  const [current, past, ever, never] = task.labels;
  // On one day, use beats having stopped, and a retraction beats both.
  const sameDay = [ever, past, current, never];
  // The same words give `current` and later `past` when they date a quit, and are a copy all the same.
  arrange(
    statements,
    ({ label }) => sameDay.indexOf(label),
    (one) => `${one.label === never} ${printOf(one)}`,
  );
  const denials = statements.filter(({ label }) => label === never);
  const uses = statements.filter(({ label }) => label !== never);
  const conflict = denials.length > 0 && uses.length > 0;
  overruleErrors(task, statements, notes);

  if (uses.some(({ overruled }) => !overruled)) return { ...follow(task, statements, day), conflict };
  const deciding = denials.findLast(({ retracts }) => retracts) ?? denials.findLast(isLifelong) ?? denials.at(-1);
  overrule(
    denials.filter((one) => one.original && one !== deciding),
    "copy",
  );
  const confidence = deciding ? confidenceOf(denials) : Math.min(SUREST, rounded(1 - weigh(uses, notes).chance));
  return { label: deciding ? never : task.silent, confidence, basis: deciding?.basis, deciding, conflict, stops: [] };
}

/** "Never smoked", where a plain denial speaks only of the present. */
const isLifelong = ({ basis = "" }: Statement) => basis.startsWith("never");

/** A line of a list of diagnoses outlives the habit. */
const isInList = ({ section }: Statement) => section === "diagnoses" || STANDING_LISTS.has(section ?? "");

/** Whether it comes with an amount or a time. Only then do the same words show a copy: a bare status is written anew. */
function isDetailed({ facts = [] }: Task, { note, quit }: Statement): boolean {
  return quit !== undefined || facts.some((fact) => own(note.facts, fact) ?? own(note.bounds, fact));
}

/** Overrules the statements of use that are errors in the chart, or in reading it. */
function overruleErrors(task: Task, statements: readonly Statement[], notes: number): void {
  const [current, , , never] = task.labels;
  const standing = (from = statements) => from.filter(({ label, overruled }) => label !== never && !overruled);

  const at = statements.findLastIndex(({ label, retracts, original }) => label === never && retracts && !original);
  const before = at < 0 ? [] : standing(statements.slice(0, at));
  if (distinct(before) <= RETRACTABLE) {
    overrule(before, "retracted");
    overrule(
      standing().filter(({ original }) => original?.overruled),
      "carried_forward",
    );
  }

  const uses = standing();
  if (uses.length === 1 && isStray(task, uses[0], statements)) overrule(uses, "stray");
  else if (!weigh(uses, notes).enough) overrule(uses, "doubtful");
  else {
    // One misread line must not undo a quit date that the rest of a long chart gives.
    const using = uses.filter(({ label }) => label === current);
    if (using.length < uses.length && !weigh(using, notes).enough) overrule(using, "doubtful");
  }
}

/** Whether the chart's only statement of use stands against notes that say "never". One with details takes more of them. */
function isStray(task: Task, statement: Statement, statements: readonly Statement[]): boolean {
  const at = statements.indexOf(statement);
  const [before, after] = [statements.slice(0, at), statements.slice(at + 1)].map(
    (some) => some.filter(isLifelong).length,
  );
  if (isDetailed(task, statement)) return before > 0 && after > 0 && before + after >= 3;
  // Someone may have begun since.
  return before + after >= (after === 0 && statement.label === task.labels[0] ? 3 : 2);
}

/** When a statement says that the habit stopped. */
function quitOf({ facts = [] }: Task, { quit, note }: Statement): Period {
  const said = { from: ANY_TIME.from, to: note.date ? timeOf(note.date) : ANY_TIME.to };
  const [years, year] = ["years_since_quit", "quit_year"].map((fact) =>
    facts.includes(fact) ? own(note.facts, fact) : undefined,
  );
  const date = quit ?? year?.toString();
  const stated = date
    ? periodOf(date)
    : years === undefined || !note.date
      ? undefined
      : { from: said.to - (years + 1) * YEAR, to: said.to - years * YEAR };
  return stated ? (overlap(stated, said) ?? stated) : said;
}

/** Walks through the statements that stand, of which at least one is of use. */
function follow(
  task: Task,
  statements: readonly Statement[],
  day: string | undefined,
): Omit<HabitDecision, "conflict"> {
  const [current, past, ever, never] = task.labels;
  let label = never;
  let deciding = statements[0];
  let basis: string | undefined;
  let quit: Period | undefined;
  let stops: Statement[] = [];
  /** The last time of use by new words, and by any. */
  let [surely, lately] = [ANY_TIME.from, ANY_TIME.from];
  /** Copies show that use goes on only until a note denies it. */
  let denied = false;

  for (const statement of statements) {
    if (statement.overruled) continue;
    const time = timeOf(statement.note.date);
    const stopped = statement.label === past || (statement.label === current && statement.basis === "recent_quit");
    const isCopy =
      statement.original &&
      statement.label !== never &&
      (isDetailed(task, statement) ||
        isInList(statement) ||
        statement.basis === "recent_quit" ||
        statement.label === label);
    const decide = (to: string, why = statement.basis) => {
      [label, basis, deciding] = [to, why, statement];
    };

    if (isCopy) {
      statement.overruled = "copy";
      if (statement.label === current && !stopped && label === current && !quit && !denied) lately = time;
    } else if (statement.label === ever) {
      if (label === never) decide(ever);
    } else if (statement.label === current && !stopped) {
      decide(current);
      [surely, lately, denied, quit, stops] = [time, time, false, undefined, []];
    } else if (stopped && quitOf(task, statement).to >= surely) {
      const recently = statement.label === current && statement.note.date ? time - YEAR : ANY_TIME.from;
      const said = quitOf(task, statement);
      const since = { from: Math.min(said.to, Math.max(said.from, surely, recently)), to: said.to };
      quit = (quit && overlap(quit, since)) ?? since;
      stops.push(statement);
      decide(statement.label);
    } else if (label === never && !stopped) {
      statement.overruled = "superseded";
    } else if (label === past || (label === current && time - lately < YEAR)) {
      // A denial, or a quit date that later use has cancelled, says only "not now".
      statement.overruled = "denial";
      denied = true;
    } else {
      quit ??= { from: surely, to: statement.note.date ? time : ANY_TIME.to };
      decide(past, "quit");
    }
  }

  // A year after a recent quit, with no word of a relapse.
  if (label === current && quit && day && timeOf(day) - quit.to >= YEAR) [label, basis] = [past, "quit"];
  const counted = statements.filter(({ overruled }) => !overruled);
  const since = counted.slice(counted.findLastIndex((one) => one.label !== deciding.label && one.label !== ever) + 1);
  const agreeing = [deciding, ...since.filter((one) => one !== deciding && one.label === deciding.label)];
  const hasUsed = deciding.label === never ? confidenceOf(counted.filter((one) => one.label !== never)) : 1;
  return { label, basis, deciding, confidence: rounded(confidenceOf(agreeing) * hasUsed), quit, stops };
}

import { HABIT_CLASSES } from "../../nlp/assert/second/model.js";
import { type Decision, Signals } from "../decision.js";
import type { EvidenceList } from "../evidence.js";
import type { NoteReader } from "../reader.js";
import type { Kind } from "./claims.js";
import { combineStatements, type HabitVerdict } from "./combine.js";
import type { Present } from "./elapsed.js";
import { type HabitFacts, habitFacts } from "./facts.js";
import type { Statement } from "./statements.js";
import type { Habit } from "./words.js";

/** A habit's label and facts, from all that a note says of it. `evidence` is given only if the label was asked for. */
export function decideHabit(
  habit: Habit,
  statements: readonly Statement[],
  present: Present,
  reader: NoteReader,
  evidence?: EvidenceList,
): HabitFacts & { decision: Decision } {
  const verdict = combineStatements(statements, present, (statement) => reader.asserter.isCorrected(statement));
  const own = (name: string): string => habit.names[name as keyof Habit["names"]] ?? name;
  for (const statement of statements) {
    const item = evidence?.add(
      habit.name,
      statement,
      ruleOf(habit, statement.kind),
      statement.assertion,
      statement.aside,
    );
    if (item && statement.frequency && verdict.basis === "uses" && !statement.aside)
      item.frequency = statement.frequency;
  }
  const { facts, bounds, quit } = habitFacts(habit, statements, present, verdict.basis);
  const { label, basis, by, retracts } = verdict;
  const signals = signalsOf(verdict, statements, reader);
  return {
    facts,
    bounds,
    quit,
    decision: {
      task: habit.name,
      label: own(label),
      basis: basis && own(basis),
      grounds: by ? [by] : [],
      retracts,
      quit,
      signals,
    },
  };
}

const ruleOf = ({ names }: Habit, kind: Kind): string =>
  kind === "uses" || kind === "still_uses" ? kind.replace("uses", names.uses) : kind;

function signalsOf(
  { label, basis, by, conflict }: HabitVerdict,
  statements: readonly Statement[],
  { second }: NoteReader,
): Signals {
  const signals = new Signals("habit");
  const counted = statements.filter(({ aside }) => aside === undefined);
  signals.addDisbelief("second_reader", second.ofHabit(statements.map(({ key }) => key))[HABIT_CLASSES.indexOf(label)]);
  signals.addDoubts(by ? by.assertion.doubts : statements.reduce((all, { assertion }) => all | assertion.doubts, 0));
  signals.add("conflict", conflict);
  signals.add("set_aside", label === "unknown");
  signals.add("unclear_tense", label === "ever");
  signals.add("bare_mention", by?.kind === "habit" || by?.kind === "urged_to_quit" || by?.kind === "amount");
  signals.add("undated_quit", basis === "quit" && by?.kind === "quit" && !by.when);
  signals.add("vague_time", by?.when !== undefined && "vague" in by.when && by.when.vague);
  signals.add("denied", label === "never" && basis !== "second_hand");
  signals.add(
    "rival_mention",
    by !== undefined &&
      statements.some(({ aside }) => aside !== undefined && aside !== "table_header" && aside !== "blank_field"),
  );
  signals.add("repeated", counted.length > 1 && !conflict);
  return signals;
}

/** Every label and fact of one chart. */
import { SMOKING } from "../../core/labels.js";
import type { Catalog } from "../../core/tasks.js";
import { hasScores, scoresOf } from "../score/facts.js";
import { decideDisease } from "./disease.js";
import type { Entry } from "./entry.js";
import { type ChartFacts, factsOf, type Habit } from "./facts.js";
import { decideHabit } from "./habit.js";
import { type Screening, screen } from "./screening.js";
import { type Decision, type Statement, SUREST, statementsOf } from "./statements.js";
import type { IndexRow } from "./types.js";

export interface Judgment {
  /** For each task, in the catalog's order. */
  decisions: Map<string, Decision | Screening>;
  /** For each task that any note speaks of, oldest first. */
  statements: Map<string, Statement[]>;
  facts: ChartFacts;
}

export interface Setting {
  /** The index date, or that of the last note. */
  day: string | undefined;
  index?: IndexRow;
  minNotes?: number;
}

/** `notes` come oldest first. */
export function judge(catalog: Catalog, notes: readonly Entry[], { day, index, minNotes }: Setting): Judgment {
  const statements = statementsOf(notes);
  const decisions: Judgment["decisions"] = new Map();
  const habits = new Map<string, Habit>();
  for (const task of catalog.tasks) {
    const said = statements.get(task.name);
    let decision: Decision = { label: task.silent, confidence: SUREST, conflict: false };
    if (task.kind === "habit") {
      const habit = { decision: decideHabit(task, said ?? [], notes.length, day), statements: said ?? [] };
      habits.set(task.name, habit);
      decision = habit.decision;
    } else if (said) {
      decision = decideDisease(task, said, notes.length, minNotes);
      const stated = decisions.get(task.stated ?? "");
      // What the text establishes, a clinician concludes too.
      if (
        stated?.label === "present" &&
        decision.label !== "present" &&
        !decision.deciding?.retracts &&
        minNotes === undefined
      )
        decision = { ...stated, conflict: decision.conflict };
    }
    decisions.set(task.name, decision);
  }
  const facts = factsOf(catalog, notes, habits);
  if (hasScores(catalog)) {
    // The chart's conditions are scored, as no one note may name them all.
    const labels = Object.fromEntries([...decisions].map(([task, { label }]) => [task, label]));
    for (const [name, value] of Object.entries(scoresOf(labels, { notes, day, index })))
      facts.values.set(name, { value, note: notes[notes.length - 1] });
  }
  const smoking = habits.get(SMOKING)?.decision;
  for (const { name, kind } of catalog.tasks) {
    if (kind === "screening" && smoking) decisions.set(name, screen({ smoking, facts, notes, day, index }));
  }
  return { decisions, statements, facts };
}

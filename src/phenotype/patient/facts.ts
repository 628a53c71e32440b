/** A chart's numbers: the newest of each, but for those that follow a habit's timeline. */
import type { Bounds } from "../../core/result.js";
import type { Catalog } from "../../core/tasks.js";
import { type Entry, own } from "./entry.js";
import type { HabitDecision } from "./habit.js";
import type { Overruled, Statement } from "./statements.js";

export interface Measured {
  value: number;
  note: Entry;
}

export interface ChartFacts {
  values: Map<string, Measured>;
  /** Where "over" or "less than" says more than the value does. */
  bounds: Map<string, Bounds & { note: Entry }>;
}

export interface Habit {
  decision: HabitDecision;
  statements: readonly Statement[];
}

/** Totals over a life, each with the figure above which one that stands alone is taken for a slip of the keyboard. */
const TOTALS = new Map([
  ["total", 150],
  ["years", 75],
]);
const OF_QUITTING = new Set(["quit_year", "years_since_quit"]);
const ERRORS = new Set<Overruled | undefined>(["retracted", "carried_forward", "doubtful", "stray"]);

/** `notes` come oldest first. */
export function factsOf(
  { tasks, facts }: Catalog,
  notes: readonly Entry[],
  habits: ReadonlyMap<string, Habit>,
): ChartFacts {
  const found: ChartFacts = { values: new Map(), bounds: new Map() };
  for (const { name, role = "" } of facts) {
    const habit = habits.get(tasks.find((task) => task.facts?.includes(name))?.name ?? "");
    const sources = habit ? sourcesOf(role, habit) : notes;
    const values: Measured[] = [];
    let bounds: (Bounds & { note: Entry }) | undefined;
    const limit = TOTALS.get(role);
    for (const note of sources) {
      const [value, bound] = [own(note.facts, name), own(note.bounds, name)];
      if (value !== undefined) values.push({ value, note });
      if (bound && (limit === undefined || (bound.min ?? 0) >= (bounds?.min ?? 0))) bounds = { ...bound, note };
    }
    const chosen = limit === undefined ? values.at(-1) : highestCredible(values, limit);
    if (chosen) found.values.set(name, chosen);
    if (!bounds) continue;
    const saysMore =
      !chosen ||
      (limit === undefined
        ? sources.indexOf(bounds.note) >= sources.indexOf(chosen.note)
        : (bounds.min ?? -1) >= chosen.value);
    if (saysMore) found.bounds.set(name, bounds);
  }
  return found;
}

/** A copy's "ten years ago" counts from the day that it was first written. */
function sourcesOf(role: string, { decision, statements }: Habit): Entry[] {
  const standing = OF_QUITTING.has(role)
    ? decision.stops
    : statements.filter(({ overruled }) => !ERRORS.has(overruled) && (overruled !== "copy" || TOTALS.has(role)));
  return standing.map(({ note }) => note);
}

/** Of equal figures, the newest. */
function highestCredible(values: Measured[], limit: number): Measured | undefined {
  const [top, next] = values.reverse().sort((a, b) => b.value - a.value);
  return next && top.value > limit && top.value >= 3 * next.value ? next : top;
}

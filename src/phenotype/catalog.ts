/** The tasks that a body of knowledge can answer, and the facts that it can report. */
import { UsageError } from "../core/errors.js";
import { INTUITIVE_SUFFIX } from "../core/labels.js";
import {
  BUILT_IN_FACTS,
  type Catalog,
  classesTask,
  diseaseTask,
  type FactInfo,
  habitTask,
  intuitiveTask,
  namesOf,
  type Task,
} from "../core/tasks.js";
import type { Knowledge } from "./knowledge.js";

/** In output order. */
export function tasksOf(knowledge: Knowledge): Task[] {
  const habits = knowledge.habits.map(({ name, title, names, facts }): Task => {
    const task = habitTask(name, title, Object.values(facts));
    return { ...task, labels: task.labels.map((label) => (label === "ever" ? names.ever : label)) };
  });
  const stated = knowledge.phenotypes.map(({ name, title, classes }) =>
    classes.length > 0 ? classesTask(name, classes, title) : diseaseTask(name, title),
  );
  return [...habits, ...stated, ...stated.filter((_, at) => knowledge.phenotypes[at].intuitive).map(intuitiveTask)];
}

/** `wanted` names the tasks to run; all by default. */
export function catalogOf(knowledge: Knowledge, wanted?: readonly string[]): Catalog {
  const ofHabits = knowledge.habits.flatMap(({ facts }) =>
    Object.entries(facts).map(([role, name]) => ({ name, title: titleOf(name), role }) as FactInfo),
  );
  const builtIn = namesOf(BUILT_IN_FACTS);
  const added = [...ofHabits, ...knowledge.measured].filter(({ name }) => !builtIn.includes(name));
  return { tasks: chooseTasks(tasksOf(knowledge), wanted), facts: [...BUILT_IN_FACTS, ...added] };
}

const titleOf = (name: string): string => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

function chooseTasks(known: readonly Task[], wanted: readonly string[] | undefined): Task[] {
  if (wanted === undefined) return [...known];
  const names = new Set(wanted.map((task) => task.trim().toLowerCase()));
  const unknown = [...names].filter((task) => !namesOf(known).includes(task));
  if (unknown.length > 0 || names.size === 0) {
    const diseases = namesOf(known.filter(({ kind }) => kind !== "intuitive")).join(", ");
    const problem =
      names.size === 0 ? "No task was named" : `Unknown task ${unknown.map((task) => `"${task}"`).join(", ")}`;
    throw new UsageError(
      `${problem}. The tasks are ${diseases}, and each disease that can be inferred with "${INTUITIVE_SUFFIX}" appended. Packs add more.`,
    );
  }
  return known.filter(({ name }) => names.has(name));
}

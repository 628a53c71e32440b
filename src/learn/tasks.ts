import { INTUITIVE_SUFFIX } from "../core/labels.js";
import { type Task, taskOfLabels } from "../core/tasks.js";

export const isIntuitive = (task: string): boolean => task.endsWith(INTUITIVE_SUFFIX);

/** `cad` for both `cad` and `cad_intuitive`. */
export const diseaseOf = (task: string): string => (isIntuitive(task) ? task.slice(0, -INTUITIVE_SUFFIX.length) : task);

type Judged = { chart: { tasks: readonly Task[] }; labels: ReadonlyMap<string, string> };

/** The rules' description of a task, if the notes' labels are all among its own; else what those labels show it to be. */
export function taskJudged(name: string, notes: readonly Judged[]): Task {
  const used = new Set(notes.flatMap(({ labels }) => labels.get(name) ?? []));
  const ruled = notes[0]?.chart.tasks.find((task) => task.name === name);
  return ruled && [...used].every((label) => ruled.labels.includes(label)) ? ruled : taskOfLabels(name, used);
}

/** Whether the rules have the task, and give every label that the notes have for it. */
export const isRuled = (name: string, notes: readonly Judged[]): boolean =>
  notes[0]?.chart.tasks.includes(taskJudged(name, notes)) ?? false;

/** Whether its labels are those of a disease. */
export function hasUsualLabels(name: string, notes: readonly Judged[]): boolean {
  const { kind } = taskJudged(name, notes);
  return kind === "disease" || kind === "intuitive";
}

/** Tasks and facts as data. What a task is like is read from its description, never from its name. */
import { DISEASES, INTUITIVE_LABELS, INTUITIVE_SUFFIX, SMOKING, SMOKING_LABELS, TEXTUAL_LABELS } from "./labels.js";

export type TaskKind = "habit" | "disease" | "intuitive" | "classes" | "screening";

/** One question that is asked of a note or a patient. Plain data. */
export interface Task {
  name: string;
  kind: TaskKind;
  /** Tasks of one group have the same labels, and their scores are pooled: `textual`, `intuitive`, or the task's name. */
  group: string;
  /** A habit's are in the order current, past, ever, never, unknown, however it spells them. Classes come mildest first. */
  labels: readonly string[];
  /** The label when a note says nothing. */
  silent: string;
  title: string;
  /** The pack that adds it. */
  pack?: string;
  /** Of an intuitive task, the textual task that it builds on. A stated disease's evidence is listed under that one. */
  stated?: string;
  /** Of a habit, the facts that measure it. */
  facts?: readonly string[];
}

/** A number that a result's `facts` may hold. */
export interface FactInfo {
  name: string;
  title: string;
  /** As written straight after the number. */
  unit?: string;
  /** Of a habit's fact: what it measures. */
  role?: "total" | "amount" | "years" | "quit_year" | "years_since_quit";
}

/** All that a run's results may hold, in output order. */
export interface Catalog {
  tasks: readonly Task[];
  facts: readonly FactInfo[];
}

export function habitTask(name: string, title = name, facts?: readonly string[]): Task {
  const labels = ["current", "past", "ever", "never", "unknown"];
  return { name, kind: "habit", group: name, labels, silent: "unknown", title, ...(facts && { facts }) };
}

export function diseaseTask(name: string, title = name): Task {
  return { name, kind: "disease", group: "textual", labels: TEXTUAL_LABELS, silent: "unmentioned", title };
}

export function intuitiveTask({ name, title, pack }: Task): Task {
  return {
    name: name + INTUITIVE_SUFFIX,
    kind: "intuitive",
    group: "intuitive",
    labels: INTUITIVE_LABELS,
    silent: "absent",
    title: `${title} (intuitive)`,
    stated: name,
    ...(pack && { pack }),
  };
}

/** A note that names no class takes the plain label of a disease. */
export function classesTask(name: string, classes: readonly string[], title = name): Task {
  return { ...diseaseTask(name, title), kind: "classes", group: name, labels: [...classes, ...TEXTUAL_LABELS] };
}

export function screeningTask(name: string, title = name): Task {
  const labels = ["eligible", "ineligible", "unknown"];
  return { name, kind: "screening", group: name, labels, silent: "unknown", title };
}

const SMOKING_FACTS: readonly FactInfo[] = [
  { name: "pack_years", title: "Pack-years", role: "total" },
  { name: "packs_per_day", title: "Packs a day", role: "amount" },
  { name: "years_smoked", title: "Years smoked", role: "years" },
  { name: "quit_year", title: "Quit year", role: "quit_year" },
  { name: "years_since_quit", title: "Years since quitting", role: "years_since_quit" },
];

export const BUILT_IN_FACTS: readonly FactInfo[] = [
  ...SMOKING_FACTS,
  { name: "age", title: "Age" },
  { name: "bmi", title: "BMI" },
  { name: "hba1c", title: "HbA1c", unit: "%" },
  { name: "ejection_fraction", title: "Ejection fraction", unit: "%" },
  { name: "ldl", title: "LDL", unit: " mg/dL" },
  { name: "total_cholesterol", title: "Total cholesterol", unit: " mg/dL" },
  { name: "triglycerides", title: "Triglycerides", unit: " mg/dL" },
];

export const namesOf = (items: readonly { name: string }[]): string[] => items.map(({ name }) => name);

export const SMOKING_TASK: Task = { ...habitTask(SMOKING, "Smoking", namesOf(SMOKING_FACTS)), labels: SMOKING_LABELS };

const DISEASE_TASKS = DISEASES.map((name) => diseaseTask(name));

/** The 33 tasks that run by default. The diseases' titles are in the knowledge, so only an engine's catalog has them. */
export const BUILT_IN: Catalog = {
  tasks: [SMOKING_TASK, ...DISEASE_TASKS, ...DISEASE_TASKS.map(intuitiveTask)],
  facts: BUILT_IN_FACTS,
};

/** The smoking paper's second task, which only trained systems answer. It is scored apart from the challenge's. */
const SMOKING_INTUITIVE: Task = {
  ...SMOKING_TASK,
  name: SMOKING + INTUITIVE_SUFFIX,
  group: SMOKING + INTUITIVE_SUFFIX,
  title: "Smoking (intuitive)",
  stated: SMOKING,
};

const KNOWN = new Map([...BUILT_IN.tasks, SMOKING_INTUITIVE].map((task) => [task.name, task]));

/** What a task of this name may be, short of having labels of its own; the likeliest first. */
export function usualKindsOf(name: string): Task[] {
  const known = KNOWN.get(name);
  if (known) return [known];
  if (name.endsWith(INTUITIVE_SUFFIX)) return [intuitiveTask(diseaseTask(name.slice(0, -INTUITIVE_SUFFIX.length)))];
  return [diseaseTask(name), habitTask(name), screeningTask(name)];
}

/** For label files and models, which have no engine at hand: a built-in task by its name, any other by its labels. */
export function taskOfLabels(name: string, used: Iterable<string> = []): Task {
  const labels = [...new Set(used)];
  const usual = usualKindsOf(name).find((task) => labels.every((label) => task.labels.includes(label)));
  return usual ?? { ...classesTask(name, []), labels: labels.sort() };
}

/** One of `tasks`. What was stored earlier may name a task that has gone since, and that one is told by its labels. */
export function taskIn(tasks: readonly Task[], name: string, used?: Iterable<string>): Task {
  return tasks.find((task) => task.name === name) ?? taskOfLabels(name, used);
}

/** The intuitive task that builds on a textual one, if `tasks` has it. */
export function twinOf(tasks: readonly Task[], name: string): Task | undefined {
  return tasks.find(({ stated }) => stated === name);
}

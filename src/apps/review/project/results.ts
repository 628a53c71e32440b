/** The stored answers as whole results, for notes and for patients. */
import { patientTitle } from "../../../core/note.js";
import type { Result } from "../../../core/result.js";
import { createRollUp } from "../../../phenotype/patient/roll-up.js";
import type { Summary } from "../../../phenotype/patient/types.js";
import type { Project } from "./project.js";

export function* noteResults(project: Project, tasks: readonly string[]): Generator<Result & { key: number }> {
  const silent = Object.fromEntries(tasks.map((task) => [task, project.task(task).silent]));
  for (const note of project.notes.answers()) yield { ...note, labels: { ...silent, ...note.labels }, evidence: [] };
}

/** The answers of `classify --by patient`, each with the keys of the patient's notes, up to the key `lastNote`. */
export function* patientResults(
  project: Project,
  tasks: readonly string[],
  lastNote = Infinity,
): Generator<Summary & { title: string; keys: number[] }> {
  const catalog = { ...project.labelled.engine.catalog, tasks: tasks.map((name) => project.task(name)) };
  const rollUp = createRollUp({ by: "patient", catalog });
  const keys = new Map<string, number[]>();
  for (const result of noteResults(project, tasks)) {
    const title = patientTitle(result);
    if (!title || result.key > lastNote) continue;
    rollUp.add(result);
    if (!keys.get(title)?.push(result.key)) keys.set(title, [result.key]);
  }
  for (const answer of rollUp.answers()) {
    const title = patientTitle(answer) ?? "";
    if (!("error" in answer)) yield { ...answer, title, keys: keys.get(title) ?? [] };
  }
}

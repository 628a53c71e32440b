/** The stored answers as whole results, for notes and for patients. */

import { patientTitle } from "../../../core/note.js";
import type { Result } from "../../../core/result.js";
import type { Catalog } from "../../../core/tasks.js";
import { entryOf } from "../../../phenotype/patient/entry.js";
import { rollUp } from "../../../phenotype/patient/roll-up.js";
import type { Summary } from "../../../phenotype/patient/types.js";
import type { Project } from "./project.js";

export function* noteResults(project: Project, tasks: readonly string[]): Generator<Result & { key: number }> {
  const silent = Object.fromEntries(tasks.map((task) => [task, project.task(task).silent]));
  for (const note of project.notes.answers()) yield { ...note, labels: { ...silent, ...note.labels }, evidence: [] };
}

/** The answers of `classify --by patient`, from the notes up to the key `lastNote`. */
export function patientResults(
  project: Project,
  tasks: readonly string[],
  lastNote = Infinity,
): Generator<Summary & { title: string }> {
  const catalog = { ...project.labelled.engine.catalog, tasks: tasks.map((name) => project.task(name)) };
  function* results() {
    for (const result of noteResults(project, tasks)) if (result.key <= lastNote) yield result;
  }
  return patientsOf(results(), catalog);
}

export function* patientsOf(results: Iterable<Result>, catalog: Catalog): Generator<Summary & { title: string }> {
  const entries = Array.from(results, (result) => entryOf(result, catalog.tasks));
  for (const { row } of rollUp(entries, { by: "patient", catalog }))
    if ("labels" in row) yield { ...row, title: patientTitle(row) ?? "" };
}

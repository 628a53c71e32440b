/** A study's CSV files, a line at a time. */

import { NOTE_FIELDS, type NoteFields } from "../../../core/note.js";
import { namesOf } from "../../../core/tasks.js";
import { BOM, csvLine } from "../../../io/write/csv.js";
import { showsBasis } from "../../../io/write/flat.js";
import type { Answers } from "../project/notes.js";
import type { Project } from "../project/project.js";
import { noteResults, patientResults } from "../project/results.js";
import { correctionsOf } from "./corrections.js";
import { Cells, goldOf } from "./gold.js";
import type { Study } from "./types.js";

/** A cell without a gold label is empty, which `evaluate` and `train` read as "not judged". */
export function* goldCsv(project: Project, study: Study): Generator<string> {
  const cells = new Cells(project.judgments.standing(study.id));
  yield BOM + csvLine(["id", ...study.tasks]);
  for (const { position, title } of project.studies.items(study.id)) {
    const labels = study.tasks.map((task) => goldOf(cells.get(position, task)));
    if (labels.some(Boolean)) yield csvLine([title, ...labels]);
  }
}

/** Every note or patient, with gold labels in place of the machine's. `TASK_basis` says where that happened. */
export function* cohortCsv(project: Project, { unit }: Study): Generator<string> {
  const corrections = correctionsOf(project, unit);
  const { tasks, catalog } = project.labelled.engine;
  const facts = namesOf(catalog.facts);
  const reviewed = new Set([...corrections.values()].flatMap((gold) => [...gold.keys()]));
  const explained = tasks.filter((task) => showsBasis(project.task(task)) || reviewed.has(task));
  const fields = unit === "note" ? NOTE_FIELDS : (["id"] as const);
  yield BOM +
    csvLine([...fields, ...tasks, ...explained.map((task) => `${task}_basis`), ...facts, "error", "patient_authority"]);

  const row = (result: NoteFields & Omit<Answers, "confidence">, subject: number | string) => {
    const gold = corrections.get(subject);
    const basisOf = (task: string) => {
      if (gold?.has(task)) return gold.get(task) === result.labels[task] ? "confirmed" : "corrected";
      return Object.hasOwn(result.basis, task) ? result.basis[task] : undefined;
    };
    return csvLine([
      ...fields.map((field) => result[field]),
      ...tasks.map((task) => gold?.get(task) ?? result.labels[task]),
      ...explained.map(basisOf),
      ...facts.map((fact) => result.facts[fact]),
      undefined,
      result.patient_authority,
    ]);
  };
  const blanks = Array<undefined>(fields.length - 1 + tasks.length + explained.length + facts.length).fill(undefined);
  const errorRow = (id: string | null | undefined, error: string) =>
    csvLine([id ?? undefined, ...blanks, error, undefined]);

  if (unit === "note") {
    for (const result of noteResults(project, tasks)) yield row(result, result.key);
  } else {
    for (const result of patientResults(project, tasks)) yield row(result, result.title);
    const { index } = project.labelled;
    for (const key of index.keys().filter((key) => index.patientOf[key] === 0)) {
      yield errorRow(project.notes.header(key).id, "the note has no patient");
    }
  }
  for (const { id, error } of project.notes.unread()) yield errorRow(id, error);
}

export function* historyCsv(project: Project, study: Study): Generator<string> {
  yield BOM + csvLine(["at", "reviewer", "role", "id", "task", "label", "action"]);
  for (const { at, reviewer, role, title, task, label, undo } of project.judgments.history(study.id)) {
    yield csvLine([at, reviewer, role, title, task, label ?? undefined, undo ? "undo" : "judge"]);
  }
}

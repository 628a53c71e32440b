/** A study's CSV files, a line at a time. */

import { NOTE_FIELDS, type NoteFields } from "../../../core/note.js";
import { namesOf } from "../../../core/tasks.js";
import { BOM, csvLine } from "../../../io/write/csv.js";
import { showsBasis } from "../../../io/write/flat.js";
import { rescored } from "../../../phenotype/score/facts.js";
import type { Answers } from "../project/notes.js";
import type { Chart } from "../project/patient-index.js";
import type { Project } from "../project/project.js";
import { answerOf, noteResults } from "../project/results.js";
import type { Place } from "../types.js";
import { namedCorrectionsOf, type Subject } from "./corrections.js";
import { isOutdated } from "./evidence.js";
import { cellsOf, goldOf } from "./gold.js";
import { historyOf } from "./history.js";
import type { Study } from "./types.js";

/** How a study's files begin: the words of its name, in any script, short enough for any file system. */
export function fileNameOf({ id, name }: Study): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words ? [...words.join("-")].slice(0, 60).join("") : `study-${id}`;
}

/** A cell without a gold label is empty, which `evaluate` and `train` read as "not judged". */
export function* goldCsv(project: Project, study: Study): Generator<string> {
  const cells = cellsOf(project, study.id);
  yield BOM + csvLine(["id", ...study.tasks]);
  for (const { position, title } of project.studies.items(study.id)) {
    const labels = study.tasks.map((task) => goldOf(cells.get(position, task)));
    if (labels.some(Boolean)) yield csvLine([title, ...labels]);
  }
}

/** Every note or patient, with gold labels in place of the machine's. `TASK_basis` and `TASK_study` say whose. */
export function* cohortCsv(project: Project, { id, unit }: Pick<Study, "unit"> & { id?: number }): Generator<string> {
  const { index, patients, unread } = project.labelled;
  const corrections = namedCorrectionsOf(project, unit, id);
  const { tasks, catalog } = project.labelled.engine;
  const facts = namesOf(catalog.facts);
  const reviewed = new Set([...corrections.values()].flatMap((gold) => [...gold.keys()]));
  const explained = tasks.filter((task) => showsBasis(project.task(task)) || reviewed.has(task));
  const fields = unit === "note" ? NOTE_FIELDS : (["id"] as const);
  const sourced = tasks.filter((task) => reviewed.has(task));
  const header = [
    ...fields,
    ...tasks,
    ...explained.map((task) => `${task}_basis`),
    ...facts,
    "error",
    "patient_authority",
    ...(unit === "patient" ? ["index_date", "notes", "unread"] : []),
    ...sourced.map((task) => `${task}_study`),
  ];
  yield BOM + csvLine(header);

  const row = (result: NoteFields & Pick<Answers, "labels" | "basis" | "facts">, subject: Subject, chart?: Chart) => {
    const own = corrections.get(subject);
    const labelOf = (task: string) => {
      const correction = own?.get(task);
      return correction?.stands ? correction.label : result.labels[task];
    };
    const basisOf = (task: string) => {
      const correction = own?.get(task);
      if (!correction) return Object.hasOwn(result.basis, task) ? result.basis[task] : undefined;
      if (!correction.stands) return "reopened";
      return correction.label === result.labels[task] ? "confirmed" : "corrected";
    };
    const values = own
      ? rescored(result.facts, Object.fromEntries(tasks.map((task) => [task, labelOf(task)])))
      : result.facts;
    return csvLine([
      ...fields.map((field) => result[field]),
      ...tasks.map(labelOf),
      ...explained.map(basisOf),
      ...facts.map((fact) => values[fact]),
      chart?.row.error,
      result.patient_authority,
      ...(chart ? [chart.row.index_date, chart.keys.length, chart.row.unread] : []),
      ...sourced.map((task) => own?.get(task)?.study.name),
    ]);
  };
  const errorRow = (id: string | null | undefined, error: string) =>
    csvLine([id ?? undefined, ...header.slice(1).map((column) => (column === "error" ? error : undefined))]);

  if (unit === "note") {
    for (const result of noteResults(project, index.keys())) yield row(result, result.key);
  } else {
    for (const chart of patients.charts) {
      const answer = answerOf(project, chart).row;
      yield row({ labels: {}, basis: {}, facts: {}, ...answer }, chart.title, chart);
    }
    for (const key of patients.ownerless()) yield errorRow(project.notes.header(key).id, "the note has no patient");
  }
  // A patient's row counts their own.
  for (const { id, patient, error } of unread) if (unit === "note" || !patient) yield errorRow(id, error);
}

export function* historyCsv(project: Project, study: Study): Generator<string> {
  yield BOM + csvLine(["at", "reviewer", "role", "id", "task", "label", "action", "detail"]);
  const items = project.studies.items(study.id);
  const remarkOn = ({ position }: Place) =>
    isOutdated(project, items[position - 1]) ? "Made on an earlier text" : undefined;
  for (const row of historyOf(project, study.id)) {
    const judgment = "detail" in row ? ["", "", "", ""] : [row.role, row.title, row.task, row.label ?? undefined];
    yield csvLine([row.at, row.reviewer, ...judgment, row.action, "detail" in row ? row.detail : remarkOn(row)]);
  }
}

/** The labels that are likeliest to be wrong, one at a time. Those whose corrections are in doubt come first. */
import { BOM, csvLine } from "../../io/write/csv.js";
import { found, HttpError } from "../http/errors.js";
import { INTUITIVE, type QueuePage, STATED } from "./patient-types.js";
import type { Column, LabelIndex } from "./project/label-index.js";
import type { Project } from "./project/project.js";
import { type Correction, namedCorrectionsOf, type Subject } from "./study/corrections.js";
import type { Unit } from "./study/types.js";

export interface QueueQuery {
  unit: Unit;
  /** A task's name, `STATED` or `INTUITIVE`. */
  task: string;
  /** The `rank` of the last label that was skipped. */
  after?: number;
}

/** The notes or the patients, by key. */
function subjectsOf({ labelled: { index, patients } }: Project, unit: Unit) {
  return {
    index: unit === "note" ? index : patients.labels,
    keyOf: (subject: Subject) => (typeof subject === "number" ? subject : (patients.keyOf(subject) ?? 0)),
    subjectOf: (key: number): Subject => (unit === "note" ? key : patients.charts[key - 1].title),
  };
}

function columnsOf(index: LabelIndex, task: string): Column[] {
  if (task !== STATED && task !== INTUITIVE) return [index.column(task)];
  return [...index.columns.values()].filter((column) => (column.task.kind === "intuitive") === (task === INTUITIVE));
}

/** `wanted` is shown in place of the next label, if it waits. */
export function queuePage(
  project: Project,
  { unit, task, after = -1 }: QueueQuery,
  wanted?: [Subject, string],
): QueuePage {
  const { index, keyOf, subjectOf } = subjectsOf(project, unit);
  const columns = columnsOf(index, task);
  const corrections = new Map(columns.map(({ task }) => [task.name, new Map<number, Correction>()]));
  for (const [subject, own] of namedCorrectionsOf(project, unit)) {
    for (const [name, correction] of own) corrections.get(name)?.set(keyOf(subject), correction);
  }

  const page: QueuePage = { waiting: 0, reopened: 0, checked: 0, corrected: 0, errorsLeft: 0 };
  let next: { turn: number; rank: number; key: number; column: Column } | undefined;
  const wantedKey = wanted && keyOf(wanted[0]);
  for (const [at, column] of columns.entries()) {
    const judged = corrections.get(column.task.name) ?? new Map<number, Correction>();
    const offer = (key: number, confidence: number) => {
      // By confidence, then by subject, so that one patient's labels of equal confidence come together.
      const rank = (Math.round(confidence * 1000) * (index.size + 1) + key) * columns.length + at;
      const turn = key === wantedKey && column.task.name === wanted?.[1] ? -1 : rank > after ? rank : Infinity;
      if (turn < (next?.turn ?? Infinity)) next = { turn, rank, key, column };
    };
    const isJudged = new Uint8Array(index.size + 1);
    for (const [key, { stands, label }] of judged) {
      if (!index.counts(key)) continue;
      isJudged[key] = 1;
      if (stands) {
        page.checked++;
        page.corrected += Number(label !== column.label(key));
      } else {
        page.reopened++;
        page.errorsLeft += 1 - (column.confidence(key) ?? 1);
        offer(key, 0);
      }
    }
    for (let key = 1; key <= index.size; key++) {
      const confidence = column.confidence(key);
      if (confidence === undefined || isJudged[key]) continue;
      page.waiting++;
      page.errorsLeft += 1 - confidence;
      offer(key, confidence);
    }
  }
  page.waiting += page.reopened;
  if (!next) return page;
  const { key, column, rank } = next;
  const earlier = corrections.get(column.task.name)?.get(key);
  return {
    ...page,
    next: {
      subject: subjectOf(key),
      task: column.task.name,
      label: column.label(key),
      confidence: column.confidence(key),
      rank,
      earlier: earlier && { label: earlier.label, study: earlier.study.name },
    },
  };
}

export function addCheck(project: Project, subject: Subject, task: string, label: string, reviewer: string): void {
  const { index, keyOf } = subjectsOf(project, typeof subject === "number" ? "note" : "patient");
  const [key, column] = [keyOf(subject), index.column(task)];
  if (!index.counts(key)) throw new HttpError(404, "That note or patient is no longer in the cohort.");
  if (!column.labels.includes(label)) throw new HttpError(400, `${column.task.title} has no such label.`);
  const seen =
    typeof subject === "number" ? [subject] : found(project.labelled.patients.chartOf(subject), "patient").keys;
  const machine = { machine: column.label(key), confidence: column.confidence(key) ?? null };
  project.checks.add({ subject, task, label, reviewer, seen, ...machine });
}

export function* checksCsv(project: Project): Generator<string> {
  yield BOM + csvLine(["at", "reviewer", "unit", "id", "task", "label", "machine", "confidence", "undone_at"]);
  for (const { at, reviewer, subject, task, label, machine, confidence, undone } of project.checks.history()) {
    const who =
      typeof subject === "number"
        ? ["note", project.notes.header(subject).id ?? `Note ${subject}`]
        : ["patient", subject];
    yield csvLine([at, reviewer, ...who, task, label, machine, confidence ?? undefined, undone ?? undefined]);
  }
}

/** A patient's labels, with the reason for each and the timeline behind it. */
import { SMOKING } from "../../core/labels.js";
import type { Answer } from "../../phenotype/patient/answer.js";
import { own } from "../../phenotype/patient/entry.js";
import type { Statement } from "../../phenotype/patient/statements.js";
import { found } from "../http/errors.js";
import { evidenceSpans, excerptOf } from "./excerpt.js";
import type { ChartLabel, Moment, PatientPage, Timeline } from "./patient-types.js";
import type { Chart } from "./project/patient-index.js";
import type { Project } from "./project/project.js";
import { answerOf } from "./project/results.js";
import { verdictsOn } from "./study/corrections.js";

/** The most rows that a timeline shows at once. */
const MOMENTS = 100;

const keyOf = ({ note }: Statement) => (note as { key?: number }).key ?? 0;

/** With a task, the timeline has what each note says of it. Without, it has every note. */
export function patientPage(project: Project, title: string, task?: string, page?: number): PatientPage {
  const chart = found(project.labelled.patients.chartOf(title), "patient");
  const answer = answerOf(project, chart);
  const { row } = answer;
  return {
    title,
    notes: chart.keys.length,
    leftOut: chart.leftOut.length,
    unread: chart.row.unread ?? 0,
    indexDate: chart.row.index_date,
    error: chart.row.error,
    labels: labelsOf(project, answer),
    facts: "labels" in row ? row.facts : {},
    factDates: "labels" in row ? row.fact_dates : {},
    gold: verdictsOn(project, title),
    timeline: task ? taskTimeline(project, chart, answer, task, page) : wholeTimeline(project, chart, page),
  };
}

function labelsOf({ notes }: Project, { row, judgment }: Answer): ChartLabel[] {
  if (!judgment || !("labels" in row)) return [];
  return Array.from(judgment.decisions, ([task, { label, basis, confidence, conflict, deciding }]) => ({
    task,
    label,
    basis,
    confidence,
    conflict,
    missing: own(row.missing, task),
    doubts:
      deciding && judgment.statements.get(task)?.length === 1
        ? own(notes.answersOf(keyOf(deciding)).doubts, task)
        : undefined,
    deciding: deciding && { key: keyOf(deciding), id: deciding.note.id, date: deciding.note.date },
    notes: judgment.statements.get(task)?.length ?? 0,
  }));
}

function taskTimeline(project: Project, { keys }: Chart, { judgment }: Answer, name: string, page?: number): Timeline {
  const { index } = project.labelled;
  // No note speaks of screening. It rests on smoking.
  const column = index.column(index.column(name).task.kind === "screening" ? SMOKING : name);
  const { task } = column;
  const deciding = judgment?.decisions.get(name)?.deciding;
  const decides = deciding && keyOf(deciding);
  const statements = new Map(judgment?.statements.get(task.name)?.map((one) => [keyOf(one), one]));
  // A note has a confidence also where its mentions were all set aside.
  const shown = keys.filter((key) => statements.has(key) || column.confidence(key) !== undefined);
  const first = decides ?? shown.toSorted((a, b) => (column.confidence(a) ?? 1) - (column.confidence(b) ?? 1))[0];
  const timeline = pageOf(shown, page, shown.indexOf(first), (key) => {
    const { text, ...note } = found(project.notes.get(key), "note");
    const { label = column.label(key), retracts = false, overruled } = statements.get(key) ?? {};
    const answers = project.notes.answersOf(key);
    const [doubts, excerpt] = [own(answers.doubts, task.name), excerptOf(text, evidenceSpans(answers, task))];
    const role = key === decides ? "decides" : statements.has(key) ? "counts" : "aside";
    return { ...note, said: { task: task.name, label, retracts, overruled, role, doubts, excerpt } };
  });
  return { ...timeline, first };
}

function wholeTimeline({ notes, labelled }: Project, { keys, leftOut }: Chart, page?: number): Timeline {
  const reasons = new Map(leftOut);
  const headers = [...keys, ...reasons.keys()].map((key) => notes.header(key));
  headers.sort((a, b) => (a.date ?? "").localeCompare(b.date ?? "") || a.key - b.key);
  return pageOf(headers, page, headers.length - 1, (note) => ({
    ...note,
    labels: labelled.index.findings(note.key),
    leftOut: reasons.get(note.key),
  }));
}

/** Unless one is asked for, the page that holds the item at `wanted`. */
function pageOf<T>(
  items: readonly T[],
  asked: number | undefined,
  wanted: number,
  show: (item: T) => Moment,
): Timeline {
  const page = asked ?? Math.floor(Math.max(wanted, 0) / MOMENTS) + 1;
  const rows = items.slice((page - 1) * MOMENTS, page * MOMENTS).map(show);
  return { rows, page, pages: Math.ceil(items.length / MOMENTS) };
}

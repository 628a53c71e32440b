/** One answer per patient or encounter, as a row of a table. */

import { type Catalog, namesOf, type Task } from "../../core/tasks.js";
import { own } from "../../phenotype/patient/entry.js";
import { LEFT_OUT, type NoAnswer, type Summary } from "../../phenotype/patient/types.js";
import { missingColumns, showsBasis } from "./flat.js";
import type { Cell, FlatColumn } from "./types.js";

/** What a summary has in JSON besides a note's keys. */
export const SUMMARY_KEYS = [
  "index_date",
  "lookback",
  "notes",
  "unread",
  "left_out",
  "first_date",
  "last_date",
  "fact_dates",
  "tasks",
];

/** `kept` names the columns that are carried over from the index file. */
export function summaryColumns(
  { tasks, facts }: Catalog,
  details: boolean,
  kept: readonly string[] = [],
): FlatColumn[] {
  const always = (name: string, type: FlatColumn["type"], cell: (row: Summary | NoAnswer) => Cell): FlatColumn => ({
    name,
    type,
    freeText: true,
    cell: ({ result }) => cell(result as Summary | NoAnswer),
  });
  const answered = (type: FlatColumn["type"]) => (name: string, cell: (row: Summary) => Cell | null) =>
    always(name, type, (row) => ("error" in row ? undefined : (cell(row) ?? undefined)));
  const [text, number] = [answered("string"), answered("number")];

  const basis = (task: string) => text(`${task}_basis`, (row) => own(row.basis, task));
  const behind = ({ name: task, kind, labels }: Task) => [
    basis(task),
    number(`${task}_confidence`, (row) => own(row.confidence, task)),
    ...(kind === "screening" ? [] : labels).map((label) =>
      number(`${task}_${label}_notes`, (row) => (row.notes > 0 ? (own(row.tasks[task].counts, label) ?? 0) : null)),
    ),
    ...(["first_date", "last_date", "deciding_note"] as const).map((key) =>
      text(`${task}_${key}`, (row) => own(row.tasks, task)?.[key]),
    ),
  ];
  return [
    always("id", "string", (row) => row.id),
    always("patient", "string", (row) => row.patient),
    always("index_date", "string", (row) => row.index_date),
    ...kept.map((name, at): FlatColumn => ({ name, type: "string", freeText: true, cell: ({ kept }) => kept?.[at] })),
    text("first_date", (row) => row.first_date),
    text("last_date", (row) => row.last_date),
    always("notes", "number", (row) => row.notes),
    always("unread", "number", (row) => row.unread),
    ...LEFT_OUT.map((reason) => always(`${reason}_notes`, "number", (row) => row.left_out?.[reason])),
    ...namesOf(tasks).map((task) => text(task, (row) => own(row.labels, task))),
    text("conflicts", (row) => conflictsOf(row).join(" ") || null),
    ...(details ? tasks.flatMap(behind) : namesOf(tasks.filter(showsBasis)).map(basis)),
    ...missingColumns(tasks),
    ...namesOf(facts).flatMap((fact) => [
      number(fact, (row) => row.facts[fact]),
      text(`${fact}_date`, (row) => row.fact_dates[fact]),
    ]),
    always("error", "string", (row) => ("error" in row ? row.error : undefined)),
    always("patient_authority", "string", (row) => row.patient_authority),
    always("lookback", "number", (row) => row.lookback),
  ];
}

function conflictsOf({ tasks }: Summary): string[] {
  return Object.keys(tasks).filter((task) => tasks[task].conflict);
}

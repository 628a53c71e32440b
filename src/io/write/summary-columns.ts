/** One answer per patient or encounter, as a row of a table. */
import { FACTS, groupOf, LABELS_OF, SMOKING } from "../../core/labels.js";
import { LEFT_OUT, type NoAnswer, type Summary } from "../../phenotype/patient/types.js";
import type { Cell, FlatColumn } from "./types.js";

export function summaryColumns(tasks: readonly string[], details: boolean): FlatColumn[] {
  const always = (name: string, type: FlatColumn["type"], cell: (row: Summary | NoAnswer) => Cell): FlatColumn => ({
    name,
    type,
    freeText: true,
    cell: ({ result }) => cell(result as Summary | NoAnswer),
  });
  const answered = (type: FlatColumn["type"]) => (name: string, cell: (row: Summary) => Cell | null) =>
    always(name, type, (row) => ("error" in row ? undefined : (cell(row) ?? undefined)));
  const [text, number] = [answered("string"), answered("number")];

  const basis = (task: string) =>
    text(`${task}_basis`, (row) => (Object.hasOwn(row.basis, task) ? row.basis[task] : null));
  const behind = (task: string) => [
    basis(task),
    ...LABELS_OF[groupOf(task)].map((label) =>
      number(`${task}_${label}_notes`, (row) => row.tasks[task].counts[label] ?? 0),
    ),
    ...(["first_date", "last_date", "deciding_note"] as const).map((key) =>
      text(`${task}_${key}`, (row) => row.tasks[task][key]),
    ),
  ];
  return [
    always("id", "string", (row) => row.id),
    always("patient", "string", (row) => row.patient),
    text("index_date", (row) => row.index_date),
    text("first_date", (row) => row.first_date),
    text("last_date", (row) => row.last_date),
    always("notes", "number", (row) => row.notes),
    always("unread", "number", (row) => row.unread),
    ...LEFT_OUT.map((reason) => always(`${reason}_notes`, "number", (row) => row.left_out?.[reason])),
    ...tasks.map((task) => text(task, (row) => row.labels[task])),
    text("conflicts", (row) => conflictsOf(row).join(" ") || null),
    ...(details ? tasks.flatMap(behind) : tasks.filter((task) => task === SMOKING).map(basis)),
    ...FACTS.flatMap((fact) => [
      number(fact, (row) => row.facts[fact]),
      text(`${fact}_date`, (row) => row.fact_dates[fact]),
    ]),
    always("error", "string", (row) => ("error" in row ? row.error : undefined)),
  ];
}

function conflictsOf({ tasks }: Summary): string[] {
  return Object.keys(tasks).filter((task) => tasks[task].conflict);
}

/** A result as one row of a table, for CSV, xlsx and Parquet. */

import { NOTE_FIELDS } from "../../core/note.js";
import type { Result } from "../../core/result.js";
import { namesOf, type Task } from "../../core/tasks.js";
import { own } from "../../phenotype/patient/entry.js";
import type { Cell, FlatColumn, WriteContext } from "./types.js";

/** The tasks whose basis tells apart what their labels merge, and so has a column without `--details`. */
export const showsBasis = ({ kind, stated }: Task): boolean => (kind === "habit" && !stated) || kind === "screening";

/** These end every table of notes, so that the columns before them keep their places. */
export const CLOSING_COLUMNS: readonly FlatColumn[] = [
  { name: "patient_authority", type: "string", freeText: true, cell: ({ result }) => result.patient_authority },
  {
    name: "withdrawn",
    type: "string",
    freeText: false,
    cell: ({ result }) => ("withdrawn" in result ? result.withdrawn : undefined),
  },
];

/** For each screening task, the values that could decide it. */
export function missingColumns(tasks: readonly Task[]): FlatColumn[] {
  return namesOf(tasks.filter(({ kind }) => kind === "screening")).map((task) => ({
    name: `${task}_missing`,
    type: "string",
    freeText: false,
    cell: ({ result }) => ("labels" in result ? result.missing?.[task]?.join(" ") || undefined : undefined),
  }));
}

/** A row is `columns.map((column) => column.cell(outcome))`. */
export function flatColumns({ catalog, tasks, options, columns }: Omit<WriteContext, "phenotypes">): FlatColumn[] {
  if (columns) return columns;
  const text = (name: string, cell: FlatColumn["cell"]): FlatColumn => ({ name, type: "string", freeText: true, cell });
  const found = (name: string, type: FlatColumn["type"], cell: (result: Result) => Cell): FlatColumn => ({
    name,
    type,
    freeText: false,
    cell: ({ result }) => ("labels" in result ? cell(result) : undefined),
  });
  const basis = (task: string) => found(`${task}_basis`, "string", (result) => own(result.basis, task));
  const confidence = (task: string) => found(`${task}_confidence`, "number", (result) => own(result.confidence, task));
  const fields = NOTE_FIELDS.map((field) => text(field, ({ result }) => result[field]));
  const results = [
    ...tasks.map((task) => found(task, "string", (result) => result.labels[task])),
    ...(options.details
      ? tasks.flatMap((task) => [basis(task), confidence(task)])
      : namesOf(catalog.tasks.filter(showsBasis)).map(basis)),
    ...missingColumns(catalog.tasks),
    ...catalog.facts.map(({ name }) => found(name, "number", (result) => own(result.facts, name))),
    text("error", ({ result }) => ("error" in result ? result.error : undefined)),
    ...(options.includeText
      ? [text("text", (outcome) => ("labels" in outcome.result ? outcome.text : undefined))]
      : []),
    ...CLOSING_COLUMNS,
  ];
  const taken = [...fields, ...results].map(({ name }) => name);
  const kept = keptNames(options.keep, taken).map((name, index) => text(name, ({ kept }) => kept?.[index]));
  return [...fields, ...kept, ...results];
}

/** What to call the kept columns. One that has the name of one of ours, such as `age`, becomes `input_age`. */
export function keptNames(keep: readonly string[] = [], taken: readonly string[]): string[] {
  // SQL and our own readers ignore letter case.
  const used = new Set(taken.map((name) => name.toLowerCase()));
  return keep.map((wanted) => {
    let name = wanted;
    while (used.has(name.toLowerCase())) name = `input_${name}`;
    used.add(name.toLowerCase());
    return name;
  });
}

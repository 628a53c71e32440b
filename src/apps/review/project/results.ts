/** The stored answers as whole results, for notes and for patients. */
import { type Answer, answersOf } from "../../../phenotype/patient/answer.js";
import { entryOf } from "../../../phenotype/patient/entry.js";
import { type KeyedResult, wholeResult } from "./notes.js";
import type { Chart } from "./patient-index.js";
import type { Project } from "./project.js";

export function* noteResults(project: Project, keys: Iterable<number>): Generator<KeyedResult> {
  for (const key of keys) yield wholeResult(project.notes.resultOf(key), project.labelled.engine.catalog);
}

/** A patient's answer, as `classify --by patient` gives it. Each note in its judgment has its `key`. */
export function answerOf(
  project: Project,
  { row, index, keys }: Chart,
  results: Iterable<KeyedResult> = noteResults(project, keys),
  catalog = project.labelled.engine.catalog,
): Answer {
  const records = Array.from(results, (result) => ({ ...entryOf(result, catalog.tasks), key: result.key }));
  const subject = { ...row, id: row.id ?? "", records, replaced: 0, index: index ? [index] : [] };
  return answersOf(subject, { ...project.labelled.settings, by: "patient", catalog })[0];
}

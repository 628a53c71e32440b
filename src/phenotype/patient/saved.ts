/** Checks results that come from outside, a file or a caller, before they are rolled up. */
import { ChartsiftError } from "../../core/errors.js";
import type { Result, Unread } from "../../core/result.js";
import type { Task } from "../../core/tasks.js";
import type { Withdrawn } from "../../core/withdrawal.js";

export type Saved = Result | Unread | Withdrawn;

const NAMES = ["id", "patient", "patient_authority", "encounter", "type", "document", "revision", "error", "withdrawn"];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const allOf = (values: unknown, test: (value: unknown) => boolean) =>
  isObject(values) && Object.values(values).every(test);
const isNumber = (value: unknown) => typeof value === "number";

/** Takes a result also as a data frame gives it back: with null for what it lacks, and numbers for ids. */
export function checkSaved(value: unknown): Saved {
  if (!isObject(value)) throw new ChartsiftError("it is not a result");
  const row: Record<string, unknown> = {};
  for (const key in value) if (value[key] !== null && value[key] !== undefined) row[key] = value[key];
  for (const name of NAMES) if (name in row) row[name] = String(row[name]);
  if ("date" in row && !/^\d{4}-\d\d-\d\d$/.test(String(row.date)))
    throw new ChartsiftError("its date is not YYYY-MM-DD");
  if ("left_out" in row && isObject(row.left_out))
    throw new ChartsiftError("it is a patient's result; give those of notes, made without --by");
  if (!("labels" in row)) {
    if ("error" in row || "withdrawn" in row) return row as unknown as Saved;
    throw new ChartsiftError("it has no labels; classify the notes first");
  }
  if (typeof row.knowledge !== "string" || typeof row.fingerprint !== "string")
    throw new ChartsiftError(
      "it has no `knowledge` or `fingerprint`, as results of earlier releases do; classify the notes again",
    );
  const { labels, basis, confidence, facts, support = {}, bounds = {}, evidence = [] } = row;
  const isWhole =
    isObject(labels) &&
    isObject(basis) &&
    allOf(confidence, isNumber) &&
    allOf(facts, isNumber) &&
    allOf(support, isObject) &&
    allOf(bounds, isObject) &&
    Array.isArray(evidence);
  if (!isWhole) throw new ChartsiftError("it is not a whole result: was it edited?");
  return Object.assign(row, { evidence }) as unknown as Saved;
}

/** Throws unless the result was made as `first` was, and has one of its labels for each of `tasks`. */
export function checkAlike(result: Result, first: Result, tasks: readonly Task[]): void {
  if (result.knowledge !== first.knowledge) {
    throw new ChartsiftError(
      `it was made with other knowledge (${result.knowledge}) than the results before it (${first.knowledge}): ` +
        "another release, model, pack or phenotype file. Classify all the notes again in one way",
    );
  }
  for (const { name, kind, labels } of tasks) {
    if (kind === "screening" || labels.includes(result.labels[name])) continue;
    throw new ChartsiftError(`it has no label for ${name}, or not one of that task's; all results need the same tasks`);
  }
}

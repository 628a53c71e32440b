// Results built by hand, so that the roll-up is tested apart from the reader.
import { BUILT_IN, classesTask, habitTask, taskOfLabels } from "../../src/core/tasks.js";
import { entryOf } from "../../src/phenotype/patient/entry.js";
import { rollUp } from "../../src/phenotype/patient/roll-up.js";
import { LUNG_SCREENING } from "../../src/phenotype/patient/screening.js";

const TASKS = [
  ...["smoking", "gout", "gout_intuitive"].map((name) => taskOfLabels(name)),
  habitTask("alcohol"),
  classesTask("ckd", ["stage_3", "stage_4"]),
  LUNG_SCREENING,
];
const SILENT = Object.fromEntries(TASKS.map(({ name, silent }) => [name, silent]));
const BASIS = { current: "smokes", past: "quit", smoker: "history", ever: "history", never: "denies" };

export function note(id, date, labels = {}, more = {}) {
  const empty = { basis: {}, confidence: {}, facts: {}, evidence: [] };
  return { id, patient: "p", date, labels: { ...SILENT, ...labels }, ...empty, ...more };
}

/**
 * "current 2020-01-01 pack_years=30, never" is two notes, n0 and n1, the second undated. `words=` makes copies, `p=` is
 * the confidence, and `basis=`, `section=`, `quit=` and `retracts` are as in a result. Any other name is a fact.
 */
export function notesFrom(task, story) {
  return story.split(", ").map((part, at) => {
    const [label, ...rest] = part.split(" ");
    const date = rest.find((word) => /^\d/.test(word));
    const given = Object.fromEntries(rest.filter((word) => word !== date).map((word) => [...word.split("="), true]));
    const {
      words = `w${at}`,
      p = 0.98,
      basis = BASIS[label] ?? "stated",
      section = null,
      quit,
      retracts,
      min,
      max,
      ...facts
    } = given;
    return note(
      `n${at}`,
      date,
      { [task]: label },
      {
        basis: { [task]: basis },
        confidence: { [task]: Number(p) },
        support: { [task]: { print: words, section, quit, retracts } },
        facts: Object.fromEntries(Object.entries(facts).map(([fact, value]) => [fact, Number(value)])),
        bounds: min || max ? { pack_years: { min: min && Number(min), max: max && Number(max) } } : undefined,
      },
    );
  });
}

export const silentNotes = (count) => Array.from({ length: count }, (_, at) => note(`s${at}`, "2015-01-01"));

export function answers(results, options = {}) {
  const entries = results.map((result) => entryOf(result, TASKS));
  return [...rollUp(entries, { by: "patient", catalog: { ...BUILT_IN, tasks: TASKS }, ...options })];
}

export const roll = (results, options = {}) => answers(results, options).map(({ row }) => row);

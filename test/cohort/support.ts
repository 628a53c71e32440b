import { join } from "node:path";
import { charlson } from "#charlson";
import { studyOf } from "../../src/cohort/study.js";
import { BUILT_IN } from "../../src/core/tasks.js";
import { charlsonTasks } from "../../src/phenotype/score/charlson.js";
import { scratch, toJsonLines } from "../helpers/cli.js";

/** A patient's result with every Charlson task, and gout. */
export function patient(id, present = "", more = {}) {
  const labels = [...charlsonTasks(charlson), "gout"].map((task) => [
    task,
    present.split(" ").includes(task) ? "present" : "unmentioned",
  ]);
  return { id, patient: id, notes: 1, labels: Object.fromEntries(labels), facts: {}, ...more };
}

/** `patients` is a table or a list of results; `codes` and `codeLists` are the files' content. */
export function study(patients, { codes, codeLists, ...options }: Record<string, unknown> = {}) {
  const files = { patients: Array.isArray(patients) ? toJsonLines(patients) : patients, codes, codeLists };
  const folder = scratch(Object.fromEntries(Object.entries(files).filter(([, content]) => content !== undefined)));
  const path = (name) => (files[name] === undefined ? undefined : join(folder, name));
  return studyOf(path("patients"), { ...options, codes: path("codes"), codeLists: path("codeLists") }, BUILT_IN);
}

// Results written out in full, so that a writer's tests do not move with the rules.
import { BUILT_IN, taskOfLabels } from "../../src/core/tasks.js";
import { WRITE_FORMATS } from "../../src/io/write/formats.js";

export const TASKS = ["smoking", "diabetes", "diabetes_intuitive", "cad", "venous_insufficiency"];
const PHENOTYPES = [
  { name: "diabetes", title: "Diabetes mellitus", codes: { snomed: "73211009" }, labelCodes: {} },
  { name: "cad", title: "Coronary artery disease", codes: { snomed: "53741008" }, labelCodes: {} },
  { name: "venous_insufficiency", title: "Venous insufficiency", codes: {}, labelCodes: {} },
];
const SILENT = {
  smoking: "unknown",
  diabetes: "unmentioned",
  diabetes_intuitive: "absent",
  cad: "unmentioned",
  venous_insufficiency: "unmentioned",
};

/** `found` maps a task to its label, its basis, the words behind it, and a cue's kind and words. */
export function outcome(fields, text, found = {}, facts = {}) {
  const span = (words) => ({ start: text.indexOf(words), end: text.indexOf(words) + words.length, text: words });
  const result = { ...fields, labels: { ...SILENT }, basis: {}, confidence: {}, facts, evidence: [] };
  for (const [task, [label, basis, words, kind, cue]] of Object.entries(found)) {
    result.labels[task] = label;
    result.basis[task] = basis;
    const context = kind ? [{ kind, ...span(cue) }] : [];
    if (words) result.evidence.push({ task, ...span(words), section: null, rule: "term", used: true, context });
  }
  return { result, text };
}

export const AWKWARD = '=1+1 \0\f\x1b\r\n\\.\n"<&>]]> -- _x0041_ \u2028 😀 \uffff';

export const OUTCOMES = [
  outcome(
    { id: "1", patient: "p1", encounter: "e1", date: "2024-03-01" },
    "😀 Quit smoking in 2019. No diabetes. Possible CAD.",
    {
      smoking: ["past", "quit", "Quit smoking"],
      diabetes: ["absent", "stated", "diabetes", "negated", "No"],
      cad: ["questionable", "stated", "CAD", "uncertain", "Possible"],
    },
    { pack_years: 30.5 },
  ),
  outcome({ id: "2", patient: "MRN 7/8", type: AWKWARD }, `${AWKWARD} metformin, venous\nstasis ${"😀".repeat(300)}`, {
    diabetes_intuitive: ["present", "drug", "metformin"],
    venous_insufficiency: ["present", "stated", "venous\nstasis"],
  }),
  { result: { id: "3", error: `a--b.pdf: ${AWKWARD}` }, text: "" },
  outcome({ id: "4" }, "Well."),
];

/** The bytes of a file in that format. */
export async function written(format, outcomes = OUTCOMES, options = {}, tasks = TASKS) {
  const { createWriter } = await WRITE_FORMATS.find(({ name }) => name === format).load();
  const used = (task) => outcomes.flatMap(({ result }) => result.labels?.[task] ?? []);
  const catalog = { ...BUILT_IN, tasks: tasks.map((task) => taskOfLabels(task, used(task))) };
  const writer = await createWriter({ options, catalog, tasks, phenotypes: PHENOTYPES, habits: [] });
  if (writer.row) return Buffer.from((writer.header ?? "") + outcomes.map(writer.row).join(""));
  const chunks = [];
  for await (const chunk of writer.file(outcomes)) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}

// How often a long chart gets a false `present`, and what guarding against that costs, for docs/patients.md.
// Each simulated note is drawn from the judgments that the reader made at first sight, right and wrong, with their confidences.
// Usage: node bench/false-alarms.mjs [FILE]
import { readFileSync } from "node:fs";
import { BUILT_IN } from "../dist/core/tasks.js";
import { randomBits } from "../dist/evaluate/stats/random.js";
import { rollUp } from "../dist/phenotype/patient/roll-up.js";
import { here } from "./measure.mjs";

const NOTES = 200;
const PATIENTS = 1000;
const file = process.argv[2] ?? here("../test/fixtures/first-sight.jsonl");
const [{ silent }, ...judged] = readFileSync(file, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const bits = randomBits(1);
const random = () => bits() / 2 ** 32;

/** Draws one of `rows`, or nothing in `quiet` cases more. */
const drawFrom = (rows, quiet = 0) => rows[Math.floor(random() * (rows.length + quiet))];

/** The share of charts that come out `present`: by any one note, and weighed. No note is a copy, and none retracts. */
function shares(task, draw) {
  const present = [0, 0];
  for (let patient = 0; patient < PATIENTS; patient++) {
    const entries = draw().map((row, at) => {
      const says = row && row.label !== task.silent;
      const said = says
        ? [{ task: task.name, label: row.label, confidence: row.confidence, print: `${at}`, section: null }]
        : [];
      return { id: `${at}`, patient: "p", said };
    });
    for (const [at, minNotes] of [1, undefined].entries()) {
      const [{ row }] = rollUp(entries, { by: "patient", catalog: { tasks: [task], facts: [] }, minNotes });
      if (row.labels[task.name] === "present") present[at]++;
    }
  }
  return present.map((count) => count / PATIENTS);
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;
console.log("| disease | false alarms | false `present`, any note | weighed | sensitivity, any note | weighed |");
for (const task of BUILT_IN.tasks.filter(({ kind }) => kind === "disease")) {
  const rows = judged.filter((row) => row.task === task.name);
  const [named, others] = [true, false].map((has) => rows.filter(({ gold }) => (gold === "present") === has));
  const quiet = silent[task.name];
  const healthy = shares(task, () => Array.from({ length: NOTES }, () => drawFrom(others, quiet)));
  const ill = shares(task, () => {
    // As many charts name their disease in 1 note as in 2 or 3, in 4 to 7, and so on up to all.
    const naming = Math.floor(NOTES ** random());
    return Array.from({ length: NOTES }, (_, at) => (at < naming ? drawFrom(named) : undefined));
  });
  const alarms = `${others.filter(({ label }) => label === "present").length} in ${others.length + quiet}`;
  console.log(`| ${[task.name, alarms, ...[...healthy, ...ill].map(percent)].join(" | ")} |`);
}

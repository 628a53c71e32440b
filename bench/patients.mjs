// Measures the memory that `--by patient` holds, for docs/patients.md.
// Usage: node --expose-gc bench/patients.mjs
import { builtInKnowledge } from "#built-in";
import { createEngine } from "../dist/phenotype/engine.js";
import { createRollUp } from "../dist/phenotype/patient/roll-up.js";
import { corpus, noteAt } from "./notes.mjs";

const PATIENTS = 5000;
const engine = createEngine(builtInKnowledge, { evidence: false });
// A prime, so that each patient meets other notes in every round. That is a hard case: real patients' notes repeat themselves.
const results = Array.from({ length: 479 }, (_, index) => engine.classify(noteAt(index)));
const heap = () => {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
};

const empty = heap();
const rollUp = createRollUp({ by: "patient", catalog: engine.catalog });
let notes = 0;
for (const perPatient of [1, 10, 100, 500, 1000]) {
  for (; notes < perPatient * PATIENTS; notes++) {
    const fields = { id: `n${notes}`, patient: `p${notes % PATIENTS}`, date: `${2000 + (notes % 23)}-01-01` };
    rollUp.add({ ...results[notes % results.length], ...fields });
  }
  console.log(`${perPatient} ${corpus.name} each: ${((heap() - empty) / PATIENTS / 1000).toFixed(1)} kB a patient`);
}
console.log(`${[...rollUp.answers()].length} patients`);

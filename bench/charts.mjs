// Scores patients' labels on whole charts, as written and among 200 routine and copied notes, for docs/patients.md.
// Usage: node bench/charts.mjs [--misses] [FILE...]   (by default the charts in test/fixtures/charts)
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { createClassifier } from "../dist/index.js";
import { here } from "./measure.mjs";

const INDEX_DATE = "2024-12-31";
const PADDING = 200;
const ROUTINE = [
  "Telephone encounter. Patient asks about parking for the appointment. Directions given.",
  "Influenza vaccine given in the left deltoid. Observed for 15 minutes, no reaction.",
  "Lab letter: sodium 139, potassium 4.2, creatinine 0.9. No action needed.",
  "Physical therapy visit. Range of motion improving. Home exercises reviewed.",
  "After visit summary. Healthy habits: eat well, stay active, and if you smoke, ask us for help to quit.",
  "Family history reviewed: father had coronary artery disease, mother has diabetes and hypertension.",
  "Call 911 for chest pain or shortness of breath. Signs of heart failure include swollen ankles and weight gain.",
  "Nursing intake. Tobacco use: not on file. Depression screening due. Fall risk: low.",
  "Wound check. Gauze pad dry and intact. Sutures out on Friday.",
  "ECG: sinus rhythm, rate 72. Minimal ST depression in V5, unchanged.",
];

/** One added note in five repeats, later on, a note of the chart. The others say nothing on the patient. */
function lengthened(notes) {
  const end = Date.parse(notes.at(-1).date);
  const added = Array.from({ length: PADDING }, (_, at) => {
    const source = notes[at % notes.length];
    const start = Date.parse(source.date);
    const date = new Date(start + ((end - start) * (at + 1)) / PADDING).toISOString().slice(0, 10);
    const text = at % 5 === 4 ? source.text : ROUTINE[(at - Math.floor(at / 5)) % ROUTINE.length];
    return { id: `added-${at}`, date, text: `${text}\n\nDocument ${at}.` };
  });
  return [...notes, ...added];
}

const classifier = createClassifier({ packs: ["lung_screening"], evidence: false });
const named = process.argv.slice(2).filter((arg) => arg !== "--misses");
const folder = here("../test/fixtures/charts/");
for (const file of named.length > 0 ? named : readdirSync(folder).map((name) => folder + name)) {
  const charts = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  for (const [form, notesOf] of Object.entries({ "as written": (notes) => notes, lengthened })) {
    const scores = { smoking: [0, 0], lung_screening: [0, 0], diseases: [0, 0] };
    for (const { id, notes, labels } of charts) {
      const results = notesOf(notes).map((note) => classifier.classify({ ...note, patient: id }));
      const [answer] = classifier.combine(results, { asOf: INDEX_DATE });
      for (const [task, label] of Object.entries(labels)) {
        const score = scores[task] ?? scores.diseases;
        score[1]++;
        if (answer.labels[task] === label) score[0]++;
        else if (process.argv.includes("--misses"))
          console.log(
            `  ${id} ${task}: ${answer.labels[task]} for ${label} (${answer.basis[task]}, ${answer.tasks[task].deciding_note})`,
          );
      }
    }
    const figures = Object.entries(scores).map(([name, [right, all]]) => `${name} ${right}/${all}`);
    console.log(`${basename(file)}, ${form}: ${figures.join(", ")}`);
  }
}

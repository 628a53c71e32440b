import { beforeEach, expect, test } from "vitest";
import { charlson } from "../../dist/knowledge/charlson.js";
import { knowledge } from "../../dist/knowledge/packs/charlson.js";
import { createClassifier } from "../../src/index.js";
import { runExamples } from "../../src/knowledge/examples.js";
import { charlsonTasks } from "../../src/phenotype/score/charlson.js";
import { chartsift, fromJsonLines, scratch, toJsonLines } from "../helpers/cli.js";
import { DESIGN, openApp, rowsOf } from "../server/support.js";

const NOTES = [
  { id: "a", patient: "p1", date: "2015-03-01", text: "A 62-year-old man with an NSTEMI. He has COPD." },
  { id: "b", patient: "p1", date: "2020-03-01", text: "Colon cancer. Chest pain; MI was ruled out." },
  { id: "c", patient: "p1", date: "2024-06-01", text: "Liver metastases." },
  { id: "d", patient: "p2", date: "2020-03-01", text: "Has dementia and diabetes." },
  { id: "e", patient: "p2", date: "2021-03-01", text: "Dementia was entered in error." },
];
const FILES = {
  "notes.jsonl": toJsonLines(NOTES),
  "index.csv": "patient,date,birth_date\np1,2021-01-01,\np2,2022-01-01,1951-06-01\n",
  "own.yaml": "dementia:\n  terms: [memory loss]\n",
  "wrong.yaml": "lung:\n  terms: [COPD]\n  includes: [astma]\n",
};
let cwd = "";
beforeEach(() => {
  cwd = scratch(FILES);
});
const run = (line) => chartsift(line.split(" "), { cwd });
const scoresIn = (row) =>
  [row.charlson, row.charlson_quan, row.charlson_age].map((score) => String(score ?? "")).join();
const { classify } = createClassifier({ packs: ["charlson"] });

test("adds the index's other conditions, with no intuitive tasks", () => {
  const usual = Object.keys(createClassifier().classify("").labels);
  const added = Object.keys(classify("").labels).filter((task) => !usual.includes(task));
  expect([...added, "chf", "pvd", "diabetes"].sort()).toEqual(charlsonTasks(charlson).sort());
});

test("the examples in its files hold", () => {
  expect(runExamples(knowledge, classify).filter(({ wrong }) => wrong.length > 0)).toEqual([]);
});

test("a grave form is evidence for the plain one", () => {
  const { evidence } = classify("Bone metastases.");
  expect(evidence.map(({ task, text }) => `${task}: ${text}`).sort()).toEqual([
    "cancer: metastases",
    "metastatic: metastases",
  ]);
});

test("scores each note, alike in CSV and JSON Lines", () => {
  const expected = ["2,1,4", "2,2,", "6,6,", "2,2,", "0,0,"];
  expect(rowsOf(run("classify notes.jsonl --packs charlson --format csv").stdout).map(scoresIn)).toEqual(expected);
  const results = fromJsonLines(run("classify notes.jsonl --packs charlson").stdout);
  expect(results.map(({ facts }) => scoresIn(facts))).toEqual(expected);
});

test("a note's birth date beats the age in its text", () => {
  const note = { text: "A 45-year-old with COPD.", date: "2020-01-01", birth_date: "1949-12-31" };
  expect(classify(note).facts.charlson_age).toBe(4);
});

test.each([
  // The old infarction stands, the metastases replace the cancer, and he has turned 70. Her dementia was an error.
  ["", ["8,7,11", "1,0,"]],
  [" --index-dates index.csv", ["4,3,6", "1,0,4"]],
  [" --index-dates index.csv --lookback 365", ["2,2,", "0,0,3"]],
])("scores a patient's whole chart%s, as combine does", (flags, expected) => {
  const direct = run(`classify notes.jsonl --packs charlson --by patient --format csv${flags}`).stdout;
  expect(rowsOf(direct).map(scoresIn)).toEqual(expected);
  run("classify notes.jsonl --packs charlson -o results.jsonl");
  expect(run(`combine results.jsonl --format csv${flags}`).stdout).toBe(direct);
});

test.each(["csv", "jsonl"])("the scores in a file of %s reach Table 1", (format) => {
  run(`classify notes.jsonl --packs charlson --by patient -o patients.${format}`);
  const { facts } = JSON.parse(run(`cohort patients.${format} --json`).stdout);
  expect([facts.charlson.median, facts.charlson_quan.median, facts.charlson_age.n]).toEqual([4.5, 3.5, 1]);
});

test("its CSV is a gold file, in which the scores are no tasks", () => {
  run("classify notes.jsonl --packs charlson -o gold.csv");
  const [{ tasks }] = JSON.parse(run("evaluate gold.csv gold.csv --json").stdout).runs;
  expect(Object.keys(tasks).sort()).toEqual(Object.keys(classify("").labels).sort());
});

test("gives no score from only some of the conditions", () => {
  const { labels, facts } = createClassifier({ packs: ["charlson"], tasks: ["cancer"] }).classify("Bone metastases.");
  expect([labels, facts]).toEqual([{ cancer: "present" }, {}]);
});

test("FHIR has the condition's code", () => {
  expect(run("classify notes.jsonl --packs charlson --tasks mi --format fhir").stdout).toContain('"code":"22298006"');
});

test("a reviewer's correction changes the exported scores", async () => {
  const app = await openApp([]);
  await app.project.configure({ packs: ["charlson"] });
  await app.project.import(NOTES);
  await app.project.classify();
  await app.api("studies", { ...DESIGN, unit: "patient", tasks: ["metastatic"] });
  await app.judge(1, "Ana", "p1", "absent", { task: "metastatic" });
  expect(rowsOf(await app.api("studies/1/cohort.csv")).map(scoresIn)).toEqual(["4,3,7", "1,0,"]);
});

test("while it is off, a user's own dementia is theirs alone, and its tasks name it", () => {
  const results = fromJsonLines(run("classify notes.jsonl --phenotypes own.yaml --tasks dementia").stdout);
  expect(results[3].labels).toEqual({ dementia: "unmentioned" });
  expect(run("classify notes.jsonl --tasks mi")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("needs the pack charlson"),
  });
});

test("a misspelt name under includes is refused with its line", () => {
  expect(run("phenotypes check wrong.yaml").stderr).toMatch(/wrong\.yaml:3:.*did you mean "asthma"/);
});

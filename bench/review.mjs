// How long each page of the review app takes to answer in a large project. Fails if one takes over 200 ms.
// Usage: node bench/review.mjs [NOTES], 100,000 by default.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { corpus, noteAt } from "./notes.mjs";
import { quantile, startServer } from "./servers.mjs";

const BUDGET_MS = 200;
const REPEATS = 7;
const SAMPLE = 300;
const TASKS = ["smoking", "diabetes", "hypertension"];

const count = Number(process.argv[2] ?? 100_000);
const folder = mkdtempSync(join(tmpdir(), "chartsift-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const [input, project] = [join(folder, "notes.jsonl"), join(folder, "study.db")];

function* lines() {
  for (let at = 0; at < count; at++) {
    yield `${JSON.stringify({ ...noteAt(at), patient: `p${Math.floor(at / 5)}`, date: `202${at % 5}-06-01` })}\n`;
  }
}
await writeFile(input, lines());

async function timed(work) {
  const started = performance.now();
  return [await work(), performance.now() - started];
}
const [importer, importMs] = await timed(() => startServer(["review", input, "--project", project]));
await importer.stop();
const [server, reopenMs] = await timed(() => startServer(["review", "--project", project]));

async function api(path, body) {
  const response = await fetch(new URL(`/api/${path}`, server.link), {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${server.link.searchParams.get("token")}`, "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.text();
}

const design = { name: "Study", method: "stratified", tasks: TASKS, size: SAMPLE, seed: 1, blind: true, fresh: false };
const [, drawNotesMs] = await timed(() => api("studies", { ...design, unit: "note" }));
const [, drawPatientsMs] = await timed(() => api("studies", { ...design, unit: "patient" }));
const judgment = (reviewer, position, task) => {
  const labels = task === "smoking" ? ["current", "never"] : ["present", "absent"];
  return {
    reviewer,
    position,
    task,
    role: "review",
    label: labels[Number(position % (reviewer === "A" ? 2 : 4) === 0)],
  };
};
for (let position = 1; position <= Math.min(SAMPLE, count); position++) {
  for (const task of TASKS)
    for (const who of ["A", "B"]) await api("studies/1/judgments", judgment(who, position, task));
  if (position <= count / 5) await api("studies/2/judgments", judgment("A", position, "smoking"));
}

const PAGES = {
  project: ["project"],
  cohort: ["cohort"],
  "notes, last page": [`notes?page=${Math.ceil(count / 50)}`],
  "notes by two labels": ["notes?is=diabetes:present&is=hypertension:present"],
  "notes by confidence, sorted": ["notes?confidence=0-0.99&order=confidence"],
  "notes of a patient": ["notes?patient=p7"],
  "search for a word": ["notes?q=diabetes"],
  "search for a common phrase": ['notes?q="the patient"'],
  "search, label and sort": ["notes?q=and&is=gout:unmentioned&order=confidence"],
  "note and timeline": [`notes/${count}`],
  "place in a sorted list": [`notes/${count}/place?order=confidence`],
  "list of studies": ["studies"],
  "study results": ["studies/1"],
  "results of patients": ["studies/2"],
  disagreements: ["studies/1/disagreements?reviewer=A"],
  "machine's errors": ["studies/1/misses?reviewer=A"],
  history: ["studies/1/history?reviewer=A"],
  "patient to label": ["studies/2/items/1?reviewer=A"],
  "saving a judgment": ["studies/1/judgments", judgment("A", 1, "smoking")],
  "try a note": ["try", { text: noteAt(0).text }],
};
const table = {};
for (const [name, request] of Object.entries(PAGES)) {
  const times = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) times.push((await timed(() => api(...request)))[1]);
  table[name] = { "first, ms": Math.round(times[0]), "median, ms": Math.round(quantile(times, 0.5)) };
}

const megabytes = (path) => `${Math.round(statSync(path).size / 1e6)} MB`;
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
console.table(table);
console.log(`${count} ${corpus.name}, ${megabytes(input)}: import ${seconds(importMs)}, reopen ${seconds(reopenMs)}`);
console.log(`draw notes ${seconds(drawNotesMs)}, draw patients ${seconds(drawPatientsMs)}`);
console.log(`project file ${megabytes(project)}, memory ${Math.round(server.megabytes())} MB`);
await server.stop();

const slow = Object.keys(table).filter((name) => Object.values(table[name]).some((ms) => ms > BUDGET_MS));
if (slow.length > 0) console.error(`Over ${BUDGET_MS} ms: ${slow.join("; ")}`);
process.exitCode = slow.length > 0 ? 1 : 0;

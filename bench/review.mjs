// How long each page of the review app takes to answer in a large project. Fails if one takes over 200 ms.
// Usage: node bench/review.mjs [NOTES], 100,000 by default.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { corpus, noteAt } from "./notes.mjs";
import { quantile, startServer } from "./servers.mjs";

const BUDGET_MS = 200;
const REPEATS = 7;
const SAMPLE = 300;
const LONG_CHART = 1000;
const ADDED = 5000;
const TASKS = ["smoking", "diabetes", "hypertension"];

const count = Number(process.argv[2] ?? 100_000);
const folder = mkdtempSync(join(tmpdir(), "chartsift-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const [input, project] = [join(folder, "notes.jsonl"), join(folder, "study.db")];

/** Five notes a patient, but for one long chart. */
function* lines(from, to) {
  for (let at = from; at < to; at++) {
    const patient = at % (count / LONG_CHART) < 1 ? "long" : `p${Math.floor(at / 5)}`;
    yield `${JSON.stringify({ ...noteAt(at), id: `n${at}`, patient, date: `202${at % 5}-06-0${1 + (at % 7)}` })}\n`;
  }
}
await writeFile(input, lines(0, count));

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
    headers: {
      authorization: `Bearer ${server.link.searchParams.get("token")}`,
      "content-type": typeof body === "string" ? "application/octet-stream" : "application/json",
      "x-signed-in": "reviewer=A",
    },
    body: typeof body === "string" ? body : JSON.stringify(body),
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
  "cohort of patients": ["cohort/patients"],
  "cohort of notes": ["cohort/notes"],
  "patients by label, sorted": ["patients?is=diabetes:present&order=confidence"],
  "patients by a common word": ["patients?q=patient"],
  "patient with a long chart": ["patient?id=long&task=smoking"],
  "all notes of a long chart": ["patient?id=long"],
  "queue of patients": ["queue?unit=patient"],
  "queue of notes": ["queue?unit=note"],
  "saving in the queue": ["queue/checks?unit=patient", { subject: "p7", task: "gout", label: "absent", reviewer: "A" }],
  imports: ["data"],
  "notes, last page": [`notes?page=${Math.ceil(count / 50)}`],
  "notes by two labels": ["notes?is=diabetes:present&is=hypertension:present"],
  "notes by confidence, sorted": ["notes?confidence=0-0.99&order=confidence"],
  "notes of a patient": ["notes?patient=p7"],
  "search for a word": ["notes?q=diabetes"],
  "search for a common phrase": ['notes?q="the patient"'],
  "search for an abbreviation": ["notes?q=AND"],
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

/** Makes a change, and asks for a list all the while, as a colleague would. */
async function meanwhile(...request) {
  const times = [];
  await api(...request);
  while (JSON.parse(await api("project")).classifying) {
    times.push((await timed(() => api("notes?is=gout:present")))[1]);
    await setTimeout(50);
  }
  return `median ${Math.round(quantile(times, 0.5))} ms, slowest ${Math.round(Math.max(...times))} ms`;
}
const memory = Math.round(server.megabytes());
const { upload } = JSON.parse(await api("uploads", {}));
await api(`uploads/${upload}?name=more.jsonl`, [...lines(count, count + ADDED)].join(""));
const [whileAdding, addMs] = await timed(() => meanwhile("imports", { upload }));
const [whileRemoving, removeMs] = await timed(() => meanwhile("imports/2/remove", {}));

const megabytes = (path) => `${Math.round(statSync(path).size / 1e6)} MB`;
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
console.table(table);
console.log(`${count} ${corpus.name}, ${megabytes(input)}: import ${seconds(importMs)}, reopen ${seconds(reopenMs)}`);
console.log(`draw notes ${seconds(drawNotesMs)}, draw patients ${seconds(drawPatientsMs)}`);
console.log(`adding ${ADDED} notes from the page ${seconds(addMs)}; a list meanwhile: ${whileAdding}`);
console.log(`removing them ${seconds(removeMs)}; a list meanwhile: ${whileRemoving}`);
console.log(`project file ${megabytes(project)}, memory ${memory} MB`);
await server.stop();

const slow = Object.keys(table).filter((name) => Object.values(table[name]).some((ms) => ms > BUDGET_MS));
if (slow.length > 0) console.error(`Over ${BUDGET_MS} ms: ${slow.join("; ")}`);
process.exitCode = slow.length > 0 ? 1 : 0;

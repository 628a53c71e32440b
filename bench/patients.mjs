// Measures the peak memory of `classify --by patient` at a hospital's size, for docs/patients.md.
// Usage: node bench/patients.mjs [PATIENTS] [NOTES_EACH]   (a million and 10 by default)
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { CLI, here } from "./measure.mjs";

const [patients = 1_000_000, notesEach = 10] = process.argv.slice(2).map(Number);
const LIMIT_MB = 1000;
// Short, so that the run takes minutes: the text is gone once a note is labelled, and more labels only lengthen the spool.
const TEXTS = ["Smokes.", "Diabetes.", "No asthma.", "BMI 34.", "Feels well."];

function* lines(header, count, lineAt) {
  yield header;
  for (let start = 0; start < count; start += 10_000)
    yield Array.from({ length: Math.min(10_000, count - start) }, (_, at) => lineAt(start + at)).join("");
}

/** Every patient has a note in each round, so no chart is whole before the input ends. */
function noteLine(index) {
  const round = Math.floor(index / patients);
  return `n${index},p${index % patients},${2000 + (round % 24)}-03-01,"${TEXTS[(index + round) % TEXTS.length]}"\n`;
}

const folder = mkdtempSync(join(tmpdir(), "chartsift-bench-"));
try {
  const [notes, index, output] = ["notes.csv", "index.csv", "patients.csv"].map((name) => join(folder, name));
  await writeFile(notes, lines("id,patient,date,text\n", patients * notesEach, noteLine));
  await writeFile(
    index,
    lines("patient,date\n", patients, (at) => `p${at},2024-12-31\n`),
  );
  const flags = ["--by", "patient", "--index-dates", index, "--workers", "2", "-q"];
  const args = ["--require", here("peak-memory.cjs"), CLI, "classify", notes, ...flags, "-o", output];
  const started = performance.now();
  const child = spawn(process.execPath, args, { stdio: ["ignore", "inherit", "inherit", "pipe"] });
  let [spool, labelled] = [0, started];
  const watch = setInterval(() => {
    const size = statSync(`${output}.notes.partial`, { throwIfNoEntry: false })?.size ?? 0;
    if (size > spool) [spool, labelled] = [size, performance.now()];
  }, 200);
  const [kilobytes, [status]] = await Promise.all([text(child.stdio[3]), once(child, "close")]);
  clearInterval(watch);
  const { groups } = JSON.parse(readFileSync(`${output}.run.json`, "utf8"));
  if (status !== 0 || groups.answered !== patients)
    throw new Error(`${groups.answered} patients, and status ${status}`);

  const megabytes = (Number(kilobytes) * 1024) / 1e6;
  const ratio = (performance.now() - labelled) / (labelled - started);
  console.log(`${patients} patients, ${patients * notesEach} notes: ${megabytes.toFixed(0)} MB at the peak`);
  console.log(`The spool held ${(spool / patients / notesEach).toFixed(0)} bytes a note`);
  console.log(`Sorting and weighing took ${ratio.toFixed(1)} times as long as labelling these short notes`);
  if (megabytes > LIMIT_MB) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}

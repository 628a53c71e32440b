// The notes that benchmarks run on: real ones where the corpus is at hand, else the examples.
import { closeSync, existsSync, openSync, readFileSync, writeSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { csvLine } from "../dist/io/write/csv.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const real = existsSync(path("../../shared/corpus/notes.jsonl"));
const folder = path(real ? "../../shared/corpus/" : "../examples/");

export const corpus = {
  name: real ? "real notes" : "example notes",
  notes: `${folder}notes.jsonl`,
  labels: `${folder}labels.csv`,
};

const texts = (real ? ["notes.jsonl", "unlabelled.jsonl"] : ["notes.jsonl"])
  .flatMap((name) => readFileSync(folder + name, "utf8").split("\n"))
  .filter((line) => line !== "")
  .map((line) => JSON.parse(line).text);

/** The texts over and over, each made distinct so that no cache of whole notes could help. */
export function noteAt(index) {
  return { id: `n${index}`, text: `${texts[index % texts.length]}\nDocument ${index}.` };
}

export function notesIn(megabytes) {
  const mean = texts.reduce((sum, text) => sum + text.length, 0) / texts.length;
  return Math.ceil((megabytes * 1e6) / mean);
}

export function writeNotes(file, count) {
  const csv = file.endsWith(".csv");
  const descriptor = openSync(file, "w");
  let chunk = csv ? csvLine(["id", "text"]) : "";
  for (let index = 0; index < count; index++) {
    const note = noteAt(index);
    chunk += csv ? csvLine([note.id, note.text]) : `${JSON.stringify(note)}\n`;
    if (chunk.length < 2 ** 20 && index < count - 1) continue;
    writeSync(descriptor, chunk);
    chunk = "";
  }
  closeSync(descriptor);
  return file;
}

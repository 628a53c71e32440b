// The notes that benchmarks run on: real ones where the corpus is at hand, else the examples.
import { closeSync, existsSync, openSync, readdirSync, readFileSync, writeSync } from "node:fs";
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

const textsIn = (files) =>
  files
    .flatMap((file) => readFileSync(file, "utf8").split("\n"))
    .filter((line) => line !== "")
    .map((line) => JSON.parse(line).text);
const ROUNDS = path("../test/fixtures/rounds/");
const rounds = (ending) =>
  readdirSync(ROUNDS)
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => ROUNDS + name);

/** The typed notes and the templates are synthetic. */
export const TEXTS = {
  typed: textsIn(rounds("-notes.jsonl")),
  templates: textsIn(rounds("-templates.jsonl")),
  dictation: textsIn((real ? ["notes.jsonl", "unlabelled.jsonl"] : ["notes.jsonl"]).map((name) => folder + name)),
};

/** The texts over and over, each made distinct so that no cache of whole notes could help. */
export function noteAt(index, texts = TEXTS.dictation) {
  return { id: `n${index}`, text: `${texts[index % texts.length]}\nDocument ${index}.` };
}

export function notesIn(megabytes, texts = TEXTS.dictation) {
  const mean = texts.reduce((sum, text) => sum + text.length, 0) / texts.length;
  return Math.ceil((megabytes * 1e6) / mean);
}

export function writeNotes(file, count, texts = TEXTS.dictation) {
  const csv = file.endsWith(".csv");
  const descriptor = openSync(file, "w");
  let chunk = csv ? csvLine(["id", "text"]) : "";
  for (let index = 0; index < count; index++) {
    const note = noteAt(index, texts);
    chunk += csv ? csvLine([note.id, note.text]) : `${JSON.stringify(note)}\n`;
    if (chunk.length < 2 ** 20 && index < count - 1) continue;
    writeSync(descriptor, chunk);
    chunk = "";
  }
  closeSync(descriptor);
  return file;
}

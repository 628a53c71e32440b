// Times `evaluate` and `agree` on 100,000 notes, and prints the table of docs/evaluation.md.
// Usage: node bench/evaluate.mjs [ROUNDS]
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { bestOf, CLI, seconds } from "./measure.mjs";
import { corpus } from "./notes.mjs";

const NOTES = 100_000;
const rounds = Number(process.argv[2] ?? 3);
const folder = mkdtempSync(join(tmpdir(), "chartsift-bench-"));
const file = (name) => join(folder, name);
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/** The rows of a file over and over, under new ids. */
function repeat(from, name) {
  const lines = readFileSync(from, "utf8").trimEnd().split("\n");
  const isTable = name.endsWith(".csv");
  const header = isTable ? lines.splice(0, 1) : [];
  const id = isTable ? /^[^,]+/ : /(?<="id":")[^"]+/;
  const rows = Array.from({ length: NOTES }, (_, at) => lines[at % lines.length].replace(id, `n${at}`));
  writeFileSync(file(name), `${[...header, ...rows].join("\n")}\n`);
}

repeat(corpus.labels, "gold.csv");
for (const name of ["run.csv", "run.jsonl"]) {
  seconds([CLI, "classify", corpus.notes, "-o", file(`few-${name}`)]);
  repeat(file(`few-${name}`), name);
}

/** Only cuts the same files into cells, or parses their JSON. */
const FLOOR = `for (const path of process.argv.slice(1))
  for (const line of fs.readFileSync(path, "utf8").trimEnd().split("\\n")) line[0] === "{" ? JSON.parse(line) : line.split(",")`;

console.log(`${cpus()[0].model}, Node ${process.versions.node}, labels of ${corpus.name}, best of ${rounds}.\n`);
console.log("| command | input | time | against the floor |\n| --- | --- | --- | --- |");
for (const [command, ...names] of [
  ["evaluate", "gold.csv", "run.csv"],
  ["evaluate", "gold.csv", "run.jsonl"],
  ["agree", "gold.csv", "run.csv"],
]) {
  const paths = names.map(file);
  const { floor, time } = bestOf(rounds, {
    floor: () => seconds(["-e", FLOOR, ...paths]),
    time: () => seconds([CLI, command, ...paths]),
  });
  const megabytes = paths.reduce((sum, path) => sum + statSync(path).size, 0) / 1e6;
  const figures = [`${megabytes.toFixed(0)} MB`, `${time.toFixed(1)} s`, `${(time / floor).toFixed(1)} times`];
  console.log(`| \`${command} ${names.join(" ")}\` | ${figures.join(" | ")} |`);
}

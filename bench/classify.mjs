// Measures `classify`, and prints the table of docs/performance.md.
// Usage: npm run bench -- [--quick] [ROW...]
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { wordedPacks } from "../dist/knowledge/built-in.js";
import { knownPacks } from "../dist/phenotype/packs.js";
import { bestOf, CLI, canPin, here, longRun, seconds } from "./measure.mjs";
import { corpus, noteAt, notesIn, writeNotes } from "./notes.mjs";

const { values, positionals } = parseArgs({ options: { quick: { type: "boolean" } }, allowPositionals: true });
const size = values.quick
  ? { megabytes: 40, rounds: 1, starts: 5, longRun: 100_000 }
  : { megabytes: 160, rounds: 3, starts: 20, longRun: 1_000_000 };
const EXTRA_TERMS = 2000;
const LINEAR_SYSTEM = "obesity/ambert";

const folder = mkdtempSync(join(tmpdir(), "chartsift-bench-"));
const file = (name) => join(folder, name);
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

const count = notesIn(size.megabytes);
const made = new Map();
function input(name, make = (path) => writeNotes(path, count)) {
  if (!made.has(name)) made.set(name, make(file(name)));
  return file(name);
}
const jsonl = () => input("notes.jsonl");
const model = () =>
  input("model", (path) =>
    seconds([CLI, "train", corpus.notes, "--labels", corpus.labels, "--system", LINEAR_SYSTEM, "-o", path]),
  );
/** Adds to one phenotype terms of three words, whose first two stand together in the notes, so that each is often begun. */
const extraTerms = () =>
  input("terms.yaml", (path) => {
    const terms = new Set();
    for (let n = 0; terms.size < EXTRA_TERMS; n++) {
      const words = noteAt(n)
        .text.toLowerCase()
        .match(/[a-z]{4,}/g);
      const at = (n * 37) % words.length;
      terms.add([at, at + 1, at + 3 + (n % 50)].map((index) => words[index % words.length]).join(" "));
    }
    writeFileSync(path, JSON.stringify({ gout: { terms: [...terms] } }));
  });
const classify = (workers, from, to, ...flags) =>
  seconds([CLI, "classify", from, "-o", file(to), "--workers", String(workers), ...flags], workers);

const RUNS = {
  floor: () => seconds([here("floor.mjs"), jsonl()], 1),
  csv: () => classify(1, jsonl(), "one.csv"),
  evidence: () => classify(1, jsonl(), "one.jsonl"),
  fromCsv: () => classify(1, input("notes.csv"), "from.csv"),
  two: () => classify(2, jsonl(), "two.csv"),
  terms: () => classify(1, jsonl(), "terms.csv", "--phenotypes", extraTerms()),
  packs: () => classify(1, jsonl(), "packs.csv", "--packs", knownPacks(wordedPacks).join()),
  model: () => classify(1, jsonl(), "model.csv", "--model", model()),
};

const percent = (share) => `${(100 * share).toFixed(0)}%`;
const speed = (time) => `${(statSync(jsonl()).size / 1e6 / time).toFixed(1)} MB/s, ${Math.round(count / time)} notes/s`;
const same = (one, other) => readFileSync(file(one)).equals(readFileSync(file(other)));

function shareOfFloor(measure, run, target) {
  return {
    runs: ["floor", run],
    lines: (time) => {
      const share = time.floor / time[run];
      return [
        [
          measure,
          `${percent(share)} of the floor (${speed(time[run])})`,
          `at least ${percent(target)}`,
          share >= target,
        ],
      ];
    },
  };
}

/** Each row names the timed runs that it needs, and gives lines of measure, result, target and whether that is met. */
const ROWS = {
  csv: shareOfFloor("one worker, JSON Lines to CSV", "csv", 0.25),
  evidence: shareOfFloor("one worker, JSON Lines to JSON Lines with evidence", "evidence", 0.2),
  "from-csv": shareOfFloor("one worker, CSV to CSV", "fromCsv", 0.2),
  workers: {
    runs: ["csv", "two"],
    lines(time) {
      if (!same("one.csv", "two.csv")) throw new Error("two workers gave another output than one");
      const gain = time.csv / time.two;
      return [
        [
          "two workers on two cores",
          `${gain.toFixed(2)} times one (${speed(time.two)}), identical output`,
          "at least 1.5",
          gain >= 1.5,
        ],
      ];
    },
  },
  memory: {
    runs: [],
    async lines() {
      const [few, many] = [size.longRun / 10, size.longRun];
      const short = await longRun(writeNotes(file("long.jsonl"), few), few);
      const { megabytes, tenths } = await longRun(writeNotes(file("long.jsonl"), many), many);
      const growth = megabytes / short.megabytes - 1;
      const pace = tenths[1] / tenths[9];
      const total = tenths.reduce((sum, time) => sum + time).toFixed(0);
      const notes = (number) => `${number.toLocaleString("en")} notes`;
      return [
        [
          `peak memory, ${notes(many)} on two workers`,
          `${megabytes.toFixed(0)} MB (in ${total} s)`,
          "under 400 MB",
          megabytes < 400,
        ],
        [
          `the same against ${notes(few)}`,
          `${growth < 0 ? "" : "+"}${percent(growth)}`,
          "within 20%",
          Math.abs(growth) <= 0.2,
        ],
        ["speed of the last tenth", `${pace.toFixed(2)} times the second's`, "as fast, within 10%", pace >= 0.9],
      ];
    },
  },
  start: {
    runs: [],
    lines() {
      writeFileSync(file("note.txt"), noteAt(0).text);
      const { bare, note } = bestOf(size.starts, {
        bare: () => seconds(["-e", "0"]),
        note: () => seconds([CLI, "classify", file("note.txt")]),
      });
      const extra = 1000 * (note - bare);
      return [
        [
          "one note, from start to answer",
          `${extra.toFixed(0)} ms more than \`node -e 0\``,
          "within 150 ms",
          extra <= 150,
        ],
      ];
    },
  },
  terms: {
    runs: ["csv", "terms"],
    lines(time) {
      const cost = 1 - time.csv / time.terms;
      return [
        [
          `${EXTRA_TERMS.toLocaleString("en")} terms of your own`,
          `${percent(cost)} slower`,
          "at most 10%",
          cost <= 0.1,
        ],
      ];
    },
  },
  packs: {
    runs: ["csv", "packs"],
    lines(time) {
      const times = time.packs / time.csv;
      return [
        ["all packs on", `${times.toFixed(2)} times as long (${speed(time.packs)})`, "at most 1.5", times <= 1.5],
      ];
    },
  },
  model: {
    runs: ["csv", "model"],
    lines(time) {
      const share = time.csv / time.model;
      return [
        [
          "a trained linear model",
          `${percent(share)} of the rules' speed (${speed(time.model)})`,
          "at least a third",
          share >= 1 / 3,
        ],
      ];
    },
  },
};

const chosen = positionals.length > 0 ? positionals : Object.keys(ROWS);
if (!chosen.every((row) => Object.hasOwn(ROWS, row))) {
  console.error(`The rows are: ${Object.keys(ROWS).join(", ")}`);
  process.exit(2);
}
const needed = new Set(chosen.flatMap((row) => ROWS[row].runs));
const time = bestOf(size.rounds, Object.fromEntries([...needed].map((name) => [name, RUNS[name]])));

console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}${canPin ? "" : ", not pinned"}.`,
);
if (needed.size > 0) {
  const floor = time.floor ? ` The floor ran at ${speed(time.floor)}.` : "";
  console.log(`${(statSync(jsonl()).size / 1e6).toFixed(0)} MB of ${corpus.name}, best of ${size.rounds}.${floor}`);
}
console.log("\n| measure | result | target | met |\n| --- | --- | --- | --- |");
for (const row of chosen) {
  for (const [measure, result, target, met] of await ROWS[row].lines(time)) {
    console.log(`| ${measure} | ${result} | ${target} | ${met ? "yes" : "no"} |`);
  }
}

// Measures `classify`, for docs/performance.md.
// Usage: npm run bench -- [--scale N] [--rounds N] [--against OTHER/dist/cli/main.js] [ROW...]
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { wordedPacks } from "../dist/knowledge/built-in.js";
import { knownPacks } from "../dist/phenotype/packs.js";
import { bestOf, CLI, canPin, here, longRun, processorSeconds, seconds, usage } from "./measure.mjs";
import { corpus, noteAt, notesIn, TEXTS, writeNotes } from "./notes.mjs";

const { values, positionals } = parseArgs({
  options: {
    scale: { type: "string", default: "1" },
    rounds: { type: "string", default: "3" },
    against: { type: "string" },
  },
  allowPositionals: true,
});
const [scale, rounds] = [values.scale, values.rounds].map(Number);
/** Enough to keep one worker busy for 20 seconds or more. */
const MEGABYTES = { typed: 100, templates: 50, dictation: 500 };
const LONG_RUN = 1_000_000;
const STARTS = 7;
const EXTRA_TERMS = 2000;
const LINEAR_SYSTEM = "obesity/ambert";
const LARGEST_NOTE = 26e6;

const folder = mkdtempSync(join(tmpdir(), "chartsift-bench-"));
const file = (name) => join(folder, name);
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

const countOf = (kind) => notesIn(scale * MEGABYTES[kind], TEXTS[kind]);
const made = new Map();
function input(kind, format = "jsonl") {
  const name = `${kind}.${format}`;
  if (!made.has(name)) made.set(name, writeNotes(file(name), countOf(kind), TEXTS[kind]));
  return file(name);
}
const classify = (from, to, workers = 1, cli = CLI) => [
  cli,
  "classify",
  from,
  "-o",
  file(to),
  "--workers",
  `${workers}`,
];
const onOneCore = (args) => () => processorSeconds(args, 1);
const percent = (share) => `${(100 * share).toFixed(1)}%`;

function shareOfFloor(measure, kind, from = "jsonl", to = "csv") {
  const run = (cli) => onOneCore(classify(input(kind, from), `out.${to}`, 1, cli));
  const { floor, own, other } = bestOf(rounds, {
    floor: onOneCore([here("floor.mjs"), input(kind)]),
    own: run(CLI),
    ...(values.against && { other: run(values.against) }),
  });
  const megabytes = statSync(input(kind)).size / 1e6;
  const speed = `${(megabytes / own).toFixed(1)} MB/s, ${Math.round(countOf(kind) / own)} notes/s`;
  const size = `${megabytes.toFixed(0)} MB in ${own.toFixed(0)} s`;
  const against = other ? `; the other build ${percent(floor / other)}` : "";
  return [[measure, `${percent(floor / own)} of the floor (${speed}; ${size})${against}`]];
}

function twoWorkers(kind) {
  const { one, two } = bestOf(rounds, {
    one: () => seconds(classify(input(kind), "one.csv"), 1),
    two: () => seconds(classify(input(kind), "two.csv", 2), 2),
  });
  if (!readFileSync(file("one.csv")).equals(readFileSync(file("two.csv"))))
    throw new Error("two workers gave another output than one");
  return [[`two workers, ${kind}`, `${(one / two).toFixed(2)} times one`]];
}

function againstPlain(measure, ...flags) {
  const args = classify(input("dictation"), "out.csv");
  const { plain, flagged } = bestOf(rounds, { plain: onOneCore(args), flagged: onOneCore([...args, ...flags]) });
  return [[measure, `${(plain / flagged).toFixed(2)} times the usual speed on dictation`]];
}

/** Terms of three words, whose first two stand together in the notes, so that each is often begun. */
function extraTerms() {
  const terms = new Set();
  for (let n = 0; terms.size < EXTRA_TERMS; n++) {
    const words = noteAt(n)
      .text.toLowerCase()
      .match(/[a-z]{4,}/g);
    const at = (n * 37) % words.length;
    terms.add([at, at + 1, at + 3 + (n % 50)].map((index) => words[index % words.length]).join(" "));
  }
  return [...terms];
}

/** Each gives lines of a measure and its result. */
const ROWS = {
  typed: () => shareOfFloor("typed notes", "typed"),
  templates: () => shareOfFloor("templates", "templates"),
  dictation: () => shareOfFloor("dictation", "dictation"),
  evidence: () => shareOfFloor("typed notes, to JSON Lines with evidence", "typed", "jsonl", "jsonl"),
  "from-csv": () => shareOfFloor("typed notes, from CSV", "typed", "csv"),
  "two-typed": () => twoWorkers("typed"),
  "two-dictation": () => twoWorkers("dictation"),
  terms() {
    writeFileSync(file("terms.yaml"), JSON.stringify({ gout: { terms: extraTerms() } }));
    return againstPlain(`${EXTRA_TERMS.toLocaleString("en")} terms of your own`, "--phenotypes", file("terms.yaml"));
  },
  packs: () => againstPlain("all packs on", "--packs", knownPacks(wordedPacks).join()),
  model() {
    seconds([CLI, "train", corpus.notes, "--labels", corpus.labels, "--system", LINEAR_SYSTEM, "-o", file("model")]);
    return againstPlain("a trained linear model", "--model", file("model"));
  },
  async memory() {
    const count = 10 * Math.round((scale * LONG_RUN) / 10);
    const { megabytes, tenths } = await longRun(writeNotes(file("long.jsonl"), count), count);
    return [
      [`peak memory, ${count.toLocaleString("en")} notes on two workers`, `${megabytes.toFixed(0)} MB`],
      ["speed of their last tenth", `${(tenths[1] / tenths[9]).toFixed(2)} times the second's`],
    ];
  },
  "one-large"() {
    const notes = Array.from({ length: notesIn(LARGEST_NOTE / 1e6, TEXTS.typed) }, (_, at) => noteAt(at, TEXTS.typed));
    const text = notes.map((note) => note.text).join("\n\n");
    writeFileSync(file("large.txt"), text.slice(0, LARGEST_NOTE));
    const { megabytes, processor } = usage(classify(file("large.txt"), "large.jsonl"));
    return [["one typed note of 26 MB, with evidence", `${megabytes.toFixed(0)} MB, ${processor.toFixed(0)} s`]];
  },
  start() {
    writeFileSync(file("note.txt"), noteAt(0, TEXTS.typed).text);
    const one = [CLI, "classify", file("note.txt")];
    const { bare, note, extended } = bestOf(rounds * STARTS, {
      bare: () => seconds(["-e", "0"]),
      note: () => seconds(one),
      extended: () => seconds([...one, "--phenotypes", here("../examples/phenotypes/copd.yaml")]),
    });
    const milliseconds = (time) => `${(1000 * time).toFixed(0)} ms`;
    return [
      [
        "one note, from start to answer",
        `${milliseconds(note - bare)} more than \`node -e 0\` (${milliseconds(bare)})`,
      ],
      ["a phenotype file", `${milliseconds(extended - note)} more`],
    ];
  },
};

const chosen = positionals.length > 0 ? positionals : Object.keys(ROWS);
if (!chosen.every((row) => Object.hasOwn(ROWS, row))) {
  console.error(`The rows are: ${Object.keys(ROWS).join(", ")}`);
  process.exit(2);
}
const machine = `${cpus()[0].model}, ${availableParallelism()} cores${canPin ? "" : ", not pinned"}`;
console.log(`${machine}, Node ${process.versions.node}. Dictation is of ${corpus.name}. Best of ${rounds}.`);
console.log("\n| measure | result |\n| --- | --- |");
for (const row of chosen) for (const line of await ROWS[row]()) console.log(`| ${line.join(" | ")} |`);
console.log(`\nLoad average over the last five minutes: ${loadavg()[1].toFixed(1)}`);

// What is measured of the rules, each as figures between 0 and 1.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { taskOfLabels } from "../../dist/core/tasks.js";
import { classify, createClassifier } from "../../dist/index.js";
import { readLines, sharedPath } from "./sets.mjs";

const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const chartsift = (...args) => execFileSync(process.execPath, [CLI, ...args], { encoding: "utf8", stdio: "pipe" });
const saysSomething = (task, label) => label !== taskOfLabels(task).silent;

/** Calls `use` with a folder in which `notes.jsonl` holds the notes. */
function withFile(notes, use) {
  const folder = mkdtempSync(join(tmpdir(), "chartsift-accuracy-"));
  try {
    writeFileSync(join(folder, "notes.jsonl"), notes.map((note) => `${JSON.stringify(note)}\n`).join(""));
    return use(folder, join(folder, "notes.jsonl"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Macro and micro F per group, through the commands that a user would run. */
export function scores(notes) {
  return withFile(notes, (folder, file) => {
    chartsift("classify", file, "-o", join(folder, "run.jsonl"));
    const [{ groups }] = JSON.parse(
      chartsift("evaluate", file, join(folder, "run.jsonl"), "--json", "--resamples", "0"),
    ).runs;
    const figures = Object.entries(groups).flatMap(([group, { macro, micro }]) => [
      [`${group} macro`, macro.f1],
      [`${group} micro`, micro.f1],
    ]);
    return Object.fromEntries(figures);
  });
}

/** Per layout, the share of labels that stay the same, of those that say something in either layout. */
export function stability(notes) {
  const original = notes.map((note) => classify(note).labels);
  return withFile(notes, (folder, file) => {
    const layouts = join(folder, "layouts");
    execFileSync("python3", [sharedPath("layouts.py"), file, layouts]);
    const figures = readdirSync(layouts).map((name) => {
      const pairs = readLines(join(layouts, name)).flatMap((note, n) =>
        Object.entries(classify(note).labels)
          .map(([task, label]) => ({ task, label, before: original[n][task] }))
          .filter(({ task, label, before }) => saysSomething(task, label) || saysSomething(task, before)),
      );
      return [basename(name, ".jsonl"), pairs.filter(({ label, before }) => label === before).length / pairs.length];
    });
    return Object.fromEntries(figures);
  });
}

/** F of negation, with each finding of the kit as a user's own phenotype. */
export function negation() {
  const kit = readLines(sharedPath("corpus/context-kit.jsonl"));
  const phenotypes = Object.fromEntries(kit.map(({ id, term }) => [`finding_${id}`, { terms: [term] }]));
  const classifier = createClassifier({ phenotypes: JSON.stringify(phenotypes), evidence: false });
  const outcomes = kit.map(({ id, text, negation }) => ({
    said: classifier.classify(text).labels[`finding_${id}`] === "absent",
    right: negation === "Negated",
  }));
  const count = (test) => outcomes.filter(test).length;
  return {
    f: (2 * count(({ said, right }) => said && right)) / (count(({ said }) => said) + count(({ right }) => right)),
  };
}

/** The share of the errors that lie in the least confident fifth of the labels that say something. */
export function ranking(notes) {
  const labels = notes.flatMap((note) => {
    const result = classify(note);
    return Object.entries(note.labels)
      .filter(([task]) => saysSomething(task, result.labels[task]))
      .map(([task, gold]) => ({ confidence: result.confidence[task], wrong: result.labels[task] !== gold }));
  });
  // Among equally confident labels the wrong ones come last, so that a tie cannot flatter the figure.
  labels.sort((a, b) => a.confidence - b.confidence || a.wrong - b.wrong);
  const errors = (some) => some.filter(({ wrong }) => wrong).length;
  return { "errors in least confident fifth": errors(labels.slice(0, Math.round(labels.length / 5))) / errors(labels) };
}

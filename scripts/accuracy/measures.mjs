// What is measured of the reader. A measure gives figures by name, each a `part` of a `whole`.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { taskOfLabels } from "../../dist/core/tasks.js";
import { createClassifier } from "../../dist/index.js";
import { readLines, sharedPath } from "./sets.mjs";

const builtIn = createClassifier({ evidence: false });
const share = (items, test) => ({ part: items.filter(test).length, whole: items.length });
const isRight = ({ right }) => right;

/** Each label where the gold or the classifier says something, of the tasks that both have. */
export function outcomes(notes, classifier = builtIn) {
  return notes.flatMap(({ text, date, labels: gold }) => {
    const { labels, confidence } = classifier.classify({ text, date });
    return Object.keys(gold)
      .filter((task) => task in labels)
      .flatMap((task) => {
        const { group, silent } = taskOfLabels(task, [gold[task], labels[task]]);
        if (gold[task] === silent && labels[task] === silent) return [];
        // A miss with no mention behind it has no confidence. Nobody would be led to it, so it counts as sure.
        return { task, group, right: labels[task] === gold[task], confidence: confidence[task] ?? 1 };
      });
  });
}

/** The share of the outcomes that are right, in each group that has any. */
export function accuracy(labels, groups = ["smoking", "textual", "intuitive"]) {
  const inGroup = (name) => labels.filter(({ group }) => group === name);
  const figures = groups.map((name) => [name, share(inGroup(name), isRight)]);
  return Object.fromEntries(figures.filter(([, { whole }]) => whole > 0));
}

/** How well confidence tells the right smoking and textual labels from the wrong ones. */
export function ranking(labels) {
  const ranked = labels
    .filter(({ group }) => group !== "intuitive")
    // Among equally confident labels the wrong ones come last, so that a tie cannot flatter either figure.
    .sort((a, b) => a.confidence - b.confidence || b.right - a.right);
  const errors = ranked.flatMap(({ right }, rank) => (right ? [] : rank));
  return {
    "errors in the least confident tenth": share(errors, (rank) => rank < Math.floor(ranked.length / 10)),
    "right in the more confident half": share(ranked.slice(Math.floor(ranked.length / 2)), isRight),
  };
}

/** Per layout, the share of labels that stay the same, of those that say something in either layout. */
export function stability(notes) {
  const original = notes.map((note) => builtIn.classify(note).labels);
  const folder = mkdtempSync(join(tmpdir(), "chartsift-accuracy-"));
  try {
    const [file, layouts] = [join(folder, "notes.jsonl"), join(folder, "layouts")];
    writeFileSync(file, notes.map((note) => `${JSON.stringify(note)}\n`).join(""));
    execFileSync("python3", [sharedPath("layouts.py"), file, layouts]);
    const figures = readdirSync(layouts).map((name) => {
      const rewritten = readLines(join(layouts, name)).map((note, n) => ({ ...note, labels: original[n] }));
      return [basename(name, ".jsonl"), share(outcomes(rewritten), isRight)];
    });
    return Object.fromEntries(figures);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Precision and recall of negation, with each finding of the kit as a user's own phenotype. */
export function negation() {
  const kit = readLines(sharedPath("corpus/context-kit.jsonl"));
  const phenotypes = Object.fromEntries(kit.map(({ id, term }) => [`finding_${id}`, { terms: [term] }]));
  const classifier = createClassifier({ phenotypes: JSON.stringify(phenotypes), evidence: false });
  const findings = kit.map(({ id, text, negation }) => ({
    said: classifier.classify(text).labels[`finding_${id}`] === "absent",
    negated: negation === "Negated",
  }));
  const [isSaid, isNegated] = [({ said }) => said, ({ negated }) => negated];
  return { precision: share(findings.filter(isSaid), isNegated), recall: share(findings.filter(isNegated), isSaid) };
}

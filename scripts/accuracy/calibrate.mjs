// Writes knowledge/confidence.yaml: for each situation, how often the rules' label was right on the labelled notes.
import { writeFileSync } from "node:fs";
import { taskOfLabels } from "../../dist/core/tasks.js";
import { builtInKnowledge } from "../../dist/knowledge/built-in.js";
import { createEngine } from "../../dist/phenotype/engine.js";
import { labelledSets } from "./sets.mjs";

/** A rate starts from that of its label, as if this many labels had shown it, so that a rare situation is not extreme. */
const PRIOR_WEIGHT = 10;
/** Real notes are what users have, and the synthetic ones were written to be hard. */
const WEIGHTS = { corpus: 4 };

// An engine whose "rate" for a situation is the situation's name.
const names = new Proxy({}, { get: (_, situation) => situation });
const engine = createEngine({ ...builtInKnowledge, confidence: { smoking: names, textual: names, intuitive: names } });

const tallies = { smoking: new Map(), textual: new Map(), intuitive: new Map() };
function count(group, key, right, weight) {
  const tally = tallies[group].get(key) ?? { right: 0, all: 0, labels: 0 };
  tallies[group].set(key, {
    right: tally.right + (right ? weight : 0),
    all: tally.all + weight,
    labels: tally.labels + 1,
  });
}

for (const [name, notes] of Object.entries(labelledSets())) {
  for (const note of notes) {
    const { labels, confidence } = engine.classify(note);
    for (const [task, situation] of Object.entries(confidence)) {
      if (note.labels[task] === undefined) continue;
      const right = labels[task] === note.labels[task];
      for (const key of ["other", `${labels[task]} `, situation])
        count(taskOfLabels(task).group, key, right, WEIGHTS[name] ?? 1);
    }
  }
}

const lines = [
  "# Written by `npm run calibrate`. For each label and kind of evidence: the share that was right, and of how many labels.",
  "confidence:",
];
for (const [group, tally] of Object.entries(tallies)) {
  lines.push(`  ${group}:`);
  for (const [situation, { right, all, labels }] of [...tally].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (situation.endsWith(" ")) continue;
    const label = tally.get(`${situation.split(" ")[0]} `) ?? tally.get("other");
    // One more right and one more wrong keep a rate under 1, however many labels were right.
    const rate = (right + (PRIOR_WEIGHT * label.right) / label.all + 1) / (all + PRIOR_WEIGHT + 2);
    lines.push(`    ${situation}: ${Math.min(rate, 0.999).toFixed(3)} # ${labels}`);
  }
}
writeFileSync(new URL("../../knowledge/confidence.yaml", import.meta.url), `${lines.join("\n")}\n`);

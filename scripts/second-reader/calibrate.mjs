// Writes knowledge/learned/calibration.json: how each signal bears on whether a label is right, on text that neither
// reader was fitted to. Also writes those labels, with their confidences, for the tests of the patient roll-up.
import { writeFileSync } from "node:fs";
import { builtInKnowledge as knowledge } from "../../dist/knowledge/built-in.js";
import { MENTION_CLASSES } from "../../dist/nlp/assert/second/model.js";
import { weigh } from "../../dist/phenotype/decision.js";
import { statedSignals } from "../../dist/phenotype/disease/decide.js";
import { judgeTextual, weighMention } from "../../dist/phenotype/disease/textual.js";
import { createEngine } from "../../dist/phenotype/engine.js";
import { NoteReader } from "../../dist/phenotype/reader.js";
import { calibrationSets } from "../accuracy/sets.mjs";
import { forEachMention } from "./mentions.mjs";

/** How strongly a weight is drawn to its prior, in labels. */
const PRIOR_STRENGTH = 2;
/** Where errors are too few to show a weight, it stays near this. Any other signal starts from 0. */
const PRIORS = {
  base: 5,
  second_reader: -3,
  rival_mention: -0.5,
  strange_words: -1,
  unknown_words: -0.5,
  loose_negation: -0.3,
  loose_hedge: -0.3,
  conflict: -0.7,
  inference_disagrees: -1.5,
  unread_form: -0.5,
  repeated: 0.5,
};
/** Findings of any kind are harder to label than our tasks. These signals take up the difference, and are not kept. */
const ANY_FINDING = "any_finding";

const { notes, mentions } = calibrationSets();
const engine = createEngine(knowledge, { evidence: false });
const examples = { mention: [], habit: [], inference: [] };
const judged = [];
for (const note of notes) {
  const { result, decisions } = engine.decide(note);
  const counted = new Set();
  for (const { name: task, silent } of engine.catalog.tasks) {
    const gold = note.labels[task];
    if (gold === undefined) continue;
    const signals = decisions.find((decision) => decision.task === task)?.signals;
    judged.push({
      task,
      gold,
      label: result.labels[task],
      silent,
      signals,
      whole: Object.keys(note.labels).length >= engine.tasks.length,
    });
    // An intuitive label that only follows the text is the same decision again.
    if (signals && !counted.has(signals)) examples[signals.set].push([signals, result.labels[task] === gold]);
    counted.add(signals);
  }
}

const reader = new NoteReader(knowledge);
const rule = { name: "term", label: "present", onlyDenied: false };
const wrong = { rules: 0, second: 0, overruled: 0, of: 0 };
forEachMention(reader, mentions, (range, gold, isOtherSense) => {
  if (isOtherSense) return;
  const mention = weighMention({ ...range, rule, match: "term", hasGap: false }, reader.asserter.of(range));
  const verdict = judgeTextual([mention], reader.asserter);
  const signals = statedSignals(verdict, [mention], reader);
  signals.add(ANY_FINDING);
  examples.mention.push([signals, verdict.label === gold]);
  const chances = reader.second.ofMention(range);
  const best = Math.max(...chances);
  const own = MENTION_CLASSES[chances.indexOf(best)];
  wrong.of++;
  wrong.rules += verdict.label !== gold;
  wrong.second += own !== gold;
  wrong.overruled += (best > 0.9 ? own : verdict.label) !== gold;
});

/** Logistic regression, one weight at a time by Newton's method. */
function fit(data) {
  const names = [...new Set([...Object.keys(PRIORS), ...data.flatMap(([signals]) => signals.names)])].sort();
  const weights = Object.fromEntries(names.map((name) => [name, PRIORS[name] ?? 0]));
  const rows = data.map(([{ names: own, values }, right]) => ({
    values: new Map(own.map((name, n) => [name, values[n]])),
    right,
    odds: own.reduce((sum, name, n) => sum + weights[name] * values[n], 0),
  }));
  for (let pass = 0; pass < 300; pass++) {
    for (const name of names) {
      const strength = ["base", "second_reader", ANY_FINDING].includes(name) ? 0.2 : PRIOR_STRENGTH;
      const having = rows.filter(({ values }) => values.has(name));
      let slope = strength * ((PRIORS[name] ?? 0) - weights[name]);
      let curve = strength;
      for (const { values, right, odds } of having) {
        const chance = 1 / (1 + Math.exp(-odds));
        slope += (right - chance) * values.get(name);
        curve += chance * (1 - chance) * values.get(name) ** 2;
      }
      // What is left unexplained can never make a label surer.
      const most = PRIORS[name] < 0 ? Math.min(1, -weights[name]) : 1;
      const step = Math.max(-1, Math.min(most, slope / curve));
      weights[name] += step;
      for (const row of having) row.odds += step * row.values.get(name);
    }
  }
  return Object.fromEntries(
    names.filter((name) => name !== ANY_FINDING).map((name) => [name, Math.round(weights[name] * 100) / 100]),
  );
}

const calibration = Object.fromEntries(Object.entries(examples).map(([set, data]) => [set, fit(data)]));
writeFileSync(
  new URL("../../knowledge/learned/calibration.json", import.meta.url),
  `${JSON.stringify(calibration, null, 2)}\n`,
);

// Only whole notes say how often a disease that a patient lacks is found all the same.
const whole = judged.filter((label) => label.whole);
const isSilent = ({ gold, label, silent }) => gold === silent && label === silent;
const silent = {};
for (const { task } of whole.filter(isSilent)) silent[task] = (silent[task] ?? 0) + 1;
const lines = whole
  .filter((label) => !isSilent(label))
  .map(({ task, gold, label, signals }) => ({
    task,
    gold,
    label,
    confidence: signals && weigh(signals, calibration).confidence,
  }));
writeFileSync(
  new URL("../../test/fixtures/first-sight.jsonl", import.meta.url),
  [{ silent }, ...lines].map((line) => `${JSON.stringify(line)}\n`).join(""),
);

for (const [set, data] of Object.entries(examples))
  console.log(`${set}: ${data.length} labels, ${data.filter(([, right]) => !right).length} wrong`);
console.log(
  `Of ${wrong.of} real mentions, the rules get ${wrong.rules} wrong, the second reader ${wrong.second}, and the rules overruled by a sure second reader ${wrong.overruled}.`,
);

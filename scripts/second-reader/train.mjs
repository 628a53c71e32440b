// Writes knowledge/learned/second-reader.json. The same notes always give the same file.
import { writeFileSync } from "node:fs";
import { randomBits } from "../../dist/evaluate/stats/random.js";
import { builtInKnowledge as knowledge } from "../../dist/knowledge/built-in.js";
import { hashOfText } from "../../dist/nlp/assert/second/features.js";
import { HABIT_CLASSES, MENTION_CLASSES, SEEN_SHIFT } from "../../dist/nlp/assert/second/model.js";
import { judgeTextual } from "../../dist/phenotype/disease/textual.js";
import { NoteReader } from "../../dist/phenotype/reader.js";
import { trainingSets } from "../accuracy/sets.mjs";
import { forEachMention } from "./mentions.mjs";

const EPOCHS = 8;
const RATE = 0.12;
/** The share of an example's features that each step leaves out, so that no one word is relied on. */
const DROPOUT = 0.3;
/** A word is known if this many notes hold it. So no rare word, such as a name, leaves a trace. */
const FEWEST_NOTES = 3;

const reader = new NoteReader(knowledge);
const { features } = reader.second;
const { notes, mentions } = trainingSets();
const examples = { mention: [], habit: [] };
const notesWithWord = new Map();
const addMention = (range, label) =>
  examples.mention.push([[...features.ofMention(range)], MENTION_CLASSES.indexOf(label)]);

function countWords() {
  const { text, start, end, count } = reader.page.tokens;
  const hashes = new Set(Array.from({ length: count }, (_, i) => hashOfText(text, start[i], end[i])));
  for (const hash of hashes) notesWithWord.set(hash, (notesWithWord.get(hash) ?? 0) + 1);
}

for (const note of mentions) {
  forEachMention(reader, [note], addMention);
  countWords();
}
for (const note of notes) {
  const found = reader.read(note);
  countWords();
  knowledge.phenotypes.forEach(({ name }, index) => {
    const gold = note.labels[name];
    const stated = found.mentions.filter(({ rule }) => rule.phenotype === index && rule.basis === "stated");
    const plain = stated.filter(({ rule, doubt }) => rule.label === "present" && doubt !== "look_alike");
    if (!MENTION_CLASSES.includes(gold)) return;
    // A note's label is that of its only mention. Of several, the rules' readings are taken if they add up to it.
    if (stated.length === 1 || gold === "unmentioned") for (const mention of plain) addMention(mention, gold);
    else if (judgeTextual(stated, reader.asserter).label === gold)
      for (const mention of plain) addMention(mention, mention.aside ? "unmentioned" : mention.says);
  });
  knowledge.habits.forEach(({ name, names }, index) => {
    const gold = HABIT_CLASSES.indexOf(note.labels[name] === names.ever ? "ever" : note.labels[name]);
    const keys = found.habits[index].map(({ key }) => key);
    if (gold >= 0 && keys.length > 0) examples.habit.push([[...features.ofStatements(keys)], gold]);
  });
}

/** Logistic regression by AdaGrad, rounded to one byte a weight. */
function fit(data, classes, bits) {
  const shift = 32 - bits;
  const weights = new Float64Array(classes << bits);
  const squares = new Float64Array(classes << bits).fill(0.1);
  const next = randomBits(2006);
  const random = () => next() / 2 ** 32;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const order = data.map((example) => [random(), example]).sort((a, b) => a[0] - b[0]);
    for (const [, [hashes, gold]] of order) {
      const rows = hashes.filter(() => random() >= DROPOUT).map((hash) => (hash >>> shift) * classes);
      const sums = Array.from({ length: classes }, (_, c) => rows.reduce((sum, row) => sum + weights[row + c], 0));
      const odds = sums.map((sum) => Math.exp(sum - Math.max(...sums)));
      const total = odds.reduce((a, b) => a + b);
      for (let c = 0; c < classes; c++) {
        const error = odds[c] / total - Number(c === gold);
        for (const row of rows) {
          squares[row + c] += error * error;
          weights[row + c] -= (RATE * error) / Math.sqrt(squares[row + c]);
        }
      }
    }
  }
  const step = weights.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0) / 127;
  const bytes = Int8Array.from(weights, (weight) => Math.round(weight / step));
  return {
    shift,
    scale: Number((step * (1 - DROPOUT)).toPrecision(4)),
    weights: Buffer.from(bytes.buffer).toString("base64"),
  };
}

const seen = new Uint8Array(2 ** (32 - SEEN_SHIFT) / 8);
for (const [hash, count] of notesWithWord)
  if (count >= FEWEST_NOTES) seen[hash >>> (SEEN_SHIFT + 3)] |= 1 << ((hash >>> SEEN_SHIFT) & 7);

const model = {
  mention: fit(examples.mention, MENTION_CLASSES.length, 16),
  habit: fit(examples.habit, HABIT_CLASSES.length, 15),
  seen: Buffer.from(seen).toString("base64"),
};
writeFileSync(new URL("../../knowledge/learned/second-reader.json", import.meta.url), `${JSON.stringify(model)}\n`);
console.log(`Trained on ${examples.mention.length} mentions and ${examples.habit.length} statements of a habit.`);

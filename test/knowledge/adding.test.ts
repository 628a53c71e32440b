// A file that only adds wording is put into the built tables. Any other has all of them built again.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { builtInKnowledge } from "#built-in";
import { extendKnowledge } from "../../src/knowledge/extend.js";
import { createEngine } from "../../src/phenotype/engine.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const EXAMPLES = "../../examples/phenotypes/";
const FILES = [
  ...readdirSync(new URL(EXAMPLES, import.meta.url)).map((name) => ({ name, text: read(EXAMPLES + name) })),
  {
    name: "mine.yaml",
    text: `
gout: { terms: [rich man's toe, high blood urate, allopurinol], exclusions: [gout leaflet] }
asthma: { abbreviations: [CAD] }
depression: { terms: [depressed, depression] }`,
  },
];
const REBUILDS = { name: "rebuilds.yaml", text: "disable: []" };
const TEXTS = [
  "Rich man's toe. High blood pressure. No high blood urate.",
  "Given a gout leaflet. Takes allopurinol. CAD. ST depression. Depressed. eGFR 40. COPD, on Spiriva.",
  ...read("../fixtures/rounds/1-notes.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).text),
];

test("tables that were added to give the same results as tables that were built again", () => {
  const [added, rebuilt] = [FILES, [...FILES, REBUILDS]].map((files) => extendKnowledge(builtInKnowledge, files));
  const { ledger } = builtInKnowledge.tables.find;
  expect(added.tables.find.ledger.slice(0, ledger.length)).toEqual(ledger);
  expect(rebuilt.tables.find.ledger.slice(0, ledger.length)).not.toEqual(ledger);

  const [results, expected] = [added, rebuilt]
    .map((knowledge) => createEngine(knowledge))
    .map((engine) => TEXTS.map((text) => engine.classify({ text })));
  expect(results[0].labels).toMatchObject({ gout: "present", hypertension: "present" });
  expect(results).toEqual(expected);
});

test("adding to the tables leaves the built-in ones as they were", () => {
  const before = JSON.stringify(builtInKnowledge.tables);
  extendKnowledge(builtInKnowledge, FILES);
  expect(JSON.stringify(builtInKnowledge.tables) === before).toBe(true);
});

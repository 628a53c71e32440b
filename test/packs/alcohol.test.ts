import { describe, expect, test } from "vitest";
import { createClassifier } from "../../src/index.js";
import { casesIn } from "../helpers/cases.mjs";
import { chartsift, fromJsonLines, scratch } from "../helpers/cli.js";

const { classify } = createClassifier({ packs: ["alcohol"] });

test.each(casesIn(new URL("alcohol.txt", import.meta.url)))("$text", ({ text, expected }) => {
  const { labels, facts } = classify(text);
  const got = Object.keys(expected).map((key) => [key, String(labels[key] ?? facts[key] ?? "none")]);
  expect(Object.fromEntries(got)).toEqual(expected);
});

test("the pack changes no other task's label", () => {
  const plain = createClassifier();
  const cases = [new URL("alcohol.txt", import.meta.url), new URL("../engine/cases/smoking.txt", import.meta.url)];
  for (const { text } of cases.flatMap(casesIn))
    expect(classify(text).labels, text).toMatchObject(plain.classify(text).labels);
});

describe("a user's own alcohol", () => {
  const phenotypes = "alcohol:\n  terms: [hooch]\n";

  test("is independent while the pack is off", () => {
    const own = createClassifier({ phenotypes });
    expect(own.classify("Drinks hooch.").labels).toMatchObject({ alcohol: "present", alcohol_intuitive: "present" });
    expect(own.classify("Drinks 2 beers a day.")).toMatchObject({ labels: { alcohol: "unmentioned" } });
    expect(own.classify("Drinks 2 beers a day.").facts).toEqual({});
  });

  test("gets none of the pack's codes", () => {
    const cwd = scratch({ "own.yaml": "alcohol: {kind: habit, terms: [alcohol]}\n" });
    const { stdout } = chartsift(["classify", "-", "--phenotypes", "own.yaml", "--format", "fhir"], {
      cwd,
      input: "Quit alcohol in 2010.",
    });
    expect(fromJsonLines(stdout).at(-1).code.coding).toEqual([{ system: "urn:chartsift:task", code: "alcohol" }]);
  });

  test("adds to the pack while it is on", () => {
    expect(createClassifier({ phenotypes, packs: ["alcohol"] }).classify("Quit hooch.").labels.alcohol).toBe("past");
  });
});

test("FHIR has the status that the basis supports, and the drinks a day of one who still drinks", () => {
  const texts = [
    "Drinks 14 beers a week.",
    "Quit drinking 2 months ago; 3 beers a day before.",
    "Never drank.",
    "No alcohol.",
    "History of alcohol abuse.",
    "Knee pain.",
  ];
  const input = texts.map((text, id) => JSON.stringify({ id, text })).join("\n");
  const { stdout } = chartsift(["classify", "-", "--packs", "alcohol", "--tasks", "alcohol", "--format", "fhir"], {
    input,
  });
  const found = fromJsonLines(stdout).map(({ derivedFrom, code, valueCodeableConcept, valueQuantity }) => [
    derivedFrom[0].identifier.value,
    code.coding[0].code,
    ...(valueCodeableConcept?.coding.map((one) => one.code) ?? [valueQuantity.value]),
  ]);
  expect(found).toEqual([
    ["0", "11331-6", "219006", "current"],
    ["0", "74013-4", 2],
    ["1", "11331-6", "82581004", "current"],
    ["2", "11331-6", "783261004", "never"],
    ["3", "11331-6", "105542008", "never"],
    ["4", "11331-6", "ever"],
  ]);
});

test("the CSV output is a gold file, whether or not a note speaks of alcohol", () => {
  for (const input of ["Knee pain.", "Drinks 2 beers a day."]) {
    const cwd = scratch();
    chartsift(["classify", "-", "--packs", "alcohol", "-o", "run.csv"], { cwd, input });
    const { stdout, stderr } = chartsift(["evaluate", "run.csv", "run.csv", "--json"], { cwd });
    expect([JSON.parse(stdout).runs[0].tasks.alcohol.n, stderr]).toEqual([1, ""]);
  }
});

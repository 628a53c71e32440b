import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { classify } from "../../src/index.js";
import { chartsift, fromJsonLines, scratch } from "../helpers/cli.js";

const pathOf = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const filesIn = (folder) => readdirSync(pathOf(folder)).map((name) => join(pathOf(folder), name));
const labelsWith = (phenotypes, text) => classify(text, { phenotypes }).labels;
const check = (yaml) => chartsift(["phenotypes", "check", "mine.yaml"], { cwd: scratch({ "mine.yaml": yaml }) });

describe("phenotypes check", () => {
  test.each([
    ["the built-in phenotypes", []],
    ["the worked examples", filesIn("examples/phenotypes")],
    ["files written for version 1", filesIn("test/fixtures/phenotypes-v1")],
  ])("passes %s", (_, files) => {
    const { stdout, stderr, status } = chartsift(["phenotypes", "check", ...files]);
    expect(stdout + stderr).toMatch(/^([1-9]\d+) of \1 examples pass\.$/m);
    expect(status).toBe(0);
  });

  test("names an example that fails", () => {
    const { stdout, status } = check("copd:\n  terms: [COPD]\n  examples:\n    - {text: No COPD., label: present}\n");
    expect(stdout).toContain("mine.yaml:4: copd should be present, but is absent");
    expect(status).toBe(1);
  });

  test.each([
    ["a misspelt key", "copd:\n  terms: [COPD]\n  exclusoins: [x]\n", /mine\.yaml:3:3: .*exclusions/],
    ["a misspelt rule to switch off", "disable:\n  - gout.colchicin\n", /mine\.yaml:2:.*gout\.colchicine/],
    ["an unknown list", "copd:\n  patterns: [<@nothing>]\n", /mine\.yaml:2:.*nothing/],
    ["a phenotype with no words", "copd:\n  title: COPD\n", /mine\.yaml:1:.*nothing to look for/],
    ["the name of an output column", "bmi:\n  terms: [x]\n", /mine\.yaml:1:.*output column/],
    ["a later version", "version: 3\n", /mine\.yaml:1:.*versions 1 and 2/],
    ["broken YAML", "copd:\n  terms: [COPD\n", /mine\.yaml:\d+:/],
    ["a list that holds itself", "lists:\n  a: [<@a>]\n", /mine\.yaml:2:.*itself/],
  ])("gives the file and line of %s", (_, yaml, message) => {
    expect(check(yaml)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  });
});

test("the shortest file adds a textual and an intuitive task to classify", () => {
  const cwd = scratch({ "copd.yaml": "copd:\n  terms: [COPD, emphysema]\n" });
  const [{ labels }] = fromJsonLines(
    chartsift(["classify", "-", "--phenotypes", "copd.yaml"], { cwd, input: "No emphysema." }).stdout,
  );
  expect(labels).toMatchObject({ copd: "absent", copd_intuitive: "absent" });
  expect(Object.keys(labels)).toHaveLength(35);
});

test.each([
  ["C. diff", "Treated for c.  DIFF."],
  ["Crohn's disease (ileal)", "Crohn’s disease ( ileal ) since 2001."],
  ["250.00", "Coded 250.00."],
  ["CD4 <200", "CD4 <200."],
  ["t(9;22)", "Karyotype t(9;22)."],
  ["Ménière disease", "Meniere\ndisease."],
  ["no reflow", "There was no reflow."],
  ["a|b <c|d> ... e", "a|b <c|d> ... e"],
  [Array(300).fill("very long").join(" "), `It is ${Array(300).fill("very long").join(" ")}.`],
])("the term %# is plain text, in any case and spacing", (term, text) => {
  expect(labelsWith(JSON.stringify({ mine: { terms: [term] } }), text).mine).toBe("present");
});

test("a term matches whole words only", () => {
  expect(labelsWith("mine: {terms: [pain]}", "A painter from Spain.").mine).toBe("unmentioned");
});

test("one phenotype's term hides no other's", () => {
  const yaml = "neuropathy: {terms: [diabetic neuropathy]}\npah: {terms: [pulmonary hypertension]}";
  expect(labelsWith(yaml, "Diabetic neuropathy. Pulmonary hypertension.")).toMatchObject({
    neuropathy: "present",
    diabetes: "present",
    pah: "present",
    hypertension: "unmentioned",
  });
});

test.each([
  ["Negative for fever, rash or hemoptysis.", "absent"],
  ["Hemoptysis cannot be excluded.", "questionable"],
  ["Return if there is hemoptysis.", "unmentioned"],
  ["His brother had hemoptysis.", "unmentioned"],
  ["No fever, but hemoptysis persists.", "present"],
])("context works for any finding: %s", (text, label) => {
  expect(labelsWith("mine: {terms: [hemoptysis]}", text).mine).toBe(label);
});

test("a site's words reach the cues that are built from a shared list", () => {
  expect(labelsWith("lists: {history: [anamnesis]}", "No anamnesis of fever, cough, gout.").gout).toBe("absent");
});

test("the shipped JSON Schema is the current one", () => {
  const shipped = JSON.parse(readFileSync(pathOf("knowledge/phenotypes.schema.json"), "utf8"));
  expect(JSON.parse(chartsift(["phenotypes", "schema"]).stdout)).toEqual(shipped);
});

test("lists the phenotypes, and the rules that can be switched off", () => {
  expect(chartsift(["phenotypes"]).stdout).toMatch(/^gout +Gout \(snomed 90560007\)$/m);
  expect(chartsift(["phenotypes", "rules"]).stdout.split("\n")).toContain("gout.colchicine");
});

test("check points out quotes and wildcards, which a term takes as they are", () => {
  const cwd = scratch({ "af.yaml": "afib: {terms: [“afib”, atrial fib*, AF]}" });
  const { stdout, status } = chartsift(["phenotypes", "check", "af.yaml"], { cwd });
  expect([status, stdout.match(/(?<=the term ).*(?= is plain)/g)]).toEqual([0, ["“afib”", "atrial fib*"]]);
});

import { describe, expect, test } from "vitest";
import { createClassifier } from "../../src/index.js";
import { chartsift, fromJsonLines, scratch } from "../helpers/cli.js";

const OWN = `
cannabis:
  kind: habit
  terms: [cannabis, marijuana, THC]
ckd:
  terms: [CKD, chronic kidney disease]
  classes:
    stage_3: [CKD 3, stage 3 chronic kidney disease]
    stage_4: [CKD 4, stage 4 chronic kidney disease]
`;
const own = createClassifier({ phenotypes: OWN });
const check = (yaml) => chartsift(["phenotypes", "check", "mine.yaml"], { cwd: scratch({ "mine.yaml": yaml }) });

describe("a habit with nothing but terms", () => {
  test.each([
    ["current", "Uses marijuana daily."],
    ["current", "He smokes marijuana."],
    ["current", "Smokes cannabis on weekends."],
    ["current", "She vapes THC."],
    ["current", "Daily cannabis use."],
    ["current", "Cannabis use disorder."],
    ["current", "Assessment: cannabis dependence."],
    ["current", "Marijuana user."],
    ["current", "Marijuana: yes"],
    ["current", "Admits to smoking marijuana."],
    ["current", "Quit marijuana 3 months ago."],
    ["current", "Quit cannabis in 2010 but has started again."],
    ["current", "Denies tobacco, uses marijuana occasionally."],
    ["current", "Advised to stop marijuana."],
    ["current", "Quit smoking in 1990. Occasional marijuana."],
    ["past", "Quit marijuana in 2010."],
    ["past", "Quit smoking marijuana in 2010."],
    ["past", "Former cannabis user."],
    ["past", "Smoked marijuana in college."],
    ["past", "No marijuana since 2005."],
    ["past", "Used to smoke marijuana."],
    ["past", "He no longer uses cannabis."],
    ["past", "Marijuana use, last used 5 years ago."],
    ["past", "Cannabis use disorder, in remission."],
    ["past", "Smokes a pack a day. Stopped using marijuana ten years ago."],
    ["ever", "History of cannabis use."],
    ["ever", "H/o marijuana abuse."],
    ["never", "Denies marijuana."],
    ["never", "Never used cannabis."],
    ["never", "Does not smoke marijuana."],
    ["never", "No tobacco, alcohol or marijuana use."],
    ["never", "Cannabis: no"],
    ["unknown", "Her son smokes marijuana."],
    ["unknown", "Her son smokes marijuana in the house."],
    ["unknown", "Marijuana use: not asked"],
    ["unknown", "Smokes a pack a day."],
  ])("%s: %s", (label, text) => {
    expect(own.classify(text).labels.cannabis).toBe(label);
  });

  test("has a basis, a confidence and evidence, and leaves smoking alone", () => {
    const result = own.classify("Never smoked. Quit marijuana in 2010.");
    expect(result.labels).toMatchObject({ smoking: "never", cannabis: "past" });
    expect(result.basis.cannabis).toBe("quit");
    expect(result.confidence.cannabis).toBeGreaterThan(0.8);
    expect(result.evidence).toContainEqual(
      expect.objectContaining({ task: "cannabis", text: "Quit marijuana in 2010" }),
    );
  });
});

describe("classes", () => {
  test.each([
    ["stage_3", "CKD 3."],
    ["stage_3", "She has stage 3 chronic kidney disease."],
    ["stage_3", "CKD-3, stable."],
    ["stage_3", "CKD3."],
    ["stage_4", "CKD 3. CKD 4."],
    ["stage_4", "CKD 4. CKD 3."],
    ["stage_4", "CKD 3 progressed to CKD 4."],
    ["stage_4", "PMH: CKD 3, CKD 4."],
    ["stage_4", "History of CKD 4."],
    ["stage_4", "Has CKD. History of CKD 4."],
    ["stage_3", "History of CKD 4, now CKD 3."],
    ["stage_3", "Previously CKD 4, currently CKD 3."],
    ["stage_3", "CKD 4 in 2019. She has CKD 3."],
    ["stage_3", "Improved from CKD 4 to CKD 3."],
    ["stage_3", "PAST MEDICAL HISTORY: CKD 4.\nASSESSMENT: CKD 3."],
    ["stage_3", "CKD 3. She does not have CKD 4."],
    ["stage_3", "CKD 3, possible CKD 4."],
    ["stage_3", "CKD 3, at risk of CKD 4."],
    ["stage_3", "Her father had CKD 4. She has CKD 3."],
    ["present", "Chronic kidney disease."],
    ["present", "Diagnosed with CKD 4 years ago."],
    ["present", "Has CKD. She does not have CKD 4."],
    ["questionable", "Possible CKD 3."],
    ["absent", "No CKD."],
    ["absent", "CKD 3 was listed. On review, she does not have CKD."],
    ["unmentioned", "Mother with CKD 4."],
  ])("%s: %s", (label, text) => {
    expect(own.classify(text).labels.ckd).toBe(label);
  });

  test("make one task, whose evidence names the class", () => {
    const result = own.classify("Has CKD 4.");
    expect(own.tasks.filter((task) => task.startsWith("ckd"))).toEqual(["ckd"]);
    expect(result.evidence).toMatchObject([{ task: "ckd", text: "CKD 4", rule: "stage_4", used: true }]);
    expect(result.confidence.ckd).toBeGreaterThan(0.9);
  });

  test("may be rules with conditions", () => {
    const phenotypes = "ckd:\n  terms: [CKD]\n  classes:\n    g3: {patterns: [stage <3|III>], near: [CKD]}\n";
    const { classify } = createClassifier({ phenotypes });
    expect(classify("CKD, stage III.").labels.ckd).toBe("g3");
    expect(classify("Stage III melanoma. CKD.").labels.ckd).toBe("present");
  });
});

describe("a term in capitals", () => {
  const { classify } = createClassifier({
    phenotypes: "mine:\n  terms: [AS, ALL, COPD, PSORIASIS, LOSS OF SMELL]\n  patterns: [flow <AS|TEN>]",
  });
  test.each([
    ["present", "Severe AS."],
    ["present", "AS s/p TAVR."],
    ["present", "Treated for ALL as a child."],
    ["present", "PMH: HTN, AS, CKD"],
    ["present", "SEVERE AS WITH SYNCOPE."],
    ["present", "HISTORY OF ALL IN REMISSION."],
    ["present", "PROBLEMS:\n1. AS\n2. GOUT"],
    ["present", "has copd"],
    ["present", "Has psoriasis."],
    ["present", "Reports loss of smell."],
    ["present", "Low flow AS."],
    ["absent", "NO AS OR MITRAL REGURGITATION."],
    ["unmentioned", "Take as needed. All questions answered."],
    ["unmentioned", "As above."],
    ["unmentioned", "Flow as before."],
    ["unmentioned", "TAKE AS NEEDED. ALL QUESTIONS WERE ANSWERED."],
    ["unmentioned", "NO PAIN AT ALL. HE WORKS AS A WELDER, AS DOES HIS SON."],
    ["unmentioned", "THE PAIN IS NOT AS SEVERE AS BEFORE."],
    ["unmentioned", "SHE AGREES WITH ALL OF IT. THAT IS ALL."],
    ["unmentioned", "FOODS SUCH AS: NUTS"],
    ["unmentioned", "Take ALL of your pills AS DIRECTED."],
    ["unmentioned", "Meds: none\nALL: penicillin"],
  ])("%s: %s", (label, text) => {
    expect(classify(text).labels.mine).toBe(label);
  });

  test("matches the word if that is a term too", () => {
    const { classify } = createClassifier({ phenotypes: "mine:\n  terms: [COLD, cold]" });
    expect(classify("She has a cold.").labels.mine).toBe("present");
  });

  test("holds for a habit", () => {
    const { classify } = createClassifier({ phenotypes: "meth: {kind: habit, terms: [ICE]}" });
    expect(["Uses ice daily.", "Uses ICE daily."].map((text) => classify(text).labels.meth)).toEqual([
      "unknown",
      "current",
    ]);
  });
});

describe("a measure of one's own", () => {
  const egfr = "measures:\n  egfr: {names: [eGFR], max: 200}\n";
  test("is a fact with evidence, and a column", () => {
    const result = createClassifier({ phenotypes: egfr }).classify("eGFR was 60 last year. Today eGFR 41.");
    expect(result.facts).toEqual({ egfr: 41 });
    expect(result.evidence).toMatchObject([{ task: "egfr", text: "eGFR 41" }]);
    const { stdout } = chartsift(["classify", "-", "--phenotypes", "m.yaml", "--format", "csv"], {
      cwd: scratch({ "m.yaml": egfr }),
      input: "eGFR 41.",
    });
    expect(stdout).toMatch(/,triglycerides,egfr,error.*\r?\n.*,41,/);
  });

  test("gives way to a task of the same name", () => {
    const phenotypes = `${egfr}egfr:\n  measurements: {egfr: {at_most: 59}}\n`;
    const { labels, facts } = createClassifier({ phenotypes }).classify("eGFR 41.");
    expect([labels.egfr_intuitive, facts]).toEqual(["present", {}]);
  });
});

test("a patient has a habit's timeline and the newest class", () => {
  const notes = [
    ["2015-01-01", "Smokes marijuana daily. CKD 4."],
    ["2020-01-01", "Denies marijuana. CKD 3."],
    ["2021-01-01", "CKD, stable."],
  ].map(([date, text]) => JSON.stringify({ patient: "p", date, text }));
  const { stdout } = chartsift(["classify", "-", "--phenotypes", "own.yaml", "--by", "patient"], {
    cwd: scratch({ "own.yaml": OWN }),
    input: notes.join("\n"),
  });
  expect(fromJsonLines(stdout)[0].labels).toMatchObject({ cannabis: "past", ckd: "stage_3" });
});

describe("a table of gold labels with a habit and classes", () => {
  const rows = [
    ["Uses marijuana. CKD 3.", "current", "Stage 3"],
    ["No marijuana. CKD 4.", "never", "stage_4"],
    ["Has CKD.", "unknown", "present"],
    ["Knee pain.", "unknown", "unmentioned"],
  ];
  const many = Array.from({ length: 24 }, (_, id) => [id, ...rows[id % rows.length]]);
  const files = {
    "own.yaml": OWN,
    "notes.jsonl": many.map(([id, text]) => JSON.stringify({ id, text })).join("\n"),
    "gold.csv": ["id,cannabis,ckd", ...many.map(([id, , ...labels]) => [id, ...labels].join())].join("\n"),
  };
  const run = (command, cwd) => chartsift(command.split(" "), { cwd });

  test("is scored", () => {
    const cwd = scratch(files);
    run("classify notes.jsonl --phenotypes own.yaml -o run.jsonl", cwd);
    const [{ tasks }] = JSON.parse(run("evaluate gold.csv run.jsonl --json", cwd).stdout).runs;
    expect(tasks).toMatchObject({ cannabis: { n: 24, kappa: 1 }, ckd: { n: 24, kappa: 1 } });
  });

  test("trains a model", () => {
    const cwd = scratch(files);
    run("train notes.jsonl --labels gold.csv --phenotypes own.yaml --system ensemble -o model", cwd);
    const [first] = fromJsonLines(run("classify notes.jsonl --phenotypes own.yaml --model model", cwd).stdout);
    expect(first.labels).toEqual({ cannabis: "current", ckd: "stage_3" });
  });
});

test("a class is the stage of a FHIR Condition, and has its own code in OMOP", () => {
  const cwd = scratch({ "own.yaml": `${OWN}  codes: {snomed: 100}\n  label_codes: {stage_3: 103}\n` });
  const as = (format) =>
    chartsift(["classify", "-", "--phenotypes", "own.yaml", "--format", format], {
      cwd,
      input: '{"id": 1, "text": "Has CKD 3."}',
    }).stdout;
  expect(fromJsonLines(as("fhir"))).toMatchObject([
    { code: { coding: [{ code: "100" }] }, stage: [{ summary: { coding: [{ code: "103" }, { code: "stage_3" }] } }] },
  ]);
  expect(as("omop")).toContain("task=ckd,label=stage_3,snomed=103");
});

test.each([
  ["an unknown kind", "x:\n  terms: [x]\n  kind: habbit\n", /:3:3: kind: .*habit/],
  ["a habit with classes", "x:\n  kind: habit\n  terms: [x]\n  classes: {a: [b]}\n", /:4:3: a habit has no "classes"/],
  ["a habit's key in a disease", "x:\n  terms: [x]\n  verbs: [y]\n", /:3:3: .*kind: habit/],
  ["a built-in disease made a habit", "gout:\n  kind: habit\n", /:2:3: .*disease already/],
  ["classes for a built-in disease", "gout:\n  classes: {mild: [x]}\n", /:2:3: .*another name/],
  ["classes as a list", "x:\n  terms: [x]\n  classes: [a, b]\n", /:3:3: classes: /],
  ["a class named by a number", "x:\n  classes:\n    3: [x]\n", /:3:5: .*starts with a letter/],
  ["a class with no words", "x:\n  terms: [x]\n  classes:\n    mild: []\n", /:4:5: .*no words/],
  ["a class named as a plain label", "x:\n  classes:\n    absent: [x]\n", /:3:5: .*another name/],
  ["drugs beside classes", "x:\n  classes: {a: [x]}\n  drugs: [y]\n", /:3:3: .*no intuitive label/],
  [
    "an example of no class",
    "x:\n  classes: {a: [x]}\n  examples:\n    - {text: x, label: b}\n",
    /:4:.*one of a, present/,
  ],
  [
    "a fact that is taken",
    "x:\n  kind: habit\n  terms: [x]\n  facts: {quit_year: quit_year}\n",
    /:4:11: .*output column/,
  ],
  ["an amount with no units", "x:\n  kind: habit\n  terms: [x]\n  facts: {amount: xs}\n", /:4:11: .*needs "units"/],
  ["a code for no label", "x:\n  classes: {a: [x]}\n  label_codes: {b: 1}\n", /:3:17: .*one of a/],
])("check gives the line of %s", (_, yaml, message) => {
  expect(check(yaml)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test("check runs the examples of habits and classes, and list shows their labels", () => {
  const yaml = `${OWN}  examples: [{text: CKD 3., label: stage_4}]\nkhat: {kind: habit, terms: [khat], examples: [{text: No khat., label: past}]}\n`;
  expect(check(yaml).stdout).toMatch(/khat should be past, but is never\n.*ckd should be stage_4, but is stage_3/);
  const { stdout } = chartsift(["phenotypes", "list", "own.yaml"], { cwd: scratch({ "own.yaml": OWN }) });
  expect(stdout).toMatch(/^cannabis .*habit: current, past, ever, never, unknown$/m);
  expect(stdout).toMatch(/^ckd .*classes: stage_3, stage_4$/m);
});

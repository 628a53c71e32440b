import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readLabels } from "../../src/evaluate/labels/read.js";
import { scratch, toJsonLines } from "../helpers/cli.js";
import { zip } from "../helpers/documents.js";

const read = (name, content, options?) => readLabels(join(scratch({ [name]: content }), name), options);
const cells = (set) =>
  set.ids
    .flatMap((id) => set.tasks.flatMap((task) => (set.get(id, task) ? `${id} ${task} ${set.get(id, task)}` : [])))
    .sort();

const EXPECTED = [
  "007 cad_intuitive absent",
  "007 smoking past",
  "007 venous_insufficiency present",
  "8 smoking never",
];
const CLEAN = "id,smoking,venous_insufficiency,cad_intuitive\n007,past,present,absent\n8,never,,\n";
const NESTED = [
  { id: "007", text: "x", labels: { smoking: "past", venous_insufficiency: "Y", cad_intuitive: "absent" } },
  { id: 8, labels: { smoking: "never", cad_intuitive: null } },
];
const XML = {
  "smoking.xml":
    '<ROOT><RECORD ID="007"><SMOKING STATUS="PAST SMOKER"/><TEXT>a & b</TEXT></RECORD><RECORD ID="8"><SMOKING STATUS="NON-SMOKER"></SMOKING></RECORD></ROOT>',
  "textual.xml":
    '<diseaseset><diseases source="textual"><disease name="Venous Insufficiency"><doc id="007" judgment="Y"/></disease></diseases></diseaseset>',
  "intuitive.xml":
    '<?xml version="1.0"?><diseaseset><diseases source="intuitive"><disease name="CAD"><doc id="007" judgment="N"/></disease></diseases></diseaseset>',
};

describe("the same labels come from", () => {
  test.each([
    ["clean.csv", CLEAN],
    ["clean.csv.gz", gzipSync(CLEAN)],
    [
      "i2b2-spellings.csv",
      "Note ID,Smoking,Venous Insufficiency,CAD (intuitive)\n007, Past Smoker. ,ｙ,N\n8,NON-SMOKER\n",
    ],
    ["excel.csv", `\ufeffStudy 12;;;\r\n\r\n${CLEAN.replaceAll(",", ";").replaceAll("\n", "\r\n")};;;\r\n`],
    ["unicode.txt", Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le")],
    [
      "r.csv",
      '"","id","smoking","venous_insufficiency","cad_intuitive"\n"1","007","past","present","absent"\n"2","8","never",NA,NA\n',
    ],
    ["by-patient.csv", CLEAN.replace("id", "patient")],
    [
      "long.csv",
      "id,source,disease,judgment\n007,,smoking,past\n007,textual,Venous Insufficiency,Y\n007,intuitive,CAD,N\n8,,smoking,never\n",
    ],
    ["nested.jsonl", toJsonLines(NESTED)],
    ["results.jsonl", toJsonLines(NESTED.map((row) => ({ ...row, basis: { smoking: "quit" }, evidence: [] })))],
    [
      "basis-inside.jsonl",
      toJsonLines(NESTED.map(({ id, labels }) => ({ id, by: { of: { tool: "x" }, basis: {} }, labels }))),
    ],
    ["array.json", JSON.stringify(NESTED, null, 2)],
    ["answer.json", JSON.stringify({ results: NESTED })],
    ["flat.jsonl", toJsonLines(NESTED.map(({ id, labels }) => ({ id, ...labels })))],
    ["i2b2.zip", zip(XML)],
  ])("%s", async (name, content) => {
    const set = await read(name, content);
    expect(cells(set)).toEqual(EXPECTED);
    expect([...set.repeated, ...set.warnings]).toEqual([]);
  });

  test("a folder of i2b2 files", async () => {
    const set = await readLabels(scratch({ ...XML, "README.md": "About" }));
    expect(cells(set)).toEqual(EXPECTED);
    expect(set.warnings).toEqual([expect.stringContaining("README.md: not a label file")]);
  });
});

test("a 19-digit id keeps its digits", async () => {
  expect((await read("a.jsonl", '{"id": 9007199254740993123, "labels": {"gout": "Y"}}')).ids).toEqual([
    "9007199254740993123",
  ]);
});

test("the other columns of classify's CSV are no tasks, and an error row has no labels", async () => {
  const set = await read(
    "run.csv",
    "id,patient,date,type,gout,smoking_basis,gout_confidence,bmi,error\na,p,2020-01-01,N,Y,quit,0.9,31,\nb,,,,,,,,bad bytes\n",
  );
  expect([set.tasks, [...set.unread], set.warnings]).toEqual([["gout"], ["b"], []]);
});

test("a task with classes is read from classify's own CSV, and a kept column is not", async () => {
  const rows = "id,site,ckd,error,patient_authority\na,north,stage_3,,\nb,south,unmentioned,,\nc,south,present,,\n";
  expect(cells(await read("run.csv", rows))).toEqual(["a ckd stage_3", "b ckd unmentioned", "c ckd present"]);
});

describe("a column of the user's own", () => {
  const table = "id,copd,alcohol,__proto__\na,Y,Heavy,Y\nconstructor,U,none,N\n";

  test("is a task if it holds labels, and is named if it is left out", async () => {
    const set = await read("a.csv", table);
    expect(set.tasks).toEqual(["copd", "__proto__"]);
    expect(set.warnings).toEqual([expect.stringMatching(/1 column left out.*alcohol/)]);
  });

  test("is taken as it is when asked for", async () => {
    expect(cells(await read("a.csv", table, { tasks: ["Alcohol"] }))).toEqual([
      "a alcohol heavy",
      "constructor alcohol none",
    ]);
  });
});

test("repeated ids and rows without one are reported", async () => {
  const set = await read("a.csv", "id,gout\na,Y\n,Y\na,N\n");
  expect([cells(set), [...set.repeated]]).toEqual([["a gout present"], ["a"]]);
  expect(set.warnings).toEqual([expect.stringContaining("1 row with no id, left out: line 3")]);
});

test.each([
  ["a.csv", "id,gout\na,Y\nb,presnt\n", 'a.csv, line 3: "presnt" is not a label of gout'],
  ["a.csv", "id,copd\na,Y\nb,N\nc,presnt\n", 'line 4: "presnt" is not a label of copd'],
  ["a.csv", "id,gout\na,Mr Smith has a sore toe\n", "line 2: the cell is not a label"],
  ["a.csv", "id,gout_intuitive\na,U\n", "write present, absent, questionable"],
  ["a.csv", "id,gout,Gout\na,Y,N\n", "two columns are both the task gout"],
  ["a.csv", "smoking,gout\npast,Y\n", "no id column"],
  ["a.csv", "id,gout\na,Y,N\n", "line 2: the row has 3 cells"],
  ["a.csv", "id,text\na,Gout.\n", "has no labels"],
  ["a.csv", "", "has no labels"],
  ["a.jsonl", '{"id":"a","labels":{"gout":"Y"}}\n{"id":"b","text":Secret}\n', /a.jsonl, line 2: not valid JSON[^S]*$/],
  ["a.jsonl", '{"id":"a","labels":{"gout":"Y"},"basis":{"gout":"stated"}', "line 1: not valid JSON"],
  ["a.xml", XML["textual.xml"].slice(0, -30), "cut short"],
])("%s holding %j is refused", async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

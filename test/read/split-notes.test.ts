import { readdirSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { sorted } from "../../src/io/read/tables/external-sort.js";
import { joinRows } from "../../src/io/read/tables/seams.js";
import { chartsift, fromJsonLines, scratch } from "../helpers/cli.js";
import { recordsIn, saidIn } from "../helpers/read.js";

test.each([
  "NOTE_ID,LINE_NUM,NOTE_TEXT",
  "ORDER_PROC_ID,LINE,NARRATIVE",
  "report_id,Line Number,report_text",
  "EVENT_ID,BLOB_SEQ_NUM,text",
  "id,segment,text",
  "PAT_ENC_CSN_ID,line_no,text",
  "STUDY_KEY,LINE,text",
])("rows under %s are joined wherever they lie", async (header) => {
  expect(await saidIn("n.csv", `${header}\n9,2,gout.\n1,1,Well.\n9,1,No \n`)).toEqual(["No gout.", "Well."]);
});

test("a row's own id does not part a note, and a number that counts notes joins none", async () => {
  expect(await recordsIn("n.csv", "id,note_id,line,text\n1,a,1,No \n2,a,2,gout\n")).toEqual([
    { id: "a", text: "No gout" },
  ]);
  expect(await saidIn("n.csv", "note_id,seq,text\na,1,x\nb,2,y\n")).toEqual(["x", "y"]);
  expect(await saidIn("n.csv", "id,part,text\na,knee,x\na,hip,y\n")).toEqual(["x", "y"]);
  expect(await saidIn("n.csv", "id,line,text\na,7,x\nb,8,y\n")).toEqual(["x", "y"]);
  expect(await saidIn("n.csv", "id,seq,date,text\na,1,2020-01-01,x\na,2,2021-01-01,y\n")).toEqual(["x", "y"]);
});

test.each([
  ["two patients with one note id", "1,p,1,No \n1,q,1,Has \n1,p,2,gout\n1,q,2,it", ["No gout", "Has it"]],
  ["the patient on the first row only", "1,p,1,No \n1,,2,gout", ["No gout"]],
  ["rows that count from 0", "1,p,0,No \n2,p,0,ok\n1,p,1,gout", ["No gout", "ok"]],
  ["rows that a join has doubled", "1,p,1,No \n1,p,1,No \n1,p,2,gout", ["No gout"]],
  ["a missing row", "1,p,1,No \n1,p,3,gout", [expect.stringContaining("missing")]],
  [
    "a stray row without a number",
    "1,p,,betes\n2,p,,ok\n1,p,1,No dia",
    [expect.stringContaining("whole number"), "ok"],
  ],
  ["no id", ",p,1,No ", [expect.stringContaining("id is missing")]],
])("%s", async (_, rows, texts) => {
  expect(await saidIn("n.csv", `NOTE_ID,PAT_ID,LINE,NOTE_TEXT\n${rows}\n`)).toEqual(texts);
});

test("in a pipe too, a note waits for its last row", () => {
  const input = "NOTE_ID,LINE,NOTE_TEXT\n1,1,Diabetes:\n2,1,Gout\n1,2,no\n";
  const results = fromJsonLines(chartsift(["classify", "-", "--include-text"], { input }).stdout);
  expect(results.map(({ text }) => text)).toEqual(["Diabetes: no", "Gout"]);
});

test.each([
  "No dia|betes",
  "Patient denies| any history of gout",
  "Has hyper|tension",
  "A non|smoker",
  "takes atorva|statin",
  "denies| zzyzxitis",
  "No gout.| asthma",
  "no edema|\nAssessment: gout",
  "BMI| 42",
  "BMI 4|2",
  "HbA1c 7.|2",
  "an ex-|smoker",
  "gout|, asthma",
  "{\\rtf1 a\\p|ar b}",
  "<p>a</p><sp|an>b",
])("the seam of %j", async (marked) => {
  expect(await joinRows(marked.split(/\|\s?/))).toBe(marked.replace("|", ""));
});

test("a sort that spills is stable, and leaves no file to see", async () => {
  const folder = scratch();
  vi.stubEnv("TMPDIR", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  const items = Array.from({ length: 3000 }, (_, at) => ({ key: (at * 7919) % 101, at }));
  const order = { compare: (a, b) => a.key - b.key, sizeOf: () => 1 };
  const sort = async () => {
    const all = [];
    async function* given() {
      yield* items;
    }
    for await (const item of sorted(given(), order, 1100))
      if (all.push(item) === 1) expect(readdirSync(folder)).toEqual([]);
    return all;
  };
  expect(await sort()).toEqual(items.toSorted(order.compare));
  vi.stubEnv("TMPDIR", `${folder}/absent`);
  await expect(sort()).rejects.toThrow("TMPDIR");
});

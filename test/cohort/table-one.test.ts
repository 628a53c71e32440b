import { expect, test } from "vitest";
import { shareDifference, spreadOf } from "../../src/cohort/stats.js";
import { patient, study } from "./support.js";

const TABLE = `id,notes,arm,insured,smoking,gout,bmi,error
a,2,A,Y,past,present,20,
b,1,ａ.,Y,never,present,30,
c,1,A,N,never,questionable,,
d,1,A,N,never,unmentioned,"25,0",
e,3,B,Y,past,present,30,
f,1,B,Y,past,absent,40,
g,1,B,N,past,unmentioned,,
h,1,B,N,never,unmentioned,,
i,0,B,N,,,,
j,0,A,N,,,,none of the notes could be read
k,1,,N,current,present,,
`;

test("patients without notes, and errors, are counted apart and are in no share", async () => {
  const { patients, without_notes, errors, groups, tasks } = await study(TABLE, { group: "Arm" });
  expect([patients, without_notes, errors]).toEqual([9, 1, 1]);
  expect(groups).toEqual([
    { name: "A", patients: 4, without_notes: 0, errors: 1 },
    { name: "B", patients: 4, without_notes: 1, errors: 0 },
    { name: "(no value)", patients: 1, without_notes: 0, errors: 0 },
  ]);
  expect(Object.keys(tasks)).toEqual(["smoking", "gout"]);
  expect(tasks.gout.levels[0]).toMatchObject({ label: "present", count: 4, share: 4 / 9 });
  expect(tasks.gout.levels[0].groups.map(({ share }) => share)).toEqual([0.5, 0.25, 1]);
});

test("standardised differences compare the named groups", async () => {
  const { tasks, facts, columns } = await study(TABLE, { group: "arm", columns: ["insured"] });
  expect(tasks.gout.smd).toBeCloseTo(0.25 / Math.sqrt((0.25 + 0.1875) / 2));
  expect(facts.bmi).toMatchObject({ n: 5, median: 30, q1: 25, q3: 30 });
  expect(facts.bmi.smd).toBeCloseTo(10 / Math.sqrt((25 + 50) / 2));
  expect(columns.insured).toMatchObject({
    smd: 0,
    levels: [
      { label: "N", count: 5 },
      { label: "Y", count: 4 },
    ],
  });
});

test("several levels give the Mahalanobis distance, as R's solve() does", () => {
  expect(shareDifference([10, 20, 70, 0], [15, 20, 15, 0])).toBeCloseTo(0.88367216, 6);
});

test("groups with nothing in common have no finite difference", async () => {
  expect((await study("id,arm,gout\na,A,present\nb,B,absent\n", { group: "arm" })).tasks.gout.smd).toBeNull();
});

test("quartiles are interpolated", () => {
  expect(spreadOf([10, 1, 2, 4])).toMatchObject({ q1: 1.75, median: 3, q3: 5.5, mean: 4.25 });
});

test("a task can be the group, and one with classes keeps them", async () => {
  const rows = ["stage_3", "stage_3", "unmentioned"].map((ckd, at) => ({
    id: at,
    notes: 1,
    labels: { ckd, smoking: at ? "past" : "never" },
  }));
  const { groups, tasks } = await study(rows, { group: "smoking" });
  expect(groups.map(({ name }) => name)).toEqual(["never", "past"]);
  expect(tasks.ckd.levels[0]).toMatchObject({ label: "stage_3", count: 2 });
});

test("the scores are the results' own, or else follow from their labels", async () => {
  const rows = [patient("a", "mi chf", { facts: { age: 72 } }), patient("b", "cancer metastatic"), patient("c")];
  const { facts } = await study(rows);
  expect([facts.charlson.median, facts.charlson.max, facts.charlson_age]).toMatchObject([2, 6, { n: 1, median: 5 }]);
  expect((await study([patient("a", "mi", { facts: { charlson: 4 } })])).facts.charlson.median).toBe(4);
  expect((await study(TABLE)).facts.charlson).toBeUndefined();
});

test("a patient on two index dates counts twice, and that is said", async () => {
  const rows = ["2020-01-01", "2021-01-01"].map((index_date) => patient("a", "", { index_date }));
  expect(await study(rows)).toMatchObject({
    patients: 2,
    warnings: [expect.stringContaining("2 rows are of 1 patient")],
  });
});

test("a record that belongs to nobody is no patient, and unread notes are reported", async () => {
  const { errors, warnings } = await study([patient("a", "", { unread: 2 }), { id: "n:4", error: "not valid JSON" }]);
  expect(errors).toBe(0);
  expect(warnings).toEqual([
    expect.stringContaining("1 error of records"),
    expect.stringContaining("1 patient with unread"),
  ]);
});

test("a screening that is unknown for all keeps its own labels", async () => {
  const { title, levels } = (await study([{ id: "a", labels: { lung_screening: "unknown" } }])).tasks.lung_screening;
  expect([title, levels.map(({ label }) => label)]).toEqual(["Lung screening", ["eligible", "ineligible", "unknown"]]);
});

test.each([
  ["id,patient,task,label\na,a,gout,present\n", "a row for each quote"],
  ["id,index_date,gout\na,2020-01-01,present\na,2020-01-01,absent\n", "line 3: a patient comes again"],
  ["id,patient,gout\nn1,a,present\nn2,a,absent\n", /line 3: a patient comes again.*--by patient/],
  ["id,patient,notes,gout\ne1,a,1,present\n", /line 2: .*--by encounter/],
  ["id,notes,gout\na,1,presnt\n", 'line 2: "presnt" is not a label of gout'],
  ["id,notes,gout,bmi\na,1,present,Mr Smith\n", /line 2: bmi is not a number$/],
  ["id,notes,gout\n,1,present\n", "line 2: the patient is missing"],
  ["id,notes,gout\na,1,present,x\n", "line 2: the row has 4 cells"],
  ["id,other_type_notes,gout,oa,conflicts\na,0,present\n", "line 2: the row has 3 cells"],
  ["id,index_date,gout\na,2020-13-45,present\n", "line 2: the date"],
  ['{"id":"a","labels":{"gout":"present"}}\n{"id":', "line 2: not valid JSON"],
  ["id,text\na,Gout.\n", "has no patient with labels"],
  ["", "line 1: expected a header"],
])("%j is refused", async (content, message) => {
  await expect(study(content)).rejects.toThrow(message);
});

test("a column that is not there is refused, with those that are", async () => {
  await expect(study(TABLE, { group: "site" })).rejects.toThrow(/no column "site".*: arm, insured\./);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { readIndexDates } from "../../src/io/read/tables/index-dates.js";
import { chartsift, fromJsonLines, scratch, toJsonLines } from "../helpers/cli.js";

const NOTES = [
  {
    id: "a",
    patient: "p2",
    encounter: "e1",
    date: "2018-01-01",
    type: "Progress",
    text: "Smokes a pack a day. Has gout.",
  },
  { id: "b", patient: "p1", encounter: "e2", date: "2020-05-01", type: "Progress", text: "Never smoked. No gout." },
  {
    id: "c",
    patient: "p2",
    encounter: "e3",
    date: "2021-01-01",
    type: "Radiology",
    text: "Does not smoke. No gout. BMI 31.",
  },
];

function inFolder(files = {}) {
  const cwd = scratch({ "notes.jsonl": toJsonLines(NOTES), ...files });
  const run = (line) => chartsift(line.split(" "), { cwd });
  return { cwd, run, classify: (flags) => run(`classify notes.jsonl --tasks smoking,gout ${flags}`) };
}

const rowsOf = (csv) => Papa.parse(csv.trim(), { header: true }).data;
const brief = ({ stdout }) =>
  fromJsonLines(stdout).map(({ id, labels, error }) => `${id} ${error ?? Object.values(labels).join(" ")}`);

test.each([
  ["--by patient", ["p1 never absent", "p2 past present"]],
  ["--by patient --min-notes 2", ["p1 never absent", "p2 past questionable"]],
  ["--by patient --as-of 2019-12-31", ["p1 ", "p2 current present"]],
  ["--by patient --index-dates index.csv --lookback 400", ["p1 never absent", "p2 never absent"]],
  ["--by patient --note-types progress", ["p1 never absent", "p2 current present"]],
  ["--by encounter --workers 2", ["e1 current present", "e2 never absent", "e3 never absent"]],
])("%s", (flags, expected) => {
  const result = inFolder({ "index.csv": "patient,date\np1,2020-05-01\np2,2021-06-01\n" }).classify(flags);
  expect([result.status, brief(result)]).toEqual([0, expected]);
});

test("a note with no patient and a patient with no index date are errors, also when resumed", () => {
  const files = {
    "notes.jsonl": toJsonLines([...NOTES, { id: "d", text: "Gout." }]),
    "index.csv": "patient,date\np1,2021-01-01\np9,2021-01-01\n",
  };
  const { classify } = inFolder(files);
  const result = classify("--by patient --index-dates index.csv");
  expect(brief(result)).toEqual([
    "d the note has no patient",
    "p1 never absent",
    "p2 the patient has no index date",
    "p9 ",
  ]);
  expect(result).toMatchObject({ status: 3, stderr: expect.stringContaining("no labels: 1 patient") });
  expect([0, 1].map(() => classify("--by patient -o out.csv --resume").status)).toEqual([3, 3]);
});

test("the closing summary counts patients, and not those without a note", () => {
  const { classify } = inFolder();
  expect(classify("--by patient").stderr).toContain("current 0, past 1, smoker 0, never 1, unknown 0");
  expect(classify("--by patient --as-of 2019-01-01").stderr).toContain(
    "current 1, past 0, smoker 0, never 0, unknown 0",
  );
});

test("spaces around a patient's id make no other patient, and spaces alone are none", () => {
  const notes = [
    { id: "a", patient: "p1  ", date: "2020-01-01", text: "Has gout." },
    { id: "b", patient: "p1", date: "2020-01-01", text: "Never smoked." },
    { id: "c", patient: " ", date: "2020-01-01", text: "No gout." },
  ];
  const { classify } = inFolder({ "notes.jsonl": toJsonLines(notes), "i.csv": "patient,date\np1,2021-01-01\n" });
  expect(brief(classify("--by patient --index-dates i.csv"))).toEqual([
    "c the note has no patient",
    "p1 never present",
  ]);
});

test("--resume refuses when the index dates have changed", () => {
  const { classify } = inFolder({ "a.csv": "patient,date\np1,2021-01-01\n", "b.csv": "patient,date\np1,2000-01-01\n" });
  classify("--by patient --index-dates a.csv -o out.csv");
  expect(classify("--by patient --index-dates b.csv -o out.csv --resume").stderr).toContain("options have changed");
});

test("a table has the counts, dates and deciding note", () => {
  const { cwd, classify } = inFolder();
  classify("--by patient --details -o out.csv");
  const [header, , p2] = readFileSync(join(cwd, "out.csv"), "utf8")
    .trim()
    .split("\r\n")
    .map((line) => line.split(","));
  expect(Object.fromEntries(header.map((name, at) => [name, p2[at]]))).toMatchObject({
    id: "p2",
    notes: "2",
    conflicts: "smoking gout",
    gout_present_notes: "1",
    gout_last_date: "2021-01-01",
    gout_deciding_note: "a",
    bmi: "31",
    bmi_date: "2021-01-01",
  });
});

test.each(["csv", "tsv", "json", "xlsx", "parquet"])("%s output is a valid label file", (extension) => {
  const { run, classify } = inFolder({ "gold.csv": "patient,smoking,gout\np1,never,N\np2,past,Y\n" });
  classify(`--by patient --details -o out.${extension}`);
  const { stdout, stderr } = run(`evaluate gold.csv out.${extension} --json`);
  expect(stderr).toBe("");
  expect(JSON.parse(stdout).runs[0].groups).toMatchObject({
    smoking: { n: 2, observed: 1 },
    textual: { n: 2, observed: 1 },
  });
});

test("the terminal table shows the number of notes", () => {
  expect(inFolder().classify("--by patient --format table").stdout).toMatch(/^p2 +2 +past +present: gout/m);
});

test.each([
  ["--by patient --format fhir", "describes single notes"],
  ["--by patient --keep type", "--keep is for single notes"],
  ["--by patient --lookback 30", "needs a day"],
  ["--by patient --as-of 01/02/2020", "--date-order"],
  ["--by patient --index-dates index.csv --keep arm", 'no column "arm"'],
  ["--packs lungs", "The packs are"],
  ["--as-of 2020-01-01", "goes with --by"],
  ["--by patient --index-dates index.csv -o index.csv", "is an input"],
])("%s is wrong usage", (flags, message) => {
  const result = inFolder({ "index.csv": "patient,date\np1,2020-05-01\n" }).classify(flags);
  expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("index dates are read as spreadsheets save them, and a doubtful one stops the run", async () => {
  const read = (text, options = {}) => readIndexDates(join(scratch({ "i.csv": text }), "i.csv"), options);
  const saved = "Cohort;\r\n\r\nMRN;Index Date\r\n007;01.02.2020\r\n;\r\n";
  expect(await read(saved, { dateOrder: "dmy" })).toEqual([{ patient: "007", date: "2020-02-01" }]);
  await expect(read(saved)).rejects.toThrow(/line 4.*--date-order/);
  const twice = "patient,date,arm\np,2020-01-01,A\np,2020-01-01,B\n";
  expect(await read(twice)).toHaveLength(1);
  await expect(read(twice, { keep: ["arm"] })).rejects.toThrow(/line 3.*other values/);
  await expect(read("p,2020-01-01\n")).rejects.toThrow("needs a header");
});

test("a patient has a row for each index date, with the file's kept columns, and empty labels without notes", () => {
  const index = "patient,date,arm\np2,2021-06-01,B\np2,2019-01-01,A\np1,2019-01-01,A\np3,2019-01-01,B\n";
  const { stdout } = inFolder({ "i.csv": index }).classify("--by patient --index-dates i.csv --keep arm --format csv");
  expect(
    rowsOf(stdout).map(({ id, index_date, arm, notes, smoking }) => [id, index_date, arm, notes, smoking].join()),
  ).toEqual(["p1,2019-01-01,A,0,", "p2,2019-01-01,A,1,current", "p2,2021-06-01,B,2,past", "p3,2019-01-01,B,0,"]);
});

test("lung screening uses a birth date column, which no other run repeats", () => {
  const csv =
    "patient,date,DOB,text\np,2024-01-01,1960-05-05,Current smoker with 30 pack-years.\nq,2024-01-01,,Current smoker.\n";
  const { run } = inFolder({ "n.csv": csv });
  expect(run("classify n.csv").stdout).not.toContain("1960");
  for (const by of ["note", "patient"]) {
    expect(
      rowsOf(run(`classify n.csv --packs lung_screening --tasks lung_screening --format csv --by ${by}`).stdout),
    ).toMatchObject([
      { lung_screening: "eligible", lung_screening_basis: "meets_criteria", lung_screening_missing: "" },
      { lung_screening: "unknown", lung_screening_missing: "age pack_years" },
    ]);
  }
});

test("explain --patient and the evidence format show what counted and what was overruled", () => {
  const { run, classify } = inFolder();
  const { stdout } = run("explain notes.jsonl --patient p2 --tasks gout");
  expect(stdout).toMatch(
    /gout: present.*\n +2018-01-01 +a +present.*decides\n.*Has gout.*\n +2021-01-01 +c +absent.*overruled: a denial/,
  );
  expect(run("explain notes.jsonl --patient p7")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no note of"),
  });
  expect(
    rowsOf(classify("--by patient --format evidence").stdout).filter(({ id, task }) => id === "p2" && task === "gout"),
  ).toMatchObject([
    { label: "present", note: "a", text: "gout", start: "25", used: "true", deciding: "true" },
    { label: "present", note: "c", note_label: "absent", used: "false", reason: "denial" },
  ]);
});

test("the summary says when dates or patients were not found", () => {
  const summary = (csv) => inFolder({ "notes.csv": csv }).run("classify notes.csv --by patient").stderr;
  expect(summary("mrn,seen,text\n1,2024-01-01,Gout\n")).toContain("counted as the oldest: 1 note. --date-column");
  expect(summary("mrn,Visit Dt,text\n1,2024-01-01,Gout\n")).not.toContain("--date-column");
  expect(summary("who,text\n1,Gout\n")).toContain("--patient-column");
});

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { fromPath, matcherOf } from "../../src/io/read/path-pattern.js";
import { chartsift, fromJsonLines, scratch } from "../helpers/cli.js";

const fields = (pathPattern, name, more = {}) =>
  fromPath({ id: "own", id_generated: true, text: "", ...more }, { name, id: "own" }, { pathPattern });

test.each([
  [
    "{patient}/{date}_{id}.txt",
    "notes/p1/2024-03-01_a_b.txt",
    { patient: "p1", date: "2024-03-01", id: "a_b", id_generated: undefined },
  ],
  ["{patient}/{date}_{id}.txt", "p1/2024_03_01_7.TXT", { date: "2024-03-01", id: "7" }],
  ["{patient}/{date}_{id}.txt", "p1/20240301_1200.txt.gz", { date: "2024-03-01", id: "1200" }],
  ["{patient}_{date}", "MRN_12_25Mar2024.docx", { patient: "MRN_12", date: "2024-03-25", id_generated: true }],
  ["{patient}/{date}/*", "p (1)/2024/03/01/a.txt", { patient: "p (1)", date: "2024-03-01" }],
  [
    "{patient}\\{encounter}\\{type} - {id}",
    "p1/e2/Progress Note - 9.pdf",
    { encounter: "e2", type: "Progress Note", id: "9" },
  ],
  ["charts/{patient}/**/*.txt", "charts/p1/a/b/c.txt", { patient: "p1" }],
  ["{patient}/", "charts/p1/c.txt", { patient: "p1" }],
  ["{patient}/{date}_{id}.txt", "p1/summary.txt", { error: expect.stringContaining("does not match --path-pattern") }],
  ["{patient}/{date}.txt", "p1/01-02-2024.txt", { patient: "p1", error: expect.stringContaining("--date-order") }],
])("%s reads %s", (pattern, path, expected) => {
  expect(fields(pattern, path)).toMatchObject(expected);
});

test("a file's own fields stand, and its rows keep their ids", () => {
  expect(fields("{patient}/{date}_{id}", "p1/2024-03-01_a.csv", { id: "own:2", date: "2020-01-01" })).toMatchObject({
    id: "own:2",
    patient: "p1",
    date: "2020-01-01",
  });
});

test.each([
  ["{mrn}/a.txt", "the fields are"],
  ["{patient/a.txt", "brace"],
  ["*.txt", "names no field"],
])("%s is refused", (pattern, message) => {
  expect(() => matcherOf(pattern)).toThrow(message);
});

test("a folder for each patient is rolled up, also from an archive", () => {
  const notes = {
    "p1/2018-01-01_a.txt": "Smokes daily.",
    "p1/2021-01-01_b.txt": "Former smoker.",
    "p2/2021-01-01_a.txt": "Never smoked.",
  };
  const cwd = scratch({
    "charts.zip": zipSync(Object.fromEntries(Object.entries(notes).map(([name, text]) => [name, Buffer.from(text)]))),
  });
  for (const [name, text] of Object.entries(notes)) {
    mkdirSync(dirname(join(cwd, "charts", name)), { recursive: true });
    writeFileSync(join(cwd, "charts", name), text);
  }
  for (const input of ["charts", "charts.zip"]) {
    const { stdout } = chartsift(
      ["classify", input, "--by", "patient", "--path-pattern", "{patient}/{date}_{id}.txt"],
      { cwd },
    );
    expect(
      fromJsonLines(stdout).map(({ id, labels, tasks }) => `${id} ${labels.smoking} ${tasks.smoking.deciding_note}`),
    ).toEqual(["p1 past b", "p2 never a"]);
  }
});

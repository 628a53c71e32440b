/** Dates, ids and markup, as exports leave them in a cell. */
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { classify } from "../../dist/index.js";
import { chartsift, toJsonLines } from "../helpers/cli.js";
import { readFiles, recordsIn } from "../helpers/read.js";

const datesOf = async (dates, name = "n.csv") => {
  const content =
    name === "n.csv"
      ? `date,text\n${dates.map((date) => `${date},x\n`).join("")}`
      : toJsonLines(dates.map((date) => ({ date, text: "x" })));
  return (await recordsIn(name, content)).map(({ date, error }) => date ?? error);
};

describe.each(["n.csv", "n.jsonl"])("the other dates of %s", (name) => {
  test("settle the order, however far down they are", async () => {
    expect((await datesOf([...Array(9000).fill("4/5/2024"), "25/3/2015"], name))[0]).toBe("2024-05-04");
    expect(await datesOf(["4/5/24 9:30", "3/25/15 9:30"], name)).toEqual(["2024-04-05", "2015-03-25"]);
  });

  test("settle nothing when they disagree", async () => {
    expect(await datesOf(["4/5/2024", "3/25/2015", "25/3/2015"], name)).toEqual([
      expect.stringContaining("--date-order"),
      "2015-03-25",
      "2015-03-25",
    ]);
  });
});

test("another column's dates settle the order, in a pipe too", () => {
  const { stdout } = chartsift(["classify", "-"], { input: "id,born,date,text\n1,25/3/1950,4/5/2024,x\n" });
  expect(JSON.parse(stdout).date).toBe("2024-05-04");
});

test.each([
  "25-MAR-24 10.11.12.000000000 AM",
  "25-MAR-2024 01.02.03.123456 PM AMERICA/NEW_YORK",
  "2024-03-25-10.11.12.000000",
  "25.03.24 10.11.12",
])("%s is a timestamp", async (date) => expect(await datesOf([date])).toEqual(["2024-03-25"]));

test("a two-digit year is never in the future, and four digits are left alone", async () => {
  vi.useFakeTimers({ now: new Date("2025-06-01"), toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  expect(await datesOf(["25-MAR-25", "25-DEC-25", "25-MAR-55", "25-MAR-2055"])).toEqual([
    "2025-03-25",
    "1925-12-25",
    "1955-03-25",
    "2055-03-25",
  ]);
});

test.each([
  ...[".", "#N/A", "NaN", "null", "None", "<NA>", "(null)", "-", "Unknown", "1.23457E+11", "1E+11", "1.23457e+06"].map(
    (id) => [id, undefined],
  ),
  ["456.0", "456"],
  ["1e+05", "100000"],
  ["1.234567E7", "12345670"],
  ["1.23456789012E+11", "123456789012"],
  ...["0", "007", "12E45", "1.10", "1.2.840", "Nancy"].map((id) => [id, id]),
])("the patient %s is %s", async (written, patient) => {
  expect(await recordsIn("n.csv", `id,mrn,csn,text\n1.0,${written},${written},x\n`)).toEqual([
    { id: "1", patient, encounter: patient, text: "x" },
  ]);
});

test("the library takes no missing mark for a patient", () => {
  expect(classify({ patient: Number.NaN, text: "" })).not.toHaveProperty("patient");
});

describe("markup", () => {
  const read = async (text, options?) =>
    (await readFiles({ "n.jsonl": toJsonLines([{ id: 1, text }]) }, ".", options)).records[0];

  test.each([
    ["{\\rtf1 No \\b gout\\b0}", "No gout", "rtf"],
    ["<p>No\ngout</p>", "No gout", "html"],
    ["<b>Smokes</b> <a pack\nBP >130", "Smokes <a pack\nBP >130", "html"],
  ])("%j is read as what it shows, unless the user says no", async (source, text, markup) => {
    const record = await read(source);
    expect({ ...record, text: record.text.trim() }).toEqual({ id: "1", text, markup });
    expect(await read(source, { markup: false })).toEqual({ id: "1", text: source });
  });

  test.each(["BP <130, <name> is well", "Give <b> if <p 0.05 and n>"])("%j is plain text", async (text) => {
    expect(await read(text)).toEqual({ id: "1", text });
  });

  test("a result says that its offsets are in the extracted text", () => {
    const run = (...flags) =>
      JSON.parse(chartsift(["classify", "-", ...flags], { input: '{"text": "<p>Gout</p>"}\n' }).stdout);
    expect(run()).toMatchObject({ markup: "html", evidence: [{ start: 0 }] });
    expect(run("--no-markup")).not.toHaveProperty("markup");
  });
});

// Withdrawn rows and patients' authorities, through the commands.
import { describe, expect, test } from "vitest";
import { chartsift, fromJsonLines, scratch } from "../helpers/cli.js";
import { mdm } from "../helpers/hl7.js";

const WEST = { pid: { 3: "p1^^^WEST^MR" } };
const NOTES = [mdm("T02", "1", "Has gout."), mdm("T02", "2", "Has diabetes."), mdm("T02", "3", "Has asthma.", WEST)];
const FEED = [...NOTES, mdm("T11", "2")].join("");

const run = (args, files = {}) => chartsift(args, { cwd: scratch({ "a.hl7": FEED, ...files }) });

describe("a withdrawn document", () => {
  test.each(["1", "2"])("has a row with the reason, and is no error, with %s workers", (workers) => {
    const { status, stdout, stderr } = run(["classify", "a.hl7", "--workers", workers, "--include-text"]);
    const fields = { id: "2", patient: "p1", patient_authority: "H", date: "2024-03-01" };
    expect(fromJsonLines(stdout)).toEqual([
      expect.anything(),
      { ...fields, withdrawn: "cancelled" },
      expect.anything(),
    ]);
    expect([status, stderr]).toEqual([0, expect.stringContaining("2 notes labelled, 0 unread, 1 withdrawn")]);
  });

  test("is followed by a row of its own in a pipe", () => {
    const rows = fromJsonLines(chartsift(["classify", "-"], { input: FEED }).stdout);
    expect(rows.map(({ id, withdrawn }) => withdrawn ?? id)).toEqual(["1", "2", "3", "cancelled"]);
  });

  test.each([
    ["csv", /^2,p1,,2024-03-01,+H,cancelled\r$/m],
    ["evidence", /^2,p1,,2024-03-01,+H,cancelled,\r$/m],
    ["table", /^2 +- +withdrawn: cancelled$/m],
    ["omop", /^\d+,"2",.*"withdrawn=cancelled"$/m],
    ["fhir", /"severity":"information".*2 is withdrawn: cancelled/],
    ["i2b2-2006", /<!-- withdrawn 2: cancelled -->/],
    ["i2b2-2008", /<!-- withdrawn 2: cancelled -->/],
  ])("is marked in %s", (format, row) => expect(run(["classify", "a.hl7", "--format", format]).stdout).toMatch(row));

  test("is not explained", () => {
    expect(run(["explain", "a.hl7", "--id", "2"])).toEqual({
      status: 0,
      stdout: "",
      stderr: "withdrawn: 2: cancelled\n",
    });
  });

  test.each(["csv", "jsonl"])("is left out of a score, from %s", (format) => {
    const files = {
      "gold.csv": "id,diabetes\n1,U\n2,Y\n3,U\n",
      run: run(["classify", "a.hl7", "--format", format]).stdout,
    };
    const { runs, warnings } = JSON.parse(run(["evaluate", "gold.csv", "run", "--json"], files).stdout);
    expect(runs[0]).toMatchObject({ missing: [], tasks: { diabetes: { n: 2, micro: { f1: 1 } } } });
    expect(warnings).toEqual([expect.stringMatching(/1 note that a run has as withdrawn/)]);
  });
});

describe("one id under two authorities", () => {
  test("is two subjects in FHIR", () => {
    const resources = fromJsonLines(run(["classify", "a.hl7", "--format", "fhir", "--tasks", "gout,asthma"]).stdout);
    const subject = (display) => ({ type: "Patient", identifier: { value: "p1", assigner: { display } } });
    expect(resources.flatMap((resource) => resource.subject ?? [])).toEqual([subject("H"), subject("WEST")]);
  });

  test.each([
    ["in a column", "patient,patient_authority,gout\np1,WEST,U\np1,H,Y\n"],
    ["as the review app writes it", "id,gout\np1 (WEST),U\np1 (H),Y\n"],
  ])("is two patients in gold labels, %s", (_, gold) => {
    const files = { "gold.csv": gold, run: run(["classify", "a.hl7", "--by", "patient", "--format", "csv"]).stdout };
    const { runs, warnings } = JSON.parse(run(["evaluate", "gold.csv", "run", "--json"], files).stdout);
    expect([runs[0].tasks.gout.n, runs[0].tasks.gout.micro.f1, warnings]).toEqual([2, 1, []]);
  });
});

describe("a patient's answer", () => {
  const edit = mdm("T08", "1", "Has GERD.");
  const messages = [...NOTES, NOTES[2], mdm("T11", "2"), edit];
  const present = (stdout) =>
    fromJsonLines(stdout).map(({ patient_authority, notes, labels }) => [
      patient_authority,
      notes,
      ["gout", "diabetes", "asthma", "gerd"].filter((task) => labels[task] === "present"),
    ]);
  const expected = [
    ["H", 1, ["gerd"]],
    ["WEST", 1, ["asthma"]],
  ];

  test.each([
    ["as sent", messages],
    ["backwards", messages.toReversed()],
  ])("is the same from a file, a pipe and saved results, %s", (_, sent) => {
    const input = sent.join("");
    expect(present(run(["classify", "b.hl7", "--by", "patient"], { "b.hl7": input }).stdout)).toEqual(expected);
    expect(present(chartsift(["classify", "-", "--by", "patient"], { input }).stdout)).toEqual(expected);
    const nights = [sent.slice(0, 3), sent.slice(3)].map((night) =>
      run(["classify", "b.hl7"], { "b.hl7": night.join("") }),
    );
    const files = { "1.jsonl": nights[0].stdout, "2.jsonl": nights[1].stdout };
    expect(present(run(["combine", "1.jsonl", "2.jsonl"], files).stdout)).toEqual(expected);
  });
});

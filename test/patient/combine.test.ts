import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classify, combine } from "../../dist/index.js";
import { chartsift, fromJsonLines, scratch, toJsonLines } from "../helpers/cli.js";

const visit = (id, patient, date, text) => ({ id, patient, encounter: `e${date}`, date, text });
const MONDAY = [
  visit("a", "p10", "2018-01-01", "A 58-year-old who smokes, 40 pack-years. Has gout and COPD."),
  visit("b", "p2", "2019-01-01", "Has asthma."),
  visit("c", "p2", "2019-06-01", "Never smoked."),
  { id: "x", patient: "p2", text: null },
];
const TUESDAY = [
  visit("b", "p2", "2019-02-01", "No asthma."),
  visit("d", "p10", "2021-01-01", "Quit smoking in 2019."),
  visit("e", "p10", "2018-01-01", MONDAY[0].text),
  { id: "f", text: "Gout." },
];

function inFolder() {
  const cwd = scratch({
    "mon.jsonl": toJsonLines(MONDAY),
    "tue.jsonl": toJsonLines(TUESDAY),
    "index.csv":
      "patient,date,arm,dob\np10,2018-06-01,A,1980-01-01\np10,2022-01-01,A,1980-01-01\np2,2020-01-01,B,\np3,2020-01-01,B,\n",
    "copd.yaml": "copd: {terms: [COPD]}",
  });
  mkdirSync(join(cwd, "results"));
  const run = (line, options = {}) => chartsift(line.trim().split(/ +/), { cwd, ...options });
  const nights = (flags = "") =>
    ["mon", "tue"].map((day) => run(`classify ${day}.jsonl -o results/${day}.jsonl ${flags}`));
  return { cwd, run, nights };
}

test.each([
  ["", "--by patient"],
  ["--no-evidence --tasks smoking,asthma", "--by encounter --format csv --details"],
  ["--packs lung_screening", "--by patient --index-dates index.csv --keep arm --lookback 2000 --format csv"],
  ["--phenotypes copd.yaml", "--by patient --as-of 2020-01-01"],
])("results made with %j combine, %s, to the bytes of one run", (made, flags) => {
  const { run, nights } = inFolder();
  nights(made);
  const [whole, combined] = [`classify mon.jsonl tue.jsonl ${made} ${flags}`, `combine results ${flags}`].map((line) =>
    run(line),
  );
  expect(whole.stdout).toContain("p10");
  expect([combined.status, combined.stdout]).toEqual([whole.status, whole.stdout]);
});

test("a later note replaces the one with its id, and the same note twice counts once", () => {
  const { run, nights } = inFolder();
  nights();
  const { stdout, stderr } = run("combine results");
  expect(fromJsonLines(stdout)).toMatchObject([
    { id: "f", error: "the note has no patient" },
    { id: "p2", notes: 2, unread: 1, labels: { asthma: "absent" } },
    { id: "p10", notes: 2, labels: { smoking: "past" } },
  ]);
  expect(stderr).toContain("same patient and id: 1 note");
});

test("an id that we made up replaces nothing", () => {
  const { run } = inFolder();
  const night = (text) => run("classify -", { input: toJsonLines([{ patient: "p", text }]) }).stdout;
  const [row] = fromJsonLines(run("combine -", { input: night("Has gout.") + night("Has asthma.") }).stdout);
  expect(row).toMatchObject({ notes: 2, labels: { gout: "present", asthma: "present" } });
});

test("results of other knowledge, other tasks or another kind are refused, with their line", () => {
  const { cwd, run, nights } = inFolder();
  nights();
  run("classify tue.jsonl --phenotypes copd.yaml -o own.jsonl");
  run("classify tue.jsonl --tasks gout -o gout.jsonl");
  run("classify tue.jsonl --by patient -o patients.jsonl");
  writeFileSync(join(cwd, "cut.jsonl"), readFileSync(join(cwd, "results/mon.jsonl"), "utf8").slice(0, 300));
  for (const [args, message] of [
    ["results own.jsonl", "own.jsonl, line 1: it was made with other knowledge"],
    ["results --phenotypes copd.yaml", "other knowledge"],
    ["results gout.jsonl", "gout.jsonl, line 1: it has no label for smoking"],
    ["gout.jsonl results", "mon.jsonl, line 1: it has other tasks"],
    ["patients.jsonl", "line 2: it is a patient's result"],
    ["mon.jsonl", "line 1: it has no labels"],
    ["cut.jsonl", "line 1: it is not JSON"],
  ]) {
    expect(run(`combine ${args} -o out.csv`)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    expect(existsSync(join(cwd, "out.csv"))).toBe(false);
  }
  expect(run("combine results -o results/mon.jsonl").stderr).toContain("is an input");
});

test("the library gives the command's answers", () => {
  const { run } = inFolder();
  const options = { packs: ["lung_screening"] };
  const notes = [...MONDAY, ...TUESDAY].filter(({ text }) => text);
  const results = notes.map((note) => classify(note, options));
  const { stdout } = run("classify - --by patient --packs lung_screening --as-of 2022-01-01", {
    input: toJsonLines(notes),
  });
  expect(JSON.parse(JSON.stringify(combine(results, { ...options, asOf: "2022-01-01" })))).toEqual(
    fromJsonLines(stdout),
  );
  expect(() => combine(results, { phenotypes: "copd: {terms: [COPD]}" })).toThrow(
    "results[0]: it was made with other knowledge",
  );
  expect(() => combine(results, { lookback: 30 })).toThrow('"lookback" needs');
});

test("--resume goes on from the notes that an interrupted run had labelled", () => {
  const { cwd, run } = inFolder();
  const line = "classify mon.jsonl tue.jsonl --by patient";
  // A folder in the output's way stops the run once every note is labelled.
  mkdirSync(join(cwd, "out.csv.partial"));
  expect(run(`${line} -o out.csv`).status).toBe(1);
  if (process.platform !== "win32") expect(statSync(join(cwd, "out.csv.notes.partial")).mode & 0o77).toBe(0);
  rmdirSync(join(cwd, "out.csv.partial"));
  expect(run(`${line} -o out.csv --resume`).stderr).toContain("8 done by an earlier run");
  expect(readFileSync(join(cwd, "out.csv"), "utf8")).toBe(run(`${line} --format csv`).stdout);
  expect(
    readdirSync(cwd)
      .filter((name) => name.startsWith("out."))
      .sort(),
  ).toEqual(["out.csv", "out.csv.run.json"]);
});

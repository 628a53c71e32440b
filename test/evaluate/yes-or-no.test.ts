import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { agree } from "../../src/evaluate/agree.js";
import { evaluate } from "../../src/evaluate/evaluate.js";
import { readLabelFiles } from "../../src/evaluate/labels/files.js";
import { chartsift, fromJsonLines, scratch, toJsonLines } from "../helpers/cli.js";

const table = (task, cells) => `id,${task}\n${cells.map((cell, at) => `n${at},${cell}\n`).join("")}`;
const ANSWERS = ["present", "unmentioned", "absent", "questionable", "present"];
const flags = (yes, no) => [yes, no, no, no, yes];

async function read(files, options = {}) {
  const folder = scratch(Object.fromEntries(files.map((content, at) => [`${at}.txt`, content])));
  const paths = files.map((_, at) => join(folder, `${at}.txt`));
  return (await readLabelFiles(paths, options)).sets;
}

async function score(files, options = {}) {
  const [gold, ...runs] = await read(files, { ...options, firstIsGold: true });
  return evaluate(gold, runs, { resamples: 0 });
}

test.each([
  ["1", "0"],
  ["1.0", "0.0"],
  ["Y", "n"],
  ["Yes", "NO"],
  ["TRUE", "FALSE"],
  ["t", "f"],
])("gold of %s and %s is present against all else", async (yes, no) => {
  for (const task of ["gout", "copd"]) {
    const files = [table(task, flags(yes, no)), table(task, ANSWERS)];
    const { runs, yes_or_no, warnings } = await score(files);
    expect([yes_or_no, warnings]).toEqual([[task], []]);
    expect(runs[0].tasks[task]).toMatchObject({ kappa: 1, classes: { present: { support: 2 }, absent: { f1: 1 } } });
    expect(agree(await read(files.toReversed())).tasks[task].kappa).toBe(1);
  }
});

test("JSON's true and false are flags, and a wrong answer is still wrong", async () => {
  const gold = toJsonLines([true, true, false, false, false].map((gout, at) => ({ id: `n${at}`, labels: { gout } })));
  const { confusion } = (await score([gold, table("gout", ANSWERS)])).runs[0].tasks.gout;
  expect(confusion.counts).toEqual([
    [1, 1],
    [1, 2],
  ]);
});

test("a run of flags folds the gold labels and every other run", async () => {
  const { runs } = await score([table("gout", ANSWERS), table("gout", flags(1, 0)), table("gout", ANSWERS)]);
  expect(runs.map(({ tasks }) => [tasks.gout.kappa, tasks.gout.classes.absent.support])).toEqual([
    [1, 3],
    [1, 3],
  ]);
});

test.each([
  ["beside a U in another column", "id,gout,cad\nn1,N,U\n", table("gout", ANSWERS)],
  [
    "in i2b2's XML",
    '<diseaseset><diseases source="textual"><disease name="Gout"><doc id="n1" judgment="N"/></disease></diseases></diseaseset>',
    table("gout", ANSWERS),
  ],
  ["in a run", "id,gout\nn1,unmentioned\n", table("gout", flags("Y", "N"))],
])("N is a stated denial %s", async (_, gold, run) => {
  const { runs, yes_or_no } = await score([gold, run]);
  expect([yes_or_no, runs[0].tasks.gout.observed]).toEqual([[], 0]);
});

test("an adjudicator's Y and N do not fold the letters of the others", async () => {
  const sets = await read([table("gout", ["Y", "U"]), table("gout", ["N", "U"]), table("gout", ["Y"])]);
  expect(agree(sets).yes_or_no).toEqual([]);
});

test("--binary and --no-binary overrule the spelling, and a warning points to the first", async () => {
  const files = [table("gout", flags("present", "absent")), table("gout", ANSWERS)];
  expect((await score(files)).warnings).toEqual([expect.stringContaining("pass --binary: gout")]);
  expect((await score(files, { binary: true })).runs[0].tasks.gout.observed).toBe(1);
  const apart = await score([table("gout", flags(1, 0)), files[1]], { binary: false });
  expect(apart.runs[0].tasks.gout.observed).toBe(0.6);
});

test.each([
  ["ckd", ["stage_3", "unmentioned", "absent", "questionable", "present"]],
  ["lung_screening", ["eligible", "ineligible", "unknown", "unknown", "eligible"]],
])("a yes for %s is any label that affirms it", async (task, answers) => {
  const run = toJsonLines(answers.map((label, at) => ({ id: `n${at}`, labels: { [task]: label } })));
  expect((await score([table(task, flags(1, 0)), run])).runs[0].tasks[task].kappa).toBe(1);
});

test("0 and 1 stay labels of their own beside a 2", async () => {
  const { runs } = await score([table("grade", [0, 1, 2]), table("grade", [0, 1, 1])], { tasks: ["grade"] });
  expect(Object.keys(runs[0].tasks.grade.classes)).toEqual(["0", "1", "2"]);
});

test.each([
  [[table("smoking", [1, 0])], /line 2: "1" is not a label of smoking.*now or ever/],
  [
    [table("alcohol", [1, 0]), table("alcohol", ["past", "never"])],
    "alcohol as yes or no, which could mean now or ever",
  ],
  [[table("gout", ["U", 1, 0])], 'line 3: "1" is not a label of gout'],
  [[table("gout", [1, 0, 2])], 'line 4: "2" is not a label of gout'],
])("%j is refused", async (files, message) => {
  await expect(read(files)).rejects.toThrow(message);
});

test("the commands say what they folded, and merged flags are flags again", () => {
  const cwd = scratch({ "a.csv": table("gout", flags("Y", "N")), "b.csv": table("gout", ANSWERS) });
  expect(chartsift(["agree", "a.csv", "b.csv", "--merge", "gold.csv"], { cwd }).stdout).toMatch(/yes or no.*: gout/);
  expect(readFileSync(join(cwd, "gold.csv"), "utf8")).toContain("n0,1\r\nn1,0\r\n");
  const { stdout } = chartsift(["evaluate", "gold.csv", "b.csv", "--errors"], { cwd });
  expect(stdout).toMatch(/Misses of b.csv: 0.*yes or no.*kappa 1\.000/s);
});

test("a folder that gives a task as flags in one file and as labels in another is refused", async () => {
  const folder = scratch({ "a.csv": "id,gout\nn1,0\n", "b.csv": "id,gout\nn2,unmentioned\n" });
  await expect(readLabelFiles([folder], {})).rejects.toThrow("gout as 1 and 0 in some files");
});

test.each([
  ["Y", "N"],
  ["1", "0"],
])("train takes %s and %s, and compare does not hold a silent note against the rules", (yes, no) => {
  const notes = ["Gout.", "Well.", "Has gout.", "Fine."].map((text, at) => ({ id: `n${at}`, text }));
  const cwd = scratch({ "notes.jsonl": toJsonLines(notes), "gold.csv": table("gout", [yes, no, yes, no]) });
  const run = (command) => chartsift(command.split(" "), { cwd }).stdout;
  const { runs } = JSON.parse(run("compare notes.jsonl --labels gold.csv --systems mishra --folds 2 --json"));
  expect(runs.find(({ name }) => name === "rules").tasks.gout.kappa).toBe(1);

  run("train notes.jsonl --labels gold.csv --system ensemble -o model");
  const labels = fromJsonLines(run("classify notes.jsonl --model model")).map(({ labels }) => labels.gout);
  expect(labels).toEqual(["present", "absent", "present", "absent"]);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { chartsift, scratch, toJsonLines } from "../helpers/cli.js";

const GOLD = "id,smoking,gout,gout_intuitive\na,past,Y,Y\nb,never,N,N\nc,current,U,N\nd,never,Y,\n";
const RUN = "id,smoking,gout,gout_intuitive\na,past,Y,Y\nb,never,Y,Y\nc,never,U,N\nd,never,Y,Y\n";

function run(args, files) {
  const cwd = scratch({ "gold.csv": GOLD, "run.csv": RUN, ...files });
  const result = chartsift(args.split(" "), { cwd });
  return { ...result, json: () => JSON.parse(result.stdout), file: (name) => readFileSync(join(cwd, name), "utf8") };
}

describe("evaluate", () => {
  test("--json has each group and task, with each paper's convention", () => {
    const [{ name, groups, tasks }] = run("evaluate gold.csv run.csv --json").json().runs;
    expect([name, Object.keys(groups), Object.keys(tasks)]).toEqual([
      "run.csv",
      ["smoking", "textual", "intuitive"],
      ["smoking", "gout", "gout_intuitive"],
    ]);
    expect(groups.smoking).toMatchObject({
      n: 4,
      micro: { f1: 0.75 },
      classes: { current: { precision: 0, f1: 0, support: 1 } },
    });
    expect(groups.textual.classes.absent).toMatchObject({ precision: 1, recall: 0, f1: 0 });
    expect(groups.intuitive.n).toBe(3);
  });

  test("prints the scores and the conventions", () => {
    const { status, stdout, stderr } = run("evaluate gold.csv run.csv");
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toMatch(/macro +0\.556 +0\.667 +0\.600/);
    expect(stdout).toContain("precision 0 for smoking and 1 for the diseases");
  });

  test("missing, unread, extra and repeated ids are reported, and the first two count against the run", () => {
    const files = { "run.csv": "id,smoking,error\na,past,\na,never,\nb,,bad bytes\nd,never,\nz,past,\n" };
    const { json, stderr } = run("evaluate gold.csv run.csv --json", files);
    const [scores] = json().runs;
    expect(scores).toMatchObject({
      missing: ["c"],
      unread: ["b"],
      extra: ["z"],
      repeated: ["a"],
      tasks_not_run: ["gout", "gout_intuitive"],
    });
    expect(scores.groups.smoking).toMatchObject({ n: 4, micro: { precision: 1, recall: 0.5 } });
    for (const words of ["1 missing id", "1 unread note", "1 extra id", "1 repeated id"])
      expect(stderr).toContain(words);
    const skipped = run("evaluate gold.csv run.csv --json --missing skip", files).json().runs[0];
    expect(skipped.groups.smoking).toMatchObject({ n: 2, micro: { recall: 1 } });
  });

  test("--errors shows a miss in its note, with offsets in code points", () => {
    const context = [{ kind: "historical", start: 3, end: 8, text: "Prior" }];
    const evidence = [
      { task: "gout", start: 9, end: 13, text: "gout", section: null, rule: "term", used: true, context },
    ];
    const files = {
      "run.jsonl": toJsonLines([{ id: "b", labels: { gout: "present" }, basis: { gout: "stated" }, evidence }]),
      "notes.jsonl": toJsonLines([{ id: "b", text: "😀😀 Prior gout\nwas ruled out.\u001b[2J" }]),
    };
    const command = "evaluate gold.csv run.jsonl --missing skip --errors";
    expect(run(command, files).stdout).toContain(
      'b  gout: gold absent, answered present (stated)\n  «gout»\n      historical by "Prior"; rule term',
    );
    expect(run(command, files).stderr).toContain("give their notes with --notes");
    const { stdout, stderr } = run(`${command} --notes notes.jsonl`, files);
    expect(stdout).toContain("😀😀 Prior «gout» ¶ was ruled out. [2J");
    expect(stderr).not.toContain("--notes");
  });

  test("a run without evidence is shown the rules' mentions, or the note, from the gold file's own text", () => {
    const cases = [
      { id: "b", text: "She denies gout today.", labels: { gout: "absent" } },
      { id: "c", text: "Sore big toe.", labels: { gout: "present" } },
    ];
    const { stdout } = run("evaluate cases.jsonl run.csv --errors", { "cases.jsonl": toJsonLines(cases) });
    expect(stdout).toContain('the built-in rules see:\n  She denies «gout» today.\n      negated by "denies"');
    expect(stdout).toContain("No mention found in: Sore big toe.");
  });

  test("several runs are compared, and runs of one name are told apart", () => {
    const { runs, comparison } = run("evaluate gold.csv run.csv old/run.csv --json", { "old/run.csv": RUN }).json();
    expect(runs.map(({ name }) => name)).toEqual(["run.csv", "old/run.csv"]);
    expect(comparison.missed_by_all.map(({ id, task }) => `${id} ${task}`)).toEqual([
      "b gout",
      "b gout_intuitive",
      "c smoking",
    ]);
    expect(run("evaluate gold.csv run.csv gold.csv --details").stdout).toMatch(/run\.csv − gold\.csv +-0\.400 +1\.000/);
  });

  test("the report stands alone, and names in it stay text", () => {
    const table = (label) => `id,__proto__\n<script>x</script>,${label}\nb,Y\n`;
    const files = { "gold.csv": table("Y"), "<i>.csv": table("N"), "run.csv": table("Q") };
    const page = run("evaluate gold.csv run.csv <i>.csv --report r.html", files).file("r.html");
    expect(page).toContain("&#60;script&#62;x");
    expect(page).not.toMatch(/<script|<i>\.csv|https?:|src=|url\(|undefined|NaN/);
    for (const title of ["Confusion", "Significance", "Agreement between runs", "Wrong in every run"])
      expect(page).toContain(title);
  });

  test.each([
    ["gold.csv other.csv", 1, "no id in common"],
    ["gold.csv none.csv", 1, "no such file"],
    ["gold.csv run.csv --tasks cad", 2, "No labels for cad"],
    ["gold.csv run.csv --alpha 5", 2, "below 1"],
    ["gold.csv run.csv --report gold.csv", 2, "is an input"],
  ])("%s is refused", (args, status, message) => {
    expect(run(`evaluate ${args}`, { "other.csv": "id,gout\nx,Y\n" })).toMatchObject({
      status,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

describe("agree", () => {
  test("gives kappa and agreement per task, and each annotator's cross-table", () => {
    const { tasks, annotators } = run("agree gold.csv run.csv --json").json();
    expect(tasks.smoking).toMatchObject({
      n: 4,
      observed: 0.75,
      kappa: expect.closeTo(5 / 9, 10),
      specific: { never: 0.8 },
    });
    const { labels, counts } = annotators[0].textual_by_intuitive.diseases;
    const cell = (textual, intuitive) => counts[labels.indexOf(textual)][labels.indexOf(intuitive)];
    expect([cell("unmentioned", "absent"), cell("present", "present"), cell("present", "(not judged)")]).toEqual([
      1, 1, 1,
    ]);
    expect(run("agree gold.csv run.csv").stdout).toMatch(/smoking +0\.556 +0\.750 +4/);
  });

  test("--merge leaves disputes empty until a third vote settles them", () => {
    const rows = (args, files?) => run(`agree ${args} --merge m.csv`, files).file("m.csv").split("\r\n").slice(1, -1);
    expect(rows("gold.csv run.csv")).toEqual([
      "a,past,present,present",
      "b,never,,",
      "c,,unmentioned,absent",
      "d,never,present,present",
    ]);
    expect(rows("gold.csv run.csv --min-votes 2")[3]).toBe("d,never,present,");
    const third = { "third.csv": "id,smoking,gout\nb,,N\nc,past,\n" };
    expect(rows("gold.csv run.csv third.csv", third).slice(1, 3)).toEqual(["b,never,absent,", "c,,unmentioned,absent"]);
  });

  test("never merges over an input", () => {
    const { status, file } = run("agree gold.csv run.csv --merge gold.csv");
    expect([status, file("gold.csv")]).toEqual([2, GOLD]);
  });
});

test("a column of notes that is taken for ids is not repeated in a message", () => {
  const cwd = scratch({ "gold.csv": "sentence,gout\nZebra has gout,Y\n", "run.csv": "id,gout\na,Y\n" });
  const { stderr } = chartsift(["evaluate", "gold.csv", "run.csv"], { cwd });
  expect(stderr).toContain("The run has a; the gold labels have (text).");
});

test.each(["csv", "jsonl"])("a run's patients in %s are what intervals and shuffles draw", (format) => {
  // Each of six patients has ten notes alike, and the run is wrong on one patient.
  const notes = Array.from({ length: 60 }, (_, n) => ({ id: `n${n}`, patient: `p${n % 6}`, text: "Has gout." }));
  const gold = notes.map(({ id, patient }) => ({ id, gout: patient === "p0" ? "absent" : "present" }));
  const cwd = scratch({ "notes.jsonl": toJsonLines(notes), "gold.jsonl": toJsonLines(gold) });
  chartsift(["classify", "notes.jsonl", "-o", `run.${format}`], { cwd });
  const { stdout } = chartsift(["evaluate", "gold.jsonl", `run.${format}`, "gold.jsonl", "--json"], { cwd });
  const { runs, comparison } = JSON.parse(stdout);
  expect(runs[0].tasks.gout.intervals.micro).toEqual({ low: 0.5, high: 1 });
  expect(comparison.groups.textual.significance[0].micro.randomization.p).toBe(1);
});

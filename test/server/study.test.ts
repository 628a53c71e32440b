import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { chartsift, scratch, toJsonLines } from "../helpers/cli.js";
import { byId, DESIGN, NOTES, openStudy, rowsOf } from "./support.js";

describe("judging", () => {
  test("undo steps back through a reviewer's own judgments, and the history keeps all of it", async () => {
    const { api, judge } = await openStudy();
    const undo = () => api("studies/1/undo", { reviewer: "ana", role: "review" });
    const gold = async () => byId(await api("studies/1/gold.csv"), "diabetes");
    await judge(1, "Ana", "n1", "absent");
    await judge(1, "ANA", "n1", "present");
    await judge(1, "Ben", "n2", "present");
    expect(await gold()).toEqual({ n1: "present", n2: "present" });
    await undo();
    expect(await gold()).toEqual({ n1: "absent", n2: "present" });
    await undo();
    expect(await gold()).toEqual({ n2: "present" });
    expect(await undo()).toEqual({ place: null });

    const history = rowsOf(await api("studies/1/history.csv"));
    expect(history.map(({ reviewer, label, action }) => [reviewer, label, action])).toEqual([
      ["Ana", "absent", "judge"],
      ["Ana", "present", "judge"],
      ["Ben", "present", "judge"],
      ["Ana", "absent", "undo"],
      ["Ana", "", "undo"],
    ]);
    expect(Date.now() - Date.parse(history[0].at)).toBeLessThan(600_000);
  });

  test("a reviewer is led through every task of every item, and back to what they skipped", async () => {
    const { api } = await openStudy({ tasks: ["diabetes", "gout"], size: 2 });
    const judge = async (position, task) =>
      (await api("studies/1/judgments", { position, task, label: "absent", reviewer: "Ana", role: "review" })).place;
    expect(await judge(1, "gout")).toEqual({ position: 2, task: "diabetes" });
    expect(await judge(2, "diabetes")).toEqual({ position: 2, task: "gout" });
    expect(await judge(2, "gout")).toEqual({ position: 1, task: "diabetes" });
    expect(await judge(1, "diabetes")).toBeNull();
  });

  test.each([{ label: "never" }, { task: "gout" }, { position: 9 }, { reviewer: " " }])(
    "%o is refused",
    async (slip) => {
      const { judge } = await openStudy();
      await expect(judge(1, "Ana", "n1", "present", slip)).rejects.toThrow(/^400/);
    },
  );

  test("a disagreement has no gold label until a majority or an adjudicator settles it", async () => {
    const { api, judge } = await openStudy();
    for (const title of ["n1", "n2", "n3"]) {
      await judge(1, "Ana", title, "present");
      await judge(1, "Ben", title, "absent");
    }
    await judge(1, "Cy", "n1", "present");
    await judge(1, "Dee", "n2", "questionable", { role: "adjudication" });
    expect(byId(await api("studies/1/gold.csv"), "diabetes")).toEqual({ n1: "present", n2: "questionable" });
    const { rows } = await api("studies/1/disagreements?reviewer=Dee&role=adjudication");
    expect(rows).toHaveLength(3);
    expect(rows[0].title).toBe("n3");
    expect((await api("studies/1/next?reviewer=Dee&role=adjudication")).place.position).toBe(rows[0].position);
    expect((await api("studies/1")).results.methods).toContain(
      "disagreed on 3 (1 settled by adjudication, 1 settled by majority vote, 1 unresolved and left out)",
    );
  });
});

test("an adjudicator steps from one disputed item to the next", async () => {
  const { api } = await openStudy();
  for (const position of [2, 5, 7]) {
    for (const [reviewer, label] of Object.entries({ Ana: "present", Ben: "absent" })) {
      await api("studies/1/judgments", { position, task: "diabetes", label, reviewer, role: "review" });
    }
  }
  const page = await api("studies/1/items/5?reviewer=Cy&role=adjudication");
  expect([page.previous.position, page.next.position]).toEqual([2, 7]);
  expect((await api("studies/1/items/7?reviewer=Cy&role=adjudication")).next).toBeUndefined();
});

describe("a blind study", () => {
  const labelWords = /present|absent|questionable|unmentioned|evidence/;

  test("sends a reviewer no label but their own", async () => {
    const { api, judge } = await openStudy();
    for (const { id } of NOTES) await judge(1, "Ana", id, "present");
    for (let position = 1; position <= NOTES.length; position++) {
      expect(JSON.stringify(await api(`studies/1/items/${position}?reviewer=Ben`))).not.toMatch(labelWords);
    }
    expect((await api("studies/1/items/1?reviewer=Ana")).tasks).toEqual([
      { task: "diabetes", mine: "present", others: [] },
    ]);
  });

  test("keeps others' judgments out of the lists until the reviewer has judged that item", async () => {
    const { api, judge } = await openStudy();
    await judge(1, "Ana", "n1", "present");
    await judge(1, "Ben", "n1", "absent");
    await judge(1, "Cy", "n2", "present");
    expect(await api("studies/1/disagreements?reviewer=Cy")).toMatchObject({ rows: [], hidden: 1 });
    expect(await api("studies/1/disagreements?reviewer=Cy&role=adjudication")).toMatchObject({ rows: [], hidden: 1 });
    expect(await api("studies/1/history?reviewer=Cy")).toMatchObject({ total: 1, hidden: 2 });
    await judge(1, "Cy", "n1", "absent");
    expect(await api("studies/1/disagreements?reviewer=Cy")).toMatchObject({ total: 1, hidden: 0 });
  });

  test.each(["history", "disagreements", "misses"])("shows no %s to someone who has yet to begin", async (list) => {
    const { api, judge } = await openStudy();
    for (const reviewer of ["Ana", "Ben"]) await judge(1, reviewer, "n6", "present");
    await judge(1, "Cy", "n6", "absent");
    for (const reviewer of ["Dee", ""]) expect((await api(`studies/1/${list}?reviewer=${reviewer}`)).rows).toEqual([]);
    expect((await api(`studies/1/${list}?reviewer=Dee&role=adjudication`)).rows[0].title).toBe("n6");
  });

  test("an open one shows the machine and the others", async () => {
    const { api, judge } = await openStudy({ blind: false }, NOTES.slice(0, 1));
    await judge(1, "Ana", "n1", "absent");
    const { tasks, notes } = await api("studies/1/items/1?reviewer=Ben");
    expect(tasks).toEqual([{ task: "diabetes", machine: "present", others: [{ reviewer: "Ana", label: "absent" }] }]);
    expect(notes[0].result.evidence.length).toBeGreaterThan(0);
  });
});

describe("results", () => {
  test("a least-confident sample is never offered as an estimate", async () => {
    const { api, judge } = await openStudy({ method: "least_confident" });
    for (const { id } of NOTES) await judge(1, "Ana", id, "present");
    const { results } = await api("studies/1");
    expect(results.tasks[0]).toMatchObject({ n: 8, withheld: expect.stringContaining("no estimate") });
    expect(results.tasks[0].estimates).toBeUndefined();
    expect(await api("studies/1/report.html")).not.toMatch(/PPV|ensitivity/);
  });

  test("classifying again changes neither a judgment nor the study's figures", async () => {
    const { api, judge } = await openStudy();
    await judge(1, "Ana", "n7", "present");
    const before = await api("studies/1");
    await api("phenotypes", { name: "", text: "diabetes:\n  terms: [ZSUG]\n" });
    await vi.waitFor(async () => expect((await api("project")).classifying).toBeUndefined(), 60_000);
    expect((await api("notes?is=diabetes:present")).total).toBe(5);
    expect(before.results.tasks[0]).toMatchObject({ n: 1, correct: 0 });
    expect(await api("studies/1")).toEqual({ ...before, rulesChanged: true });
    expect(await api("studies/1/report.html")).toContain("The rules have changed");
  });

  test("a fresh sample leaves out what earlier studies showed", async () => {
    const { api, project } = await openStudy({ size: 5 });
    await api("studies", { ...DESIGN, fresh: true });
    const titles = [1, 2].flatMap((study) => project.studies.items(study).map(({ title }) => title));
    expect(titles.sort()).toEqual(NOTES.map(({ id }) => id));
    await expect(api("studies", { ...DESIGN, unit: "patient", fresh: true })).rejects.toThrow(/no patient left/);
  });
});

describe("exports", () => {
  test("evaluate and train read the gold labels, whatever the ids look like", async () => {
    const odd = ["=1+1", "007", "__proto__", 'a,"b"'];
    const notes = NOTES.map((note, index) => ({ ...note, id: odd[index] ?? note.id }));
    const { api, judge } = await openStudy({}, notes);
    for (const [index, { id }] of notes.entries()) await judge(1, "Ana", id, index < 2 ? "present" : "unmentioned");
    const cwd = scratch({ "notes.jsonl": toJsonLines(notes), "gold.csv": await api("studies/1/gold.csv") });
    expect(await api("studies/1/gold.csv")).toContain(`"'=1+1"`);
    chartsift(["classify", "notes.jsonl", "-o", "run.jsonl"], { cwd });
    writeFileSync(join(cwd, "cohort.csv"), await api("studies/1/cohort.csv"));

    const { runs } = JSON.parse(
      chartsift(["evaluate", "gold.csv", "run.jsonl", "cohort.csv", "--json"], { cwd }).stdout,
    );
    const [{ estimates }] = (await api("studies/1")).results.tasks;
    const score = (name) => runs.find((run) => run.name === name).tasks.diabetes;
    expect(score("run.jsonl").n).toBe(8);
    expect(score("run.jsonl").kappa).toBeCloseTo(estimates.kappa);
    expect(score("run.jsonl").classes.present.precision).toBeCloseTo(estimates.labels[0].ppv.value);
    expect(score("cohort.csv").kappa).toBe(1);
    const train = ["train", "notes.jsonl", "--labels", "gold.csv", "--system", "ensemble", "-o", "model"];
    expect(chartsift(train, { cwd }).status).toBe(0);
  });

  test("the corrected cohort has every record, and says which labels people gave", async () => {
    const { api, judge } = await openStudy({}, [...NOTES, { id: "n9", error: "broken" }]);
    await judge(1, "Ana", "n1", "present");
    await judge(1, "Ana", "n7", "present");
    const csv = await api("studies/1/cohort.csv");
    expect(byId(csv, "diabetes")).toMatchObject({
      n1: "present",
      n3: "absent",
      n7: "present",
      n8: "unmentioned",
      n9: "",
    });
    expect(byId(csv, "diabetes_basis")).toMatchObject({ n1: "confirmed", n3: "stated", n7: "corrected", n8: "" });
    expect(byId(csv, "error").n9).toBe("broken");
  });

  test("the report holds no note, and a name stays text in it", async () => {
    const { api, judge } = await openStudy({ name: "<b>x</b>" });
    await judge(1, "<i>Ana", "n1", "present");
    await judge(1, "Ben", "n1", "present");
    const report = await api("studies/1/report.html");
    expect(report).toContain("The review is incomplete: 1 of the 8 labels");
    expect(report).not.toMatch(/<b>x|<i>Ana|pack per day/);
  });
});

describe("a study of patients", () => {
  const design = { unit: "patient", tasks: ["smoking"] };

  test("shows all of a patient's notes, and predicts as classify --by patient does", async () => {
    const { api, project } = await openStudy(design);
    const { position, predicted } = project.studies.items(1).find(({ title }) => title === "p1");
    expect(predicted).toEqual(["past"]);
    expect((await api(`studies/1/items/${position}`)).notes.map(({ id }) => id)).toEqual(["n1", "n2"]);
  });
});

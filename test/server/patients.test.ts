import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Papa from "papaparse";
import { describe, expect, test, vi } from "vitest";
import { chartsift, fromJsonLines, scratch, toJsonLines } from "../helpers/cli.js";
import { bearer, DESIGN, NOTES, openApp, startServer, TOKEN } from "./support.js";

const note = (id, patient, date, text, more = {}) => ({ id, patient, date, text, ...more });
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const rowIn = async ({ api }, unit, id) => rowsOf(await api(`cohort/${unit}.csv`)).find((row) => row.id === id);
const settled = ({ project }) => vi.waitFor(() => expect(project.progress).toBeUndefined(), 60_000);
const add = async ({ project }, records, name = "more.jsonl") => {
  await project.import(records, { name });
  await project.classify();
};
const remove = async (app, id) => {
  await app.api(`imports/${id}/remove`, {});
  await settled(app);
};

describe("the cohort of patients", () => {
  const records = [
    ...NOTES,
    note("c1", "p8", "2023-01-01", "Has gout. Smokes."),
    note("c1", "p8", "2023-01-01", "No gout. Smokes."),
    note("w1", "p9", "2023-01-01", "Has asthma."),
    { id: "w1", patient: "p9", remark: "a later version that has no text" },
    note("a1", "p2", "2023-02-02", "Has asthma.", { patient_authority: "OTHER" }),
    note("s1", "p10", "2023-03-03", "Smokes 1 pack per day, 40 pack-years.", { birth_date: "1960-05-05" }),
    note("u1", "p11", undefined, "Has gout."),
    note("o1", undefined, "2023-01-01", "Has gout."),
  ];
  const index =
    "patient,date\np1,2021-01-01\np2,2023-12-31\np3,2023-01-01\np8,2025-06-01\np10,2023-06-01\np11,2023-06-01\np99,2023-06-01\n";

  test.each([
    [[]],
    [["--index-dates", "index.csv", "--lookback", "400", "--packs", "lung_screening"]],
    [["--as-of", "2023-06-30", "--min-notes", "2"]],
  ])("is that of classify --by patient %j, and is kept in the project", async (flags) => {
    const cwd = scratch({ "notes.jsonl": toJsonLines(records), "index.csv": index });
    const all = fromJsonLines(chartsift(["classify", "notes.jsonl", "--by", "patient", ...flags], { cwd }).stdout);
    const labelled = all.filter(({ notes, error }) => notes > 0 && !error);
    const server = await startServer(["review", "notes.jsonl", "--project", "study.db", ...flags], { cwd });
    server.child.kill("SIGINT");
    await server.exited;

    const { api } = await openApp([], join(cwd, "study.db"));
    const { total, counts } = await api("cohort/patients");
    expect(total).toBe(labelled.length);
    expect(counts.map(({ task }) => task)).toEqual(Object.keys(labelled[0].labels));
    for (const { task, labels } of counts) {
      const expected = labels.map(({ label }) => labelled.filter((row) => row.labels[task] === label).length);
      expect(
        labels.map(({ count }) => count),
        task,
      ).toEqual(expected);
    }
    const exported = rowsOf(await api("cohort/patients.csv"));
    expect(exported).toHaveLength(all.length);
    for (const { id, patient_authority = "", labels = {}, error = "" } of all) {
      expect(exported).toContainEqual(expect.objectContaining({ id, patient_authority, error, ...labels }));
    }
  });

  test("refuses a look-back without a day, and several dates for a patient", () => {
    const cwd = scratch({ "index.csv": "patient,date\np1,2021-01-01\np1,2022-01-01\n" });
    const review = (...flags) => chartsift(["review", "--project", "study.db", ...flags], { cwd });
    expect(review("--lookback", "30")).toMatchObject({ status: 2, stderr: expect.stringContaining("needs a day") });
    expect(review("--index-dates", "index.csv").stderr).toContain("p1 has several index dates");
    expect(readdirSync(cwd)).toEqual(["index.csv"]);
  });

  test("saves no phenotype that has the name of a pack's task, whichever comes first", async () => {
    const app = await openApp([]);
    const draft = { name: "mine.yaml", text: "lung_screening:\n  terms: [LDCT]\n" };
    for (const change of [
      ["phenotypes", draft],
      ["phenotypes", { ...draft, text: null }],
      ["settings", { packs: ["lung_screening"] }],
    ]) {
      await app.api(...change);
      await settled(app);
      if (change[1] === draft)
        await expect(app.api("settings", { packs: ["lung_screening"] })).rejects.toThrow(/another name/);
    }
    await expect(app.api("phenotypes", draft)).rejects.toThrow(/another name/);
  });

  test("a study shows the notes of its own window, and its methods name it", async () => {
    const app = await openApp();
    await app.api("settings", { packs: [], asOf: "2021-01-01", lookback: 365 });
    await settled(app);
    await app.api("studies", { ...DESIGN, unit: "patient", tasks: ["smoking"], blind: false });
    await app.api("settings", { packs: [] });
    await settled(app);
    const { title, indexDate, notes, tasks } = await app.api("studies/1/items/1");
    expect([title, indexDate, notes.map(({ id }) => id), tasks[0].machine]).toEqual([
      "p1",
      "2021-01-01",
      ["n1"],
      "current",
    ]);
    expect((await app.api("studies/1")).results.methods).toContain("dated on 2021-01-01 or in the 365 days before it");
  });

  test("a long timeline opens at the note that decides", async () => {
    const days = Array.from({ length: 230 }, (_, at) => new Date(Date.UTC(2020, 0, at + 1)).toISOString().slice(0, 10));
    const { api } = await openApp(days.map((date) => note(date, "a/b ?#%", date, `Seen ${date}. Smokes.`)));
    const { notes, timeline } = await api(`patient?${new URLSearchParams({ id: "a/b ?#%", task: "smoking" })}`);
    expect([notes, timeline.pages, timeline.rows.filter(({ said }) => said.role === "decides").length]).toEqual([
      230, 3, 1,
    ]);
  });
});

describe("imports", () => {
  const corrected = note("n3", "p2", "2023-05-05", "Never smoked. Has diabetes. Zebrafinch.");

  test("a corrected note replaces the old one, whose judgments are kept and marked", async () => {
    const app = await openApp();
    await app.api("studies", DESIGN);
    await app.judge(1, "Ana", "n3", "absent");
    await add(app, [corrected]);
    expect((await app.api("project")).notes).toBe(8);
    expect(await app.api("notes/3")).toMatchObject({ fate: { gone: "replaced", by: 9 }, gold: [{ stands: true }] });
    expect(await app.api("notes/9")).toMatchObject({ earlier: [3], gold: [{ label: "absent", stands: false }] });
    expect(await app.api("studies/1")).toMatchObject({ settled: 1, outdated: 1 });
    expect(await app.api("studies/1/history.csv")).toContain("Made on an earlier text");
    expect(await rowIn(app, "notes", "n3")).toMatchObject({ diabetes: "present", diabetes_basis: "reopened" });
    expect((await app.api("queue?unit=note")).next).toMatchObject({ subject: 9, earlier: { label: "absent" } });
  });

  test("an id that we made up replaces nothing", async () => {
    const app = await openApp([note("export:1", "p1", undefined, "Has gout.", { id_generated: true })]);
    await add(app, [note("export:1", "p1", undefined, "Has asthma.", { id_generated: true })]);
    expect((await app.api("project")).notes).toBe(2);
  });

  test("removing one undoes all that it did, and leaves none of its text in the file", async () => {
    const app = await openApp();
    const before = await app.api("cohort/notes.csv");
    await add(app, [
      corrected,
      { ...NOTES[0], date: "2019-01-01" },
      { id: "n5", patient: "p4", withdrawn: "cancelled" },
      note("x1", "Quetzal", "2024-01-01", "Has gout."),
      { id: "x2", error: "damaged" },
    ]);
    expect(await app.api("project")).toMatchObject({ notes: 8, patients: 7, unlabelled: 1, unread: 1 });
    await remove(app, 2);
    expect(await app.api("cohort/notes.csv")).toBe(before);
    expect((await app.api("notes?q=zebrafinch")).total).toBe(0);
    expect(readFileSync(app.path, "latin1")).not.toMatch(/zebrafinch|quetzal/i);
    await add(app, [corrected]);
    expect((await app.api("notes?q=zebrafinch")).total).toBe(1);
  });

  test("a study keeps the notes of an import that is removed", async () => {
    const app = await openApp();
    await app.api("studies", { ...DESIGN, unit: "patient" });
    await app.judge(1, "Ana", "p1", "present");
    await remove(app, 1);
    expect((await app.api("project")).notes).toBe(0);
    expect((await app.api("studies/1/items/1")).notes[0]).toMatchObject({
      text: expect.any(String),
      fate: { gone: "removed" },
    });
    expect((await app.api("studies/1")).settled).toBe(1);
  });

  test("the same file again makes no second import, and a mended one clears its unread records", async () => {
    const app = await openApp([]);
    const broken = [NOTES[0], { id: "n2", error: "damaged" }];
    for (const records of [broken, broken]) await add(app, records);
    expect((await app.api("data")).imports).toMatchObject([{ added: 1, known: 0, unread: 1 }]);
    await add(app, NOTES.slice(0, 2));
    expect(await app.api("project")).toMatchObject({ notes: 2, unread: 0 });
  });

  test("one that is refused halfway leaves no note and no file behind", async () => {
    const app = await openApp([]);
    const { upload } = await app.api("uploads", {});
    const headers = { ...bearer(TOKEN), "content-type": "application/octet-stream" };
    const files = {
      "../a.jsonl": toJsonLines(Array.from({ length: 300 }, (_, id) => ({ id, text: "Gout." }))),
      "b.csv": "x,y\n1,2\n",
    };
    for (const [name, payload] of Object.entries(files)) {
      await app.app.inject({ method: "POST", url: `/api/uploads/${upload}?name=${name}`, headers, payload });
    }
    await app.api("imports", { upload });
    await settled(app);
    expect(await app.api("project")).toMatchObject({
      notes: 0,
      refusal: expect.stringMatching(/^Nothing was changed: b\.csv/),
    });
    expect(readdirSync(dirname(app.path)).filter((name) => !name.startsWith("study.db"))).toEqual([]);
  });
});

describe("the queue", () => {
  const check = ({ api }, subject, task, label) =>
    api("queue/checks?unit=patient", { subject, task, label, reviewer: "Ana" });

  test("goes from the least confident up, and the errors left fall by each label's chance of being wrong", async () => {
    const app = await openApp();
    let page = await app.api("queue?unit=patient");
    const [total, confidences] = [page.waiting, []];
    while (page.next) {
      const { subject, task, label, confidence } = page.next;
      const after = await check(app, subject, task, label);
      expect(page.errorsLeft - after.errorsLeft).toBeCloseTo(1 - confidence, 6);
      confidences.push(confidence);
      page = after;
    }
    expect(total).toBeGreaterThan(5);
    expect(confidences).toEqual(confidences.toSorted());
    expect(page).toMatchObject({ checked: total, corrected: 0, waiting: 0, errorsLeft: 0 });
  });

  test("holds a patient whose only mention was set aside, and leads to that note", async () => {
    const { api } = await openApp([
      note("a", "p1", "2020-01-01", "Her mother has gout."),
      note("b", "p1", "2021-01-01", "Well."),
    ]);
    const { next } = await api("queue?unit=patient&task=gout");
    expect(next).toMatchObject({ subject: "p1", label: "unmentioned" });
    expect((await api("patient?id=p1&task=gout")).timeline).toMatchObject({
      first: 1,
      rows: [{ said: { role: "aside" } }],
    });
  });

  test("a correction stands until a note says otherwise, and then comes first", async () => {
    const app = await openApp();
    await check(app, "p2", "gout", "present");
    await add(app, [note("r1", "p2", "2024-01-01", "Refill request.")]);
    expect(await rowIn(app, "patients", "p2")).toMatchObject({
      gout: "present",
      gout_basis: "corrected",
      gout_study: "Queue",
    });
    await add(app, [note("r2", "p2", "2024-02-02", "No gout.")], "later.jsonl");
    expect(await app.api("queue?unit=patient")).toMatchObject({ reopened: 1, next: { subject: "p2", task: "gout" } });
    expect(await rowIn(app, "patients", "p2")).toMatchObject({ gout: "absent", gout_basis: "reopened" });
    await expect(check(app, "p2", "gout", "current")).rejects.toThrow(/^400/);
    await expect(check(app, "nobody", "gout", "present")).rejects.toThrow(/^404/);
  });
});

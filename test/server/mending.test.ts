import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { drawSample } from "../../src/apps/review/study/sample.js";
import { byId, DESIGN, NOTES, openApp, openStudy, rowsOf } from "./support.js";

const goldOf = async ({ api }) => byId(await api("studies/1/gold.csv"), "diabetes");
const actionsOf = async ({ api }) => rowsOf(await api("studies/1/history.csv")).map(({ action }) => action);

describe("extending a study", () => {
  test("any seed's larger sample holds its smaller one", () => {
    const labels = ["a", "b", "c"];
    const candidates = fc.array(fc.record({ label: fc.constantFrom(...labels), confidence: fc.nat(3) }), {
      minLength: 1,
      maxLength: 40,
    });
    const methods = fc.constantFrom("random", "stratified", "least_confident");
    fc.assert(
      fc.property(candidates, methods, fc.integer({ min: 3, max: 30 }), fc.nat(), (all, method, size, seed) => {
        const larger = new Set(drawSample(all, { method, size: size + 1, seed }, labels).sample);
        expect(drawSample(all, { method, size, seed }, labels).sample.every((one) => larger.has(one))).toBe(true);
      }),
      { seed: 1 },
    );
  });

  test.each(["note", "patient"])("gives the %ss that the seed would have, whatever came since", async (unit) => {
    const design = { unit, method: "stratified", size: 3 };
    const first = await openStudy(design);
    await first.api("studies", { ...DESIGN, ...design, size: 6 });
    const before = first.project.studies.items(1);
    await first.judge(1, "Ana", before[0].title, "present");
    await first.close();
    const { api, project } = await openApp([{ id: "n9", patient: "p5", text: "Has diabetes." }], first.path);
    await api("studies/1/extend", { size: 6 });

    const drawn = (study) => project.studies.items(study).map(({ title, predicted }) => `${title} ${predicted}`);
    expect(drawn(1).sort()).toEqual(drawn(2).sort());
    expect(project.studies.items(1).slice(0, 3)).toEqual(before);
    const { study, settled, results } = await api("studies/1");
    expect([study.strata, settled]).toEqual([project.studies.get(2).strata, 1]);
    expect(results.methods).toContain("The sample had 3 when judging began");
  });

  test("is refused where it would not be the same study", async () => {
    const { api } = await openStudy({ size: 2 });
    await api("studies", { ...DESIGN, size: 2, fresh: true });
    await api("studies", DESIGN);
    await expect(api("studies/1/extend", { size: 2 })).rejects.toThrow(/already has 2/);
    await expect(api("studies/3/extend", { size: 200 })).rejects.toThrow(/already holds every note/);
    await api("studies/2/extend", { size: 3 });
    await api("studies/1/extend", { size: 3 });
    await expect(api("studies/2/extend", { size: 4 })).rejects.toThrow(/earlier samples have changed/);
    await api("phenotypes", { name: "", text: "diabetes:\n  terms: [ZSUG]\n" });
    await vi.waitFor(async () => expect((await api("project")).classifying).toBeUndefined(), 60_000);
    await expect(api("studies/1/extend", { size: 4 })).rejects.toThrow(/rules have changed/);
  });
});

test("a deleted study takes no judgment, and frees for a fresh sample what no one judged", async () => {
  const app = await openStudy();
  await app.judge(1, "Ana", "n1", "present");
  await app.api("studies/1/delete", { reviewer: "Ana" });
  await expect(app.judge(1, "Ana", "n2", "present")).rejects.toThrow(/has been deleted/);
  await app.api("studies", { ...DESIGN, fresh: true });
  expect((await app.api("studies")).map(({ id, size }) => [id, size])).toEqual([[2, NOTES.length - 1]]);
  expect(await actionsOf(app)).toEqual(["judge", "delete"]);
});

describe("reviewers", () => {
  test("once merged are one, whose later label counts, and can be separated", async () => {
    const app = await openStudy();
    await app.judge(1, "Ana", "n1", "present");
    await app.judge(1, "Anna", "n1", "absent");
    await expect(app.api("reviewers/rename", { from: "Anna", to: "ana" })).rejects.toThrow(/^409/);
    await app.api("reviewers/rename", { from: "Anna", to: "ana", merge: true });
    await app.judge(1, "Anna", "n2", "present");
    expect(await app.api("studies/1")).toMatchObject({ progress: [{ reviewer: "Ana", items: 2 }], disputed: 0 });
    expect(await goldOf(app)).toEqual({ n1: "absent", n2: "present" });
    await app.api("reviewers/separate", { name: "Anna" });
    expect((await app.api("studies/1")).progress.map(({ items }) => items)).toEqual([1, 2]);
    expect(await actionsOf(app)).toEqual(["judge", "judge", "merge_reviewers", "judge", "separate_reviewers"]);
  });

  test("lose nothing by a merge with a name that has withdrawn its labels", async () => {
    const app = await openStudy();
    for (const name of ["Ana", "Anna"]) await app.judge(1, name, "n1", "present");
    await app.api("studies/1/withdraw", { reviewer: "Anna" });
    await app.api("reviewers/rename", { from: "Anna", to: "Ana", merge: true });
    expect(await goldOf(app)).toEqual({ n1: "present" });
  });

  test.each(["JOSÉ RUIZ", " José  Ruiz", "Jose\u0301 Ruiz"])("are no second person as “%s”", async (typed) => {
    const { api, judge } = await openStudy();
    for (const name of ["José Ruiz", typed]) await judge(1, name, "n1", "present");
    expect((await api("project")).reviewers).toEqual(["José Ruiz"]);
  });

  test("go on and undo under a new name", async () => {
    const app = await openStudy();
    await app.judge(1, "ana", "n1", "present");
    await app.api("reviewers/rename", { from: "ana", to: "Ana Ruiz" });
    await app.judge(1, "Ana Ruiz", "n1", "absent");
    const undo = () => app.api("studies/1/undo", { reviewer: "Ana Ruiz", role: "review" });
    await undo();
    expect(await goldOf(app)).toEqual({ n1: "present" });
    await undo();
    expect(await goldOf(app)).toEqual({});
  });

  test("withdraw their own labels in every role, and one undo brings all back", async () => {
    const app = await openStudy();
    await app.judge(1, "Ana", "n1", "absent");
    await app.judge(1, "Ana", "n1", "present");
    await app.judge(1, "Ben", "n2", "present");
    await app.judge(1, "Ana", "n2", "absent", { role: "adjudication" });
    expect(await app.api("studies/1/withdraw", { reviewer: "Ana" })).toMatchObject({ withdrawn: 2 });
    expect(await goldOf(app)).toEqual({ n2: "present" });
    await app.api("studies/1/undo", { reviewer: "Ana", role: "review" });
    expect(await goldOf(app)).toEqual({ n1: "present", n2: "absent" });
    expect((await actionsOf(app)).slice(4)).toEqual(["withdraw", "withdraw", "undo", "undo"]);
  });
});

test.each([
  ["Diabetes: wave 2", 'filename="diabetes-wave-2-gold.csv"'],
  ['../"a"\r\nb', 'filename="a-b-gold.csv"'],
  ["???", 'filename="study-1-gold.csv"'],
  ["Étude", "filename*=UTF-8''%C3%A9tude-gold.csv"],
])("the exports of %j are named for it", async (name, expected) => {
  const { send } = await openStudy({ name });
  expect((await send("studies/1/gold.csv")).headers["content-disposition"]).toContain(expected);
});

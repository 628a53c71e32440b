import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../helpers/cli.js";
import { DESIGN, NOTES, openApp } from "./support.js";

const note = (id, text, more = {}) => ({ id, patient: "1", patient_authority: "A", text, ...more });
const cancel = (id, more = {}) => ({ id, patient: "1", patient_authority: "A", withdrawn: "cancelled", ...more });
const listed = async (api, query = "") => (await api(`notes?${query}`)).rows.map(({ id }) => id).sort();

async function imported(...imports) {
  const path = join(scratch(), "study.db");
  for (const records of imports.slice(0, -1)) await (await openApp(records, path)).close();
  return openApp(imports.at(-1), path);
}

test("withdrawals and corrections hold across imports, in either order", async () => {
  const first = [
    note("a", "Diabetes."),
    note("b", "Diabetes.", { revision: "1" }),
    note("c", "Diabetes.", { aliases: ["x"] }),
  ];
  const second = [
    cancel("a"),
    note("b", "Gout.", { revision: "2" }),
    cancel("x"),
    cancel("b", { patient_authority: "B" }),
  ];
  for (const imports of [
    [first, second],
    [second, first],
    [first, second, first],
  ]) {
    const { api } = await imported(...imports);
    expect([await listed(api), await listed(api, "q=diabetes"), await listed(api, "q=gout")]).toEqual([
      ["b"],
      [],
      ["b"],
    ]);
    expect(await api("project")).toMatchObject({ notes: 1, patients: 1 });
    const { labels } = (await api("cohort/notes")).counts.find(({ task }) => task === "diabetes");
    expect(labels.filter(({ count }) => count > 0)).toEqual([{ label: "unmentioned", count: 1 }]);
  }
});

test("one id under two authorities is two patients", async () => {
  const { api, project } = await openApp([note("a", "Diabetes."), note("a", "Diabetes.", { patient_authority: "B" })]);
  expect(await api("project")).toMatchObject({ notes: 2, patients: 2 });
  expect(await api("notes/1")).toMatchObject({ patient: "1 (A)", timelineTotal: 1 });
  expect([await listed(api, "patient=1"), await listed(api, "patient=1 (B)")]).toEqual([["a", "a"], ["a"]]);
  await api("studies", { ...DESIGN, unit: "patient" });
  expect(
    project.studies
      .items(1)
      .map(({ title }) => title)
      .sort(),
  ).toEqual(["1 (A)", "1 (B)"]);
});

test("a study keeps the notes that it was drawn with, and a patient's gold label lapses", async () => {
  const first = await openApp([note("a", "Diabetes."), note("b", "Well.")]);
  await first.api("studies", { ...DESIGN, unit: "patient" });
  await first.judge(1, "R", "1 (A)", "present");
  expect(await first.api("studies/1/cohort.csv")).toContain("confirmed");
  await first.close();
  const { api, project } = await openApp([cancel("a")], first.path);
  expect(project.studies.items(1)[0].chart).toEqual([1, 2]);
  expect(await api("studies/1/cohort.csv")).not.toMatch(/confirmed|corrected|present/);
});

test("notes from version 1 take their authority, and can be withdrawn", async () => {
  const path = join(scratch({ "a.db": readFileSync(new URL("../fixtures/project-v1.db", import.meta.url)) }), "a.db");
  const { api, project } = await openApp(
    [{ ...NOTES[0], patient_authority: "A" }, cancel("n3", { patient: "p2" })],
    path,
  );
  expect((await api("project")).notes).toBe(7);
  expect((await api("notes/1")).patient).toBe("p1 (A)");
  expect(project.studies.items(2).find(({ title }) => title === "p1").chart).toEqual([1, 2]);
});

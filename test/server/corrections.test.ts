import { describe, expect, test } from "vitest";
import { byId, DESIGN, NOTES, openApp, openStudy, rowsOf } from "./support.js";

const cohortRow = async ({ api }, study, id, task = "diabetes") => {
  const row = rowsOf(await api(`studies/${study}/cohort.csv`)).find((row) => row.id === id);
  return [row[task], row[`${task}_basis`], row[`${task}_study`]];
};

describe("among several studies", () => {
  async function openThree() {
    const app = await openStudy({ name: "First" });
    for (const name of ["Second", "Third"]) await app.api("studies", { ...DESIGN, name });
    await app.judge(1, "Cy", "n7", "present", { role: "adjudication" });
    for (const title of ["n7", "n8"]) await app.judge(2, "Dee", title, "questionable");
    return app;
  }

  test("a study's cohort has its own gold labels, and takes from others only what it lacks", async () => {
    const app = await openThree();
    expect(await cohortRow(app, 1, "n7")).toEqual(["present", "corrected", "First"]);
    expect(await cohortRow(app, 1, "n8")).toEqual(["questionable", "corrected", "Second"]);
    expect(await cohortRow(app, 2, "n7")).toEqual(["questionable", "corrected", "Second"]);
  });

  test("elsewhere, an adjudication outranks a later study until that is finished", async () => {
    const app = await openThree();
    expect(await cohortRow(app, 3, "n7")).toEqual(["present", "corrected", "First"]);
    expect((await app.api("notes/7")).gold).toEqual([
      { task: "diabetes", label: "present", study: "First", stands: true },
    ]);
    for (const { id } of NOTES.slice(0, 6)) await app.judge(2, "Dee", id, "absent");
    expect(await cohortRow(app, 3, "n7")).toEqual(["questionable", "corrected", "Second"]);
  });

  test("a deleted study corrects nothing until it is restored", async () => {
    const app = await openThree();
    await app.api("studies/2/delete", {});
    expect(await cohortRow(app, 1, "n8")).toEqual(["unmentioned", "", ""]);
    expect((await app.api("notes/8")).gold).toEqual([]);
    await app.api("studies/2/restore", {});
    expect((await cohortRow(app, 1, "n8"))[0]).toBe("questionable");
  });
});

describe("a patient's correction", () => {
  const later = (id, text) => ({ id, patient: "p1", date: "2025-01-01", text });
  const restart = async (app, records) => {
    await app.close();
    return openApp(records, app.path);
  };
  const smokingOf = (app, id = "p1") => cohortRow(app, 1, id, "smoking");
  async function corrected(notes = NOTES) {
    const app = await openStudy({ unit: "patient", tasks: ["smoking"] }, notes);
    await app.judge(1, "Ana", "p1", "never", { task: "smoking" });
    return app;
  }

  test.each(["Refill request", "Has gout.", "Never smoked."])("stands after the note “%s”", async (text) => {
    const app = await restart(await corrected(), [later("n9", text)]);
    expect(await smokingOf(app)).toEqual(["never", "corrected", "Study"]);
    expect((await app.api("studies/1")).reopened).toBe(0);
  });

  test("is queued again by each note that says otherwise, and the study's figures stay", async () => {
    let app = await restart(await corrected(), [later("n9", "Current smoker."), { id: "n10", text: "No patient." }]);
    expect(await smokingOf(app)).toEqual(["current", "reopened", "Study"]);
    expect(byId(await app.api("studies/1/cohort.csv"), "error").n10).toBe("the note has no patient");
    expect((await app.api("studies"))[0].reopened).toBe(1);
    const { results } = await app.api("studies/1");
    const { place } = await app.api("studies/1/next?reviewer=Ana&role=recheck");
    const shown = async (role) => (await app.api(`studies/1/items/${place.position}?role=${role}`)).notes.length;
    expect([await shown("review"), await shown("recheck")]).toEqual([2, 3]);

    await app.judge(1, "Ana", "p1", "past", { task: "smoking", role: "recheck" });
    expect(await smokingOf(app)).toEqual(["past", "corrected", "Study"]);
    expect(await app.api("studies/1")).toMatchObject({ reopened: 0, results });
    app = await restart(app, [later("n11", "Smokes 2 packs per day.")]);
    expect((await smokingOf(app))[1]).toBe("reopened");
  });

  test("needs no second look once a later study has judged the new notes", async () => {
    const app = await restart(await corrected(), [later("n9", "Current smoker.")]);
    await app.api("studies", { ...DESIGN, name: "Later", unit: "patient", tasks: ["smoking"] });
    await app.judge(2, "Ben", "p1", "past", { task: "smoking" });
    expect(await smokingOf(app)).toEqual(["past", "corrected", "Later"]);
    expect((await app.api("studies/1")).reopened).toBe(0);
  });

  test.each([
    ["n1", "reopened"],
    ["n9", "corrected"],
  ])("after the withdrawal of %s is %s", async (id, basis) => {
    const notes = [...NOTES, later("n9", "Refill request"), later("n10", "Never smoked.")];
    const app = await restart(await corrected(notes), [{ id, patient: "p1", withdrawn: "entered_in_error" }]);
    expect((await smokingOf(app))[1]).toBe(basis);
  });
});

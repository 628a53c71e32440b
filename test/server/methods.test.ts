import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bearer, byId, DESIGN, openStudy, TOKEN } from "./support.js";

const methodsOf = async ({ api }) => (await api("studies/1")).results.methods;
const undo = ({ api }, reviewer) => api("studies/1/undo", { reviewer, role: "review" });

describe("blinding", () => {
  test("holds where a reviewer mends a slip, or looks and changes nothing", async () => {
    const app = await openStudy();
    await app.judge(1, "Ana", "n7", "absent");
    await undo(app, "Ana");
    await app.judge(1, "Ana", "n7", "present");
    expect((await app.api("studies/1/misses?reviewer=Ana")).total).toBe(1);
    await app.judge(1, "Ana", "n7", "present");
    await app.judge(1, "Ana", "n8", "present");
    expect(await methodsOf(app)).toContain("by 1 reviewer, with the machine's labels hidden.");
  });

  test("is broken by a change after the list of errors, even by undo, until that is taken back", async () => {
    const app = await openStudy();
    await app.judge(1, "Ana", "n7", "present");
    await app.api("studies/1/misses?reviewer=ana");
    await undo(app, "Ana");
    await app.judge(1, "Ana", "n7", "unmentioned");
    expect(await methodsOf(app)).toContain(
      "1 judgment was made or changed after the person judging had seen the machine's",
    );
    expect(await methodsOf(app)).not.toContain("hidden");
    await app.judge(1, "Ana", "n7", "present");
    expect(await methodsOf(app)).toContain("hidden");
  });

  test.each(["disagreements?", "history?", "items/POSITION?role=adjudication&"])(
    "is broken by a change after %s showed another's label",
    async (page) => {
      const app = await openStudy();
      await app.judge(1, "Ana", "n1", "present");
      await app.judge(1, "Ben", "n1", "absent");
      const { position } = app.project.studies.items(1).find(({ title }) => title === "n1");
      await app.api(`studies/1/${page.replace("POSITION", position)}reviewer=Ben`);
      await app.judge(1, "Ben", "n1", "present");
      expect(await methodsOf(app)).toContain(
        "1 judgment was made or changed after the person judging had seen another's",
      );
    },
  );

  test.each([
    ["note", "n1", "notes/1"],
    ["note", "n1", "notes?q=pack"],
    ["patient", "p1", "notes/2"],
  ])("of a %s is broken by labelling %s after browsing %s", async (unit, title, page) => {
    const app = await openStudy({ unit });
    await app.app.inject({ url: `/api/${page}`, headers: { ...bearer(TOKEN), "x-signed-in": "reviewer=Zo%C3%AB" } });
    await app.judge(1, "Ben", title, "present");
    expect(await methodsOf(app)).toContain("hidden");
    await app.judge(1, "Zoë", title, "present");
    expect(await methodsOf(app)).toContain("Blinding was incomplete: 1 judgment");
  });

  test("is broken by an open study of the same notes", async () => {
    const app = await openStudy();
    await app.api("studies", { ...DESIGN, blind: false });
    await app.api("studies/2/items/1?reviewer=Ana");
    await app.judge(1, "Ana", app.project.studies.items(2)[0].title, "present");
    expect(await methodsOf(app)).toContain("Blinding was incomplete: 1 judgment");
  });

  test("is not vouched for after someone without a name uncovered the lists", async () => {
    const app = await openStudy();
    await app.judge(1, "Ana", "n7", "present");
    await app.api("studies/1/misses?role=adjudication");
    await app.judge(1, "Ben", "n7", "present");
    expect(await methodsOf(app)).toContain("or someone who gave no name, had seen the machine's answer");
  });

  test("is not vouched for where a label was revised later, though no sighting is on record", async () => {
    const app = await openStudy();
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    for (const title of ["n7", "n8"]) await app.judge(1, "Ana", title, "present");
    vi.setSystemTime(Date.now() + 120_000);
    await undo(app, "Ana");
    for (const title of ["n7", "n8"]) await app.judge(1, "Ana", title, "unmentioned");
    expect(await methodsOf(app)).toContain("Blinding may be incomplete: 2 judgments were revised later");
  });
});

describe("adjudication", () => {
  async function disputed() {
    const app = await openStudy();
    await app.judge(1, "Ana", "n1", "present");
    await app.judge(1, "Ben", "n1", "absent");
    return app;
  }

  test("by a party to the dispute is said to be so", async () => {
    const app = await disputed();
    await app.judge(1, "Ana", "n1", "present", { role: "adjudication" });
    expect(await methodsOf(app)).toContain("disagreed on 1 (1 settled by one of the reviewers who had disagreed)");
  });

  test("of a label that is not, or no longer, disputed is listed and counted", async () => {
    const app = await disputed();
    await app.judge(1, "Ana", "n2", "present");
    await app.judge(1, "Cy", "n1", "questionable", { role: "adjudication" });
    await app.judge(1, "Cy", "n2", "present", { role: "adjudication" });
    await app.judge(1, "Ben", "n1", "present");
    const { rows } = await app.api("studies/1/disagreements?reviewer=Cy&role=adjudication");
    expect(rows.map(({ title, disputed }) => `${title} ${disputed}`).sort()).toEqual(["n1 false", "n2 false"]);
    expect(byId(await app.api("studies/1/gold.csv"), "diabetes")).toEqual({ n1: "questionable", n2: "present" });
    expect(await methodsOf(app)).toContain("set 2 labels that were not in dispute, overruling the review on 1.");
  });
});

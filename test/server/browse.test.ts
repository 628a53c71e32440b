import { describe, expect, test, vi } from "vitest";
import { DESIGN, NOTES, openApp } from "./support.js";

const idsOf = async (api, query) => (await api(`notes?${new URLSearchParams(query)}`)).rows.map(({ id }) => id);

describe("the cohort", () => {
  test.each([
    ["notes", 3],
    ["patients", 2],
  ])("counts %s, and each count is that of the list behind it", async (unit, diabetic) => {
    const { api } = await openApp();
    const { counts, textual } = await api(`cohort/${unit}`);
    expect(counts.find(({ task }) => task === "diabetes").labels[0]).toEqual({ label: "present", count: diabetic });
    for (const { task, labels } of counts) {
      for (const { label, count } of labels) expect((await api(`${unit}?is=${task}:${label}`)).total).toBe(count);
    }
    expect(textual.both[textual.tasks.indexOf("diabetes")][textual.tasks.indexOf("hypertension")]).toBe(2);
    expect(await idsOf(api, "is=diabetes:present&is=hypertension:present")).toEqual(["n1", "n5"]);
  });

  test("filters by patient and confidence", async () => {
    const { api } = await openApp();
    expect(await idsOf(api, "patient=p1&is=smoking:past")).toEqual(["n2"]);
    const ranked = (await api("notes?order=confidence")).rows.map(({ confidence }) => confidence ?? 2);
    expect(ranked).toEqual(ranked.toSorted());
    const cut = ranked.find((confidence) => confidence > ranked[0]);
    expect(await idsOf(api, `confidence=0-${cut}`)).toHaveLength(ranked.indexOf(cut));
    expect(await idsOf(api, `confidence=${ranked[0]}-`)).toHaveLength(ranked.filter((value) => value <= 1).length);
  });

  test("searches words, stems, phrases and ids, and takes nothing for syntax", async () => {
    const { api } = await openApp();
    expect(await idsOf(api, { q: "SPRAINS ankle" })).toEqual(["n6"]);
    expect(await idsOf(api, { q: '"no diabetes"' })).toEqual(["n3"]);
    expect(await idsOf(api, { q: "n8" })).toEqual(["n8"]);
    for (const q of ['"', "ankle OR gout", "text:(", "* NEAR(", "'; DROP TABLE notes; --", "\0", "[\\"]) {
      expect(await idsOf(api, { q })).toEqual([]);
    }
    const { text, marks } = (await api("notes?q=sprains")).rows[0].excerpt;
    expect(marks.map(({ start, end }) => text.slice(start, end))).toEqual(["sprain"]);
  });

  test("finds ids in any letter case, and an abbreviation only in capitals", async () => {
    const { api } = await openApp([
      { id: "Ä1", patient: "MRN-7", text: "HIV/AIDS. Ménière’s disease." },
      { id: "b", patient: "MRN-70", text: "Uses band-aids and a hearing aid." },
    ]);
    for (const q of ["mrn-7", "ä1", "AIDS", '"HIV AIDS"', "meniere"])
      expect(await idsOf(api, { q }), q).toEqual(["Ä1"]);
    expect(await api("notes?q=AIDS")).toMatchObject({ total: 1, inAnyCase: 2 });
    const hits = async (key, q) => {
      const { note, hits } = await api(`notes/${key}?${new URLSearchParams({ q })}`);
      return hits.map(({ start, end }) => note.text.slice(start, end));
    };
    expect(await hits(1, "AIDS meniere")).toEqual(["AIDS", "Ménière"]);
    expect(await hits(2, '"hearing aids" using')).toEqual(["Uses", "hearing aid"]);
    expect(await hits(2, "AIDS")).toEqual([]);
  });

  test.each([
    ["notes?page=0", "page: expected at least 1"],
    ["notes?page=x", "page: expected a number"],
    ["notes?order=x", "order: expected confidence"],
    ["notes?confidence=high", "confidence: expected a range, as in 0.5-0.9"],
    [`notes?q=${"x".repeat(201)}`, "q: expected at most 200 characters"],
  ])("refuses a wrong address in plain words (%#)", async (url, message) => {
    await expect((await openApp([])).api(url)).rejects.toThrow(`400: ${message}`);
  });

  test("a list by label quotes the words that the label rests on", async () => {
    const text = `Mother has gout. ${"Feels well. ".repeat(30)}Gouty toe. Takes metformin.`;
    const { api } = await openApp([{ text }]);
    const quoted = async (filter) => {
      const { text, marks } = (await api(`notes?is=${filter}`)).rows[0].excerpt;
      return marks.map(({ start, end }) => text.slice(start, end));
    };
    expect(await quoted("gout:present")).toEqual(["Gouty"]);
    expect(await quoted("gout_intuitive:present")).toEqual(["Gouty"]);
    expect(await quoted("diabetes_intuitive:present")).toEqual(["metformin"]);
  });

  test("pages through a long list", async () => {
    const { api } = await openApp(Array.from({ length: 620 }, (_, id) => ({ id: `${id}`, text: "Has gout." })));
    const { total, rows } = await api("notes?is=gout:present&page=13");
    expect([total, rows.length, rows[0].id]).toEqual([620, 20, "600"]);
    expect(await api("notes/601/place?is=gout:present")).toEqual({
      place: 601,
      total,
      page: 13,
      previous: 600,
      next: 602,
    });
    expect((await api("notes/601/place?is=gout:absent")).place).toBe(0);
  });

  test("a note comes with its evidence and its patient's timeline", async () => {
    const { api } = await openApp([{ ...NOTES[1], text: `😀\r\n\0${NOTES[1].text}` }, NOTES[0]]);
    const { note, result, timeline } = await api("notes/1");
    expect(result.labels.asthma).toBe("absent");
    for (const { start, end, text } of result.evidence) expect(note.text.slice(start, end)).toBe(text);
    expect(timeline.map(({ id }) => id)).toEqual(["n1", "n2"]);
    await expect(api("notes/x")).rejects.toThrow(/^404/);
    await expect(api("notes?is=__proto__:present")).rejects.toThrow(/^400/);
  });
});

describe("editing a phenotype", () => {
  const draft = { name: "", text: "diabetes:\n  terms: [ZSUG]\n" };
  const preview = async (api, file) => {
    const { id } = await api("previews", file);
    return vi.waitFor(async () => {
      const state = await api(`previews/${id}`);
      expect(state.preview).toBeDefined();
      return state.preview;
    }, 60_000);
  };
  const settled = (api) => vi.waitFor(async () => expect((await api("project")).classifying).toBeUndefined(), 60_000);

  test("a trial uses the draft, or gives the place of its error", async () => {
    const { api } = await openApp();
    expect((await api("try", { text: "Has ZSUG.", draft })).result.labels.diabetes).toBe("present");
    const wrong = { name: "", text: "diabetes:\n  trems: [ZSUG]\n" };
    expect((await api("try", { text: "Has ZSUG.", draft: wrong })).problems[0]).toMatchObject({ file: "", line: 2 });
    await expect(api("phenotypes", wrong)).rejects.toThrow(/^400/);
  });

  test("a preview lists the changes and the agreement, and stores nothing", async () => {
    const { api, judge } = await openApp();
    await api("studies", DESIGN);
    await judge(1, "Ana", "n1", "present");
    await judge(1, "Ana", "n8", "present");
    const { changed, moves, examples, agreement } = await preview(api, draft);
    expect([changed, examples.map(({ id }) => id)]).toEqual([2, ["n8", "n7"]]);
    expect(moves).toContainEqual({ task: "diabetes", from: "unmentioned", to: "present", notes: 2 });
    expect(agreement).toEqual({ judged: 2, before: 1, after: 2 });
    expect((await api("notes?is=diabetes:present")).total).toBe(3);
  });

  test("a preview counts the gold labels of patients too", async () => {
    const { api, judge } = await openApp();
    await api("studies", { ...DESIGN, unit: "patient" });
    await judge(1, "Ana", "p1", "present");
    await judge(1, "Ana", "p7", "present");
    expect((await preview(api, draft)).agreement).toEqual({ judged: 2, before: 1, after: 2 });
  });

  test("every built-in phenotype can be edited as it is offered", async () => {
    const { api } = await openApp();
    const text = NOTES.map((note) => note.text).join("\n");
    const plain = await api("try", { text });
    expect(plain.warnings).toEqual([]);
    const sources = await api("phenotypes");
    expect(sources.length).toBeGreaterThanOrEqual(16);
    for (const draft of sources) expect(await api("try", { text, draft }), draft.name).toEqual(plain);
  });

  test("a word that is deleted from a built-in's list stops counting, or the editor says that it still does", async () => {
    const { api } = await openApp([]);
    const { name, text: offered } = (await api("phenotypes")).find(({ name }) => name === "hypertension.yaml");
    const trial = (text) => api("try", { text: "Has portal hypertension.", draft: { name, text } });
    expect((await trial(offered)).result.labels.hypertension).toBe("unmentioned");
    const shorter = offered.replace(/\bportal,\s/, "");
    expect((await trial(shorter)).result.labels.hypertension).toBe("present");
    const { warnings } = await trial(shorter.replaceAll("my_hypertension_", ""));
    expect(warnings).toMatchObject([{ message: expect.stringContaining('"portal" still counts') }]);
  });

  test("a new phenotype can be saved, downloaded and removed, whatever its name", async () => {
    const { api } = await openApp();
    const text = "lists:\n  joints: [ankle]\nSprained joint:\n  patterns: [<@joints> sprain]\n";
    const { name } = await api("phenotypes", { name: "", text });
    expect(name).toBe("sprained_joint.yaml");
    expect((await api("try", { text: "Ankle sprain." })).result.labels.sprained_joint).toBe("present");
    await settled(api);
    expect(await idsOf(api, "is=sprained_joint:present")).toEqual(["n6"]);
    expect(await api(`phenotypes/${name}`)).toBe(text);
    await api("phenotypes", { name, text: null });
    await settled(api);
    expect((await api("project")).tasks).toHaveLength(33);
  });

  test("a habit and classes of one's own are counted, and judged with their own labels", async () => {
    const { api, judge } = await openApp([{ id: "n1", patient: "p1", text: "Quit khat in 2010. CKD 4." }]);
    const text = "khat: {kind: habit, terms: [khat]}\nckd:\n  classes: {stage_3: [CKD 3], stage_4: [CKD 4]}\n";
    await api("phenotypes", { name: "", text });
    await settled(api);
    for (const unit of ["notes", "patients"]) expect((await api(`${unit}?is=khat:past&is=ckd:stage_4`)).total).toBe(1);
    await api("studies", { ...DESIGN, tasks: ["ckd", "khat"] });
    await judge(1, "A", "n1", "stage_3", { task: "ckd" });
    await judge(1, "A", "n1", "ever", { task: "khat" });
    await expect(judge(1, "A", "n1", "stage_5", { task: "ckd" })).rejects.toThrow(/^400/);
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BUILT_IN, taskOfLabels } from "../../src/core/tasks.js";
import { createRollUp } from "../../src/phenotype/patient/roll-up.js";

const TASKS = ["smoking", "gout", "gout_intuitive"];

function note(id, date, labels = {}, more = {}) {
  const all = { smoking: "unknown", gout: "unmentioned", gout_intuitive: "absent", ...labels };
  return { id, patient: "p", date, labels: all, basis: {}, confidence: {}, facts: {}, evidence: [], ...more };
}

function roll(results, options = {}) {
  const rollUp = createRollUp({
    by: "patient",
    catalog: { ...BUILT_IN, tasks: TASKS.map((task) => taskOfLabels(task)) },
    ...options,
  });
  return [...results.flatMap((result) => rollUp.add(result) ?? []), ...rollUp.answers()];
}

/** "current 2020-01-01, never" is two notes, n0 and n1, the second undated. */
const notesFrom = (task, story) =>
  story.split(", ").map((part, index) => note(`n${index}`, part.split(" ")[1], { [task]: part.split(" ")[0] }));

describe("smoking", () => {
  test.each([
    ["current 2018-01-01, past 2021-01-01", "past", "n1"],
    ["past 2018-01-01, current 2021-01-01", "current", "n1"],
    ["never 2018-01-01, current 2021-01-01", "current", "n1"],
    ["current 2018-01-01, unknown 2021-01-01", "current", "n0"],
    ["past 2018-01-01, never 2018-02-01", "past", "n0"],
    ["current 2018-03-01, never 2019-02-28", "current", "n0"],
    ["current 2018-03-01, never 2019-03-01", "past", "n1"],
    ["current 2018-03-01, never 2018-06-01, never 2019-06-01", "past", "n2"],
    ["current 2018-01-01, smoker 2022-01-01", "current", "n0"],
    ["past 2018-01-01, smoker 2022-01-01", "past", "n0"],
    ["current 2010-01-01, never 2015-01-01, smoker 2020-01-01", "past", "n1"],
    ["never 2018-01-01, smoker 2022-01-01", "smoker", "n1"],
    ["smoker 2018-01-01, never 2022-01-01", "never", "n1"],
    ["past 2018-01-01, current", "past", "n0"],
    ["current, never 2018-01-01", "past", "n1"],
    ["current, never", "current", "n0"],
    ["current 2020-01-01, past 2020-01-01", "current", "n0"],
    ["smoker 2020-01-01, never 2020-01-01", "smoker", "n0"],
    ["unknown 2020-01-01", "unknown", null],
  ])("%s gives %s", (story, label, deciding) => {
    const [answer] = roll(notesFrom("smoking", story));
    expect([answer.labels.smoking, answer.tasks.smoking.deciding_note]).toEqual([label, deciding]);
  });

  test("quitting is no conflict, and a denial is", () => {
    const conflict = (story) => roll(notesFrom("smoking", story))[0].tasks.smoking.conflict;
    expect(conflict("current 2018-01-01, past 2021-01-01")).toBe(false);
    expect(conflict("current 2018-01-01, never 2021-01-01")).toBe(true);
  });
});

describe("a disease", () => {
  test.each([
    ["present 2018-01-01, absent 2021-01-01", 1, "present"],
    ["present 2018-01-01, absent 2021-01-01", 2, "questionable"],
    ["present 2018-01-01, present 2021-01-01", 2, "present"],
    ["questionable 2018-01-01, absent 2021-01-01", 1, "absent"],
    ["absent 2018-01-01, questionable 2021-01-01", 1, "questionable"],
    ["questionable 2018-01-01, absent 2018-01-01", 1, "questionable"],
    ["absent 2018-01-01, unmentioned 2021-01-01", 1, "absent"],
    ["questionable, absent 2018-01-01", 1, "absent"],
    ["unmentioned 2021-01-01", 2, "unmentioned"],
  ])("%s with --min-notes %i gives %s", (story, minNotes, label) => {
    expect(roll(notesFrom("gout", story), { minNotes })[0].labels.gout).toBe(label);
  });

  test("only a stated intuitive absent settles a doubt", () => {
    const doubt = note("a", "2020-01-01", { gout_intuitive: "questionable" });
    const followedBy = (basis) => roll([doubt, note("b", "2021-01-01", {}, { basis })])[0];
    expect(followedBy({}).labels.gout_intuitive).toBe("questionable");
    expect(followedBy({ gout_intuitive: "stated" }).labels.gout_intuitive).toBe("absent");
    expect(followedBy({}).tasks.gout_intuitive.counts).toEqual({ absent: 1, questionable: 1 });
  });

  test("has its counts, dates, deciding note and conflict", () => {
    const story = "unmentioned 2015-01-01, present 2019-01-01, present 2018-01-01, absent 2021-01-01, absent";
    expect(roll(notesFrom("gout", story))[0].tasks.gout).toEqual({
      counts: { present: 2, absent: 2, unmentioned: 1 },
      first_date: "2018-01-01",
      last_date: "2021-01-01",
      deciding_note: "n2",
      conflict: true,
    });
  });
});

test("each fact takes its newest value, and says from when", () => {
  const [answer] = roll([
    note("a", "2021-01-01", {}, { facts: { bmi: 28 } }),
    note("b", "2019-01-01", {}, { facts: { bmi: 35, age: 60 } }),
    note("c", undefined, {}, { facts: { bmi: 50, pack_years: 0 } }),
  ]);
  expect(answer.facts).toEqual({ pack_years: 0, age: 60, bmi: 28 });
  expect(answer.fact_dates).toEqual({ pack_years: null, age: "2019-01-01", bmi: "2021-01-01" });
});

describe("which notes count", () => {
  const notes = notesFrom(
    "gout",
    "present 2019-12-31, absent 2020-01-01, absent 2020-01-31, present 2020-02-01, present",
  );

  test("both ends of the window are inside it, and the rest is counted", () => {
    const [answer] = roll(notes, { asOf: "2020-01-31", lookback: 30 });
    expect(answer).toMatchObject({
      notes: 2,
      labels: { gout: "absent" },
      left_out: { later: 1, earlier: 1, undated: 1 },
    });
  });

  test("each patient has their own index date, and one without gets an error", () => {
    const all = ["p", "q", "r"].flatMap((patient) => notes.map((one) => ({ ...one, patient })));
    const [p, q, r] = roll(all, { indexDates: new Map(Object.entries({ p: "2019-12-31", q: "2000-01-01" })) });
    expect(p).toMatchObject({ index_date: "2019-12-31", notes: 1, labels: { gout: "present" } });
    expect(q).toMatchObject({ notes: 0, labels: { gout: "unmentioned" }, left_out: { later: 4, undated: 1 } });
    expect(r.error).toMatch(/no index date/);
  });

  test("types match in any letter case", () => {
    const typed = notes.map((one, index) => ({ ...one, type: ["Radiology", "Progress Note"][index] }));
    expect(roll(typed, { noteTypes: ["progress note"] })[0]).toMatchObject({ notes: 1, left_out: { other_type: 4 } });
  });
});

test("unread notes are counted, and never pass for silence", () => {
  const unread = { id: "x", patient: "p", error: "bad bytes" };
  expect(roll([unread, note("a", "2020-01-01")], { asOf: "2021-01-01" })[0]).toMatchObject({ notes: 1, unread: 1 });
  expect(roll([unread])[0]).toMatchObject({ id: "p", unread: 1, error: "none of the notes could be read" });
  expect(roll([unread])[0].labels).toBeUndefined();
});

test("a note with no patient gives an error row", () => {
  const rows = roll([note("a", undefined, {}, { patient: undefined }), { id: "b", error: "line 2: not JSON" }]);
  expect(rows).toEqual([
    { id: "a", error: "the note has no patient" },
    { id: "b", error: "line 2: not JSON" },
  ]);
});

test("two patients' encounters of the same number stay apart", () => {
  const visit = (patient, gout) => note("n", undefined, { gout }, { patient, encounter: "1" });
  const rows = roll([visit("p", "present"), visit("q", "absent")], { by: "encounter" });
  expect(rows.map((row) => `${row.id} ${row.patient} ${row.labels.gout}`)).toEqual(["1 p present", "1 q absent"]);
});

test("patients come in natural order, whatever they are called", () => {
  const ids = ["__proto__", "constructor", "p2", "p10"];
  expect(roll(ids.toReversed().map((patient) => note("n", undefined, {}, { patient }))).map((row) => row.id)).toEqual(
    ids,
  );
});

test("any order of the notes gives the same bytes", () => {
  const oneOf = (words) => fc.constantFrom(...words.split(" "));
  const anyNote = fc.record({
    id: oneOf("a b c"),
    patient: oneOf("p q"),
    date: fc.option(oneOf("2019-01-01 2019-06-01 2021-01-01"), { nil: undefined }),
    labels: fc.record({
      smoking: oneOf("current past smoker never unknown"),
      gout: oneOf("present absent questionable unmentioned"),
      gout_intuitive: oneOf("present absent questionable"),
    }),
    basis: fc.dictionary(fc.constantFrom(...TASKS), oneOf("stated drug")),
    facts: fc.dictionary(oneOf("bmi age"), fc.nat(3)),
  });
  const twoOrders = fc
    .array(anyNote, { maxLength: 12 })
    .chain((notes) => fc.tuple(fc.constant(notes), fc.shuffledSubarray(notes, { minLength: notes.length })));
  const same = ([a, b]) => {
    expect(JSON.stringify(roll(a, { minNotes: 2 }))).toBe(JSON.stringify(roll(b, { minNotes: 2 })));
  };
  fc.assert(fc.property(twoOrders, same), { seed: 1, numRuns: 500 });
});

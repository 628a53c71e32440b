import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { note, notesFrom, roll } from "./charts.js";

test("each fact takes its newest value, and says from when", () => {
  const [answer] = roll([
    note("a", "2021-01-01", {}, { facts: { bmi: 28 } }),
    note("b", "2019-01-01", {}, { facts: { bmi: 35, age: 60 } }),
    note("c", undefined, {}, { facts: { bmi: 50, ldl: 0 } }),
  ]);
  expect(answer.facts).toEqual({ ldl: 0, age: 60, bmi: 28 });
  expect(answer.fact_dates).toEqual({ ldl: null, age: "2019-01-01", bmi: "2021-01-01" });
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
    const [p, q, r] = roll(all, {
      index: [
        { patient: "p", date: "2019-12-31" },
        { patient: "q", date: "2000-01-01" },
      ],
    });
    expect(p).toMatchObject({ index_date: "2019-12-31", notes: 1, labels: { gout: "present" } });
    expect(q).toMatchObject({ notes: 0, left_out: { later: 4, undated: 1 } });
    expect(q.labels).toEqual({});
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

test("the same id under two authorities is two people", () => {
  const rows = roll(["B", undefined, "A"].map((patient_authority) => note("n", undefined, {}, { patient_authority })));
  expect(rows.map((row) => [row.id, row.patient_authority, row.notes])).toEqual([
    ["p", undefined, 1],
    ["p", "A", 1],
    ["p", "B", 1],
  ]);
});

describe("versions of a note", () => {
  const version = (gout, more = {}) => note("a", "2020-01-01", { gout }, more);
  const gout = (results) =>
    roll(results)
      .map(({ labels, notes }) => `${labels.gout} ${notes}`)
      .join();

  test("the last that is read stands, unless its revision is older or its id is ours", () => {
    expect(gout([version("present"), version("absent")])).toBe("absent 1");
    expect(gout([version("present", { revision: "2" }), version("absent", { revision: "1" })])).toBe("present 1");
    expect(gout([version("present", { id_generated: true }), version("absent", { id_generated: true })])).toBe(
      "present 2",
    );
  });

  test("a withdrawal holds before or after its note, and for anyone if it names no patient", () => {
    const withdrawal = { id: "a", patient: "p", withdrawn: "cancelled" };
    expect(gout([withdrawal, version("present")])).toBe("undefined 0");
    expect(gout([version("present"), { ...withdrawal, patient: undefined }])).toBe("undefined 0");
    expect(gout([version("present", { revision: "2" }), { ...withdrawal, revision: "1" }])).toBe("present 1");
  });

  test("a version that moves to another encounter leaves the first", () => {
    const rows = roll(
      ["e1", "e2"].map((encounter) => version("present", { encounter })),
      { by: "encounter" },
    );
    expect(rows.map(({ id }) => id)).toEqual(["e2"]);
  });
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
    id_generated: fc.constant(true),
    fingerprint: oneOf("x y z"),
    confidence: fc.constant({}),
    patient: oneOf("p q"),
    date: fc.option(oneOf("2019-01-01 2019-06-01 2021-01-01"), { nil: undefined }),
    labels: fc.record({
      smoking: oneOf("current past smoker never unknown"),
      gout: oneOf("present absent questionable unmentioned"),
      gout_intuitive: oneOf("present absent questionable"),
      alcohol: oneOf("ever unknown"),
      ckd: oneOf("stage_3 stage_4 unmentioned"),
    }),
    basis: fc.dictionary(oneOf("smoking gout gout_intuitive"), oneOf("stated drug")),
    facts: fc.dictionary(oneOf("bmi age"), fc.nat(3)),
  });
  const twoOrders = fc
    .array(anyNote, { maxLength: 12 })
    .chain((notes) => fc.tuple(fc.constant(notes), fc.shuffledSubarray(notes, { minLength: notes.length })));
  const same = ([a, b]) => {
    expect(JSON.stringify(roll(a))).toBe(JSON.stringify(roll(b)));
  };
  fc.assert(fc.property(twoOrders, same), { seed: 1, numRuns: 500 });
});

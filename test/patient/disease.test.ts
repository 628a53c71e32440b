import { expect, test } from "vitest";
import { answers, note, notesFrom, roll, silentNotes } from "./charts.js";

test.each([
  ["present 2018-01-01, absent 2021-01-01", "present"],
  ["questionable 2018-01-01, absent 2021-01-01", "absent"],
  ["questionable 2018-01-01, absent 2021-01-01 section=review_of_systems", "questionable"],
  ["questionable 2018-01-01 words=a, absent 2019-01-01, questionable 2021-01-01 words=a", "absent"],
  ["absent 2018-01-01, questionable 2021-01-01", "questionable"],
  ["questionable 2018-01-01, absent 2018-01-01", "questionable"],
  ["absent 2018-01-01, unmentioned 2021-01-01", "absent"],
  ["questionable, absent 2018-01-01", "absent"],
  ["present 2018-01-01 p=0.4", "present"],
  ["present 2018-01-01, absent 2018-01-01 retracts", "absent"],
  ["present 2018-01-01 words=a, absent 2019-01-01 retracts, present 2021-01-01 words=a", "absent"],
  ["present 2018-01-01, absent 2019-01-01 retracts, present 2021-01-01 section=problem_list", "absent"],
  ["present 2018-01-01, absent 2019-01-01 retracts, present 2021-01-01 section=assessment", "present"],
  ["absent 2019-01-01 retracts, present 2021-01-01 section=problem_list", "present"],
  ["absent 2015-01-01 retracts words=a, present 2018-01-01, absent 2021-01-01 retracts words=a", "present"],
  [
    "present 2015-01-01, present 2016-01-01, present 2017-01-01, present 2018-01-01, absent 2019-01-01 retracts p=0.7",
    "present",
  ],
])("%s gives %s", (story, label) => {
  expect(roll(notesFrom("gout", story))[0].labels.gout).toBe(label);
});

test.each([
  ["present 2018-01-01 p=0.99", "present"],
  ["present 2018-01-01 p=0.8", "questionable"],
  ["present 2018-01-01 p=0.8, absent 2019-01-01", "absent"],
  [
    "present 2018-01-01 p=0.85 words=a, present 2019-01-01 p=0.85 words=a, present 2020-01-01 p=0.85 words=a",
    "questionable",
  ],
  ["present 2018-01-01 p=0.85, present 2019-01-01 p=0.85, present 2020-01-01 p=0.85", "questionable"],
  ["present 2018-01-01 p=0.99, present 2019-01-01 p=0.2", "present"],
])("among 200 silent notes, %s gives %s", (story, label) => {
  expect(roll([...notesFrom("gout", story), ...silentNotes(200)])[0].labels.gout).toBe(label);
});

test.each([
  ["present 2018-01-01, absent 2021-01-01", 2, "questionable"],
  ["present 2018-01-01 words=a, present 2021-01-01 words=a", 2, "present"],
  ["present 2018-01-01 p=0.5", 1, "present"],
  ["unmentioned 2021-01-01", 2, "unmentioned"],
])("%s with --min-notes %i gives %s, however long the chart", (story, minNotes, label) => {
  expect(roll([...notesFrom("gout", story), ...silentNotes(200)], { minNotes })[0].labels.gout).toBe(label);
});

test("doubtful mentions are enough when they are too many to be false alarms", () => {
  const story = Array(30).fill("present 2018-01-01 p=0.9").join(", ");
  expect(roll([...notesFrom("gout", story), ...silentNotes(170)])[0].labels.gout).toBe("present");
});

test("one plain diagnosis is enough in a chart of any length", () => {
  expect(roll([...notesFrom("gout", "present 2018-01-01 p=0.95"), ...silentNotes(3000)])[0].labels.gout).toBe(
    "present",
  );
});

test("new words raise the confidence, and a copy does not", () => {
  const confidence = (story) => roll(notesFrom("gout", story))[0].confidence.gout;
  expect(confidence("present 2018-01-01 p=0.8")).toBe(0.8);
  expect(confidence("present 2018-01-01 p=0.8 words=a, present 2019-01-01 p=0.8 words=a")).toBe(0.8);
  expect(confidence("present 2018-01-01 p=0.8, present 2019-01-01 p=0.8")).toBe(0.94);
});

test("each statement says why it did not count", () => {
  const story = "present 2018-01-01 words=a, absent 2019-01-01 retracts, present 2020-01-01 words=a";
  const [{ judgment }] = answers(notesFrom("gout", story));
  expect(judgment.statements.get("gout").map(({ overruled }) => overruled)).toEqual([
    "retracted",
    undefined,
    "carried_forward",
  ]);
});

test("only a stated intuitive absent settles a doubt", () => {
  const doubt = note("a", "2020-01-01", { gout_intuitive: "questionable" });
  const followedBy = (basis) => roll([doubt, note("b", "2021-01-01", {}, { basis })])[0];
  expect(followedBy({}).labels.gout_intuitive).toBe("questionable");
  expect(followedBy({ gout_intuitive: "stated" }).labels.gout_intuitive).toBe("absent");
  expect(followedBy({}).tasks.gout_intuitive.counts).toEqual({ absent: 1, questionable: 1 });
});

test("a retraction holds for the intuitive task too", () => {
  const notes = notesFrom("gout", "present 2018-01-01, absent 2019-01-01 retracts");
  for (const { labels, basis } of notes) [labels.gout_intuitive, basis.gout_intuitive] = [labels.gout, "stated"];
  expect(roll(notes)[0].labels).toMatchObject({ gout: "absent", gout_intuitive: "absent" });
});

test("a label has its counts, dates, deciding note and conflict", () => {
  const story = "unmentioned 2015-01-01, present 2019-01-01, present 2018-01-01, absent 2021-01-01, absent";
  expect(roll(notesFrom("gout", story))[0].tasks.gout).toEqual({
    counts: { present: 2, absent: 2, unmentioned: 1 },
    first_date: "2018-01-01",
    last_date: "2021-01-01",
    deciding_note: "n2",
    conflict: true,
  });
});

test.each([
  ["stage_4 2018-01-01, stage_3 2020-01-01", "stage_3"],
  ["stage_3 2018-01-01, present 2020-01-01", "stage_3"],
  ["stage_4 2018-01-01, stage_3 2018-01-01", "stage_4"],
  ["stage_3 2018-01-01 words=a, stage_4 2019-01-01, stage_3 2020-01-01 words=a", "stage_4"],
  ["present 2018-01-01", "present"],
  ["stage_3 2018-01-01, absent 2019-01-01 retracts", "absent"],
])("of classes, %s gives %s", (story, label) => {
  expect(roll(notesFrom("ckd", story))[0].labels.ckd).toBe(label);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { answers, notesFrom, roll, silentNotes } from "./charts.js";

const smoking = (story, options = {}) => roll(notesFrom("smoking", story), options)[0];
const NEVER = "basis=never_smoked words=never";

test.each([
  ["current 2018-01-01, past 2021-01-01", "past", "quit", "n1"],
  ["past 2018-01-01, current 2021-01-01", "current", "smokes", "n1"],
  ["never 2018-01-01, current 2021-01-01", "current", "smokes", "n1"],
  ["current 2018-01-01, unknown 2021-01-01", "current", "smokes", "n0"],
  ["past 2018-01-01, never 2018-02-01", "past", "quit", "n0"],
  ["current 2018-03-01, never 2019-02-28", "current", "smokes", "n0"],
  ["current 2018-03-01, never 2019-03-01", "past", "quit", "n1"],
  ["current 2018-03-01, never 2018-06-01 words=no, never 2019-06-01 words=no", "past", "quit", "n2"],
  ["current 2018-01-01, smoker 2022-01-01", "current", "smokes", "n0"],
  ["past 2018-01-01, smoker 2022-01-01", "past", "quit", "n0"],
  ["current 2010-01-01, never 2015-01-01, smoker 2020-01-01", "past", "quit", "n1"],
  ["never 2018-01-01, smoker 2022-01-01", "smoker", "history", "n1"],
  ["smoker 2018-01-01, never 2022-01-01", "past", "quit", "n1"],
  ["past 2018-01-01, current", "past", "quit", "n0"],
  ["current, never 2018-01-01", "past", "quit", "n1"],
  ["current, never", "current", "smokes", "n0"],
  ["current 2020-01-01, past 2020-01-01", "current", "smokes", "n0"],
  ["unknown 2020-01-01", "unknown", undefined, null],
  // A recent quit grows old.
  ["current 2020-05-01 basis=recent_quit quit=2020-03, unknown 2021-02-01", "current", "recent_quit", "n0"],
  ["current 2020-05-01 basis=recent_quit quit=2020-03, unknown 2021-04-01", "past", "quit", "n0"],
  // A line with amounts that comes again is a copy. A bare status that comes again is a relapse.
  [
    "current 2018-01-01 words=a packs_per_day=1, past 2020-01-01, current 2022-01-01 words=a packs_per_day=1",
    "past",
    "quit",
    "n1",
  ],
  ["current 2018-01-01 words=a, past 2020-01-01, current 2022-01-01 words=a", "current", "smokes", "n2"],
  [
    "past 2010-01-01 words=a quit=2005, current 2020-01-01, past 2023-01-01 words=a quit=2005",
    "current",
    "smokes",
    "n1",
  ],
  [
    "current 2018-01-01 words=a section=problem_list, past 2020-01-01, current 2022-01-01 words=a section=problem_list",
    "past",
    "quit",
    "n1",
  ],
  ["current 2018-01-01 words=a, current 2021-01-01 words=a, never 2021-02-01", "current", "smokes", "n0"],
  ["current 2020-01-01 words=a, never 2020-02-01, current 2023-01-01 words=a, never 2023-02-01", "past", "quit", "n3"],
  // Errors in the chart.
  [`never 2016-01-01 ${NEVER}, never 2017-01-01 ${NEVER}, past 2021-01-01`, "never", "never_smoked", "n1"],
  [`never 2017-01-01 ${NEVER}, current 2019-01-01, never 2021-01-01 ${NEVER}`, "never", "never_smoked", "n2"],
  [`current 2019-01-01, never 2021-01-01 ${NEVER}`, "past", "quit", "n1"],
  [`past 2016-01-01 pack_years=40, never 2019-01-01 ${NEVER}, never 2021-01-01 ${NEVER}`, "past", "quit", "n0"],
  [`never 2016-01-01 ${NEVER}, never 2017-01-01 ${NEVER}, current 2021-01-01`, "current", "smokes", "n2"],
  ["current 2019-01-01 words=a, never 2019-02-01 retracts, current 2020-01-01 words=a", "never", "denies", "n1"],
  ["current 2019-01-01, never 2019-02-01 retracts, current 2022-01-01", "current", "smokes", "n2"],
  ["current 2015-01-01, current 2016-01-01, past 2018-01-01, never 2020-01-01 retracts", "past", "quit", "n2"],
])("%s gives %s", (story, label, basis, deciding) => {
  const { labels, tasks, ...answer } = smoking(story);
  expect([labels.smoking, answer.basis.smoking, tasks.smoking.deciding_note]).toEqual([label, basis, deciding]);
});

test("any habit has the same timeline, in its own labels", () => {
  const alcohol = (story) => roll(notesFrom("alcohol", story))[0].labels.alcohol;
  expect(
    ["ever 2018-01-01", "ever 2018-01-01, never 2020-01-01", "past 2018-01-01, current 2020-01-01"].map(alcohol),
  ).toEqual(["ever", "past", "current"]);
});

test("quitting is no conflict, and a denial is", () => {
  expect(smoking("current 2018-01-01, past 2021-01-01").tasks.smoking.conflict).toBe(false);
  expect(smoking("current 2018-01-01, never 2021-01-01").tasks.smoking.conflict).toBe(true);
});

test("pack-years do not fall, and a slip of the keyboard does not raise them", () => {
  const answer = smoking("current 2018-01-01 pack_years=60, current 2024-01-01 pack_years=11 packs_per_day=0.25");
  expect(answer).toMatchObject({
    facts: { pack_years: 60, packs_per_day: 0.25 },
    fact_dates: { pack_years: "2018-01-01" },
  });
  expect(smoking("current 2018-01-01 pack_years=300, current 2019-01-01 pack_years=30").facts.pack_years).toBe(30);
});

test("a relapse cancels a quit date, also when a later note repeats it", () => {
  const quit = "quit=2005 quit_year=2005 years_since_quit=5";
  expect(smoking(`past 2010-01-01 ${quit}`).facts).toEqual({ quit_year: 2005, years_since_quit: 5 });
  expect(smoking(`past 2010-01-01 ${quit}, current 2015-01-01`).facts).toEqual({});
  expect(smoking(`past 2010-01-01 ${quit}, current 2015-01-01, past 2020-01-01 ${quit}`)).toMatchObject({
    labels: { smoking: "past" },
    facts: expect.not.objectContaining({ quit_year: 2005 }),
  });
});

test("a retracted statement takes its amounts with it", () => {
  expect(smoking("current 2019-01-01 pack_years=30, never 2019-02-01 retracts").facts).toEqual({});
});

test("one doubtful line in a long chart makes no smoker, and cancels no quit date", () => {
  const long = (story) => roll([...notesFrom("smoking", story), ...silentNotes(200)])[0];
  expect(long("never 2018-01-01, current 2020-01-01 p=0.7").labels.smoking).toBe("never");
  expect(long("past 2018-01-01 quit_year=2000, current 2020-01-01 p=0.7")).toMatchObject({
    labels: { smoking: "past" },
    facts: { quit_year: 2000 },
  });
  expect(long("never 2018-01-01, current 2020-01-01 p=0.99").labels.smoking).toBe("current");
});

test("label, basis and deciding note agree, and someone whose smoking stands is never `never`", () => {
  const BASES = {
    current: ["smokes", "recent_quit"],
    past: ["quit"],
    smoker: ["history"],
    never: ["denies", "never_smoked"],
  };
  const said = fc.constantFrom(
    "current",
    "current basis=recent_quit",
    "past",
    "past quit=2012",
    "smoker",
    "never",
    `never ${NEVER}`,
    "never retracts",
  );
  const part = fc
    .tuple(said, fc.constantFrom("", " 2015-01-01", " 2015-06-01", " 2020-01-01"), fc.constantFrom("", " words=a"))
    .map((words) => words.join(""));
  const agree = (parts) => {
    const [{ row, judgment }] = answers(notesFrom("smoking", parts.join(", ")));
    const statements = judgment.statements.get("smoking");
    expect(BASES[row.labels.smoking]).toContain(row.basis.smoking);
    expect(statements.find(({ note }) => note.id === row.tasks.smoking.deciding_note).overruled).toBeUndefined();
    expect(row.labels.smoking !== "never").toBe(
      statements.some(({ label, overruled }) => label !== "never" && !overruled),
    );
  };
  fc.assert(fc.property(fc.array(part, { minLength: 1, maxLength: 7 }), agree), { seed: 1, numRuns: 1500 });
});

import { expect, test } from "vitest";
import { agesIn } from "../../src/io/read/ages.js";
import { notesFrom, roll } from "./charts.js";

const brief = ({ labels, basis, missing }) =>
  [labels.lung_screening, basis.lung_screening, ...missing.lung_screening].join(" ");
const ELIGIBLE = "eligible meets_criteria";

test.each([
  ["current 2020-01-01 age=47 pack_years=30", ELIGIBLE],
  ["current 2020-01-01 age=78 pack_years=30", "ineligible too_old"],
  ["current 2020-01-01 age=40", "ineligible too_young"],
  ["current 2024-06-01 age=49 pack_years=30", "unknown missing age"],
  ["current 2020-01-01 age=60 pack_years=30, unknown 2021-01-01 age=61, unknown 2022-01-01 age=34", ELIGIBLE],
  ["current 2015-01-01 age=45 pack_years=30, unknown 2022-01-01 age=45, unknown 2023-01-01 age=45", ELIGIBLE],
  ["never 2020-01-01", "ineligible never_smoked"],
  ["unknown 2020-01-01", "unknown missing age pack_years smoking_status"],
  ["smoker 2020-01-01 age=60 pack_years=30", "unknown missing smoking_status"],
  ["current 2020-01-01 age=60 pack_years=5", "ineligible few_pack_years"],
  ["current 2020-01-01 age=60 pack_years=18", "unknown missing pack_years"],
  ["current 2020-01-01 age=60 pack_years=18 packs_per_day=1, current 2024-01-01", ELIGIBLE],
  ["past 2020-01-01 age=60 pack_years=18 quit=2019", "ineligible few_pack_years"],
  ["past 2020-01-01 age=60 max=20 quit=2019", "ineligible few_pack_years"],
  ["past 2020-01-01 age=60 min=20 quit=2019", ELIGIBLE],
  ["past 2020-01-01 age=60 min=10 pack_years=10 quit=2019", "unknown missing pack_years"],
  ["past 2020-01-01 age=60 pack_years=40 years_since_quit=3", ELIGIBLE],
  ["past 2020-01-01 age=60 pack_years=40 years_since_quit=12", "ineligible quit_long_ago"],
  ["past 2020-01-01 age=60 pack_years=40 quit=2009-12-31", "ineligible quit_long_ago"],
  ["past 2020-01-01 age=60 pack_years=40 quit=2010-01-01", ELIGIBLE],
  ["past 2020-01-01 age=60 pack_years=40", "unknown missing quit_date"],
  ["past 2008-01-01 age=50 pack_years=40", "ineligible quit_long_ago"],
  ["past 2008-01-01 age=45 pack_years=40 quit=2001, current 2016-01-01, never 2023-01-01", ELIGIBLE],
])("at the end of 2024, %s is %s", (story, expected) => {
  expect(brief(roll(notesFrom("smoking", story), { asOf: "2024-12-31" })[0])).toBe(expected);
});

test("without an index date it is as of the last note, and never of today", () => {
  expect(brief(roll(notesFrom("smoking", "current 1990-01-01 age=60 pack_years=30"))[0])).toBe(ELIGIBLE);
  expect(brief(roll(notesFrom("smoking", "past age=60 pack_years=30 years_since_quit=5"))[0])).toBe(ELIGIBLE);
});

test("a birth date beats the notes' ages, to the day", () => {
  const notes = notesFrom("smoking", "current 2020-01-01 age=60 pack_years=30");
  const index = ["2024-06-14", "2024-06-15"].map((date) => ({ patient: "p", date, born: "1974-06-15" }));
  expect(roll(notes, { index }).map(brief)).toEqual(["ineligible too_young", ELIGIBLE]);
  expect(brief(roll([{ ...notes[0], recorded_age: 85 }])[0])).toBe("ineligible too_old");
});

test.each([
  ["3/25/55", "", { born: "1955-03-25" }],
  ["01/02/1955", "", { born: "1955" }],
  ["1955", "70", { born: "1955" }],
  ["NULL", "67.8", { recorded_age: 67 }],
  ["", ">89", { recorded_age: 90 }],
  ["", "unknown", {}],
])("the birth date %j and the age %j are %j", (born, age, expected) => {
  expect(agesIn(born, age, "2024-01-01")).toEqual(expected);
});

test("a birth date that cannot be read is not quoted", () => {
  expect(() => agesIn("1955-13-45", "", "2024-01-01")).toThrow(/^the birth date is not a valid day\D*$/);
  expect(() => agesIn("", "6 months", "2024-01-01")).toThrow("not a number of years");
});

import { describe, expect, test } from "vitest";
import { patient, study } from "./support.js";

const table = (rows, header = "patient,code") => `${header}\n${rows.join("\n")}\n`;
const codesOf = (codes) => table(codes.split(" ").map((code) => `a,${code}`));
const found = ({ codes }, list = "diseases") =>
  Object.keys(codes[list]).filter((name) => codes[list][name].both + codes[list][name].codes_only > 0);

test.each([
  ["E119 E112 K703 I850 C34 C787", 11, 11],
  ["I252 I509 J449 N183", 5, 4],
  ["I110 I480 E1165 C911", 4, 4],
  ["e11.9 I50.9†", 2, 2],
  ["428.0 250.40 42 V45.11", 11, 8],
  ["I50.9 V43.4", 1, 2],
  ["I50.9 401.9 V43.4", 2, 2],
  ["401.9 V43.42XA E849.0", 0, 0],
])("%s score %i and %i", async (codes, original, quan) => {
  const { scores } = (await study([patient("a")], { codes: codesOf(codes) })).codes;
  expect([scores.charlson.codes.max, scores.charlson_quan.codes.max]).toEqual([original, quan]);
});

const DISEASES = {
  asthma: ["J45.909 493.90", "J44.9"],
  cad: ["I25.10 414.01", "I25.2 I21.4 414.10"],
  chf: ["I11.0 428.22", "I11.9 I42.0"],
  depression: ["F32.A 311", "F31.30 F32.81"],
  diabetes: ["E08.9 250.00", "E23.2 O24.410 R73.03"],
  gallstones: ["K80.20 574.20", "K81.0"],
  gerd: ["K21.9 530.81", "R12"],
  gout: ["M1A.0710 274.9", "M11.20"],
  hypercholesterolemia: ["E78.5 272.4", "E78.1 E78.41"],
  hypertension: ["I12.9 401.9", "I27.20 R03.0"],
  hypertriglyceridemia: ["E78.1 272.1", "E78.5"],
  oa: ["M17.11 715.96", "M06.9"],
  obesity: ["E66.01 278.01", "E66.3 278.02"],
  osa: ["G47.33 G47.3 327.23", "G47.31 327.21"],
  pvd: ["I73.9 440.21", "I71.4 I70.0 I73.00"],
  venous_insufficiency: ["I87.2 459.81", "I83.90 454.9"],
};

test.each(Object.entries(DISEASES))(
  "%s is found by its codes, and not by their neighbours",
  async (task, [own, near]) => {
    const codes = [...own.split(" "), ...near.split(" ")];
    const rows = codes.map((id) => ({
      id: `p${id}`,
      labels: { [task]: own.split(" ").includes(id) ? "present" : "absent" },
    }));
    const result = await study(rows, { codes: table(codes.map((code) => `p${code},${code}`)) });
    expect([result.codes.diseases[task].kappa, [...result.discordant]]).toEqual([1, []]);
  },
);

test("who is found by notes, by codes and by both, and each discordant finding once", async () => {
  const rows = [
    patient("a", "diabetes diabetes_complicated"),
    patient("b", "diabetes", { tasks: { diabetes: { deciding_note: "n7" } } }),
    patient("c"),
    patient("d", "aortic_aneurysm"),
    patient("e"),
    { id: "f", patient: "f", notes: 0, labels: {} },
  ];
  const codes = table(
    ["a,E11.22,2020-01-01", "c,E11.9,2020-01-01", "c,E10.9,2021-01-01", "d,I71.4,", "f,E11.9,", "z,E11.9,"],
    "patient,code,date",
  );
  const result = await study(rows, { codes });
  const overlap = { both: 1, notes_only: 1, codes_only: 1, neither: 2, kappa: expect.closeTo(1 / 6) };
  expect(result.codes).toMatchObject({
    other_patients: 1,
    patients_without_codes: 2,
    diseases: { diabetes: overlap, pvd: { neither: 5 } },
    charlson: { diabetes: overlap, pvd: { both: 1 } },
    scores: { charlson: { same: 3, notes_higher: 1, codes_higher: 1, either: { counts: [1, 3, 1] } } },
  });
  expect([...result.discordant]).toMatchObject([
    { patient: "b", condition: "diabetes", found_by: "notes", deciding_note: "n7" },
    {
      patient: "c",
      condition: "diabetes",
      found_by: "codes",
      label: "unmentioned",
      code: "E10.9",
      code_date: "2021-01-01",
    },
  ]);
});

describe("the window", () => {
  const indexed = (more = {}) => [patient("a", "", { index_date: "2020-03-01", ...more })];
  const dated = (date) => table([`a,M10.9,${date}`], "patient,code,date");

  test.each([
    ["2020-03-01 23:59:00", true],
    ["2020-03-02", false],
    ["2020-01-31", true],
    ["2020-01-30", false],
    ["NULL", false],
  ])("30 days back from 1 March 2020 and a code of %s", async (date, counts) => {
    expect(found(await study(indexed({ lookback: 30 }), { codes: dated(date) }))).toEqual(counts ? ["gout"] : []);
  });

  test("is each row's own, and --lookback replaces the results'", async () => {
    const rows = [...indexed({ lookback: 30 }), ...indexed({ index_date: "2019-01-01", lookback: 30 })];
    const { codes } = await study(rows, { codes: dated("2019-06-01"), lookback: 365 });
    expect(codes).toMatchObject({ diseases: { gout: { codes_only: 1, neither: 1 } }, left_out: { later: 1 } });
  });

  test("takes the order of day and month from the table's other dates", async () => {
    const codes = table(["a,M10.9,10/02/2020", "z,I10,25/12/2019"], "patient,code,date");
    expect(found(await study(indexed(), { codes }))).toEqual(["gout"]);
    await expect(study(indexed(), { codes: dated("10/02/2020") })).rejects.toThrow(/line 2: .*--date-order/);
  });

  test.each(["2.000", "2,000", "2 000", "2000.0"])("reaches back %s days", async (lookback) => {
    expect((await study(indexed({ lookback }), { codes: dated("2019-01-01") })).codes.lookback).toEqual([2000]);
  });

  test("is never guessed", async () => {
    await expect(study(indexed({ left_out: { earlier: 1 } }), { codes: dated("2020-01-01") })).rejects.toThrow(
      "pass it as --lookback",
    );
    await expect(study(indexed(), { codes: "patient,code,billed_date\na,I10,2021-01-01\n" })).rejects.toThrow(
      "is it billed_date?",
    );
    await expect(study([patient("a")], { codes: dated("2020-01-01"), lookback: 5 })).rejects.toThrow(
      "needs results with an index date",
    );
    expect((await study(indexed(), { codes: codesOf("I10") })).warnings).toEqual([
      expect.stringContaining("has no dates"),
    ]);
  });
});

test.each([
  "subject_id,hadm_id,seq_num,icd_code,icd_version\na,1,1,4280,9\na,1,2,M109,10\n",
  'Diagnoses\n\nMRN;Diagnosis;ICD Code\na;Heart failure;428,0\na;"Gout; unspecified";M10.9\n;;\n',
  "patient,dx1,dx2,dx3\na,I509,2749,\n",
  'PAT_ID,CURRENT_ICD9_LIST,CURRENT_ICD10_LIST\na,428.0,"I50.9, M10.9"\n',
  "person_id,condition_source_value,vocabulary_id\na,I50.9,ICD10CM\na,M10,ICD10\na,250.00,ICD9Proc\na,73211009,SNOMED\n",
  '{"patient":"a","code":"I50.9"}\n{"patient":"a","code":274.9}\n',
])("%j gives heart failure and gout", async (codes) => {
  expect(found(await study([patient("a")], { codes }))).toEqual(["chf", "gout"]);
});

test("a named system decides a V code, and a doubt that mattered is reported", async () => {
  const renal = async (codes) => (await study([patient("a")], { codes })).codes.charlson.renal.codes_only;
  expect(await renal("patient,code,system\na,I10,10\na,V45.1,9\n")).toBe(1);
  expect(await renal("patient,code,system\na,401.9,9\na,V45.1,10\n")).toBe(0);
  const { warnings } = await study([patient("a")], { codes: codesOf("I10 V45.1 E11") });
  expect(warnings).toEqual([
    expect.stringMatching(/either system.*V45\.1/),
    expect.stringMatching(/with more digits.*E11/),
  ]);
});

test("two people with one id need the authority", async () => {
  const rows = ["A", "B"].map((patient_authority) => patient("a", "", { patient_authority }));
  const result = await study(rows, { codes: "patient,patient_authority,code\na,B,M10\n" });
  expect([...result.discordant]).toMatchObject([{ patient_authority: "B" }]);
  await expect(study(rows, { codes: codesOf("M10") })).rejects.toThrow(/line 2: .*patient_authority/);
});

test("a user's lists add a task or replace ours, and leave the scores alone", async () => {
  const rows = [{ id: "a", labels: { copd: "present", chf: "absent" } }];
  const result = await study(rows, { codes: codesOf("J44.9 I11.0"), codeLists: "task,code\nCOPD,J44.x\nchf,I50\n" });
  expect([found(result), result.codes.scores.charlson.codes.max]).toEqual([["copd"], 2]);
  await expect(study(rows, { codes: codesOf("I10"), codeLists: "task,code\ncodp,J44\n" })).rejects.toThrow(
    "line 2: the task",
  );
});

test.each([
  ["patient,code\n7,I10\n007,Mr Smith has gout\n", /line 3: the cell is not an ICD-9 or ICD-10 diagnosis code/],
  ["patient,code\n007,38341003\n", 'line 2: "38341003" is not'],
  ["patient,code,system\n007,I10,9\n", 'line 2: "I10" is not an ICD-9 diagnosis'],
  ["patient,code\n007,43.11\n", /line 2: "43.11" is a procedure, or/],
  ["patient,code\n,I10\n", "line 2: the patient is missing"],
  ["patient,code\nb,I10\n7,I10\n", /line 3: the patient 7 is 007 in .*leading zeros/],
  ["patient,code\nz,I10\n", "have no patient in common"],
  ["patient,code,dx_type\n007,I10,primary\n", "if its column dx_type is not the code system"],
  ["patient,code\n", "has no codes"],
  ["007,I10\n", "line 1: expected a header"],
])("%j is refused", async (codes, message) => {
  await expect(study([patient("007"), patient("b")], { codes })).rejects.toThrow(message);
});

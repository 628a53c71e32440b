import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { indexStructureDefinitionBundle, validateResource } from "@medplum/core";
import { readJson } from "@medplum/definitions";
import { Fhir } from "fhir";
import { parquetReadObjects } from "hyparquet";
import Papa from "papaparse";
import readXlsxFile from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { descendants, parseXml } from "../../src/io/read/documents/extract/xml.js";
import { workbook } from "../../src/io/write/xlsx.js";
import { fromJsonLines } from "../helpers/cli.js";
import { AWKWARD, OUTCOMES, outcome, written } from "../helpers/outcomes.js";

const csvRows = (bytes) => Papa.parse(bytes.toString(), { header: true, skipEmptyLines: true });
const parquetRows = (bytes) => parquetReadObjects({ file: new Uint8Array(bytes).buffer });
const many = (count) => Array.from({ length: count }, (_, i) => outcome({ id: `${i}` }, ""));

describe("Parquet", () => {
  test("has the CSV's columns, with numbers as numbers and text unchanged", async () => {
    const rows = await parquetRows(await written("parquet"));
    expect(Object.keys(rows[0])).toEqual(csvRows(await written("csv")).meta.fields);
    expect(rows).toMatchObject([
      { id: "1", smoking: "past", pack_years: 30.5, error: null },
      { id: "2", type: AWKWARD, pack_years: null },
      { id: "3", smoking: null, error: OUTCOMES[2].result.error },
      { id: "4" },
    ]);
  });

  test.each([0, 20_000, 20_001])("holds %i rows", async (count) => {
    const rows = await parquetRows(await written("parquet", many(count)));
    expect(rows.map(({ id }) => id).join()).toBe([...Array(count).keys()].join());
  });
});

describe("xlsx", () => {
  test("keeps text as text, and says where it had to cut", async () => {
    const long = outcome({ id: "007" }, "x".repeat(40_000));
    const [{ data }] = await readXlsxFile(await written("xlsx", [...OUTCOMES, long], { includeText: true }), {
      trim: false,
    });
    const rows = data.slice(1).map((row) => Object.fromEntries(row.map((cell, i) => [data[0][i], cell])));
    expect(rows).toMatchObject([
      { id: "1", pack_years: 30.5 },
      { type: AWKWARD },
      { smoking: null },
      { text: "Well." },
      { id: "007" },
    ]);
    expect([rows[4].text.length, rows[4].text.endsWith("too long for Excel]")]).toEqual([32_767, true]);
  });

  test("goes on to another sheet when one is full", async () => {
    const rows = Array.from({ length: 7000 }, (_, i) => [i]);
    const sheets = await readXlsxFile(await buffer(Readable.from(workbook(["n"], rows, 6001))));
    expect(sheets.map(({ data }) => data[0])).toEqual([["n"], ["n"]]);
    expect(sheets.flatMap(({ data }) => data.slice(1))).toEqual(rows);
  });
});

describe("the evidence table", () => {
  test("has a row for each piece, in code points, and one for an unread record", async () => {
    const { data, errors } = csvRows(await written("evidence"));
    expect(errors).toEqual([]);
    expect(data.map(({ id }) => id)).toEqual(["1", "1", "1", "2", "2", "3"]);
    expect(data[1]).toMatchObject({
      task: "diabetes",
      label: "absent",
      negated: "No",
      used: "true",
      snippet: OUTCOMES[0].text,
    });
    for (const { id, start, end, text } of data.slice(0, -1)) {
      expect([...OUTCOMES[id - 1].text].slice(start, end).join("")).toBe(text);
    }
    expect(data[3].snippet).toMatch(/^'=1\+1 /);
    expect(data[5].error).toMatch(/^a--b.pdf/);
  });
});

describe("i2b2 submissions", () => {
  test("2006", async () => {
    const xml = (await written("i2b2-2006", OUTCOMES, { includeText: true })).toString();
    expect(descendants(parseXml(xml), "smoking").map(({ attributes }) => attributes.status)).toEqual([
      "PAST SMOKER",
      "UNKNOWN",
      "UNKNOWN",
    ]);
    expect(xml).toMatch(/<!-- unread 3: a- -b.pdf(?:[^-]|-[^-])* -->/);
    expect(xml.replaceAll("\n", "")).not.toMatch(/\p{Cc}|\uffff|\]\]>/u);
  });

  test("2008", async () => {
    const xml = parseXml((await written("i2b2-2008")).toString());
    const judgments = descendants(xml, "diseases").flatMap((source) =>
      descendants(source, "disease").map((disease) => {
        const docs = descendants(disease, "doc").map(({ attributes }) => attributes.id + attributes.judgment);
        return `${source.attributes.source} ${disease.attributes.name} ${docs}`;
      }),
    );
    expect(judgments).toEqual([
      "intuitive Diabetes 1N,2Y,4N",
      "textual CAD 1Q,2U,4U",
      "textual Diabetes 1N,2U,4U",
      "textual Venous Insufficiency 1U,2Y,4U",
    ]);
  });

  test("refuse a run without their tasks", async () => {
    await expect(written("i2b2-2006", [], {}, ["cad"])).rejects.toThrow(/add smoking/);
    await expect(written("i2b2-2008", [], {}, ["smoking"])).rejects.toThrow(/16 diseases/);
  });
});

describe("FHIR", () => {
  const resources = async (...args) => fromJsonLines((await written("fhir", ...args)).toString());

  test("is valid under both validators, and under US Core's smoking profile where it claims that", async () => {
    for (const name of ["types", "resources"])
      indexStructureDefinitionBundle(readJson(`fhir/r4/profiles-${name}.json`));
    const profile = readJson("fhir/r4/testing/uscore-v7.0.0-smoking-status.json");
    const fhir = new Fhir();
    const all = await resources([...OUTCOMES, outcome({ id: AWKWARD }, "CAD", { cad: ["present", "stated", "CAD"] })]);
    let claims = 0;
    for (const resource of all) {
      expect(validateResource(resource)).toEqual([]);
      const { messages } = fhir.validate(resource, { errorOnUnexpected: true });
      expect(messages.filter(({ severity }) => severity === "error" || severity === "fatal")).toEqual([]);
      if (resource.meta?.profile.includes(profile.url)) {
        expect(validateResource(resource, { profile }).filter(({ severity }) => severity === "error")).toEqual([]);
        claims++;
      }
    }
    expect([all.length, new Set(all.map(({ id }) => id)).size, claims]).toEqual([8, 8, 1]);
    expect(() => validateResource({ ...all[0], status: undefined })).toThrow();
    expect(fhir.validate({ ...all[0], status: "done" }).valid).toBe(false);
  });

  test.each([
    ["current", "smokes", {}, "77176002"],
    ["current", "smokes", { packs_per_day: 0.14 }, "77176002"],
    ["current", "recent_quit", { packs_per_day: 1 }, "8517006"],
    ["past", "quit", {}, "8517006"],
    ["smoker", "history", {}, "77176002"],
    ["never", "never_smoked", {}, "266919005"],
    ["never", "denies", {}, "266927001"],
    ["never", "second_hand", {}, "266927001"],
  ])("smoking %s by %s %j is %s", async (label, basis, facts, code) => {
    const [observation] = await resources([outcome({}, "", { smoking: [label, basis] }, facts)]);
    expect(observation.valueCodeableConcept.coding.map((coding) => coding.code)).toEqual([code, label]);
  });

  test("a note that gives no smoking status gives no Observation to hide an earlier one", async () => {
    expect(await resources([outcome({}, "", { smoking: ["unknown"] })])).toEqual([]);
  });

  test.each([
    [{ diabetes: ["present", "stated"] }, "confirmed"],
    [{ diabetes: ["questionable", "stated"] }, "provisional"],
    [{ diabetes: ["absent", "stated"] }, "refuted"],
    [{ diabetes: ["present", "model"] }, "unconfirmed"],
    [{ diabetes: ["absent", "model"] }, undefined],
    [{ diabetes_intuitive: ["present", "drug"] }, "unconfirmed"],
    [{ diabetes_intuitive: ["absent", "measurement"] }, undefined],
  ])("%j is %s", async (found, status) => {
    const [condition] = await resources([outcome({}, "", found)]);
    expect([condition?.verificationStatus.coding[0].code, condition?.clinicalStatus]).toEqual([status, undefined]);
  });
});

test("without evidence, no format writes a word of a note", async () => {
  for (const format of ["fhir", "i2b2-2006", "i2b2-2008"]) {
    expect((await written(format, OUTCOMES, { evidence: false })).toString()).not.toMatch(/metformin|stasis/);
  }
  expect((await written("fhir")).toString()).toMatch(/metformin/);
  for (const format of ["evidence", "omop"]) {
    await expect(written(format, OUTCOMES, { evidence: false })).rejects.toThrow(/--no-evidence/);
  }
});

import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { toJsonLines } from "../helpers/cli.js";
import * as make from "../helpers/containers.js";
import { zip } from "../helpers/documents.js";
import { mdm, obx, order, oru } from "../helpers/hl7.js";
import { NOTE, readFiles, recordsIn } from "../helpers/read.js";

const rowsOf = (records) => records.map((row) => `${row.id}: ${row.withdrawn ?? row.text ?? "unread"}`).sort();

/** The same rows must come from one file in either order, from a file for each, and from packed files. */
async function expectRows(extension, parts, rows) {
  const apart = Object.fromEntries(parts.map((part, at) => [`${at}.${extension}`, part]));
  for (const files of [
    { [`a.${extension}`]: parts.join("") },
    { [`a.${extension}.gz`]: gzipSync(parts.toReversed().join("")) },
    apart,
    { "a.zip": zip(apart) },
  ]) {
    expect(rowsOf((await readFiles(files)).records)).toEqual(rows);
  }
}

const later = { time: "202403021200", control: "M2" };

describe("HL7 documents", () => {
  test.each([
    ["T11", mdm("T11", "D1"), ["D1: cancelled"]],
    ["T11 that repeats the text", mdm("T11", "D1", "Old"), ["D1: cancelled"]],
    ["TXA-19 CA", mdm("T03", "D1", "", { txa: { 19: "CA" } }), ["D1: cancelled"]],
    ["TXA-19 OB", mdm("T04", "D1", "Old", { txa: { 19: "OB" } }), ["D1: replaced"]],
    ["OBX-11 W", mdm("T08", "D1", "Old", { status: "W" }), ["D1: wrong_patient"]],
    ["OBX-11 D", mdm("T08", "D1", "Old", { status: "D" }), ["D1: cancelled"]],
    ["T10", mdm("T10", "D2", "New", { parent: "D1" }), ["D1: replaced", "D2: New"]],
    ["T10 with Epic's numbers", mdm("T10", "^^D2", "New", { parent: "^^D1" }), ["D1: replaced", "D2: New"]],
    ["T09, which has no text", mdm("T09", "D2", "", { parent: "D1" }), ["D1: replaced", "D2: unread"]],
    ["T10 under the same number", mdm("T10", "D1", "New"), ["D1: New", "D1: corrected"]],
    ["T08 in the same minute", mdm("T08", "D1", "New"), ["D1: New", "D1: corrected"]],
    ["OBX-11 C", mdm("T02", "D1", "New", { status: "C" }), ["D1: New", "D1: corrected"]],
    ["an addendum", mdm("T06", "D2", "More", { parent: "D1" }), ["D1: Old", "D2: More"]],
    ["an addendum under the same number", mdm("T06", "D1", "More", { status: "C" }), ["D1: More", "D1: Old"]],
    ["a signature", mdm("T03", "D1", "", { txa: { 17: "LA" } }), ["D1: Old"]],
    ["another patient's D1", mdm("T11", "D1", "", { pid: { 3: "p2^^^H^MR" } }), ["D1: Old", "D1: cancelled"]],
    ["another hospital's p1", mdm("T11", "D1", "", { pid: { 3: "p1^^^G^MR" } }), ["D1: Old", "D1: cancelled"]],
    ["another system's D1", mdm("T11", "D1^LAB"), ["D1: Old", "D1: cancelled"]],
  ])("%s", (_, second, rows) => expectRows("hl7", [mdm("T02", "D1", "Old"), second], rows));

  test("the newest edit stands, by the clock and not by the time zone, even if the original is sent again", () =>
    expectRows(
      "hl7",
      [
        mdm("T08", "D1", "Second", { time: "202411030150-0400" }),
        mdm("T08", "D1", "Third", { time: "202411030110-0500" }),
        mdm("T02", "D1", "First", { time: "202412010000" }),
      ],
      ["D1: Third", "D1: corrected", "D1: corrected"],
    ));

  test("a chain of replacements leaves its last", () =>
    expectRows(
      "hl7",
      [mdm("T02", "D1", "A"), mdm("T10", "D2", "B", { parent: "D1" }), mdm("T10", "D3", "C", { parent: "D2" })],
      ["D1: replaced", "D2: replaced", "D3: C"],
    ));

  test("a withdrawn document that cannot be read is no error", () =>
    expectRows("hl7", [mdm("T02", "D1"), mdm("T11", "D1")], ["D1: cancelled"]));
});

describe("HL7 results", () => {
  const first = oru([order("F1"), obx("Old"), order("F2"), obx("Other")]);
  test.each([
    ["OBR-25 C", [order("F1", "C"), obx("New")], ["M1: Other", "M1: corrected", "M2: New"]],
    ["OBX-11 C", [order("F1"), obx("New", "C")], ["M1: Other", "M1: corrected", "M2: New"]],
    ["one result deleted", [order("F1"), obx("Old", "D"), obx("Rest")], ["M1: Other", "M1: corrected", "M2: Rest"]],
    ["OBX-11 W", [order("F1"), obx("Old", "W")], ["M1: Other", "M1: wrong_patient"]],
    ["OBR-25 X", [order("F1", "X")], ["M1: Other", "M1: cancelled"]],
    ["ORC-1 OC", ["ORC|OC", order("F2", "")], ["M1: Old", "M1: cancelled"]],
    ["another order", [order("F3", "C"), obx("New")], ["M1: Old", "M1: Other", "M2: New"]],
  ])("%s", (_, segments, rows) => expectRows("hl7", [first, oru(segments, later)], rows));
});

describe("FHIR", () => {
  const line = (id, text, more = {}) => toJsonLines([{ ...make.documentReference({ ...NOTE, id, text }), ...more }]);
  const related = (target, code = "replaces", more = {}) =>
    line("b", "New", { relatesTo: [{ code, target }], ...more });
  const masterIdentifier = { system: "urn:x", value: "9" };
  const reference = "DocumentReference/a";
  test.each([
    ["replaces", related({ reference }), ["a: replaced", "b: New"]],
    ["by URL", related({ reference: `https://ehr.invalid/${reference}/_history/1` }), ["a: replaced", "b: New"]],
    ["by identifier", related({ identifier: masterIdentifier }), ["a: replaced", "b: New"]],
    ["in capitals", related({ reference }, "REPLACES "), ["a: replaced", "b: New"]],
    ["appends", related({ reference }, "appends"), ["a: Old", "b: New"]],
    [
      "by a mistake",
      related({ reference }, "replaces", { status: "entered-in-error" }),
      ["a: Old", "b: entered_in_error"],
    ],
    ["entered in error", line("a", "", { docStatus: "entered-in-error", subject: undefined }), ["a: entered_in_error"]],
    ["amended", line("a", "New", { docStatus: "amended" }), ["a: New", "a: corrected"]],
    [
      "a report's id",
      line("a", "", { resourceType: "DiagnosticReport", status: "cancelled" }),
      ["a: Old", "a: cancelled"],
    ],
  ])("%s", (_, second, rows) =>
    expectRows("ndjson", [line("a", "Old", { status: "superseded", masterIdentifier }), second], rows),
  );

  test("documents that each contain their patient", () => {
    const subject = { reference: "#p" };
    const parts = [line("a", "Old", { subject }), related({ reference }, "replaces", { subject })];
    return expectRows("ndjson", parts, ["a: replaced", "b: New"]);
  });
});

describe("C-CDA", () => {
  const cda = (id, text, more = "") => make.cda({ ...NOTE, id, text }).replace("<componentOf>", `${more}$&`);
  const parent = (type, root = "2.999.1") =>
    `<relatedDocument typeCode="${type}"><parentDocument><id root="${root}" extension="a"/></parentDocument></relatedDocument>`;
  test.each([
    ["RPLC", cda("b", "New", parent("RPLC")), ["a: replaced", "b: New"]],
    ["RPLC under another root", cda("b", "New", parent("RPLC", "2.5")), ["a: Old", "a: replaced", "b: New"]],
    ["APND", cda("b", "New", parent("APND")), ["a: Old", "b: New"]],
    ["a second version", cda("a", "New", '<versionNumber value="2"/>'), ["a: New", "a: corrected"]],
    ["nullified", cda("a", "Old", '<sdtc:statusCode code="nullified"/>'), ["a: entered_in_error"]],
  ])("%s", (_, second, rows) => expectRows("xml", [cda("a", "Old"), second], rows));
});

describe("the patient", () => {
  const whose = async (name, content) => {
    const [{ patient, patient_authority }] = await recordsIn(name, content);
    return [patient, patient_authority].filter(Boolean).join(" at ");
  };

  test.each([
    [{ 3: "1001" }, "1001"],
    [{ 3: "7^^^NHS^NH~1001^^^H^MR" }, "1001 at H"],
    [{ 3: "1001^^^H&1.2.3&ISO^MR" }, "1001 at 1.2.3"],
    [{ 3: "1001^^^^MR^WEST" }, "1001 at WEST"],
    [{ 3: "000112222^^^^SS~1001^^^H^PI" }, "1001 at H"],
    [{ 2: "1001", 3: "000112222^^^USSSA" }, "1001"],
    [{ 3: "000-11-2222" }, ""],
    [{ 3: "000112222", 19: "000-11-2222" }, ""],
  ])("of PID %j", async (pid, expected) => expect(await whose("a.hl7", mdm("T02", "D1", "A", { pid }))).toBe(expected));

  const ssn = { system: "http://hl7.org/fhir/sid/us-ssn", value: "000112222" };
  const contained = (...identifier) => ({ subject: { reference: "#p" }, contained: [{ id: "p", identifier }] });
  test.each([
    [{ subject: { reference: "Patient/1/_history/2" } }, "1"],
    [{ subject: { reference: "https://a.invalid/fhir/Patient/1" } }, "1 at https://a.invalid/fhir"],
    [{ subject: { reference: "Group/1" } }, "1 at Group"],
    [{ subject: { reference: "Patient?identifier=urn:x|1" } }, "1 at urn:x"],
    [{ subject: { identifier: { system: "urn:oid:1.2", value: "1" } } }, "1 at 1.2"],
    [{ subject: { identifier: ssn } }, ""],
    [contained(ssn), "p at DocumentReference/007"],
    [contained(ssn, { system: "urn:x", value: "1" }), "1 at urn:x"],
  ])("of a resource with %j", async (more, expected) => {
    expect(await whose("a.json", JSON.stringify({ ...make.documentReference(NOTE), ...more }))).toBe(expected);
  });

  test("of a C-CDA, and of a table", async () => {
    expect(await whose("a.xml", make.cda(NOTE))).toBe("p1 at 2.999.2");
    expect(await whose("a.xml", make.cda(NOTE).replace("2.999.2", "2.16.840.1.113883.4.1"))).toBe("");
    expect(await whose("a.csv", "patient,Patient Authority,text\n1,H,Well\n")).toBe("1 at H");
  });
});

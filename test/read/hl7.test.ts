import { describe, expect, test } from "vitest";
import * as make from "../helpers/containers.js";
import { base64, pdf } from "../helpers/documents.js";
import { latin1, NOTE, recordsIn, saidIn } from "../helpers/read.js";

describe("HL7 v2", () => {
  const withObx = (...segments) => saidIn("a.hl7", make.hl7(NOTE, segments));

  test.each([1, 7, 2 ** 19])("a framed batch, %i bytes at a time", async (size) => {
    const framed = [NOTE, { ...NOTE, id: "8" }].map((note) => `\x0b${make.hl7(note)}\x1c\r`).join("");
    const records = await recordsIn("a.hl7", `FHS|^~\\&|A\rBHS|^~\\&|A\r${framed}BTS|2\rFTS|1\r`, {}, size);
    expect(records).toMatchObject([NOTE, { ...NOTE, id: "8" }]);
  });

  test("results and sections keep their names", async () => {
    const [text] = await withObx(
      "OBX|1|TX|FH^Family history||Diabetes",
      "OBX|2|TX|FH^Family history||Gout",
      "OBX|3|ST|SM^Smoking status||Never",
      "OBX|4|NM|4548-4^HbA1c||7.2|%",
      "OBX|5|CWE|DX^Diagnosis||J45^Asthma^I10",
      "NTE|1||Mild",
      "OBX|6|TX|X||Wrong patient||||||W",
    );
    expect(text).toBe(
      "Family history:\nDiabetes\nGout\nSmoking status: Never\nHemoglobin A1c: 7.2 %\nDiagnosis: Asthma\nMild",
    );
  });

  test("a document that is split over segments is joined", async () => {
    const pieces = base64(pdf(["Smokes"])).match(/.{1,101}/g);
    expect(await withObx(...pieces.map((piece) => `OBX|1|ED|DOC||^AP^PDF^Base64^${piece}`))).toEqual(["Smokes"]);
  });

  test("text that would be lost makes the message unread", async () => {
    expect(await withObx("OBX|1|TX|||One||||||F", "Two")).toEqual([expect.stringMatching(/not a segment/)]);
    expect(await withObx("  OBX|1|TX|||One", "Two||||||F", "  OBX|2|TX|||Three")).toEqual(["One\nTwo\nThree"]);
    const scan = `OBX|1|ED|||^AP^PDF^Base64^${base64(pdf([]))}`;
    expect(await withObx(scan, "NTE|1||Signed")).toEqual([expect.stringMatching(/no text layer/)]);
  });

  test("several embedded documents are each read", async () => {
    const ed = (type, content) => `OBX|1|ED|DOC||^AP^${type}^Base64^${base64(content)}`;
    const documents = [ed("PDF", pdf(["One"])), ed("", "<html>Two</html>"), ed("TXT", "Three"), ed("TXT", "Four")];
    expect(await withObx(...documents)).toEqual(["One\n\nTwo\n\nThree\n\nFour"]);
    expect(await withObx(ed("TXT", "Has dia"), ed("TXT", "betes"))).toEqual(["Has diabetes"]);
  });

  test("a covering line is no stand-in for the document", async () => {
    const beside = (value) => withObx("OBX|1|TX|||See the report", `OBX|2|${value}`);
    expect(await beside(`ED|||^AP^PDF^Base64^${base64(pdf([]))}`)).toEqual([expect.stringMatching(/no text layer/)]);
    expect(await beside("RP|||reports/1.pdf")).toEqual([expect.stringMatching(/only points/)]);
    expect(await beside("RP|||1.2.3^PACS^IM^DICOM")).toEqual(["See the report"]);
  });

  test.each([
    ["ST|W^Weight||210|[lb_av]^pound^UCUM", "Weight: 210 lb"],
    ["TX|N^Note||Has gout.|F", "Has gout."],
    ["TX|H^Height||160|^cm", "Height: 160 cm"],
    [
      "NM|13457-7^Cholesterol in LDL [Mass/volume] in Serum or Plasma by calculation^LN||190|mg/dL",
      "LDL cholesterol: 190 mg/dL",
    ],
    ["SN|B1^^L^39156-5^^LN||>^40|kg/m2", "BMI: >40 kg/m2"],
    ["NM|2350-7^Glucose [Mass/volume] in Urine^LN||250|mg/dL", "Glucose in Urine: 250 mg/dL"],
    ["NM|4548-4^Ferritin^LOCAL||9", "Ferritin: 9"],
  ])("the result %s", async (fields, text) => expect(await withObx(`OBX|1|${fields}`)).toEqual([text]));

  test("two patients in one message do not mix", async () => {
    const records = await recordsIn("a.hl7", make.hl7(NOTE, ["OBX|1|TX|||Gout", "PID|2||p2", "OBX|1|TX|||Well"]));
    expect(records.map(({ patient, text }) => [patient, text])).toEqual([
      ["p1", "Gout"],
      ["p2", "Well"],
    ]);
  });

  test("a bad message costs one row, with its line", async () => {
    const accented = make.hl7({ ...NOTE, text: "caf\xe9" });
    const messages = [make.hl7(NOTE, []), accented, accented.replace("|2.5", "|2.5||||||8859/1")];
    expect(await saidIn("a.hl7", latin1(messages.join("")))).toEqual([
      "a.hl7, line 1: the message holds no text in an OBX segment",
      expect.stringMatching(/line 5: .*--encoding/),
      "café",
    ]);
  });

  test("UTF-16 and byte-order marks", async () => {
    for (const encoding of ["utf8", "utf16le"]) {
      expect(await recordsIn("a.txt", Buffer.from(`\ufeff${make.hl7(NOTE)}`, encoding))).toMatchObject([NOTE]);
    }
  });
});

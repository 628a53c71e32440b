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

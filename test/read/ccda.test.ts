import { deflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import * as make from "../helpers/containers.js";
import { base64, rtf } from "../helpers/documents.js";
import { FIELDS, latin1, NOTE, recordsIn, saidIn } from "../helpers/read.js";

describe("C-CDA", () => {
  const section = (title, text, more = "") =>
    `<component><section><title>${title}</title><text>${text}</text>${more}</section></component>`;

  test("titles head their sections, and coded entries are left out", async () => {
    const entry = "<entry><act><text>Gout</text></act></entry>";
    const attached = `<entry><act><text mediaType="text/rtf" representation="B64">${base64(rtf("Smokes"))}</text></act></entry>`;
    const body =
      section("Family History", "Diabetes", entry + section("Father", "CAD")) + section("Notes", "", attached);
    expect(await recordsIn("a.xml", make.cda(NOTE, `<structuredBody>${body}</structuredBody>`))).toMatchObject([
      { ...FIELDS, text: "Family History:\nDiabetes\n\nFather:\nCAD\n\nNotes:\nSmokes" },
    ]);
  });

  test("a record number is preferred to a Social Security number", async () => {
    const xml = make.cda(NOTE).replace("<patientRole>", '$&<id root="2.16.840.1.113883.4.1" extension="000-00-0000"/>');
    expect((await recordsIn("a.xml", xml))[0].patient).toBe("p1");
  });

  test("a compressed body, and a declared encoding", async () => {
    const body = make.nonXmlBody("text/plain", deflateRawSync("Smokes"), 'compression="DF"');
    expect(await saidIn("a.xml", make.cda(NOTE, body))).toEqual(["Smokes"]);
    const declared = `<?xml version="1.0" encoding="ISO-8859-1"?>${make.cda({ ...NOTE, text: "caf\xe9" })}`;
    expect(await saidIn("a.xml", latin1(declared))).toEqual(["café"]);
  });

  test.each([
    [make.cda(NOTE, '<nonXMLBody><text><reference value="a.pdf"/></text></nonXMLBody>'), /only a reference/],
    [make.cda(NOTE, make.nonXmlBody("image/tiff", "II*\0")), /OCR/],
    [make.cda(NOTE, `<structuredBody>${section("Problems", "")}</structuredBody>`), /no narrative/],
    [make.cda(NOTE).split("No gout")[0], /cut short/],
  ])("an unread document keeps its patient %#", async (xml, reason) => {
    expect(await recordsIn("a.xml", xml)).toMatchObject([{ ...FIELDS, error: expect.stringMatching(reason) }]);
  });
});

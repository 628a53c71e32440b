import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toJsonLines } from "../helpers/cli.js";
import * as make from "../helpers/containers.js";
import { base64, rtf, zip } from "../helpers/documents.js";
import { latin1, NOTE, readFiles, said, saidIn } from "../helpers/read.js";

describe("FHIR", () => {
  const reference = (more) => ({ ...make.documentReference(NOTE), ...more });
  const holding = (...attachments) => reference({ content: attachments.map((attachment) => ({ attachment })) });
  const linked = (url) => holding({ url });
  const binary = { resourceType: "Binary", id: "b1", contentType: "text/html", data: base64("<p>Smokes") };

  test("superseded notes are kept, and what is skipped is counted", async () => {
    const lab = { resourceType: "DiagnosticReport", status: "final" };
    const resources = [{ resourceType: "Patient" }, reference({ status: "superseded" }), lab];
    expect(await readFiles({ "a.ndjson": toJsonLines(resources) })).toMatchObject({
      records: [NOTE],
      skipped: ["part of a.ndjson: Patient (1), DiagnosticReport without text (1)"],
    });
  });

  test("one row for a resource, whatever its attachments", async () => {
    const plain = { contentType: "text/plain; charset=ISO-8859-1", data: base64(latin1("Caf\xe9")) };
    const resource = holding({ url: "elsewhere" }, plain, { data: base64(rtf("Café")) }, { data: base64("Addendum") });
    expect(await saidIn("a.json", JSON.stringify(resource, null, 2))).toEqual(["Café\n\nAddendum"]);
  });

  test.each([
    ["TEXT", "Smokes"],
    ["plain/text", "Smokes"],
    ["application/octet-stream", "Smokes"],
    ["text/plain;charset='UTF8'", "Smokes"],
    ["application/xhtml", "<b>Smokes</b>"],
    ["HTML", "<b>Smokes</b>"],
    ["text/plain", "<div>Smokes</div>"],
    ["text/xml", '<?xml version="1.0"?><div xmlns="http://www.w3.org/1999/xhtml">Smokes</div>'],
    ["application/x-richtext", rtf("Smokes")],
  ])("the content type %s", async (contentType, content) => {
    expect(await saidIn("a.json", JSON.stringify(holding({ contentType, data: base64(content) })))).toEqual(["Smokes"]);
  });

  test.each([
    [{ contentType: "application/unknown", data: base64("\0\x01\x02") }, /not text/],
    [{ contentType: "image/tiff", data: base64("II*\0") }, /OCR/],
    [{ contentType: "text/plain", url: "Binary/page-2" }, /only a url/],
  ])("part of a note is not read as the whole: %j", async (second, reason) => {
    const resource = holding({ contentType: "text/plain", data: base64("Page 1") }, second);
    expect(await saidIn("a.json", JSON.stringify(resource))).toEqual([expect.stringMatching(reason)]);
  });

  test.each([
    [{}, undefined, "2024-03-01"],
    [{}, "2009-03-05", "2009-03-05"],
    [{ start: "2009-03-01" }, "2023-01-01", "2009-03-01"],
    [{ start: "2009-03-01", end: "2009-03-09" }, "2009-03-08T10:00:00Z", "2009-03-08"],
    [{ start: "2009" }, undefined, undefined],
  ])("a note of the period %j, created %s, is dated %s", async (period, creation, date) => {
    const resource = { ...holding({ data: base64("Well"), creation }), context: { period } };
    expect((await readFiles({ "a.json": JSON.stringify(resource) })).records[0].date).toBe(date);
  });

  test("a Binary is found anywhere in the input", async () => {
    const url = "https://ehr.invalid/fhir/Binary/b1/_history/2";
    const exported = { "Binary.ndjson": toJsonLines([binary]), "DocumentReference.ndjson": toJsonLines([linked(url)]) };
    const { records } = await readFiles({
      "bundle/a.json": JSON.stringify(make.bundle([linked("Binary/b1"), binary])),
      "contained/a.json": JSON.stringify({ ...linked("#b1"), contained: [binary] }),
      "later/a.ndjson": `\ufeff${toJsonLines([linked(url), binary])}`,
      "packed/a.ndjson.gz": gzipSync(toJsonLines([linked(url), binary])),
      "export.zip": zip(exported),
      ...exported,
    });
    expect(said(records)).toEqual(Array(6).fill("Smokes"));
  });

  test("a bad resource costs one row, and is not quoted", async () => {
    const lines = [linked("Binary/none"), holding({ data: "Jane smokes." }), holding(), { id: 1 }, reference({})];
    expect(await saidIn("a.ndjson", `${toJsonLines(lines)}{"resourceType": Jane\n`)).toEqual([
      expect.stringMatching(/line 1: .*only a url/),
      "a.ndjson, line 2: the embedded document is not valid base64",
      "a.ndjson, line 3: the resource has no attachment",
      expect.stringMatching(/line 4: .*no resourceType/),
      NOTE.text,
      "a.ndjson, line 6: not valid JSON",
    ]);
  });

  test("a note that names its FHIR origin is still a plain note", async () => {
    const note = { origin: { resourceType: "DocumentReference" }, resourceType: "Note", text: "Well" };
    expect(await saidIn("a.jsonl", toJsonLines([note]))).toEqual(["Well"]);
  });

  test("any value in any field gives one row", async () => {
    const field = fc.constantFrom("id", "subject", "date", "type", "context", "content", "contained", "presentedForm");
    const oneRow = async (name, value) => {
      const records = await saidIn("a.ndjson", toJsonLines([reference({ [name]: value }), reference({})]), {
        inputFormat: "fhir",
      });
      expect(records).toEqual([expect.any(String), NOTE.text]);
    };
    await fc.assert(fc.asyncProperty(field, fc.jsonValue(), oneRow), { seed: 2008, numRuns: 200 });
  });
});

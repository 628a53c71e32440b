import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { zipEntries } from "../../src/io/read/documents/extract/zip.js";
import * as make from "../helpers/containers.js";
import { zip } from "../helpers/documents.js";
import { readFiles, recordsIn, saidIn } from "../helpers/read.js";

describe("xlsx", () => {
  test("titles, empty rows, date cells and several sheets", async () => {
    const day = { value: new Date("2024-03-01T23:30:00Z"), format: "m/d/yyyy h:mm" };
    const sheets = [
      { sheet: "Cover", data: [["Notes"], ["Exported on Monday"]] },
      {
        sheet: "March",
        data: [
          ["Clinic notes"],
          [],
          ["Note ID", "Note Date", "Note Text"],
          [12, day, " A_x000D_\nB"],
          [],
          ["007", null, "C"],
        ],
      },
      {
        sheet: "April",
        data: [
          ["MRN", "Text"],
          [5, "D"],
        ],
      },
    ];
    expect(await readFiles({ "a.xlsx": await writeXlsxFile(sheets).toBuffer() })).toMatchObject({
      records: [
        { id: "12", date: "2024-03-01", text: " A\r\nB" },
        { id: "007", text: "C" },
        { id: "a:April:2", patient: "5" },
      ],
      skipped: ["a.xlsx, sheet Cover: it is not a table of notes"],
    });
  });

  test("an unclear text column lists the header", async () => {
    const file = await writeXlsxFile([
      ["id", "words"],
      ["1", "Jane"],
    ]).toBuffer();
    await expect(recordsIn("a.xlsx", file)).rejects.toThrow(/--text-column. The columns are: id, words$/);
  });

  const withRows = async (xml, more = {}) => {
    const parts = {};
    for await (const { name, bytes } of zipEntries(await make.xlsx([]))) parts[name] = String(await buffer(bytes()));
    parts["xl/worksheets/sheet1.xml"] = parts["xl/worksheets/sheet1.xml"].replace("</sheetData>", `${xml}$&`);
    return zip({ ...parts, ...more });
  };

  test("a number keeps the zeros that its format shows, and all its digits", async () => {
    const data = [
      ["id", "mrn", "text"],
      [{ value: 12, format: "00000" }, { value: 1234, format: "000\\-00" }, "A"],
    ];
    expect(await recordsIn("a.xlsx", await writeXlsxFile(data).toBuffer())).toEqual([
      { id: "00012", patient: "012-34", text: "A" },
    ]);
    expect((await recordsIn("a.xlsx", await withRows("<row><c><v>1234567890123456789</v></c></row>")))[0].id).toBe(
      "1234567890123456789",
    );
  });

  test("rich text, a far cell, and a note that Excel took for a formula", async () => {
    const rich = "<is><r><t>non-</t></r><r><t>smoker &#128512;</t></r><rPh><t>x</t></rPh></is>";
    const rows =
      `<row r="2"><c r="E2" t="inlineStr">${rich}</c><c r="XFD2"><v>1</v></c></row>` +
      '<row r="999999"><c r="E999999" t="e"><f>-x</f><v>#NAME?</v></c></row>';
    expect(await saidIn("a.xlsx", await withRows(rows))).toEqual([
      "non-smoker 😀",
      expect.stringMatching(/row 999999: .*Excel error/),
    ]);
  });

  test("nesting and expansion are limited", async () => {
    expect(await saidIn("a.xlsx", await withRows("<row>".repeat(5000)))).toEqual([
      expect.stringMatching(/levels deep/),
    ]);
    expect(await saidIn("a.xlsx", zip({ "xl/workbook.xml": "" }, { size: 1e9 }))).toEqual([
      expect.stringMatching(/200-fold/),
    ]);
  });

  test("any tags in a sheet end in rows", async () => {
    const tag = fc.constantFrom(
      "<row>",
      "</row>",
      '<c t="s">',
      '<c r="D1" s="9">',
      '<c r="ZZZZ1">',
      "<c>",
      "</c>",
      "<v>",
      "</v>",
      "1e999",
      "7",
    );
    const check = async (tags) => {
      expect((await saidIn("a.xlsx", await withRows(tags.join("")))).join()).not.toMatch(/name suggests/);
    };
    await fc.assert(fc.asyncProperty(fc.array(tag, { maxLength: 12 }), check), { seed: 2008, numRuns: 60 });
  });
});

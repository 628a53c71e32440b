import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { csvRows } from "../../src/io/read/tables/csv.js";
import { csvLine } from "../../src/io/write/csv.js";
import { bytesSource, recordsIn } from "../helpers/read.js";

const csv = (content, options?, chunkSize?) => recordsIn("n.csv", content, options, chunkSize);
const NOTES = [
  { id: "007", text: 'Says "no", twice.\nQuit.' },
  { id: "1234567890123456789", text: "Café" },
];
const BODY = '007,"Says ""no"", twice.\nQuit."\n1234567890123456789,Café\n';

describe("a table as users save it", () => {
  test.each([
    ["clean", `id,text\n${BODY}`],
    ["byte-order mark", `\ufeff"id",text\n${BODY}`],
    ["UTF-16", Buffer.from(`\ufeffid,text\n${BODY}`, "utf16le")],
    ["other names", `Note ID , NOTE_TEXT\n${BODY}`],
    ["titles", `Notes,\nExported:,2024-01-01\n,\n\nid,text\n${BODY}`],
    ["empty rows", `\nid,text\n,\n${BODY}\n,\n \n`],
    ["SQL shell", `id,text\n--,----\n${BODY}\n(2 rows affected)\n`],
    ["repeated header", `id,text\n${BODY}id,text\n`],
    ["mixed line ends", 'id,text\r\n007,"Says ""no"", twice.\nQuit."\n1234567890123456789,Café\r\r\n'],
    ["CR line ends", 'id,text\r007,"Says ""no"", twice.\nQuit."\r1234567890123456789,Café'],
    ["semicolons", 'sep=;\nid;text\n="007";"Says ""no"", twice.\nQuit."\n1234567890123456789;Café;;'],
    ["spaces", 'id, text\n 007, "Says ""no"", twice.\nQuit." \n1234567890123456789 ,Café'],
  ])("%s", async (_, content) => {
    expect(await csv(content)).toEqual(NOTES);
    expect(await csv(content, {}, 3)).toEqual(NOTES);
  });

  test.each([
    ["ROW_ID,SUBJECT_ID,HADM_ID,CHARTDATE,CATEGORY,TEXT", "MIMIC-III"],
    ["note_id,subject_id,hadm_id,charttime,note_type,text", "MIMIC-IV"],
    ["note_id,person_id,visit_occurrence_id,note_date,note_title,note_text", "OMOP"],
  ])("%s (%s)", async (header) => {
    expect(await csv(`${header}\n1,02,3,2180-05-07 00:00:00,DS,Hi\n2,NULL,,,,\n`)).toEqual([
      { id: "1", patient: "02", encounter: "3", date: "2180-05-07", type: "DS", text: "Hi" },
      { id: "2", text: "" },
    ]);
  });

  test("a tab-separated cell may begin with a quotation", async () => {
    expect(await recordsIn("n.tsv", 'id\ttext\n1\t"No," he said\n2\t5\'10", ok\n')).toEqual([
      { id: "1", text: '"No," he said' },
      { id: "2", text: "5'10\", ok" },
    ]);
  });

  test("one column", async () => {
    expect(await csv('text\nOne; two\n""\n\nNote\n')).toEqual([
      { id: "f:2", id_generated: true, text: "One; two" },
      { id: "f:3", id_generated: true, text: "" },
      { id: "f:5", id_generated: true, text: "Note" },
    ]);
  });

  test("flags choose and keep columns", async () => {
    const options = { textColumn: "b", idColumn: "A", patientColumn: "c", dateColumn: "d", keep: ["ward", "text"] };
    expect(await csv("a,b,c,d,Ward,text\n1,Hi,p,1 Mar 2024,=1,x\n", options)).toEqual([
      { id: "1", text: "Hi", patient: "p", date: "2024-03-01", kept: ["=1", "x"] },
    ]);
  });
});

test("a .txt file is a table under its title only if the header names an id", async () => {
  expect(await recordsIn("a.txt", "sep=;\nAll notes\n\nid;text\n1;Gout.\n")).toEqual([{ id: "1", text: "Gout." }]);
  const note = "Has gout.\nDate|Type|Note\n2024-03-01|Call|Better\n";
  expect(await recordsIn("a.txt", note)).toEqual([{ id: "f", id_generated: true, text: note }]);
});

describe("faults", () => {
  test("an unclear text column lists the names, and never a data row", async () => {
    await expect(csv("a,b\n1,Note\n")).rejects.toThrow(/--text-column.*are: a, b$/);
    await expect(csv("id,note,report\n1,x,y\n")).rejects.toThrow("id, note, report");
    await expect(csv("id,text\n1,x\n", { keep: ["ward"] })).rejects.toThrow('no column "ward" for --keep');
    for (const row of ["Doe_J,HIV positive", "1,Doe smokes", "n1,Doe smokes", "abc,Jane Doe has had diabetes."]) {
      await expect(csv(`${row}\n`)).rejects.toThrow(/^(?!.*Doe).*header missing/);
    }
  });

  test("a broken row costs only itself", async () => {
    const rows = ['1,"never closed', '2,"ok"', '3,"a "b" c\nd"', "4,too,many", "Doe smokes", "6,ok", '7,"cut\nshort'];
    const records = await csv(`id,text\n${rows.join("\n")}`);
    expect(records.map((record) => record.text ?? record.error.split(":")[0])).toEqual([
      "n.csv, line 2",
      "ok",
      "n.csv, line 4",
      "n.csv, line 6",
      "ok",
      "n.csv, line 9",
    ]);
    expect(records.map((record) => record.id)).toEqual(["1", "2", "3", "4", "6", "7"]);
  });

  test("bytes that do not decode name the flag", async () => {
    const bytes = Buffer.from("id,text\n1,\x93no\x94\n2,ok\n", "latin1");
    expect(await csv(bytes)).toEqual([
      { id: "1", error: expect.stringContaining("--encoding") },
      { id: "2", text: "ok" },
    ]);
    expect((await csv(bytes, { encoding: "cp1252" }))[0].text).toBe("“no”");
  });

  test("a row over the limit is passed over, and lines are still counted", async () => {
    const huge = `${"x".repeat(2 ** 20 - 4)}"",\n`.repeat(70);
    const records = await csv(`id,text\n1,"${huge}"\n2,ok\n3,"a\n`);
    expect(records.map((record) => record.text ?? record.error)).toEqual([
      "n.csv, line 2: the record is over the limit of 64 MB",
      "ok",
      expect.stringContaining("line 74"),
    ]);
  });
});

describe("Clarity", () => {
  const clarity = (rows, options?) => csv(`NOTE_ID,NOTE_CSN_ID,PAT_ID,LINE,NOTE_TEXT\n${rows.join("\n")}`, options);

  test("rows are joined in numeric order, each version by itself", async () => {
    const rows = [10, 2, 1, 3, 4, 5, 6, 7, 8, 9].map((line) => `a,1,p,${line},${line} `);
    expect(await clarity([...rows, "a,2,p,1,dia", "a,2,p,2,betes"])).toEqual([
      { id: "a", patient: "p", text: "1 2 3 4 5 6 7 8 9 10 " },
      { id: "a", patient: "p", text: "diabetes" },
    ]);
    expect((await clarity(["a,1,p,1,x", "a,1,p,2,y"], { lineSeparator: "\n" }))[0].text).toBe("x\ny");
  });

  test("a LINE that is no number is named as the cause", async () => {
    expect(await clarity(["a,1,p,N/A,No ", "a,1,p,2,gout", "b,2,p,1.0,o", "b,2,p,２,k"])).toEqual([
      { id: "a", patient: "p", error: expect.stringMatching(/line 2.*whole number as its LINE/) },
      { id: "b", patient: "p", text: "ok" },
    ]);
  });
});

describe("properties", () => {
  const pieces = fc.constantFrom(
    '"',
    '""',
    ",",
    ";",
    "\t",
    "\n",
    "\r\n",
    "\r",
    " ",
    "a",
    "é",
    "😀",
    "'",
    "=",
    "-",
    "@",
  );
  const cell = fc.string({ unit: pieces, maxLength: 8 });
  const table = fc.array(fc.tuple(cell, cell), { maxLength: 6 });

  test("what we write, we read back", () =>
    fc.assert(
      fc.asyncProperty(table, async (rows) => {
        const all = [["id", "a", "b"], ...rows.map((row) => ["1", ...row])];
        const back = [];
        const source = bytesSource("t.csv", Buffer.from(all.map((row) => csvLine(row)).join("")));
        for await (const row of csvRows(source)) back.push(row.cells);
        expect(back).toEqual(all);
      }),
      { seed: 1, numRuns: 300 },
    ));

  test("what another library writes, we read, in chunks of any size", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(cell),
        fc.constantFrom(",", ";", "\t", "|"),
        fc.integer({ min: 3, max: 40 }),
        async (texts, delimiter, size) => {
          const notes = texts.map((text, id) => ({ id: String(id), text: text.replaceAll("'", "") }));
          expect(await csv(Papa.unparse({ fields: ["id", "text"], data: notes }, { delimiter }), {}, size)).toEqual(
            notes,
          );
        },
      ),
      { seed: 2, numRuns: 200 },
    ));

  test("any body gives the same records however it arrives, and no failure of the whole file", () =>
    fc.assert(
      fc.asyncProperty(
        fc.string({ unit: pieces, maxLength: 60 }),
        fc.constantFrom(",", "\t"),
        async (body, delimiter) => {
          // The padding carries the body past the head, which is read in one piece.
          const content = Buffer.from(`id${delimiter}text\n0${delimiter}${"x".repeat(2 ** 16)}\n${body}`);
          const whole = await csv(content);
          for (const record of whole) expect(record.error ?? "n.csv, line").toMatch(/^n.csv, line/);
          for (const cut of [3, 9, 17, 30]) expect(await csv(content, {}, 2 ** 16 + 11 + cut)).toEqual(whole);
        },
      ),
      { seed: 3, numRuns: 60 },
    ));
});

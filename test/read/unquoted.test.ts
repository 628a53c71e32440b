import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { recordsIn, saidIn } from "../helpers/read.js";

const FOOTER = "\r\n(3 rows affected)\r\n\r\nCompletion time: 2024-03-25T10:11:12.1234567-04:00\r\n";
const TEXTS = [
  "HPI: cough, fever, chills, and aches.\r\n\r\nPMH: diabetes, asthma\r\n5\r\n-----\r\nTotal\r\nSmokes daily.",
  '"I feel fine, really\r\nBP:\t120/80|72',
  "Height 5'10\"",
];
const WIDTH = 120;

function saved(columns, separator, texts = TEXTS) {
  const width = (name) => (name === "NOTE_TEXT" ? WIDTH : 24);
  const line = (cells) =>
    `${separator ? cells.join(separator) : cells.map((cell, at) => cell.padEnd(width(columns[at]))).join(" ")}\r\n`;
  const rows = texts.map((NOTE_TEXT, at) => {
    const row = {
      NOTE_ID: `${at + 1}`,
      PAT_ID: `Z${at}`,
      CONTACT_DATE: "2024-03-25 00:00:00.000",
      AUTHOR: "DOE, JO",
      NOTE_TEXT,
    };
    return line(columns.map((name) => row[name]));
  });
  const ruler = separator ? "" : line(columns.map((name) => "-".repeat(width(name))));
  return `\ufeff${line(columns)}${ruler}${rows.join("")}${FOOTER}`;
}

describe.each([
  "NOTE_ID PAT_ID CONTACT_DATE NOTE_TEXT",
  "NOTE_ID NOTE_TEXT",
  "NOTE_ID NOTE_TEXT PAT_ID CONTACT_DATE",
  "NOTE_TEXT NOTE_ID PAT_ID",
  "NOTE_ID AUTHOR PAT_ID NOTE_TEXT",
])("SQL Server's results of %s", (names) => {
  test.each([",", "\t", "|", ""])("separated by %j", async (separator) => {
    const notes = TEXTS.map((text, at) => ({
      id: `${at + 1}`,
      text,
      ...(names.includes("PAT") && { patient: `Z${at}` }),
    }));
    expect(await recordsIn("n.csv", saved(names.split(" "), separator))).toMatchObject(notes);
  });
});

test("a first line break far down the file is joined too, however the bytes arrive", async () => {
  const texts = [...Array(700).fill("x".repeat(100)), "No history of\r\ngout, asthma\r\n\r\nor diabetes.", "Well."];
  const content = saved(["NOTE_ID", "NOTE_TEXT"], ",", texts);
  for (const size of [7, 2 ** 19]) expect(await saidIn("n.csv", content, {}, size)).toEqual(texts);
});

test.each([0, 2000])("a quotation in the first text swallows none of the %i rows below", async (count) => {
  const texts = ['"I feel fine" he says.\r\nNo gout.', "No asthma, or gout.", ...Array(count).fill("x".repeat(50))];
  expect(await saidIn("n.csv", saved(["NOTE_ID", "PAT_ID", "NOTE_TEXT"], ",", texts))).toEqual(texts);
});

test("a quoted text that was cut short is no unquoted one", async () => {
  expect(await saidIn("n.csv", 'id,text\n1,"No gout, or\nasthma, or')).toEqual([
    expect.stringContaining("never closed"),
  ]);
});

test("any lines of prose come back as they were", () => {
  const words = fc.constantFrom("No", "gout", ",", ", ", " ", '"', "\t", "12", "\r\n", "\r\n\r\n", ":");
  const text = fc.string({ unit: words, maxLength: 12 }).map((middle) => `A ${middle}.`);
  return fc.assert(
    fc.asyncProperty(fc.array(text, { maxLength: 5 }), async (rest) => {
      const texts = [TEXTS[0], ...rest];
      expect(await saidIn("n.csv", saved(["NOTE_ID", "PAT_ID", "CONTACT_DATE", "NOTE_TEXT"], ",", texts))).toEqual(
        texts,
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  ["a line that may be a row", "id,text\n1,No gout.\nIn May\n2008, Doe had asthma.\n2,Well.\n", /cannot tell.*line 4/],
  ["a loose line in a file that quotes", 'id,text\n1,No history of\nDoe, gout\n2,"Well."\n', /in quotes.*line 3/],
  ["psql's aligned rows", " id | text\n----+-----\n  1 | No +\n    | Doe\n  2 |Well.\n(2 rows)\n", /cannot tell/],
])("%s costs the note that it may belong to, and no text comes out", async (_, content, cause) => {
  const records = await recordsIn("n.csv", content);
  expect(records).toEqual([
    { id: "1", error: expect.stringMatching(cause) },
    { id: "2", text: "Well." },
  ]);
  expect(JSON.stringify(records)).not.toContain("Doe");
});

test("a text that its export has cut is unread", async () => {
  const cut = expect.stringContaining("cut off");
  expect(await saidIn("n.rpt", saved(["NOTE_ID", "NOTE_TEXT"], "", ["x".repeat(WIDTH), "ok"]))).toEqual([cut, "ok"]);
  const texts = ["x".repeat(256), "ok", "y".repeat(256)];
  expect(await saidIn("n.tsv", saved(["NOTE_ID", "NOTE_TEXT"], "\t", texts))).toEqual([cut, "ok", cut]);
});

test.each(["Total,,2", "Grand Total,,", "TOTAL: 2", ",Total,2", "2 rows selected."])("%s is no note", async (last) => {
  expect(await saidIn("n.csv", `id,mrn,text\n1,a,Total\n2,b,Total knee\n${last}\n`)).toEqual(["Total", "Total knee"]);
});

describe("a .txt file", () => {
  test("is a table if it has the column that the user names, or fixed-width columns of notes", async () => {
    expect(await saidIn("n.txt", "k|words\n1|a\n2|b\n", { textColumn: "words" })).toEqual(["a", "b"]);
    expect(await saidIn("n.txt", saved(["NOTE_ID", "NOTE_TEXT"], ""))).toEqual(TEXTS);
  });

  test("is not one note just because its text column is unknown", async () => {
    await expect(recordsIn("n.txt", "PAT_ID|WORDS\n1|a\n2|b\n")).rejects.toThrow("--text-column");
  });

  test.each(["MRN|DOB\n12|1950\nHas gout.\n", "Date   Note\n------ ----\n1 May  Gout\n"])(
    "%j is a note",
    async (note) => {
      expect(await saidIn("n.txt", note)).toEqual([note]);
    },
  );
});

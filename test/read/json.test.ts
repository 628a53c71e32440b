import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDate } from "../../src/io/read/dates.js";
import { readSource } from "../../src/io/read/notes.js";
import { toJsonLines } from "../helpers/cli.js";
import { bytesSource, recordsIn } from "../helpers/read.js";

const NOTES = [
  { id: "a", text: 'One "}" \\' },
  { id: "b", text: "" },
];

test.each([
  ["n.jsonl", toJsonLines(NOTES)],
  ["n.json", toJsonLines(NOTES)],
  ["n.txt", toJsonLines(NOTES)],
  ["n", toJsonLines(NOTES)],
  ["n.jsonl", `\ufeff\n${toJsonLines(NOTES).replaceAll("\n", "\r\n\r\n")}`],
  ["n.jsonl", toJsonLines(NOTES).replaceAll("\n", "\r")],
  ["n.jsonl", NOTES.map((note) => JSON.stringify(note, null, 2)).join("\n")],
  ["n.jsonl", toJsonLines(NOTES).replaceAll("\n", ",\n")],
  ["n.json", JSON.stringify(NOTES)],
  ["n.json", `[\n${NOTES.map((note) => JSON.stringify(note)).join(",\n")}\n]`],
  ["n.jsonl", JSON.stringify(NOTES, null, "\t")],
  ["n.json", JSON.stringify({ notes: NOTES })],
  ["n.json", JSON.stringify({ count: 2, data: NOTES }, null, 1)],
  ["n.json", JSON.stringify(NOTES.map(({ id, text }) => ({ NOTE_ID: id, noteText: text })))],
])("%s, form %#", async (name, content) => {
  expect(await recordsIn(name, content)).toEqual(NOTES);
  expect(await recordsIn(name, content, {}, 3)).toEqual(NOTES);
});

test("ids keep their digits", async () => {
  const lines =
    '{"id":0,"text":"a"}\n{"id":1234567890123456789,"patient":9007199254740993,"text":"\\" 1.50"}\n{"text":"c"}';
  expect(await recordsIn("n.jsonl", lines)).toEqual([
    { id: "0", text: "a" },
    { id: "1234567890123456789", patient: "9007199254740993", text: '" 1.50' },
    { id: "f:3", id_generated: true, text: "c" },
  ]);
});

test("each broken line gives one error, which quotes nothing", async () => {
  const lines = [
    "{",
    '{"id":"x","text":"Doe',
    "Doe smokes",
    "[1]",
    '{"text":null}',
    '{"text":5}',
    '{"id":{},"text":""}',
    '{"a":"Doe"}',
  ];
  const records = await recordsIn("n.jsonl", [...lines, '{"text":"ok"}'].join("\n"));
  expect(records.map((record) => record.error?.split(":")[0])).toEqual([
    ...lines.map((_, at) => `n.jsonl, line ${at + 1}`),
    undefined,
  ]);
  expect(records[1].id).toBe("x");
  expect(JSON.stringify(records)).not.toContain("Doe");
});

test("an array or a gzip file that was cut short says so, after its whole records", async () => {
  for (const end of ["", ',{"text":"b']) {
    expect(await recordsIn("n.json", `[{"text":"a"}${end}`)).toMatchObject([
      { text: "a" },
      { error: expect.any(String) },
    ]);
  }
  const records = [];
  const source = bytesSource("n.jsonl.gz", gzipSync(toJsonLines(NOTES)).subarray(0, -6));
  for await (const record of readSource(source, { options: {}, skip() {} })) records.push(record);
  expect(records).toMatchObject([...NOTES, { error: expect.stringContaining("cut short") }]);
});

test("a gzip file that unpacks without end is given up", async () => {
  const bomb = Buffer.concat(Array(4000).fill(gzipSync(Buffer.alloc(2 ** 22, "x"))));
  const records = [];
  for await (const record of readSource(bytesSource("n.jsonl.gz", bomb), {
    options: { inputFormat: "jsonl" },
    skip() {},
  })) {
    records.push(record);
  }
  expect(records).toMatchObject([{ error: expect.stringContaining("500 times its size") }]);
});

test("a comment above an array costs no note", async () => {
  const records = await recordsIn("n.json", `// export\n${JSON.stringify(NOTES, null, 2)}`);
  expect(records).toEqual([{ id: "f:1", error: expect.stringContaining("line 1") }, ...NOTES]);
});

test("a flag that names a key which no object has is wrong usage", async () => {
  const lines = toJsonLines([{ text: "a" }, { text: "b", ward: 7 }]);
  expect((await recordsIn("n.jsonl", lines, { keep: ["ward"] })).map((record) => record.kept)).toEqual([[""], ["7"]]);
  await expect(recordsIn("n.jsonl", lines, { idColumn: "key" })).rejects.toThrow('no column "key"');
});

test("LINE rows are joined", async () => {
  const rows = [2, 1].map((LINE) => ({ NOTE_ID: 1, LINE, NOTE_TEXT: `${LINE}` }));
  expect(await recordsIn("n.json", JSON.stringify(rows))).toEqual([{ id: "1", text: "12" }]);
});

test("limits refuse the record, and no other", async () => {
  const note = (megabytes) => JSON.stringify({ text: "x".repeat(megabytes * 2 ** 20) });
  const deep = `{"text":"","a":${"[".repeat(20_000)}${"]".repeat(20_000)}}`;
  const all = [note(20), note(33), note(70), deep, note(0)];
  for (const content of [all.join("\n"), `[${all.join(",\n")}]`]) {
    expect((await recordsIn("n.json", content)).map((record) => record.error ?? record.text.length)).toEqual([
      20 * 2 ** 20,
      "n.json, line 2: the note is over the limit of 32 MB",
      "n.json, line 3: the record is over the limit of 64 MB",
      "n.json, line 4: the record is nested over the limit of 10000 levels",
      0,
    ]);
  }
});

test("fuzz: every line gives exactly one record, and an array never fails as a whole", () => {
  const token = fc.constantFrom(
    "{",
    "}",
    "[",
    "]",
    '"',
    "\\",
    ",",
    ":",
    '"text"',
    '"id"',
    '"date"',
    "1e999",
    "null",
    "é",
    '{"text":"a"}',
  );
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ unit: token, minLength: 1 })),
      fc.integer({ min: 3, max: 50 }),
      async (lines, size) => {
        expect(await recordsIn("n.jsonl", ['{"text":""}', ...lines].join("\n"), {}, size)).toHaveLength(
          lines.length + 1,
        );
        const array = `[{"text":""},${lines.join(",\n")}]`;
        const records = await recordsIn("n.json", array);
        expect(JSON.stringify(records)).not.toContain("damaged");
        expect(await recordsIn("n.json", array, {}, size)).toEqual(records);
      },
    ),
    { seed: 4, numRuns: 300 },
  );
});

test.each([
  "2024-03-25",
  "2024-03-25T23:30:00-08:00",
  "2024-03-25 00:00:00.000",
  "2024/3/25",
  "20240325",
  "20240325101500-0500",
  "3/25/2024 1:05 PM",
  "25.03.2024",
  "3/25/24",
  "25-MAR-24",
  "25MAR2024:10:15:00",
  "Monday, March 25th, 2024",
  "Mon, 25 Mar 2024 10:15:00 GMT",
  "25 Mar. 2024",
  "1711324800000",
])("the date %s", (text) => expect(parseDate(text)).toBe("2024-03-25"));

test("an ISO date is read as its other spellings are, or refused as they are", () => {
  const outcome = (text) => {
    try {
      return parseDate(text);
    } catch {
      return "refused";
    }
  };
  const upTo = (max) => fc.nat(max).map((number) => String(number).padStart(2, "0"));
  const check = (...parts) => outcome(parts.join("-")) === outcome(parts.join("/"));
  fc.assert(fc.property(fc.constantFrom("0000", "1900", "2024"), upTo(13), upTo(32), check), { seed: 4, numRuns: 500 });
});

test("a date is never guessed", () => {
  expect(() => parseDate("01/02/2024")).toThrow("--date-order");
  expect(parseDate("01/02/2024", "mdy")).toBe("2024-01-02");
  expect(parseDate("01/02/2024", "dmy")).toBe("2024-02-01");
  expect(parseDate("02/02/2024")).toBe("2024-02-02");
  expect(() => parseDate("13/02/2024", "mdy")).toThrow("mdy");
  for (const text of ["2023-02-29", "45376", "2024-03", "0000-00-00"]) expect(() => parseDate(text)).toThrow(text);
  expect(() => parseDate("Doe smokes daily")).toThrow(/^(?!.*doe)/i);
});

test("a field that is padded with a megabyte of spaces is read like any other", async () => {
  const pad = " ".repeat(2 ** 20);
  const line = JSON.stringify({ id: "a", patient: `${pad}NULL`, type: `${pad}x`, date: `${pad}2024-03-25`, text: "" });
  expect(await recordsIn("n.jsonl", line)).toEqual([{ id: "a", type: `${pad}x`, date: "2024-03-25", text: "" }]);
});

test("what pandas writes by default is refused with the way to mend it", async () => {
  const [{ error }] = await recordsIn("n.json", '{"id":{"0":"a","1":"b"},"text":{"0":"Gout.","1":"Well."}}');
  expect(error).toContain('orient="records"');
});

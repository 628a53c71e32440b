import fc from "fast-check";
import { expect, test } from "vitest";
import { cutBlocks, recordsOf } from "../../src/io/read/blocks.js";
import { CsvScanner } from "../../src/io/read/tables/csv-syntax.js";
import { PlainRowScanner } from "../../src/io/read/tables/plain-rows.js";

async function rowsOf(chunks, scanner) {
  const rows = [];
  for await (const block of cutBlocks(chunks, scanner, { offset: 0, line: 1 }))
    for (const record of recordsOf(block)) rows.push(scanner.row(record));
  return rows;
}

test("the short cut for plain rows gives the rows of the whole grammar", async () => {
  const piece = fc.constantFrom(..."aab1,,,,\t \r\n\n\n\"'=+é", "\r\n");
  const chunks = fc.array(fc.string({ unit: piece, maxLength: 30, size: "max" }).map((text) => Buffer.from(text)));
  const dialects = fc.record({ delimiter: fc.constantFrom(44, 9), newline: fc.constantFrom(10, 13) });
  const property = fc.asyncProperty(chunks, dialects, async (bytes, dialect) => {
    expect(await rowsOf(bytes, new PlainRowScanner(dialect))).toEqual(await rowsOf(bytes, new CsvScanner(dialect)));
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

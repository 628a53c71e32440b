import { join } from "node:path";
import { expect, test } from "vitest";
import { READ_FORMATS } from "../../src/io/read/formats.js";
import { findInputs } from "../../src/io/read/inputs.js";
import { readNotes } from "../../src/io/read/notes.js";
import { cutShards, piecesOfShard } from "../../src/run/cluster/shards.js";
import { scratch } from "../helpers/cli.js";

const rows = Array.from({ length: 1500 }, (_, at) => ({
  id: `n${at}`,
  text: `${'Says "no", é😀.\n'.repeat(40 + (at % 7))}`,
}));
const csvRow = ({ id, text }) => `${id},"${text.replaceAll('"', '""')}"`;
const csv = `Title\r\nid,text\r\n${rows.map(csvRow).join("\r\n")}`;

test.each([
  ["notes.csv", `\ufeff${csv}`, true],
  [
    "broken.csv",
    `id,text\n${rows.map((row, at) => (at % 2 ? csvRow(row) : `${row.id},"never\nclosed`)).join("\n")}`,
    true,
  ],
  [
    "no-ids.jsonl",
    rows.map(({ text }, at) => JSON.stringify({ text }).slice(0, at % 9 === 8 ? -5 : undefined)).join("\n"),
    true,
  ],
  ["array.json", JSON.stringify(rows, null, 1), true],
  ["cut-short.json", JSON.stringify(rows).slice(0, -1), false],
  ["utf-16.csv", Buffer.from(`\ufeff${csv}`, "utf16le"), false],
  [
    "clarity.csv",
    `NOTE_ID,LINE,NOTE_TEXT\n${rows.map(({ text }, at) => csvRow({ id: `${at >> 1},${1 + (at % 2)}`, text })).join("\n")}`,
    false,
  ],
])("the shards of %s hold the records that reading it whole gives", async (name, content, isCut) => {
  const path = join(scratch({ [name]: content }), name);
  const [whole, sharded] = [[], []];
  for await (const record of readNotes([path])) whole.push(record);
  let shards = 0;
  for await (const shard of cutShards(await findInputs([path]), {}, 1)) {
    shards++;
    for await (const piece of piecesOfShard(JSON.parse(JSON.stringify(shard)), {})) {
      if (piece.kind === "records") sharded.push(...piece.records);
      else {
        const reader = await READ_FORMATS.find((format) => format.name === piece.format).load();
        sharded.push(...reader.parse(piece.block, piece.layout, {}));
      }
    }
  }
  expect(shards > 1).toBe(isCut);
  expect(whole.length).toBeGreaterThan(700);
  expect(sharded).toEqual(whole);
});

import { zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { toJsonLines } from "../helpers/cli.js";
import { readFiles, said } from "../helpers/read.js";

const part = (text) => new Uint8Array(parquetWriteBuffer({ columnData: [{ name: "text", data: [text] }] }));
const commit = (version) => `t/_delta_log/${String(version).padStart(20, "0")}.json`;
const table = (...last) => ({
  "t/ward=a b/old.parquet": part("old"),
  "t/ward=a b/new.parquet": part("new"),
  [commit(0)]: toJsonLines([{ add: { path: "ward=a%20b/old.parquet" } }]),
  [commit(1)]: toJsonLines([
    { add: { path: "ward=a%20b/new.parquet" } },
    { remove: { path: "ward=a%20b/old.parquet" } },
    ...last,
  ]),
});
const textsOf = async (files, name) => said((await readFiles(files, name)).records);

test.each([".", "t", "t/ward=a b", "t/**/*.parquet"])("%s gives only the live rows", async (name) => {
  expect(await textsOf(table(), name)).toEqual(["new"]);
});

test("a log that starts at a checkpoint is read from there", async () => {
  const schema = [
    { name: "root", num_children: 1 },
    { name: "add", repetition_type: "OPTIONAL", num_children: 1 },
    { name: "path", type: "BYTE_ARRAY", converted_type: "UTF8", repetition_type: "OPTIONAL" },
  ];
  const data = [null, { path: "ward=a%20b/old.parquet" }, { path: "kept.parquet" }];
  const checkpoint = new Uint8Array(parquetWriteBuffer({ schema, columnData: [{ name: "add", data }] }));
  const { [commit(0)]: _, ...files } = table();
  Object.assign(files, {
    "t/kept.parquet": part("kept"),
    [commit(0).replace("json", "checkpoint.parquet")]: checkpoint,
  });
  expect(await textsOf(files, "t")).toEqual(["kept", "new"]);
});

test.each([
  ["deletion vectors", table({ add: { path: "ward=a%20b/new.parquet", deletionVector: {} } })],
  ["column mapping", table({ metaData: { configuration: { "delta.columnMapping.mode": "name" } } })],
  ["files are missing", table({ add: { path: "gone.parquet" } })],
  ["log is missing", { ...table(), [commit(3)]: "" }],
  ["damaged", { ...table(), [commit(2)]: "{" }],
  ["Iceberg", { "t/data/a.parquet": part("x"), "t/metadata/v1.metadata.json": "{}" }],
])("a table is refused: %s", async (cause, files) => {
  await expect(textsOf(files, "t")).rejects.toThrow(cause);
});

test("a zipped Delta table is unread", async () => {
  const zip = zipSync(
    Object.fromEntries(Object.entries(table()).map(([name, content]) => [name, Buffer.from(content)])),
  );
  expect(await textsOf({ "t.zip": zip }, ".")).toEqual([expect.stringContaining("Delta table")]);
});

test.each(["out", "out/**/*", "out.zip"])("Spark's leftovers in %s are skipped", async (name) => {
  const files = {
    "out/part-0.parquet": part("done"),
    "out/_temporary/0/part-0.parquet": part("half"),
    "out/_SUCCESS": Buffer.alloc(0),
  };
  expect(await textsOf({ ...files, "out.zip": zipSync(files) }, name)).toEqual(["done"]);
});

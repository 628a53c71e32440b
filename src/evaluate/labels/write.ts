/** Labels as a file that `readLabels` takes back. */
import { UsageError } from "../../core/errors.js";
import { extensionOf } from "../../io/read/source.js";
import { BOM, csvLine } from "../../io/write/csv.js";
import { jsonLine } from "../../io/write/jsonl.js";
import type { LabelSet } from "./label-set.js";

type LabelWriter = (set: LabelSet, tasks: readonly string[]) => Iterable<string>;

/** Yes and no are written as 1 and 0, so that they are read back as that. */
function cellsOf(set: LabelSet, id: string, tasks: readonly string[]) {
  const row = set.rowOf(id);
  return tasks.map((task) => {
    const column = set.column(task);
    const label = column?.labels[column.codeAt(row)];
    return label && set.yesOrNo.has(task) ? Number(label === "present") : label;
  });
}

const delimited = (delimiter: string): LabelWriter =>
  function* (set, tasks) {
    yield BOM + csvLine(["id", ...tasks], delimiter);
    for (const id of set.ids) yield csvLine([id, ...cellsOf(set, id, tasks)], delimiter);
  };

const jsonLines: LabelWriter = (set, tasks) =>
  set.ids.map((id) =>
    jsonLine({ id, labels: Object.fromEntries(cellsOf(set, id, tasks).map((cell, at) => [tasks[at], cell])) }),
  );

const WRITERS = new Map([
  ["", delimited(",")],
  [".csv", delimited(",")],
  [".tsv", delimited("\t")],
  [".jsonl", jsonLines],
  [".ndjson", jsonLines],
]);

export function labelWriterFor(path: string): LabelWriter {
  const writer = /\.gz$/i.test(path) ? undefined : WRITERS.get(extensionOf(path));
  if (!writer) throw new UsageError(`cannot write labels to ${path}: end its name in .csv, .tsv or .jsonl`);
  return writer;
}

/** Labels as a file that `readLabels` takes back. */
import { UsageError } from "../../core/errors.js";
import { extensionOf } from "../../io/read/source.js";
import { BOM, csvLine } from "../../io/write/csv.js";
import { jsonLine } from "../../io/write/jsonl.js";
import type { LabelSet } from "./label-set.js";

type LabelWriter = (set: LabelSet, tasks: readonly string[]) => Iterable<string>;

const delimited = (delimiter: string): LabelWriter =>
  function* (set, tasks) {
    yield BOM + csvLine(["id", ...tasks], delimiter);
    for (const id of set.ids) yield csvLine([id, ...tasks.map((task) => set.get(id, task))], delimiter);
  };

const jsonLines: LabelWriter = (set, tasks) =>
  set.ids.map((id) => jsonLine({ id, labels: Object.fromEntries(tasks.map((task) => [task, set.get(id, task)])) }));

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

/** Reads label files from any tool. */
import { basename } from "node:path";
import { ChartsiftError } from "../../core/errors.js";
import { systemReason } from "../../core/system-error.js";
import { findInputs, sourceOf } from "../../io/read/inputs.js";
import { decompressed, extensionOf, readBytes, withoutExtension } from "../../io/read/source.js";
import { BINARY_TABLES } from "../../io/read/tables/any-table.js";
import type { ReadOptions, Source } from "../../io/read/types.js";
import { BUILT_IN_TASKS } from "../grid.js";
import { type CollectOptions, collect, type RawRow } from "./collector.js";
import { formOf } from "./form.js";
import { jsonRows } from "./json.js";
import { LabelSet } from "./label-set.js";
import { flagLabel } from "./spellings.js";
import { tableRows } from "./table.js";

export interface LabelOptions extends CollectOptions, Pick<ReadOptions, "encoding" | "idColumn"> {
  /** What results call the set; the file's name by default. */
  name?: string;
}

/** In a folder or an archive, other files are passed over. */
const EXTENSIONS = [".csv", ".tsv", ".jsonl", ".ndjson", ".json", ".xml", ".zip", ...BINARY_TABLES];

/**
 * The labels of a file, a folder, a glob or `-`. Several files are merged, as the 2008 training labels must be.
 * Throws a `ChartsiftError` with the file and line for what is not a label, as a score on half a file would mislead.
 */
export async function readLabels(input: string, options: LabelOptions = {}): Promise<LabelSet> {
  const set = new LabelSet(options.name ?? basename(input));
  for (const file of await findInputs([input])) if (!file.skip) await readInto(set, sourceOf(file), options);
  if (set.ids.length === 0 || (set.tasks.length === 0 && !options.only && !options.tasks)) {
    const expected = "a header with id and the names of tasks, such as id,smoking,diabetes";
    throw new ChartsiftError(`${input} has no labels; expected ${expected}, or JSON Lines, or i2b2 XML`);
  }
  for (const task of set.tasks) if (BUILT_IN_TASKS.includes(task)) spellOutFlags(set, task, input);
  return set;
}

/** For a built-in disease, 1 and 0 are `present` and `absent`, as yes and no are. */
function spellOutFlags(set: LabelSet, task: string, input: string): void {
  if (![...set.labelsOf(task)].some(flagLabel)) return;
  if (!set.flags.has(task))
    throw new ChartsiftError(`${input} gives ${task} as 1 and 0 in some files and as labels in others; use one form`);
  set.relabel(task, (label) => flagLabel(label) ?? label);
}

async function readInto(set: LabelSet, source: Source, options: LabelOptions): Promise<void> {
  const extension = extensionOf(source.name);
  try {
    if (source.found && !EXTENSIONS.includes(extension))
      set.warnings.push(`${source.name}: not a label file, left out`);
    else if (extension === ".zip" && !source.depth) await readArchive(set, source, options);
    else await collect(await rowsOf(source, set, options), source.name, set, options);
  } catch (error) {
    const reason = error instanceof ChartsiftError ? error.message : systemReason(error);
    if (reason === undefined || reason.startsWith(source.name)) throw error;
    throw new ChartsiftError(`${source.name}: ${reason}`);
  }
}

async function readArchive(set: LabelSet, archive: Source, options: LabelOptions): Promise<void> {
  const { zipEntries } = await import("../../io/read/documents/extract/zip.js");
  for await (const { name, bytes } of zipEntries(archive.path ?? (await readBytes(archive)))) {
    if (/(^|\/)(\.|__MACOSX\/)/.test(name)) continue;
    const member = {
      name: `${archive.name}/${name}`,
      id: withoutExtension(name),
      found: true,
      depth: 1,
      stream: bytes,
    };
    await readInto(set, decompressed(member), options);
  }
}

async function rowsOf(source: Source, set: LabelSet, options: LabelOptions): Promise<AsyncIterable<RawRow>> {
  const { form, opened } = await formOf(source, options);
  if (form === "xml") set.usesI2b2 = true;
  if (form === "xml") return (await import("./i2b2.js")).i2b2Rows(opened, options);
  return form === "json" ? jsonRows(opened, options) : tableRows(opened, options);
}

/** `--path-pattern`: a note's fields from the names of its folders and its file. */
import { resolve, sep } from "node:path";
import { ChartsiftError, UsageError } from "../../core/errors.js";
import { fieldsOf, NOTE_FIELDS } from "../../core/note.js";
import { parseNoteDate } from "./dates.js";
import type { NoteRecord, ReadOptions, Source } from "./types.js";

const TIME = "(?:[T_ -]\\d\\d[:.-]?\\d\\d(?:[:.-]?\\d\\d)?)??";
/** A date's own shape, as it may hold the very mark that parts it from the next field. */
const DATE = `(?<date>\\d{8}|(?:\\d{1,4}|[a-z]{3,9})[-_./ ]{0,2}?(?:(?<=\\D)\\d{1,2}|[a-z]{3,9})[-_.,/ ]{0,2}(?:(?<=\\D)\\d{4}|(?<=\\D)\\d{1,2}))${TIME}`;
/** Each open field multiplies the ways to split a name. */
const MOST_PARTS = 8;

let last: { pattern: string; matcher: RegExp } | undefined;

/** Matches the end of a path. The file's extension may be left out of the pattern. Throws a `UsageError`. */
export function matcherOf(pattern: string): RegExp {
  if (last?.pattern === pattern) return last.matcher;
  const refuse = (why: string) => new UsageError(`--path-pattern ${why}; an example is '{patient}/{date}_{id}.txt'`);
  const seen = new Set<string>();
  const parts = pattern
    .replaceAll("\\", "/")
    .replace(/^\.?\//, "")
    .split(/(\{[^{}]*\}|\*\*\/|\*+)/);
  const source = parts.map((part, at) => {
    if (at % 2 === 0 && /[{}]/.test(part)) throw refuse("has a brace without its partner");
    if (at % 2 === 0) return part.replace(/[.+?^$()|[\]]/g, "\\$&");
    if (part.startsWith("*")) return part === "**/" ? "(?:[^/]+/)*" : "[^/]*?";
    const field = NOTE_FIELDS.find((name) => name === part.slice(1, -1).trim().toLowerCase());
    if (!field) throw refuse(`has ${part}, but the fields are ${NOTE_FIELDS.map((name) => `{${name}}`).join(", ")}`);
    if (seen.has(field)) return `\\k<${field}>`;
    seen.add(field);
    return field === "date" ? DATE : `(?<${field}>[^/]+?)`;
  });
  if (seen.size === 0) throw refuse("names no field");
  if (parts.length > 2 * MOST_PARTS + 1) throw refuse(`has over ${MOST_PARTS} fields and stars`);
  const file = pattern.endsWith("/") ? "[^/]+" : /\.\w+$/.test(pattern) ? "" : "(?:\\.[a-z]\\w{1,6})?";
  last = { pattern, matcher: new RegExp(`(?:^|/)${source.join("")}${file}(?:\\.gz)?$`, "i") };
  return last.matcher;
}

export async function* withPathFields(
  records: AsyncIterable<NoteRecord>,
  source: Source,
  options: ReadOptions,
): AsyncGenerator<NoteRecord> {
  for await (const record of records) yield fromPath(record, source, options);
}

/** Fills in what the record lacks. One from a path that does not match is unread, as it would belong to nobody. */
export function fromPath(record: NoteRecord, source: Source, { pathPattern = "", dateOrder }: ReadOptions): NoteRecord {
  const unread = (why: string) =>
    "text" in record ? { ...fieldsOf(record), error: `${source.name}: ${why}` } : record;
  const found = matcherOf(pathPattern).exec(resolve(source.name).split(sep).join("/"))?.groups;
  if (!found) return unread("its path does not match --path-pattern");
  for (const field of ["patient", "encounter", "type"] as const) if (found[field]) record[field] ??= found[field];
  // The rows of a table are not versions of one note, so they keep their own ids.
  if (found.id && record.id === source.id) {
    record.id = found.id;
    record.id_generated = undefined;
  }
  try {
    if (found.date) record.date ??= parseNoteDate(found.date.replaceAll("_", "-"), dateOrder);
    return record;
  } catch (error) {
    if (error instanceof ChartsiftError) return unread(error.message);
    throw error;
  }
}

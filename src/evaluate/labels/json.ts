/** Labels in JSON Lines or a JSON array: under `labels`, as `classify` writes them, or flat like a table's row. */
import { ChartsiftError } from "../../core/errors.js";
import { cutBlocks, NOT_UTF8, newlineOf, openUtf8, type RawRecord, recordsOf, textOf } from "../../io/read/blocks.js";
import { isBetweenValues, isTooDeep, parseJson, parseKeepingDigits, ValueScanner } from "../../io/read/json-syntax.js";
import { cellText } from "../../io/read/row.js";
import type { ReadOptions, Source } from "../../io/read/types.js";
import type { CollectOptions, RawRow } from "./collector.js";
import { rowMaker } from "./table.js";

type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export async function* jsonRows(source: Source, options: ReadOptions & CollectOptions): AsyncGenerator<RawRow> {
  let header: string[] = [];
  let headings: string[] = [];
  let toRow: ReturnType<typeof rowMaker> | undefined;
  for await (const { object, line } of jsonObjects(source, options, !options.onDetails)) {
    const keys = Object.keys(object);
    if (!toRow || !areSame(keys, header)) [header, toRow] = [keys, rowMaker(keys, source, options)];
    const cells = Object.values(object).map((value) => (typeof value === "object" ? "" : cellText(value)));
    const row = toRow(cells, line);
    row.details = { text: row.details?.text, basis: object.basis, evidence: object.evidence, quotes: object.quotes };
    if (isObject(object.labels)) {
      const tasks = Object.keys(object.labels);
      if (!areSame(tasks, headings)) headings = tasks;
      Object.assign(row, { headings, cells: Object.values(object.labels).map(cellText), declared: true });
    }
    yield row;
  }
}

const areSame = (one: string[], other: string[]) =>
  one.length === other.length && one.every((key, at) => key === other[at]);

/** The objects of JSON Lines or of an array, each with its line. With `labelsOnly`, our own results end at their labels. */
export async function* jsonObjects(source: Source, options: ReadOptions, labelsOnly = false) {
  const { chunks, head, offset } = await openUtf8(source, options);
  const scanner = new ValueScanner(newlineOf(head));
  for await (const block of cutBlocks(chunks, scanner, { offset, line: 1 })) {
    for (const record of recordsOf(block)) {
      if (!record.error && isBetweenValues(record.bytes)) continue;
      const short = labelsOnly && !record.error && !scanner.endedInValue && upToLabels(record.bytes);
      for (const object of short ? [short] : objectsIn(record, source.name)) yield { object, line: record.line };
    }
  }
}

const OUR_START = Buffer.from('{"id":"');
const AFTER_LABELS = Buffer.from('"},"basis":{');

/** Most of a result is its evidence, which no score needs. Undefined for a record of another shape, or with a fault. */
function upToLabels(bytes: Buffer): JsonObject | undefined {
  const end = OUR_START.every((byte, at) => bytes[at] === byte) ? bytes.indexOf(AFTER_LABELS) : -1;
  const start = bytes.subarray(0, end + 2);
  if (end < 0 || isTooDeep(start)) return undefined;
  try {
    const object = JSON.parse(`${textOf(start)}}`);
    return isObject(object.labels) ? object : undefined;
  } catch {
    return undefined;
  }
}

const isRounded = (value: unknown) => typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;

/** One object, or those of an HTTP answer's `results`. */
function objectsIn({ bytes, line, error }: RawRecord, file: string): JsonObject[] {
  try {
    if (error) throw new ChartsiftError(error);
    if (isTooDeep(bytes)) throw new ChartsiftError("the record is nested too deeply");
    const json = textOf(bytes)?.trim();
    if (json === undefined) throw new ChartsiftError(NOT_UTF8);
    if (json === "" || json === "\x1a") return [];
    const unwrap = (value: unknown) => (isObject(value) && Array.isArray(value.results) ? value.results : [value]);
    const objects = unwrap(parseJson(json));
    if (objects.every(isObject))
      return objects.some((object) => Object.values(object).some(isRounded))
        ? unwrap(parseKeepingDigits(json))
        : objects;
    throw new ChartsiftError('not a JSON object such as {"id": "n1", "labels": {"smoking": "past"}}');
  } catch (problem) {
    throw problem instanceof ChartsiftError ? new ChartsiftError(`${file}, line ${line}: ${problem.message}`) : problem;
  }
}

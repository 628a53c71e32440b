/** The top-level JSON values of a FHIR file, with their places. */
import { ChartsiftError } from "../../../core/errors.js";
import { NOT_UTF8, type RawRecord, recordsOf, textOf } from "../blocks.js";
import { isBetweenValues, isTooDeep, parseJson } from "../json-syntax.js";
import { MAX_JSON_DEPTH } from "../limits.js";
import { blocksOf } from "../tables/json.js";
import type { ReadOptions, Source } from "../types.js";

export interface JsonValue extends RawRecord {
  /** Where its bytes are in the file; NaN if they were unpacked or converted. */
  offset: number;
}

export async function* jsonValues(source: Source, options: ReadOptions): AsyncGenerator<JsonValue> {
  for await (const { block, layout } of blocksOf(source, options)) {
    for (const record of recordsOf(block)) {
      const blank = layout.byLine ? record.bytes.every((byte) => byte <= 32) : isBetweenValues(record.bytes);
      if (!blank) yield { ...record, offset: block.offset + record.bytes.byteOffset - block.bytes.byteOffset };
    }
  }
}

export function parseValue({ bytes, error }: Pick<RawRecord, "bytes" | "error">): unknown {
  if (error) throw new ChartsiftError(error);
  if (isTooDeep(bytes)) throw new ChartsiftError(`nested more than ${MAX_JSON_DEPTH} levels deep, which is the limit`);
  const json = textOf(bytes);
  if (json === undefined) throw new ChartsiftError(NOT_UTF8);
  // Files that were joined keep their byte-order marks, which count as white space here.
  return parseJson(json.trim());
}

import { createWriter as createCsvWriter } from "./csv.js";
import type { RowWriter, WriteContext } from "./types.js";

export function createWriter(context: WriteContext): RowWriter {
  return createCsvWriter(context, "\t");
}

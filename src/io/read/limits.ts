import { ChartsiftError } from "../../core/errors.js";

/** The longest note, in UTF-16 code units. */
export const MAX_NOTE_LENGTH = 32 * 2 ** 20;
/** The most bytes that one line, row or text file may take. It leaves room for escapes and multi-byte characters. */
export const MAX_RECORD_BYTES = 64 * 2 ** 20;

export function overLimit(what: string, limit: number): ChartsiftError {
  return new ChartsiftError(`${what} is over the limit of ${limit / 2 ** 20} MB`);
}

/** How deeply the lists and objects of one JSON record may nest. */
export const MAX_JSON_DEPTH = 10_000;

/** How many times its size a large `.gz` file may unpack to. Notes reach about 10, and only one byte repeated 1,000. */
export const MAX_GZIP_RATIO = 500;

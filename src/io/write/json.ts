/** One JSON array, of the same objects as JSON Lines. */
import { ChartsiftError } from "../../core/errors.js";
import { createWriter as createLineWriter } from "./jsonl.js";
import { isTooLong, tooLong } from "./too-long.js";
import type { FileWriter, WriteContext } from "./types.js";

const CHUNK_LENGTH = 2 ** 16;

export function createWriter(context: WriteContext): FileWriter {
  const lines = createLineWriter(context);
  return {
    async *file(outcomes) {
      let chunk = "[";
      let separator = "\n";
      for await (const outcome of outcomes) {
        try {
          chunk += separator + lines.row(outcome).trimEnd();
        } catch (error) {
          throw isTooLong(error) ? new ChartsiftError(tooLong(outcome.result)) : error;
        }
        separator = ",\n";
        if (chunk.length < CHUNK_LENGTH) continue;
        yield chunk;
        chunk = "";
      }
      yield `${chunk}\n]\n`;
    },
  };
}

/** JSON Lines: one result a line. */
import { ALL_NOTE_FIELDS } from "../../core/note.js";
import { keptNames } from "./flat.js";
import type { RowWriter, WriteContext } from "./types.js";
import { toWire } from "./wire.js";

/** JSON allows these raw, but line readers such as Python's `splitlines` break at them. */
const LINE_BREAKS = /[\u0085\u2028\u2029]/g;

export function jsonLine(value: object): string {
  const json = JSON.stringify(value);
  return `${json.replace(LINE_BREAKS, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
}

export function createWriter({ options: { keep = [], includeText } }: WriteContext): RowWriter {
  const names = keptNames(keep, [
    ...ALL_NOTE_FIELDS,
    "labels",
    "basis",
    "confidence",
    "facts",
    "evidence",
    "doubts",
    "support",
    "bounds",
    "missing",
    "knowledge",
    "fingerprint",
    "error",
    "withdrawn",
    "text",
  ]);
  return {
    row({ result, text, kept }) {
      const wire = toWire(result, text);
      if (keep.length === 0 && !includeText) return jsonLine(wire);
      const others = names.map((name, index) => [name, kept?.[index] ?? null]);
      if (includeText && "labels" in result) others.push(["text", text]);
      return jsonLine({ ...wire, ...Object.fromEntries(others) });
    },
  };
}

import { INTUITIVE_SUFFIX } from "../core/labels.js";
import { NOTE_FIELDS } from "../core/note.js";

/** Output columns that are neither tasks nor facts. */
const RESERVED = new Set<string>([
  ...NOTE_FIELDS,
  "text",
  "error",
  "withdrawn",
  "patient_authority",
  "labels",
  "constructor",
]);
const RESERVED_ENDINGS = [INTUITIVE_SUFFIX, "_basis", "_confidence"];

export const isReserved = (name: string): boolean =>
  RESERVED.has(name) || RESERVED_ENDINGS.some((ending) => name.endsWith(ending));

/** A note with millions of mentions can have a result that no string can hold. */
import type { NoteFields } from "../../core/note.js";

export function isTooLong(error: unknown): boolean {
  return error instanceof RangeError && error.message === "Invalid string length";
}

export function tooLong({ id }: NoteFields): string {
  return `note ${id}: its evidence is over the limit of 512 MB; write CSV, or pass --no-evidence`;
}

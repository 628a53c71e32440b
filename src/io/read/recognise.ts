/** Tells the plain formats from free text by how they start. */
import { findColumns, headerScore } from "./columns.js";

const TITLE_LINES = 8;

export function isJsonLines(head: string): boolean {
  // The first line may be the broken one.
  return /^\s*\{\s*"/.test(head) || /^\{.{0,1000}"text"\s*:/m.test(head);
}

export function isJsonArray(head: string): boolean {
  return /^\s*\[\s*(?:\{\s*"|\]\s*$)/.test(head);
}

/**
 * A first line that names a text column and at least one more that we know. Under a title it must name an id too, since
 * a note may hold a table of its own.
 */
export function isTable(head: string): boolean {
  return head.split(/\r\n?|\n/, TITLE_LINES + 1).some((line, index) => {
    const names = line.split(/[,;\t|]/);
    if (names.length < 2 || names.some((name) => name.length > 64) || headerScore(names, {}) < 2) return false;
    return index === 0 || findColumns(names, {}).id >= 0;
  });
}

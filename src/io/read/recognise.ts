/** Tells the plain formats from free text by how they start. */
import { columnNamed, findColumns, headerScore } from "./columns.js";
import { cellsAt, spansUnder } from "./tables/ruler.js";
import type { ReadOptions } from "./types.js";

const TITLE_LINES = 8;
const SAMPLE_LINES = 20;
const SEPARATOR = /[,;\t|]/;

export function isJsonLines(head: string): boolean {
  // The first line may be the broken one.
  return /^\s*\{\s*"/.test(head) || /^\{.{0,1000}"text"\s*:/m.test(head);
}

export function isJsonArray(head: string): boolean {
  return /^\s*\[\s*(?:\{\s*"|\]\s*$)/.test(head);
}

/**
 * A line that names the column of `--text-column`, or a usual text column and one more that we know. Under a title, or
 * over a ruler, it must name an id too, since a note may hold a table of its own.
 */
export function isTable(head: string, options: ReadOptions): boolean {
  const lines = head.split(/\r\n?|\n/, SAMPLE_LINES);
  const isHeader = (line: string, index: number) => {
    const spans = spansUnder(lines[index + 1] ?? "");
    const names = spans ? cellsAt(line, spans) : line.split(SEPARATOR);
    if (names.some((name) => name.trim().length > 64)) return false;
    if (options.textColumn !== undefined && columnNamed(names, options.textColumn) >= 0) return true;
    if (names.length < 2 || headerScore(names, options) < 2) return false;
    return (index === 0 && !spans) || findColumns(names, options).id >= 0;
  };
  return lines.slice(0, TITLE_LINES + 1).some(isHeader) || hasUnknownColumns(lines);
}

/** A database's names over rows that are all as wide. Read as one note, it would mix its patients. */
function hasUnknownColumns(lines: string[]): boolean {
  const [header = "", ...rows] = lines.filter((line) => line.trim() !== "");
  const spans = spansUnder(rows[0] ?? "");
  const names = (spans ? cellsAt(header, spans) : header.split(SEPARATOR)).map((name) =>
    name.replaceAll('"', "").trim(),
  );
  if (names.length < 2 || rows.length === 0 || !names.every((name) => /^[a-z]\w*$/i.test(name))) return false;
  if (names.some((name) => /_(?:id|key)$/i.test(name))) return true;
  const { id, patient } = findColumns(names, {});
  return Math.max(id, patient) >= 0 && rows.every((row) => row.split(SEPARATOR).length >= names.length);
}

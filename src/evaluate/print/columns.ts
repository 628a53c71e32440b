/** Plain-text tables. */
import { printable } from "../../io/write/terminal.js";
import { whole } from "../format.js";
import { type Confusion, sum } from "../stats/confusion.js";

/** The `textColumns` are set left, and the others, which hold numbers, right. */
export function columns(rows: readonly (readonly string[])[], textColumns = [0]): string {
  const widths = rows[0].map((_, at) => rows.reduce((widest, row) => Math.max(widest, row[at].length), 0));
  const pad = (cell: string, at: number) =>
    textColumns.includes(at) ? cell.padEnd(widths[at]) : cell.padStart(widths[at]);
  return rows.map((row) => printable(`  ${row.map(pad).join("  ")}`).trimEnd()).join("\n");
}

export function heading(text: string): string {
  return `${printable(text)}\n${"─".repeat(text.length)}`;
}

/** Without the rows and columns that are all zero. */
export function crossTable(corner: string, { labels, counts }: Confusion): string {
  const used = (_: unknown, column: number) => counts.some((row) => row[column] > 0);
  const rows = counts.flatMap((row, at) => (sum(row) > 0 ? [[labels[at], ...row.filter(used).map(whole)]] : []));
  return columns([[corner, ...labels.filter(used)], ...rows]);
}

export function paragraphs(parts: readonly (string | false | undefined)[]): string {
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

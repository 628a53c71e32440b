/** The rows of an index file as a job holds them: in pages of JSON, as a million objects would take several times the memory. */
import type { IndexRow } from "../../phenotype/patient/types.js";

const PAGE_ROWS = 1000;

export function toPages(rows: readonly IndexRow[]): string[] {
  const count = Math.ceil(rows.length / PAGE_ROWS);
  return Array.from({ length: count }, (_, page) =>
    JSON.stringify(rows.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS)),
  );
}

export function* rowsOf(pages: readonly string[]): Generator<IndexRow> {
  for (const page of pages) yield* JSON.parse(page) as IndexRow[];
}

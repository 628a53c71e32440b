/** The dashes that SQL shells print under a header of fixed-width columns. */

/** Where each column starts and ends in a line. */
export type Spans = [start: number, end: number][];

/** Undefined for a line that is no ruler. */
export function spansUnder(line: string): Spans | undefined {
  if (!/^-[ -]*$/.test(line.trimEnd())) return undefined;
  const spans: Spans = Array.from(line.matchAll(/-+/g), (match) => [match.index, match.index + match[0].length]);
  return spans.length > 1 ? spans : undefined;
}

/** The last cell runs to the end. */
export function cellsAt(line: string, spans: Spans): string[] {
  return spans.map(([start, end], at) => line.slice(start, at === spans.length - 1 ? undefined : end).trim());
}

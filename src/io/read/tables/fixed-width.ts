/** Columns padded to the width of the dashes under the header, as SQL Server's "results to file" and sqlcmd write them. */
import { cutBlocks, NOT_UTF8, newlineOf, type Opened, recordsOf, textOf } from "../blocks.js";
import { headerScore } from "../columns.js";
import { lineScanner } from "../json-syntax.js";
import { MAX_NOTE_LENGTH, overLimit } from "../limits.js";
import type { Row } from "../row.js";
import type { ReadOptions } from "../types.js";
import { endsRows } from "./furniture.js";
import { fit, type Keys, keysOf } from "./keys.js";
import { cellsAt, type Spans, spansUnder } from "./ruler.js";
import { cutAt, HEADER_ROWS, type Sheet } from "./table.js";

export interface Ruled {
  header: string[];
  /** The header's line. */
  line: number;
  spans: Spans;
}

/** SQL*Plus shows 80 characters of a long text. A narrower column was sized to fit its cells. */
const NARROWEST_CUT = 80;
/** What SQL Server shows of a longer column by default. */
const DEFAULT_CUT = 256;

export function findRuler(head: Buffer, options: ReadOptions): Ruled | undefined {
  if (!head.includes("- ")) return undefined;
  const lines = head.toString().split(/\r\n?|\n/, HEADER_ROWS + 1);
  for (let line = 1; line < lines.length; line++) {
    const spans = spansUnder(lines[line]);
    const header = spans && cellsAt(lines[line - 1], spans);
    if (header && (line === 1 || headerScore(header, options) > 0)) return { header, line, spans };
  }
  return undefined;
}

/** The rows under the ruler. A line break in a text counts towards its width, so a row's lines are cut as one. */
export async function* ruledRows(opened: Opened, { spans }: Ruled, sheet: Sheet): AsyncGenerator<Row<string>> {
  const { header, columns } = sheet;
  const [from, to] = spans[columns.text];
  const hasGaps = (line: string, count: number) => spans.slice(0, count).every(([, end]) => !line[end]?.trim());
  let keys: Keys | undefined;
  let open: { text: string; line: number; error?: string } | undefined;

  function opensRow(line: string): boolean {
    const cells = cellsAt(line, spans);
    keys ??= keysOf(sheet, cells).slice(0, columns.text);
    if (!open) return true;
    if (!keys.some(Boolean) && columns.text < spans.length - 1) return open.text.length > to + 1;
    const fillsOpenRow = open.text.length <= to && /^ {3}\S/.test(line.slice(to - open.text.length - 2));
    if (fillsOpenRow || line.trim() === "" || !hasGaps(line, columns.text)) return false;
    if (!keys.some(Boolean)) return true;
    const { right, odd, wrong } = fit(cells, keys);
    return wrong > 0 ? right + odd > wrong : line.length > from && (right + odd > 0 || cells[0] !== "");
  }

  function finished({ text, line, error }: NonNullable<typeof open>): Row<string> {
    const cells = cellsAt(text, spans);
    const width = to - from;
    // The cut may have fallen on a space. A row of a split note is meant to be full.
    const fills = [0, 1].includes(
      width - text.slice(from, columns.text < spans.length - 1 ? to : undefined).trimEnd().length,
    );
    if (fills && (columns.line < 0 ? width >= NARROWEST_CUT : width === DEFAULT_CUT)) error ??= cutAt(width);
    if (hasGaps(text, spans.length - 1)) return { cells, line, error };
    return { cells: cells.slice(0, columns.text), line, error: error ?? "the row does not line up with the header" };
  }

  for await (const block of cutBlocks(opened.chunks, lineScanner(newlineOf(opened.head)), { offset: 0, line: 1 })) {
    for (const { bytes, line, error } of recordsOf(block)) {
      if (line <= sheet.line + 1) continue;
      const decoded = textOf(bytes);
      const text = decoded ?? bytes.toString("latin1");
      const isEnd = endsRows([text], header) || endsRows(cellsAt(text, spans), header);
      if (isEnd || (!open && /^[\s-]*$/.test(text))) {
        if (open) yield finished(open);
        open = undefined;
        continue;
      }
      if (opensRow(text) || !open) {
        if (open) yield finished(open);
        open = { text: "", line };
      }
      open.error ??= error ?? (decoded === undefined ? NOT_UTF8 : undefined);
      if (open.text.length > MAX_NOTE_LENGTH) open.error ??= overLimit("the note", MAX_NOTE_LENGTH).message;
      else open.text += text;
    }
  }
  if (open) yield finished(open);
}

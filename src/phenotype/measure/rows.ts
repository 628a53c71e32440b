import type { Page } from "../../nlp/layout/page.js";
import { hasColumn } from "../../nlp/layout/tables.js";
import { BAR, COLON, SLASH } from "../../nlp/text/characters.js";
import type { Range } from "../../nlp/text/range.js";
import { GLUED, NUMBER, type Tokens, WIDE } from "../../nlp/text/tokens.js";

const LONGEST_ROW = 60;

/** The token of a name's value, where names and values come in rows of their own; else 0. */
export function valueInRow(page: Page, name: Range): number {
  return betweenSlashes(page.tokens, name) || inValueColumn(page, name) || underHeader(page, name);
}

/** A table says in which column the value is. */
function inValueColumn({ tokens, tables, breaks }: Page, { from }: Range): number {
  const table = tables.at(from);
  const row = table && from >= table.body && hasColumn(table, "value") ? breaks.lineAround(from) : undefined;
  if (!row || row.to - row.from > LONGEST_ROW) return 0;
  return (
    tables
      .cellsOf(row)
      .find(
        (cell) => cell.from > from && tokens.kind[cell.from] === NUMBER && tables.columnAt(cell.from)?.role === "value",
      )?.from ?? 0
  );
}

/** "Ht/Wt/BMI 165/112/41.1". */
function betweenSlashes(tokens: Tokens, { from, to }: Range): number {
  const { word, kind } = tokens;
  let place = 0;
  for (let i = from; word[i - 1] === SLASH && tokens.isWord(i - 2) && place < LONGEST_ROW; i -= 2) place++;
  let names = place + 1;
  let first = to;
  for (; word[first] === SLASH && tokens.isWord(first + 1) && names < LONGEST_ROW; first += 2) names++;
  if (names === 1) return 0;
  if (word[first] === COLON) first++;
  for (let n = 0; n < names; n++) {
    if (kind[first + 2 * n] !== NUMBER || (n > 0 && word[first + 2 * n - 1] !== SLASH)) return 0;
  }
  return first + 2 * place;
}

/** A header line with no numbers, over a line of values. */
function underHeader({ tokens, breaks, tables }: Page, { from, to }: Range): number {
  const { kind, gap, word, count } = tokens;
  if (gap[to] !== WIDE && gap[from] !== WIDE && word[to] !== BAR && word[from - 1] !== BAR) return 0;
  const header = breaks.lineAround(from);
  if (header.to >= count || header.to - header.from > LONGEST_ROW) return 0;
  for (let i = header.from; i < header.to; i++) if (kind[i] === NUMBER && gap[i] !== GLUED) return 0;
  const below = breaks.lineAround(header.to);
  const cell = tables.cellOver(from, below);
  const cells = cell ? tables.cellsOf(below) : [];
  return cell && cells.filter((one) => kind[one.from] === NUMBER).length * 2 >= cells.length ? cell.from : 0;
}

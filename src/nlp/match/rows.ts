import { BAR, COLON, SLASH } from "../text/characters.js";
import type { Page } from "../text/page.js";
import type { Range } from "../text/sentences.js";
import { GLUED, LINE, NUMBER, type Tokens, WIDE } from "../text/tokens.js";

const LONGEST_ROW = 60;

/** The token of a name's value, where names and values come in rows of their own; else 0. */
export function valueInRow(page: Page, name: Range): number {
  return betweenSlashes(page.tokens, name) || underHeader(page, name);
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

/** A header line with no numbers, over a line of numbers with as many cells. */
function underHeader({ tokens, layout }: Page, { from, to }: Range): number {
  const { lines, kind, gap } = tokens;
  if (gap[to] < WIDE && tokens.word[to] !== BAR) return 0;
  const line = layout.lineOf(from);
  const [top, below, end = tokens.count] = lines.slice(line, line + 3);
  if (below === undefined || below - top > LONGEST_ROW || end - below > LONGEST_ROW) return 0;
  const header = cellsOf(tokens, top, below);
  const values = cellsOf(tokens, below, end);
  const numbers = values.filter((cell) => kind[cell] === NUMBER).length;
  if (header.length < 2 || header.length !== values.length || numbers * 2 <= values.length) return 0;
  for (let i = top; i < below; i++) if (kind[i] === NUMBER && gap[i] !== GLUED) return 0;
  return values[header.findLastIndex((cell) => cell <= from)] ?? 0;
}

/** The first token of each cell. */
function cellsOf({ word, gap }: Tokens, from: number, to: number): number[] {
  const cells: number[] = [];
  for (let i = from; i < to; i++) {
    if (word[i] !== BAR && (gap[i] === WIDE || gap[i] >= LINE || word[i - 1] === BAR)) cells.push(i);
  }
  return cells;
}

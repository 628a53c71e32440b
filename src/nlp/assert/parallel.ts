import { COLON, HYPHEN, PERIOD, PLUS, SLASH } from "../text/characters.js";
import type { Page } from "../text/page.js";
import { END, WIDE } from "../text/tokens.js";
import { cueOf, type Phrasing } from "./phrasing.js";
import type { FoundCue } from "./senses.js";

const MOST_LABEL_TOKENS = 8;
const MOST_CELL_TOKENS = 6;

/** The answer in the mention's own place, where several labels share a field: "Tobacco/alcohol/drugs: no/social/no". */
export function parallelAnswer({ tokens }: Page, phrasing: Phrasing, from: number, to: number): FoundCue | undefined {
  const { word, gap, kind } = tokens;
  let place = 0;
  for (let i = from - 1; word[i] === SLASH && tokens.isWord(i - 1) && place < MOST_LABEL_TOKENS; i -= 2) place++;
  let colon = to;
  while (word[colon] === SLASH && tokens.isWord(colon + 1) && colon < to + MOST_LABEL_TOKENS) colon += 2;
  const labels = place + 1 + (colon - to) / 2;
  if (labels < 2 || word[colon] !== COLON) return undefined;

  const starts = [colon + 1];
  let end = colon + 1;
  for (; kind[end] !== END && word[end] !== PERIOD && (gap[end] < WIDE || end === colon + 1); end++) {
    if (word[end] === SLASH) starts.push(end + 1);
    if (starts.length > labels || end - starts[starts.length - 1] > MOST_CELL_TOKENS) return undefined;
  }
  if (starts.length < labels) return undefined;
  const answers = starts.map((start, n): FoundCue | undefined => {
    const limit = n + 1 < labels ? starts[n + 1] - 1 : end;
    const item = phrasing.replyAt(start, limit);
    const sign = word[start] === HYPHEN ? "negated" : word[start] === PLUS ? "affirmed" : null;
    // A lone letter may be half of "n/a" or "Y/N".
    const isLetter = tokens.isLetter(start) && labels === 2;
    const meaning = item.to !== limit || isLetter ? null : (item.sense.answer ?? sign);
    return meaning === null ? undefined : cueOf(item, meaning);
  });
  if (!answers.some((answer) => answer !== undefined)) return undefined;
  return answers[place] ?? { meaning: "affirmed", from: starts[place], to: starts[place] + 1, strength: "plain" };
}

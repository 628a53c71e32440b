/** Words that have a term's letters and are not that term. */
import type { Page } from "../nlp/layout/page.js";
import type { Match } from "../nlp/match/matches.js";
import type { FindTables } from "../nlp/match/types.js";
import { COLON } from "../nlp/text/characters.js";
import { LINE, NUMBER, WIDE } from "../nlp/text/tokens.js";

type Neighbours = FindTables["capitals"];

/** The nearest word is looked for past this many marks and numbers. */
const REACH = 3;

export function isFalseMatch(page: Page, match: Match, tables: FindTables): boolean {
  return isOrdinaryWord(page, match, tables.capitals) || endsInLengthOfTime(page, match, tables);
}

/** The 4 of "CKD 4 years ago" is no stage. */
function endsInLengthOfTime({ tokens, numbers }: Page, { to, anchor }: Match, { rules }: FindTables): boolean {
  const isClass = (anchor.type === "rule" || anchor.type === "abbreviation") && rules[anchor.index].isClass;
  return isClass && tokens.kind[to - 1] === NUMBER && (numbers.durationAt(to - 1)?.to ?? 0) > to;
}

/** Tells a term in capitals, such as AS or ALL, from the ordinary word. */
function isOrdinaryWord(page: Page, { from, to, anchor }: Match, neighbours: Neighbours): boolean {
  if (!anchor.capitals) return false;
  const { tokens, sets, sections } = page;
  for (let i = from; i < to; i++) if (anchor.capitals.includes(tokens.word[i]) && !tokens.isCapitals(i)) return true;
  const runsOn = to < tokens.count && tokens.gap[to] < WIDE;
  if (runsOn && anchor.capitals.includes(tokens.word[to - 1]) && sets.endAt(neighbours.afterWord, to) > 0) return true;
  if (to > from + 1) return false;
  if (sections.at(from)?.from === from) return true;
  const beside = [wordBeside(page, from, -1), wordBeside(page, from, 1)];
  if (beside.some((i) => i !== undefined && !tokens.isCapitals(i))) return false;

  // Among other capitals its own say nothing, so it must stand where a diagnosis does.
  const closes = !runsOn || (!tokens.isWord(to) && !page.numbers.singleAt(to));
  const goesOn = closes || sets.endAt(neighbours.afterTerm, to) > 0;
  if (sets.endsBefore(neighbours.beforeTerm, from)) return !goesOn || tokens.word[to] === COLON;
  const opens = from === 0 || tokens.gap[from] >= WIDE || !tokens.isWord(from - 1);
  const isListed = sections.at(from)?.type.conditions === true;
  return !(opens ? closes || (goesOn && isListed) : closes && sets.endsBefore(neighbours.inList, from));
}

function wordBeside({ tokens }: Page, at: number, step: 1 | -1): number | undefined {
  for (let i = at + step; i >= 0 && i < tokens.count && Math.abs(i - at) <= REACH; i += step) {
    if (tokens.gap[step === 1 ? i : i + 1] >= LINE) return undefined;
    if (tokens.isWord(i)) return i;
  }
  return undefined;
}

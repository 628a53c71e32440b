import type { Match } from "../match/matches.js";
import { type CalendarDate, fullYear } from "../text/dates.js";
import type { Text } from "../text/text.js";
import { LINE, NUMBER, PUNCTUATION } from "../text/tokens.js";

/** The `index` of a `date_label` anchor. */
export const NOTE_DATE_LABEL = 0;
export const OTHER_DATE_LABEL = 1;

/** An unlabelled date counts as the note's only in its header. */
const HEADER_TOKENS = 30;

const isFull = (date: CalendarDate | undefined): date is CalendarDate => date?.year !== undefined && date.day > 0;

/** The date that a note gives for itself: a labelled one ("Date of service"), else a full one at its very top. */
export function findNoteDate(text: Text, labels: readonly Match[], firstMention: number): CalendarDate | undefined {
  const { tokens, dates } = text;
  const taken = new Set<number>();
  let covered = 0;
  for (let n = 0; n < labels.length; n++) {
    const label = labels[n];
    if (label.to <= covered || labels[n + 1]?.from === label.from) continue;
    covered = label.to;
    let at = label.to;
    while (at < label.to + 6 && tokens.kind[at] === PUNCTUATION) at++;
    const date = dates.at(at);
    if (label.anchor.index === OTHER_DATE_LABEL) taken.add(at);
    else if (isFull(date)) return date;
  }
  for (let i = 0; i < Math.min(HEADER_TOKENS, firstMention); i++) {
    if (tokens.kind[i - 1] === NUMBER && tokens.gap[i] < LINE && tokens.kind[i] === PUNCTUATION) continue;
    const date = dates.at(i);
    if (isFull(date) && !taken.has(i)) return date;
    if (date) i = date.to - 1;
  }
  return undefined;
}

/** Dates this many days apart at most belong to one episode of care. */
const EPISODE_DAYS = 60;

/** Where a note gives no date for itself: the last of its dates, if another lies just before it, as in a hospital stay. */
export function findLatestDate({ tokens, dates }: Text): CalendarDate | undefined {
  const found: { date: CalendarDate; day: number }[] = [];
  for (let i = 0; i < tokens.count; i++) {
    const date = tokens.kind[i] === NUMBER ? dates.at(i) : undefined;
    if (!date) continue;
    i = date.to - 1;
    if (isFull(date)) found.push({ date, day: fullYear(date.year ?? 0) * 372 + date.month * 31 + date.day });
  }
  found.sort((a, b) => b.day - a.day);
  const before = found.find(({ day }) => day < found[0].day);
  return before && found[0].day - before.day <= EPISODE_DAYS ? found[0].date : undefined;
}

import type { Span } from "../../core/result.js";
import type { Task } from "../../core/tasks.js";
import { type Answers, phrasesOf } from "./project/notes.js";
import type { Excerpt } from "./types.js";

const BEFORE = 60;
const LENGTH = 190;
/** A list shows many notes, so a longer one is not searched for its excerpt. */
const LONGEST_SEARCHED = 100_000;

/** Where the evidence for a task is. An intuitive label that repeats the stated one rests on the same words. */
export function evidenceSpans({ labels, quotes = {} }: Answers, { name: task, stated = task }: Task): Span[] {
  const quote = labels[stated] === labels[task] ? (quotes[stated] ?? quotes[task]) : (quotes[task] ?? quotes[stated]);
  return quote ? [{ start: quote[0], end: quote[1] }] : [];
}

/** Where the words of a search are. The index matches by stem, so a word's last letters may differ. */
export function searchSpans(text: string, query: string): Span[] {
  const start = text.slice(0, LONGEST_SEARCHED);
  const stems = (words: string) =>
    (words.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) =>
      word.length > 4 ? `${word.slice(0, Math.max(4, word.length - 3))}\\p{L}*` : `${word}s?(?!\\p{L})`,
    );
  const phrases = phrasesOf(query).map((phrase) => stems(phrase).join("[^\\p{L}\\p{N}]{1,20}"));
  const pattern = phrases.filter(Boolean).join("|");
  if (!pattern) return [];
  return Array.from(start.matchAll(new RegExp(`(?<![\\p{L}\\p{N}])(?:${pattern})`, "giu")), ({ index, 0: words }) => ({
    start: index,
    end: index + words.length,
  }));
}

/** The whole words around the first span, or at the start of the text, with the spans among them marked. */
export function excerptOf(text: string, spans: readonly Span[]): Excerpt {
  const sorted = spans.toSorted((a, b) => a.start - b.start);
  const first = sorted[0]?.start ?? 0;
  let from = Math.max(0, first - BEFORE);
  if (from > 0) from += text.slice(from, first).search(/\s/) + 1;
  let to = Math.min(text.length, from + LENGTH);
  if (to < text.length) to -= /\s\S{0,30}$/.exec(text.slice(from, to))?.[0].length ?? 0;

  const lead = from > 0 ? "…" : "";
  const marks: Span[] = [];
  for (const { start, end } of sorted) {
    const mark = { start: start - from + lead.length, end: Math.min(end, to) - from + lead.length };
    if (start < to && mark.start >= (marks.at(-1)?.end ?? 0)) marks.push(mark);
  }
  return { text: lead + text.slice(from, to) + (to < text.length ? "…" : ""), marks };
}

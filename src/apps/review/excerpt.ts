import type { Span } from "../../core/result.js";
import type { Task } from "../../core/tasks.js";
import type { Answers } from "./project/notes.js";
import type { Excerpt } from "./types.js";

const BEFORE = 60;
const LENGTH = 190;

/** Where the evidence for a task is. An intuitive label that repeats the stated one rests on the same words. */
export function evidenceSpans({ labels, quotes = {} }: Answers, { name: task, stated = task }: Task): Span[] {
  const quote = labels[stated] === labels[task] ? (quotes[stated] ?? quotes[task]) : (quotes[task] ?? quotes[stated]);
  return quote ? [{ start: quote[0], end: quote[1] }] : [];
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

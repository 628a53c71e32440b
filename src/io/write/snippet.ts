import type { Span } from "../../core/result.js";

/** One line: control characters and runs of white space become a space. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim();
}

/** A mention with the whole words around it, as one line of at most `length` characters. */
export function snippetOf(text: string, { start, end }: Span, length: number): string {
  const margin = Math.max(0, Math.floor((length - (end - start)) / 2));
  const before = text.slice(Math.max(0, start - margin), start);
  const after = text.slice(end, end + margin);
  const whole = [
    start > margin ? before.replace(/^\S*/, "") : before,
    text.slice(start, Math.min(end, start + length)),
    end + margin < text.length ? after.replace(/(?<!\S)\S*$/, "") : after,
  ];
  return oneLine(whole.join(""));
}

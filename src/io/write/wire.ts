/** A result as files and HTTP answers give it: with offsets in Unicode code points. */

import type { Result, Span, Unread } from "../../core/result.js";
import type { Withdrawn } from "../../core/withdrawal.js";

const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

/** Turns JavaScript indices into code points. Undefined when the two are the same for this text, as they mostly are. */
export function codePointOffsets(text: string): ((index: number) => number) | undefined {
  if (text.search(SURROGATE_PAIR) < 0) return undefined;
  const pairs = Array.from(text.matchAll(SURROGATE_PAIR), (match) => match.index);
  return (index) => {
    let low = 0;
    for (let high = pairs.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (pairs[middle] + 2 <= index) low = middle + 1;
      else high = middle;
    }
    return index - low;
  };
}

/** `text` is the note that gave the result. The result itself is left as it is. */
export function toWire<T extends Result | Unread | Withdrawn>(result: T, text: string): T {
  if (!("evidence" in result) || result.evidence.length === 0) return result;
  const offset = codePointOffsets(text);
  if (!offset) return result;
  const moved = <S extends Span>(span: S): S => ({ ...span, start: offset(span.start), end: offset(span.end) });
  return { ...result, evidence: result.evidence.map((item) => ({ ...moved(item), context: item.context.map(moved) })) };
}

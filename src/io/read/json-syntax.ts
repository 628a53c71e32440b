/** Where JSON records end, and their values. */
import { ChartsiftError } from "../../core/errors.js";
import { MORE, type Scanner } from "./blocks.js";
import { MAX_JSON_DEPTH } from "./limits.js";

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT, COMMA] = Buffer.from('"\\[]{},');

/** One record a line. */
export function lineScanner(newline: number): Scanner {
  return {
    newline,
    end(bytes, at, last) {
      const end = bytes.indexOf(newline, at);
      return end >= 0 ? end + 1 : last ? bytes.length : MORE;
    },
    abridge: () => Buffer.from("x"),
  };
}

const isPunctuation = (byte: number) => byte <= 32 || byte === COMMA || byte === OPEN_LIST || byte === CLOSE_LIST;

/** The values of an array, or values one after another. What lies between two values is a record too, an empty one. */
export class ValueScanner implements Scanner {
  /** How many lists around the values are open. Above 0 at the end, the file was cut short. */
  openLists = 0;
  /** The greatest nesting inside any value so far. */
  deepest = 0;
  /** Whether the stream ended in the middle of a value. */
  endedInValue = false;
  private depth = 0;
  private inString = false;

  constructor(readonly newline: number) {}

  end(bytes: Buffer, start: number, last: boolean): number {
    let at = start;
    if (isPunctuation(bytes[at])) {
      for (; at < bytes.length && isPunctuation(bytes[at]); at++) {
        this.openLists += Number(bytes[at] === OPEN_LIST) - Number(bytes[at] === CLOSE_LIST);
      }
      return at;
    }
    this.depth = 0;
    this.inString = false;
    for (; at < bytes.length; at++) {
      const byte = bytes[at];
      if (this.depth <= 0 && (byte === COMMA || byte === CLOSE_LIST || byte === this.newline)) return at;
      if (byte === QUOTE) at = this.stringEnd(bytes, at);
      else if (byte === OPEN_OBJECT || byte === OPEN_LIST) this.deepest = Math.max(this.deepest, ++this.depth);
      else if ((byte === CLOSE_OBJECT || byte === CLOSE_LIST) && --this.depth <= 0) return at + 1;
    }
    this.endedInValue = last;
    return last ? bytes.length : MORE;
  }

  abridge(bytes: Buffer): Buffer {
    const string = this.inString ? `"${isEscaped(bytes, bytes.length) ? "\\" : ""}` : "";
    return Buffer.from(`x${"{".repeat(Math.min(Math.max(this.depth, 0), MAX_JSON_DEPTH))}${string}`);
  }

  private stringEnd(bytes: Buffer, open: number): number {
    // Most strings are keys and labels, which end sooner than `indexOf` is called.
    const near = Math.min(open + 32, bytes.length);
    let from = open + 1;
    for (; from < near && bytes[from] !== BACKSLASH; from++) {
      if (bytes[from] !== QUOTE) continue;
      this.inString = false;
      return from;
    }
    let quote = bytes.indexOf(QUOTE, from);
    while (quote >= 0 && isEscaped(bytes, quote)) quote = bytes.indexOf(QUOTE, quote + 1);
    this.inString = quote < 0;
    return quote < 0 ? bytes.length : quote;
  }
}

function isEscaped(bytes: Buffer, at: number): boolean {
  let start = at;
  while (bytes[start - 1] === BACKSLASH) start--;
  return (at - start) % 2 === 1;
}

/** Whether a record of the `ValueScanner` is only what lies between values. */
export function isBetweenValues(bytes: Uint8Array): boolean {
  return isPunctuation(bytes[0]);
}

/** Parsing millions of open brackets would take gigabytes, so a long record is measured first. */
export function isTooDeep(bytes: Buffer): boolean {
  if (bytes.length <= 2 * MAX_JSON_DEPTH) return false;
  const scanner = new ValueScanner(0);
  for (let at = 0; at < bytes.length && Math.max(scanner.deepest, scanner.openLists) <= MAX_JSON_DEPTH; ) {
    at = Math.max(at + 1, scanner.end(bytes, at, true));
  }
  return Math.max(scanner.deepest, scanner.openLists) > MAX_JSON_DEPTH;
}

/** `JSON.parse`, with a message that gives the position and quotes nothing. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    const position = /at position (\d+)(?: \(line.*)?$/.exec((error as Error).message)?.[1];
    throw new ChartsiftError(`not valid JSON${position ? ` (at character ${Number(position) + 1})` : ""}`);
  }
}

/** Parses valid JSON, and gives as written, in a string, each number that a double would change: a 19-digit id, say. */
export function parseKeepingDigits(json: string): unknown {
  let inString = false;
  return JSON.parse(
    json.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
      if (token === '"') inString = !inString;
      return inString || token === '"' || Number.isSafeInteger(Number(token)) ? token : `"${token}"`;
    }),
  );
}

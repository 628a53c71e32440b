/** The ids and dates of a row. Where text is not quoted, only they tell a row from the next line of a note. */
import { isMissing } from "../ids.js";
import type { Sheet } from "./table.js";

/** What a column holds: a whole number of about so many digits, a code with a digit in it, any one word, or a date. */
export type Key = { kind: "number"; digits: number } | { kind: "code" | "word" | "date" };
/** For each column. Null for the text, and for any other whose cells could be anything. */
export type Keys = (Key | null)[];

const NUMBER = /^\d+(?:\.0)?$/;
const WORD = /^[{\p{L}\p{N}](?:[\p{L}\p{N}_.:/#+-]{0,98}[\p{L}\p{N}}])?$/u;
const DATE = /^(?:\d{8}|(?:\w+ )?\w{1,9}[ ./-]+\w{1,9},?[ ./-]+\d{2,4}|\d\d?[a-z]{3}\d\d)/i;
const KEY_NAME = /(?:[ _](?:id|key|csn)|[a-z]ID)$/i;
/** How many separators a name such as "Doe, Jane, MD" may hold. */
const MAX_SHIFT = 3;

/** `first` is the first row, which no note can have run into. */
export function keysOf({ header, columns }: Sheet, first: readonly string[] = []): Keys {
  const ids = [columns.id, columns.patient, columns.encounter, columns.line, columns.version];
  let inPlace = true;
  return header.map((name, at): Key | null => {
    const value = first[at]?.trim() ?? "";
    const isCode = WORD.test(value) && /\d/.test(value);
    if (at === columns.date) return { kind: "date" };
    if (at === columns.text || !(ids.includes(at) || KEY_NAME.test(name) || (at === 0 && isCode))) {
      // A separator in this cell would have moved all that follow.
      inPlace &&= first.length === header.length && at !== columns.text;
      return null;
    }
    if (!inPlace || isMissing(value)) return { kind: "code" };
    if (NUMBER.test(value)) return { kind: "number", digits: value.length };
    return WORD.test(value) ? { kind: isCode ? "code" : "word" } : null;
  });
}

export interface Fit {
  /** How many keys are as expected, how many are ids of another look, and how many are neither. Missing ones are none. */
  right: number;
  odd: number;
  wrong: number;
  /** A cell for each key, as far as there were any. */
  cells: string[];
  /** How many of the given cells they took. */
  taken: number;
}

/** Lays the first of `cells` against `keys`. With `join`, a free column takes the cells that stand in a key's way. */
export function fit(cells: readonly string[], keys: Keys, join?: (cells: string[]) => string): Fit {
  const found: Fit = { right: 0, odd: 0, wrong: 0, cells: [], taken: 0 };
  for (const [at, key] of keys.entries()) {
    if (found.taken >= cells.length) break;
    const next = keys[at + 1];
    const ahead = join && !key && next ? cells.slice(found.taken + 1, found.taken + 2 + MAX_SHIFT) : [];
    const shift = Math.max(
      0,
      ahead.findIndex((cell) => judge(cell, next as Key) !== "wrong"),
    );
    const cell = join && shift > 0 ? join(cells.slice(found.taken, found.taken + shift + 1)) : cells[found.taken];
    found.cells.push(cell);
    found.taken += shift + 1;
    const verdict = key && judge(cell, key);
    if (verdict) found[verdict]++;
  }
  return found;
}

function judge(cell: string, key: Key): "right" | "odd" | "wrong" | undefined {
  const value = cell.trim().replace(/^"(.*)"$/, "$1");
  if (isMissing(value)) return undefined;
  if (key.kind === "date") return value.length <= 64 && DATE.test(value) && /\d.*\d/.test(value) ? "right" : "wrong";
  if (!WORD.test(value)) return "wrong";
  if (key.kind === "word") return "right";
  if (!/\d/.test(value)) return "wrong";
  // The "1" of a numbered list is no id where ids have six digits.
  return key.kind !== "number" || (NUMBER.test(value) && value.length > key.digits - 3) ? "right" : "odd";
}

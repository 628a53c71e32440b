/** Dates as people and programs write them, to `YYYY-MM-DD`. No locale or time zone takes part. */
import { ChartsiftError } from "../../core/errors.js";
import type { ReadOptions } from "./types.js";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/;
const TIME = /(?:,?\s+(?:at\s+)?|t|:)\d{1,2}(?::\d\d|\s*[ap]m$).*$/;
/** As Oracle and Db2 write it: `25-MAR-24 10.11.12.000000 AM`, `2024-03-25-10.11.12`. */
const DOTTED_TIME = /(?<=\d)[\s-]+\d{1,2}\.\d\d(?:\.\d\d|\s*[ap]m).*$/;
const COMPACT = /^((?:1[89]|2\d)\d\d)(\d\d)(\d\d)(?:t?(?:\d\d){2,3}(?:\.\d+)?)?(?:z|[+-]\d{4})?$/;
/** What nearly every export writes, with a day that any month has. It needs none of the work below. */
const PLAIN_ISO = /^[1-9]\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])(?:[T ]\d\d:[\d:.Z+-]{2,30})?$/;
const EPOCH_MILLISECONDS = /^\d{12,13}$/;
const MAX_LENGTH = 80;
const DAY_MS = 86_400_000;

type Parts = [year: string, month: string | number, day: string];

/**
 * The day as written: a time of day and its zone are dropped. A `Date` is read in UTC.
 * Throws a `ChartsiftError` for what is no date, and for one that is ambiguous without `order`.
 */
export function parseDate(value: string | Date, order?: ReadOptions["dateOrder"]): string {
  if (value instanceof Date) return parseDate(value.toJSON() ?? "");
  if (PLAIN_ISO.test(value)) return value.slice(0, 10);
  const text = value.normalize("NFKC").trim().toLowerCase();
  const date = text.length <= MAX_LENGTH ? dateOf(text, order) : undefined;
  if (date) return date;
  // A misplaced column could hold a note, so only figures are quoted.
  const shown = /^[\d\s./:-]{1,30}$/.test(text) ? ` "${text}"` : "";
  const hint = /^\d{5}(\.\d+)?$/.test(text) ? "it looks like a spreadsheet's day number; " : "";
  throw new ChartsiftError(
    `the date${shown} is not a valid day${order ? ` in ${order} order` : ""}; ${hint}write it as YYYY-MM-DD`,
  );
}

/** As `parseDate`, for the date of a note: one with a two-digit year was written by tomorrow, wherever that was. */
export function parseNoteDate(value: string | Date, order?: ReadOptions["dateOrder"]): string {
  const date = parseDate(value, order);
  if (typeof value !== "string" || value.startsWith(date)) return date;
  const year = Number(date.slice(0, 4));
  const isShort =
    !EPOCH_MILLISECONDS.test(value.trim()) &&
    !withoutTime(value.normalize("NFKC").trim().toLowerCase()).includes(String(year));
  if (!isShort) return date;
  const isAhead = (day: string) => Date.parse(day) > Date.now() + DAY_MS;
  const recent = `20${date.slice(2)}`;
  return isAhead(recent) ? `19${date.slice(2)}` : recent;
}

const withoutTime = (text: string) => text.replace(DOTTED_TIME, "").replace(TIME, "");

function dateOf(text: string, order: ReadOptions["dateOrder"]): string | undefined {
  const compact = COMPACT.exec(text);
  if (compact) return calendarDay([compact[1], compact[2], compact[3]]);
  // As pandas writes dates in JSON.
  if (EPOCH_MILLISECONDS.test(text)) return new Date(Number(text)).toISOString().slice(0, 10);

  const day = withoutTime(text.replace(WEEKDAY, ""));
  const words = day.replace(/(?<=\d)(?:st|nd|rd|th)\b|\bof\b/g, "").match(/\d+|[a-z]+/g);
  if (words?.length !== 3) return undefined;
  const [first, second, third] = words;
  if (first.length === 4 && /^\d/.test(first)) return calendarDay([first, monthNamed(second) || second, third]);
  if (monthNamed(first)) return calendarDay([third, monthNamed(first), second]);
  if (order === "ymd") return calendarDay([first, monthNamed(second) || second, third]);
  if (monthNamed(second)) return calendarDay([third, monthNamed(second), first]);

  const monthFirst = calendarDay([third, first, second]);
  const dayFirst = calendarDay([third, second, first]);
  if (order) return order === "mdy" ? monthFirst : dayFirst;
  if (monthFirst && dayFirst && monthFirst !== dayFirst) {
    throw new ChartsiftError(
      `the date "${day}" could be month-first or day-first; pass --date-order mdy or --date-order dmy, or write YYYY-MM-DD`,
    );
  }
  return monthFirst ?? dayFirst;
}

/** 1 to 12, or 0. */
function monthNamed(word: string): number {
  return word.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(word)) + 1;
}

function calendarDay([yearText, month, day]: Parts): string | undefined {
  if (!/^(\d\d|[1-9]\d{3})$/.test(yearText)) return undefined;
  // Two-digit years turn at 69, as in POSIX.
  const century = yearText.length === 4 ? 0 : Number(yearText) < 69 ? 2000 : 1900;
  const year = century + Number(yearText);
  const date = new Date(Date.UTC(year, Number(month) - 1, Number(day)));
  if (date.getUTCMonth() !== Number(month) - 1 || date.getUTCDate() !== Number(day)) return undefined;
  return `${year}-${String(Number(month)).padStart(2, "0")}-${String(Number(day)).padStart(2, "0")}`;
}

/** A patient's birth date or age, as a table gives it. */
import { ChartsiftError } from "../../core/errors.js";
import type { NoteFields } from "../../core/note.js";
import { parseDate } from "./dates.js";
import type { ReadOptions } from "./types.js";

const OLDEST = 125;

/** `day` is the note's date or the index date. A cell with no figure in it is a missing value. No message quotes one. */
export function agesIn(
  bornCell: string,
  ageCell: string,
  day: string | undefined,
  order?: ReadOptions["dateOrder"],
): Pick<NoteFields, "born" | "recorded_age"> {
  if (/\d/.test(bornCell)) return { born: birthDateIn(bornCell.trim(), day, order) };
  if (!/\d/.test(ageCell)) return {};
  // De-identified data write "90+" or ">89".
  const [, over, figure] = /^\s*(>)?=?\s*(\d{1,3}(?:[.,]\d+)?)\s*\+?\s*(?:y[a-z./ ]*)?$/i.exec(ageCell) ?? [];
  const age = Math.floor(Number(figure?.replace(",", "."))) + (over && !ageCell.includes("=") ? 1 : 0);
  if (!(age <= OLDEST)) throw new ChartsiftError("the age is not a number of years");
  return { recorded_age: age };
}

function birthDateIn(cell: string, day: string | undefined, order: ReadOptions["dateOrder"]): string {
  const partial = /^([12]\d{3})(?:(-(?:0[1-9]|1[0-2]))|\.0+)?$/.exec(cell);
  let born: string;
  try {
    born = partial ? partial[1] + (partial[2] ?? "") : parseDate(cell, order);
  } catch (error) {
    if (!(error instanceof ChartsiftError)) throw error;
    if (!error.message.includes("--date-order"))
      throw new ChartsiftError("the birth date is not a valid day; write it as YYYY-MM-DD");
    // Whether it is month-first or day-first, the year is the same, and that seldom leaves an age in doubt.
    born = parseDate(cell, "mdy").slice(0, 4);
  }
  // A two-digit year is in the century that puts the birth before the note.
  const isShort = !/\d{4}/.test(cell);
  return isShort && day && born > day ? Number(born.slice(0, 4)) - 100 + born.slice(4) : born;
}

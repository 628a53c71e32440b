import { ChartsiftError } from "../../core/errors.js";
import type { Note, NoteFields } from "../../core/note.js";
import { agesIn } from "../../io/read/ages.js";
import { parseNoteDate } from "../../io/read/dates.js";
import { isMissing } from "../../io/read/ids.js";
import { MAX_NOTE_LENGTH, overLimit } from "../../io/read/limits.js";
import { cellText } from "../../io/read/row.js";

type Name = string | number | bigint | null;

/** A note's text, alone or with its fields. Names come out as strings, and the date as `YYYY-MM-DD`. */
export type NoteInput =
  | string
  | {
      text: string;
      id?: Name;
      patient?: Name;
      patient_authority?: Name;
      encounter?: Name;
      type?: string | null;
      date?: string | Date | null;
      /** Read only by a pack that needs them. The age is on the note's date. */
      birth_date?: string | Date | null;
      age?: number | null;
    };

const NAMES = ["id", "patient", "patient_authority", "encounter", "type"] as const;

/** The fields that say which note it is, even if it cannot be read. */
export function namesOf(input: NoteInput): NoteFields {
  const fields: NoteFields = {};
  if (typeof input !== "object" || input === null) return fields;
  for (const name of NAMES) if (input[name] !== undefined && input[name] !== null) fields[name] = String(input[name]);
  for (const name of ["patient", "encounter"] as const) if (isMissing(fields[name] ?? "")) delete fields[name];
  return fields;
}

/** Checks what a caller gave, as JavaScript callers have no types to do it. */
export function toNote(input: NoteInput, ages = false): Note {
  const note = plainNote(input);
  if (!ages || typeof input === "string") return note;
  return { ...note, ...agesIn(cellText(input.birth_date), cellText(input.age), note.date) };
}

function plainNote(input: NoteInput): Note {
  const text = typeof input === "string" ? input : input?.text;
  if (typeof text !== "string") throw new ChartsiftError('a note is a string, or an object with a string as "text"');
  if (text.length > MAX_NOTE_LENGTH) throw overLimit("the note", MAX_NOTE_LENGTH);
  if (typeof input === "string" || !input.date) return { ...namesOf(input), text };
  return { ...namesOf(input), date: parseNoteDate(input.date instanceof Date ? input.date : String(input.date)), text };
}

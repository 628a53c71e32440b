/** Which of a patient's notes count: those up to the index date, within the look-back, and of the wanted types. */
import type { NoteFields } from "../../core/note.js";
import type { LeftOut, NoteFilter } from "./types.js";

const DAY = 86_400_000;

export function indexDateOf({ asOf, indexDates }: NoteFilter, patient: string | undefined): string | undefined {
  return indexDates && patient !== undefined ? indexDates.get(patient) : asOf;
}

/** Gives the reason to leave a note out, if any. Both ends of the window count as inside it. */
export function createFilter(filter: NoteFilter): (note: NoteFields) => LeftOut | undefined {
  const plain = (type: string) => type.trim().toLowerCase();
  const types = filter.noteTypes && new Set(filter.noteTypes.map(plain));
  return ({ patient, date, type = "" }) => {
    if (types && !types.has(plain(type))) return "other_type";
    const index = indexDateOf(filter, patient);
    if (index === undefined) return undefined;
    if (!date) return "undated";
    if (date > index) return "later";
    const tooEarly = filter.lookback !== undefined && (Date.parse(index) - Date.parse(date)) / DAY > filter.lookback;
    return tooEarly ? "earlier" : undefined;
  };
}

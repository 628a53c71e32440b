import { count } from "../../../evaluate/format.js";
import type { Scope } from "./types.js";

/** Empty where every note counts. */
export function scopeInWords({ indexDates, asOf, lookback, noteTypes, minNotes }: Scope): string {
  const day = indexDates === undefined ? asOf : "the patient's index date";
  const types = noteTypes ? ` of the types ${noteTypes.join(", ")}` : "";
  const dates = !day
    ? ""
    : lookback === undefined
      ? ` dated on or before ${day}`
      : ` dated on ${day} or in the ${count(lookback, "day")} before it`;
  return [
    (types || dates) && `A patient's labels rest on the notes${types}${dates}.`,
    minNotes && `A disease needs ${count(minNotes, "note")} to be present.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What the cells of a cohort's tables hold. */
import { ChartsiftError } from "../core/errors.js";
import { isBlank } from "../evaluate/labels/spellings.js";
import { parseDate } from "../io/read/dates.js";
import { plainId } from "../io/read/ids.js";
import { DateVotes } from "../io/read/tables/date-order.js";
import type { ReadOptions } from "../io/read/types.js";
import { faultAt, type Place } from "./table.js";

const DAY = 86_400_000;

/** Empty for a cell that is missing, or says so. */
export const filled = (cell: string | undefined): string => (cell === undefined || isBlank(cell) ? "" : cell);

export function patientIn(cell: string | undefined): string {
  const patient = plainId(filled(cell));
  if (patient === "") throw new ChartsiftError("the patient is missing");
  if (patient === undefined) throw new ChartsiftError("the patient's id was rounded, as Excel does to long numbers");
  return patient;
}

/** NaN for what is no number. A comma may be the decimal mark, unless it could as well mark thousands. */
export function numberIn(cell: string): number {
  const text = /^-?[1-9]\d{0,2},\d{3}$/.test(cell) ? "" : cell.replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i.test(text) ? Number(text) : Number.NaN;
}

export const dateOfDay = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

/** A column's distinct dates. They are read last, when the others can tell whether 01/02/2024 is month first. */
export class Dates {
  readonly #seen = new Map<string, { key: number; place: Place }>();

  /** A key into `days`; -1 for no date. */
  keyOf(cell: string | undefined, place: Place): number {
    const same = this.#seen.get(cell ?? "");
    if (same) return same.key;
    const written = filled(cell).replace(/(?<=\d)[ T]\d\d?:\d\d.*/, "");
    if (written === "") return -1;
    const known = this.#seen.get(written);
    if (known) return known.key;
    return this.#seen.set(written, { key: this.#seen.size, place }).size - 1;
  }

  /** Days since 1970. */
  days({ dateOrder }: ReadOptions): number[] {
    const votes = new DateVotes();
    for (const written of this.#seen.keys()) votes.add([written], 0);
    return Array.from(this.#seen, ([written, { place }]) => {
      try {
        return Date.parse(parseDate(written, dateOrder ?? votes.order())) / DAY;
      } catch (error) {
        throw error instanceof ChartsiftError ? faultAt(place, error.message) : error;
      }
    });
  }
}

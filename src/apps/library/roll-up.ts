import { ChartsiftError, UsageError } from "../../core/errors.js";
import type { Catalog } from "../../core/tasks.js";
import { agesIn } from "../../io/read/ages.js";
import { parseDate } from "../../io/read/dates.js";
import { cellText } from "../../io/read/row.js";
import { type Entry, entryOf } from "../../phenotype/patient/entry.js";
import { rollUp } from "../../phenotype/patient/roll-up.js";
import { checkAlike, checkSaved, type Saved } from "../../phenotype/patient/saved.js";
import type { IndexRow, NoAnswer, Summary } from "../../phenotype/patient/types.js";

export interface CombineOptions {
  /** `patient` by default. */
  by?: "patient" | "encounter";
  /** The last day that counts, for everyone. */
  asOf?: string | Date;
  /** In place of `asOf`: an answer for each row. `age` is on that date. */
  indexDates?: Iterable<{
    patient: string | number;
    date: string | Date;
    birth_date?: string | Date | null;
    age?: number | null;
  }>;
  /** How many days before that day a note may be. */
  lookback?: number;
  noteTypes?: readonly string[];
  /** In place of weighing: how many notes must say `present`. */
  minNotes?: number;
}

export const COMBINE_OPTIONS: readonly (keyof CombineOptions)[] = [
  "by",
  "asOf",
  "indexDates",
  "lookback",
  "noteTypes",
  "minNotes",
];

/** `knowledge` is what the results must have been made with. */
export function combineResults(
  results: Iterable<Saved>,
  options: CombineOptions,
  catalog: Catalog,
  knowledge: string,
): (Summary | NoAnswer)[] {
  const { by = "patient", asOf, indexDates, lookback, noteTypes, minNotes } = options;
  const isWhole = (value: number | undefined, least: number) =>
    value === undefined || (Number.isInteger(value) && value >= least);
  if (by !== "patient" && by !== "encounter") throw new UsageError('"by" is "patient" or "encounter"');
  if (!isWhole(lookback, 0) || !isWhole(minNotes, 1))
    throw new UsageError('"lookback" and "minNotes" are whole numbers, from 0 and from 1');
  if (noteTypes !== undefined && !Array.isArray(noteTypes)) throw new UsageError('"noteTypes" is an array of names');
  if (asOf && indexDates) throw new UsageError('give "asOf" or "indexDates", not both');
  if (lookback !== undefined && !asOf && !indexDates) throw new UsageError('"lookback" needs "asOf" or "indexDates"');
  if (typeof results?.[Symbol.iterator] !== "function") throw new UsageError("combine takes an array of results");

  const entries = Array.from(results, (given, at): Entry => {
    try {
      const result = checkSaved(given);
      if ("labels" in result) {
        if (result.knowledge !== knowledge)
          throw new ChartsiftError("it was made with other knowledge: give the same phenotypes and packs");
        checkAlike(result, result, catalog.tasks);
      }
      return entryOf(result, catalog.tasks);
    } catch (error) {
      throw error instanceof ChartsiftError ? new ChartsiftError(`results[${at}]: ${error.message}`) : error;
    }
  });
  const settings = {
    by,
    catalog,
    lookback,
    noteTypes,
    minNotes,
    asOf: asOf && parseDate(asOf),
    index: indexDates && indexOf(indexDates),
  };
  return Array.from(rollUp(entries, settings), ({ row }) => row);
}

function indexOf(rows: NonNullable<CombineOptions["indexDates"]>): IndexRow[] {
  const index = new Map<string, IndexRow>();
  for (const row of rows) {
    const patient = String(row?.patient ?? "").trim();
    if (!patient || !row.date) throw new UsageError('each of "indexDates" is { patient, date }');
    const date = parseDate(row.date);
    index.set(`${date} ${patient}`, { patient, date, ...agesIn(cellText(row.birth_date), cellText(row.age), date) });
  }
  return [...index.values()];
}

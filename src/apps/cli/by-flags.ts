/** The flags of `--by patient` and `--by encounter`. */

import { type Command, Option } from "commander";
import { ChartsiftError, UsageError } from "../../core/errors.js";
import { parseDate } from "../../io/read/dates.js";
import type { ReadOptions } from "../../io/read/types.js";
import type { WriteOptions } from "../../io/write/types.js";
import type { Grouping } from "../../run/job.js";
import { toPages } from "../../run/patients/index-pages.js";
import { commaList, wholeNumber } from "./flags.js";

export interface ByFlags {
  by?: "note" | "encounter" | "patient";
  minNotes?: number;
  asOf?: string;
  indexDates?: string;
  lookback?: number;
  noteTypes?: string[];
  packs?: string[];
}

/** The other formats describe notes and spans in them. */
export const GROUP_FORMATS = ["jsonl", "json", "csv", "tsv", "xlsx", "parquet", "evidence", "table"];

const filterFlags = () => [
  new Option("--min-notes <n>", "in place of weighing the chart: notes that must say present").argParser(
    wholeNumber(1),
  ),
  new Option("--as-of <date>", "use only notes up to this day").conflicts("indexDates"),
  new Option("--index-dates <file>", "the same with days for each patient: a table of patient and date"),
  new Option("--lookback <days>", "use only notes at most so many days before that day").argParser(wholeNumber(0)),
  new Option("--note-types <a,b>", "use only notes of these types").argParser(commaList),
];

const HELP_GROUP = "One answer per patient:";

export function addFilterFlags(command: Command): Command {
  for (const option of filterFlags()) command.addOption(option.helpGroup(HELP_GROUP));
  return command;
}

export function addByFlags(command: Command): Command {
  const by = new Option("--by <unit>", "what each result stands for (default: note)");
  return addFilterFlags(command.addOption(by.choices(["note", "encounter", "patient"]).helpGroup(HELP_GROUP)));
}

/** For one result per note. `needed` is what would give those flags a meaning. */
export function refuseFilterFlags(flags: object, needed: string): undefined {
  const stray = filterFlags().find((option) => option.attributeName() in flags);
  if (stray) throw new UsageError(`${stray.long} goes with ${needed}`);
}

export async function groupingOf(
  flags: ByFlags & WriteOptions & ReadOptions & Pick<Grouping, "by">,
  format: string,
): Promise<Grouping> {
  const { by, minNotes, asOf, indexDates, lookback, noteTypes, details, keep } = flags;
  if (!GROUP_FORMATS.includes(format)) {
    throw new UsageError(
      `the ${format} format describes single notes; with --by ${by}, choose ${GROUP_FORMATS.join(", ")}`,
    );
  }
  if (flags.includeText) throw new UsageError(`--include-text is for single notes, not for --by ${by}`);
  if (keep && indexDates === undefined) {
    throw new UsageError(`--keep is for single notes, or with --by ${by} for the columns of --index-dates`);
  }
  if (format === "evidence" && flags.evidence === false) {
    throw new UsageError("the evidence format quotes notes, so it cannot go with --no-evidence");
  }
  if (lookback !== undefined && asOf === undefined && indexDates === undefined) {
    throw new UsageError("--lookback needs a day to look back from: --as-of or --index-dates");
  }
  const grouping = { by, format, details, minNotes, lookback, noteTypes, keep, asOf: dayOf(asOf, flags) };
  if (indexDates === undefined) return grouping;
  const { readIndexDates } = await import("../../io/read/tables/index-dates.js");
  return { ...grouping, index: toPages(await readIndexDates(indexDates, flags)) };
}

export function dayOf(asOf: string | undefined, { dateOrder }: ReadOptions): string | undefined {
  try {
    return asOf === undefined ? undefined : parseDate(asOf, dateOrder);
  } catch (error) {
    throw error instanceof ChartsiftError ? new UsageError(`--as-of: ${error.message}`) : error;
  }
}

/** The flags of `--by patient` and `--by encounter`. */
import { type Command, Option } from "commander";
import { ChartsiftError, UsageError } from "../../core/errors.js";
import { parseDate } from "../../io/read/dates.js";
import type { ReadOptions } from "../../io/read/types.js";
import type { WriteOptions } from "../../io/write/types.js";
import type { Grouping } from "../../run/job.js";
import { commaList, wholeNumber } from "./flags.js";

export interface ByFlags {
  by?: "note" | "encounter" | "patient";
  minNotes?: number;
  asOf?: string;
  indexDates?: string;
  lookback?: number;
  noteTypes?: string[];
}

/** The other formats describe notes and spans in them. */
const FORMATS = ["jsonl", "json", "csv", "tsv", "xlsx", "parquet", "table"];

const filterFlags = () => [
  new Option("--min-notes <n>", "notes that must say present; fewer give questionable (default: 1)").argParser(
    wholeNumber(1),
  ),
  new Option("--as-of <date>", "use only notes up to this day").conflicts("indexDates"),
  new Option("--index-dates <file>", "the same with a day for each patient: a table of patient and date"),
  new Option("--lookback <days>", "use only notes at most so many days before that day").argParser(wholeNumber(0)),
  new Option("--note-types <a,b>", "use only notes of these types").argParser(commaList),
];

export function addByFlags(command: Command): Command {
  const by = new Option("--by <unit>", "what each result stands for (default: note)").choices([
    "note",
    "encounter",
    "patient",
  ]);
  for (const option of [by, ...filterFlags()]) command.addOption(option.helpGroup("One answer per patient:"));
  return command;
}

/** Undefined for one result per note. */
export async function groupingOf(
  flags: ByFlags & WriteOptions & ReadOptions,
  format: string,
): Promise<Grouping | undefined> {
  const { by, minNotes, asOf, indexDates, lookback, noteTypes, details } = flags;
  if (by === undefined || by === "note") {
    const stray = filterFlags().find((option) => option.attributeName() in flags);
    if (stray) throw new UsageError(`${stray.long} goes with --by patient or --by encounter`);
    return undefined;
  }
  if (!FORMATS.includes(format)) {
    throw new UsageError(`the ${format} format describes single notes; with --by ${by}, choose ${FORMATS.join(", ")}`);
  }
  if (flags.keep || flags.includeText) {
    throw new UsageError(`${flags.keep ? "--keep" : "--include-text"} is for single notes, not for --by ${by}`);
  }
  if (lookback !== undefined && asOf === undefined && indexDates === undefined) {
    throw new UsageError("--lookback needs a day to look back from: --as-of or --index-dates");
  }
  const grouping = { by, format, details, minNotes, lookback, noteTypes, asOf: dayOf(asOf, flags) };
  if (indexDates === undefined) return grouping;
  const { readIndexDates } = await import("../../io/read/tables/index-dates.js");
  return { ...grouping, indexDates: [...(await readIndexDates(indexDates, flags))] };
}

function dayOf(asOf: string | undefined, { dateOrder }: ReadOptions): string | undefined {
  try {
    return asOf === undefined ? undefined : parseDate(asOf, dateOrder);
  } catch (error) {
    throw error instanceof ChartsiftError ? new UsageError(`--as-of: ${error.message}`) : error;
  }
}

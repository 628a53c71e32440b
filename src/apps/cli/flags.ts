/** Flags and value parsers that several commands share. */
import { type Command, InvalidArgumentError, Option } from "commander";
import { READ_FORMATS } from "../../io/read/formats.js";
import type { ReadOptions } from "../../io/read/types.js";

/** Parses `--flag A,B`, which may also be repeated. */
export function commaList(value: string, earlier: string[] = []): string[] {
  const items = value.split(",").map((item) => item.trim());
  if (items.every((item) => item === "")) throw new InvalidArgumentError("Give at least one name.");
  return [...new Set([...earlier, ...items.filter((item) => item !== "")])];
}

/** Parses a flag that may be repeated, and whose values may hold commas. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

/** Each flag sets the field of `ReadOptions` that has its name. */
function readFlags(): Option[] {
  const formats = [...new Set(READ_FORMATS.map((format) => format.name))];
  return [
    new Option("--input-format <name>", "read every input as this, whatever its extension").choices(formats),
    new Option("--encoding <name>", "encoding of files without a byte-order mark, such as windows-1252"),
    new Option("--query <sql>", "the SELECT that gives the notes of a postgresql:// input"),
    new Option("--text-column <name>", "the column that holds the note"),
    new Option("--id-column <name>", "the column that holds the note's id"),
    new Option("--patient-column <name>", "the column that holds the patient's id"),
    new Option("--encounter-column <name>", "the column that holds the encounter's id"),
    new Option("--date-column <name>", "the column that holds the note's date"),
    new Option("--type-column <name>", "the column that holds the note's type"),
    new Option("--path-pattern <pattern>", "take fields from folder and file names, as in {patient}/{date}_{id}.txt"),
    new Option("--markup", "read any text with a tag in it as HTML, not only what surely is RTF or HTML"),
    new Option("--no-markup", "take the text as it is, even if it is RTF or HTML"),
    new Option("--date-order <order>", "how to read a date such as 01/02/2024: mdy or dmy").argParser(dateOrder),
    new Option("--line-separator <text>", "what to put between the LINE rows of a note; \\n is a line break").argParser(
      (value) => value.replaceAll("\\n", "\n"),
    ),
  ];
}

export function dateOrder(value: string): ReadOptions["dateOrder"] {
  const order = value.toLowerCase();
  if (order === "mdy" || order === "month-first") return "mdy";
  if (order === "dmy" || order === "day-first") return "dmy";
  if (order === "ymd") return "ymd";
  throw new InvalidArgumentError("Give mdy, dmy or ymd.");
}

/** Adds the flags of every command that takes INPUT. `readOptionsOf` collects their values. */
export function addReadFlags(command: Command): Command {
  for (const option of readFlags()) command.addOption(option.helpGroup("Reading notes:"));
  return command;
}

/** Picks the reader's options out of a command's flags. */
export function readOptionsOf(flags: object): ReadOptions {
  const names = new Set(["keep", ...readFlags().map((option) => option.attributeName())]);
  return Object.fromEntries(Object.entries(flags).filter(([name]) => names.has(name)));
}

/** Adds `--binary` and `--no-binary`. With neither, the label files decide. */
export function addBinaryFlags(command: Command): Command {
  return command
    .option("--binary", "score present against all else (default: for the tasks that a file gives as 1/0 or Y/N)")
    .option("--no-binary", "keep absent, questionable and unmentioned apart: N and 0 are a stated denial");
}

/** Adds `--phenotypes`, whose value `loadKnowledge` takes. */
export function addPhenotypesFlag(command: Command): Command {
  return command.option("--phenotypes <file>", "add or extend phenotypes from a YAML file (repeatable)", repeated);
}

/** Adds `--packs`, whose value `loadKnowledge` and `packsNamed` take. */
export function addPacksFlag(command: Command): Command {
  return command.option(
    "--packs <a,b>",
    "add the tasks of these packs, such as alcohol, charlson and lung_screening",
    commaList,
  );
}

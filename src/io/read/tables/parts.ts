/** Joins notes that are split over numbered rows, as Epic Clarity stores them. */
import { MAX_NOTE_LENGTH, overLimit } from "../limits.js";
import type { Part, RowRecord } from "../row.js";
import type { NoteRecord, ReadOptions } from "../types.js";

const SCATTERED =
  "the rows of this note are not next to each other, or some are missing; " +
  "sort the export with ORDER BY NOTE_ID, NOTE_CSN_ID, LINE";

/** Neighbouring rows of one note. */
interface Run {
  first: RowRecord;
  parts: { number: number; text: string }[];
  length: number;
  error?: string;
}

/**
 * A stray row may come long after the rest of its note, which must not be labelled without it. So `ahead`, a first pass
 * over the same rows, finds those notes. Without it (a pipe), only the stray rows themselves can be reported.
 */
export async function* joinParts(
  rows: AsyncIterable<RowRecord>,
  ahead: AsyncIterable<RowRecord> | undefined,
  options: ReadOptions,
): AsyncGenerator<NoteRecord> {
  const broken = ahead ? await brokenNotes(ahead) : new Set<string>();
  const reported = new Set<string>();
  for await (const run of runsOf(rows)) {
    const { part, text: _text, error: _error, ...fields } = run.first as RowRecord & { text?: string; error?: string };
    if (!part) {
      yield run.first;
    } else if (broken.has(part.key) || !isWhole(run)) {
      if (!reported.has(part.key)) yield { ...fields, error: run.error ?? `${part.place}: ${faultOf(run)}` };
      reported.add(part.key);
    } else if (run.error) {
      yield { ...fields, error: run.error };
    } else {
      yield { ...fields, text: run.parts.map(({ text }) => text).join(options.lineSeparator ?? "") };
    }
  }
}

/** A scattered note always has a run that is not whole, so memory grows only with the faulty notes. */
async function brokenNotes(rows: AsyncIterable<RowRecord>): Promise<Set<string>> {
  const broken = new Set<string>();
  try {
    for await (const run of runsOf(rows)) if (run.first.part && !isWhole(run)) broken.add(run.first.part.key);
  } catch {
    // The second pass meets the same fault, and reports it in its place.
  }
  return broken;
}

async function* runsOf(rows: AsyncIterable<RowRecord>): AsyncGenerator<Run> {
  let run: Run | undefined;
  const finished = (done: Run) => {
    done.parts.sort((a, b) => a.number - b.number);
    return done;
  };
  for await (const row of rows) {
    if (!run || !row.part || row.part.key !== run.first.part?.key) {
      if (run) yield finished(run);
      run = { first: row, parts: [], length: 0 };
    }
    if (row.part) add(run, row, row.part);
  }
  if (run) yield finished(run);
}

function add(run: Run, row: RowRecord, { number, place }: Part): void {
  if ("error" in row) run.error ??= row.error;
  else run.length += row.text.length;
  if (run.length > MAX_NOTE_LENGTH) run.error ??= `${place}: ${overLimit("the note", MAX_NOTE_LENGTH).message}`;
  run.parts.push({ number, text: "text" in row && !run.error ? row.text : "" });
}

function isWhole({ parts }: Run): boolean {
  // An outer join leaves LINE empty for a note that has no text.
  if (parts.length === 1 && Number.isNaN(parts[0].number)) return true;
  const first = parts[0].number === 0 ? 0 : 1;
  return parts.every(({ number }, index) => number === first + index);
}

function faultOf({ parts }: Run): string {
  if (parts.some(({ number }) => !Number.isInteger(number)))
    return "a row of this note has no whole number as its LINE";
  const repeats = parts.some(({ number }, index) => number === parts[index - 1]?.number);
  return repeats ? "this note has a LINE twice; export NOTE_CSN_ID too, which tells its versions apart" : SCATTERED;
}

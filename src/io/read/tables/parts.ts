/** Joins notes that are split over numbered rows, as Epic Clarity stores them. */
import { MAX_NOTE_LENGTH, overLimit } from "../limits.js";
import type { Part, RowRecord } from "../row.js";
import type { NoteRecord, ReadOptions } from "../types.js";
import { joinRows } from "./seams.js";

/** Rows of one note. Plain data. */
interface Run {
  /** The fields of its first row. */
  first: RowRecord;
  /** Its place among the runs of the input. */
  rank: number;
  key: string;
  parts: { number: number; text: string }[];
  length: number;
  error?: string;
}

const RUN_BYTES = 500;
const PART_BYTES = 60;

/**
 * Notes come in the order of their first rows. A stray row may lie anywhere, so the rows are sorted, on disk if need be,
 * unless `ahead`, a first pass over the same rows, shows that each note's rows are together.
 */
export async function* joinParts(
  rows: AsyncIterable<RowRecord>,
  ahead: AsyncIterable<RowRecord> | undefined,
  options: ReadOptions,
): AsyncGenerator<NoteRecord> {
  const runs = ahead && (await allWhole(ahead)) ? runsOf(rows) : gathered(runsOf(rows));
  for await (const run of runs) {
    const { part, text: _text, error: _error, ...fields } = run.first as RowRecord & { text?: string; error?: string };
    const texts = run.parts.map(({ text }) => text);
    if (!part) yield run.first;
    else if (run.error || !isWhole(run)) yield { ...fields, error: run.error ?? `${part.place}: ${faultOf(run)}` };
    else
      yield {
        ...fields,
        text: options.lineSeparator === undefined ? await joinRows(texts) : texts.join(options.lineSeparator),
      };
  }
}

/** A scattered note always has a run that does not count up from the start. */
async function allWhole(rows: AsyncIterable<RowRecord>): Promise<boolean> {
  try {
    const starts = new Set<number>();
    for await (const run of runsOf(rows)) {
      // Where rows count from 0, a run from 1 is the rest of a note.
      starts.add(run.parts[0]?.number);
      if (!countsUp(run) || (starts.has(0) && starts.has(1))) return false;
    }
  } catch {
    // The second pass meets the same fault, and reports it in its place.
  }
  return true;
}

/** Brings the runs of each note together. Where the input breaks off, any note may lack rows, so none is given. */
async function* gathered(runs: AsyncIterable<Run>): AsyncGenerator<Run> {
  const { sorted } = await import("./external-sort.js");
  const sizeOf = ({ length, parts }: Run) => RUN_BYTES + length + PART_BYTES * parts.length;
  async function* notes() {
    let note: Run | undefined;
    for await (const run of sorted(runs, { sizeOf, compare: (a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)) })) {
      if (note?.first.part && note.key === run.key) {
        note.error ??= run.error;
        for (const part of run.parts) add(note, part);
        continue;
      }
      if (note) yield inOrder(note);
      note = run;
    }
    if (note) yield inOrder(note);
  }
  yield* sorted(notes(), { sizeOf, compare: (a, b) => a.rank - b.rank });
}

async function* runsOf(rows: AsyncIterable<RowRecord>): AsyncGenerator<Run> {
  let run: Run | undefined;
  for await (const row of rows) {
    const { part } = row;
    // One id may serve two patients. A report may name the patient only on a note's first row.
    const goesOn =
      part && part.key === run?.first.part?.key && (row.patient ?? run.first.patient) === run.first.patient;
    if (!run || !goesOn) {
      if (run) yield inOrder(run);
      const first = part && "text" in row ? { ...row, text: "" } : row;
      const length = "text" in first ? first.text.length : 0;
      run = { first, rank: (run?.rank ?? 0) + 1, key: part ? `${part.key}\n${row.patient}` : "", parts: [], length };
    }
    if (!part) continue;
    if ("error" in row) run.error ??= row.error;
    add(run, { number: part.number, text: "text" in row ? row.text : "" });
  }
  if (run) yield inOrder(run);
}

function add(run: Run, { number, text }: Run["parts"][number]): void {
  if (run.length + text.length > MAX_NOTE_LENGTH)
    run.error ??= `${(run.first.part as Part).place}: ${overLimit("the note", MAX_NOTE_LENGTH).message}`;
  if (!run.error) run.length += text.length;
  run.parts.push({ number, text: run.error ? "" : text });
}

/** A join with another table may have repeated rows. */
function inOrder(run: Run): Run {
  run.parts = run.parts
    .sort((a, b) => a.number - b.number)
    .filter(({ number, text }, at, all) => number !== all[at - 1]?.number || text !== all[at - 1].text);
  return run;
}

function countsUp({ parts, length }: Run): boolean {
  // An outer join leaves LINE empty for a note that has no text.
  if (parts.length === 1 && Number.isNaN(parts[0].number)) return length === 0;
  const first = parts[0]?.number === 0 ? 0 : 1;
  return parts.every(({ number }, index) => number === first + index);
}

/** A row that has turned out to be the only one of its note needs no number. */
function isWhole(run: Run): boolean {
  return (
    countsUp(run) || (run.parts.length === 1 && (run.first.part?.sure === false || Number.isNaN(run.parts[0].number)))
  );
}

function faultOf({ parts }: Run): string {
  if (parts.some(({ number }) => !Number.isInteger(number)))
    return "a row of this note has no whole number as its LINE";
  const repeats = parts.some(({ number }, index) => number === parts[index - 1]?.number);
  return repeats
    ? "this note has a LINE twice; export NOTE_CSN_ID too, which tells its versions apart"
    : "some rows of this note are missing from the file: its line numbers have a gap, or do not start at 1";
}

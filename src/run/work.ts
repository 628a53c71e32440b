/** Does one piece from end to end: parse, classify, serialise. The same code runs in the main thread and in workers. */

import { fieldsOf, type NoteFields } from "../core/note.js";
import type { Unread } from "../core/result.js";
import { isOutOfMemory, OUT_OF_MEMORY } from "../core/system-error.js";
import type { Catalog } from "../core/tasks.js";
import { READ_FORMATS } from "../io/read/formats.js";
import { hasMarkup, withoutMarkup } from "../io/read/markup.js";
import { readInput } from "../io/read/notes.js";
import type { BlockReader, NoteRecord, ReadOptions } from "../io/read/types.js";
import { type Finding, Withdrawals } from "../io/read/withdrawals.js";
import { isTooLong, tooLong } from "../io/write/too-long.js";
import type { Outcome, RowWriter, Writer } from "../io/write/types.js";
import type { Labeller } from "../phenotype/labeller.js";
import { createClassifier, formatOf, type Job, writeContextOf } from "./job.js";
import type { Piece } from "./pieces.js";
import { countResult, emptyTally, LabelCounter, type Skipped, type Tally } from "./tally.js";

const WAITING_LENGTH = 2 ** 15;

export interface Done {
  /** The output, when the format writes row by row. */
  bytes: Uint8Array;
  /** Otherwise, what the main thread is to write. */
  outcomes: Outcome[];
  tally: Tally;
}

export interface Work {
  catalog: Catalog;
  tasks: readonly string[];
  writer: Writer;
  /** For withdrawals that were not yet in the job when this was made. */
  withdraw(findings: Finding[] | undefined): void;
  run(piece: Piece): Promise<Done>;
  /** A piece's records, read and not labelled. */
  recordsOf(piece: Piece): Promise<(NoteRecord | Skipped)[]>;
}

export async function createWork(job: Job): Promise<Work> {
  const classifier = await createClassifier(job);
  const format = formatOf(job);
  const writer = job.grouping
    ? (await import("./patients/spool.js")).createSpooler(job.grouping, classifier.catalog)
    : await (await format?.load())?.createWriter(writeContextOf(job, classifier));
  if (!writer) throw new TypeError("a job needs a format or a grouping");
  const keepsText = format?.needsText || job.write.includeText;
  const { catalog, tasks } = classifier;
  let withdrawals: Withdrawals | undefined;
  const withdraw: Work["withdraw"] = (findings) => {
    withdrawals = findings && new Withdrawals(findings);
  };
  withdraw(job.withdrawals);

  async function run(piece: Piece): Promise<Done> {
    const tally = emptyTally(tasks);
    const outcomes: Outcome[] = [];
    const labels = new LabelCounter(tasks);
    const rows = new Rows();
    const take = (read: NoteRecord) => {
      const record = withdrawals ? withdrawals.apply(read) : read;
      if (!record) return;
      // Only a roll-up asks where an id came from.
      if (record.id_generated && !record.patient && !record.encounter) record.id_generated = undefined;
      const text = "text" in record ? record.text : "";
      const outcome = { result: resultOf(record, classifier), text, kept: record.kept };
      if (writer !== undefined && "row" in writer) rows.add(rowOf(outcome, writer));
      else outcomes.push(keepsText ? outcome : { ...outcome, text: "" });
      countResult(tally, labels, outcome.result);
    };

    await readPiece(piece, job.read, take, (skipped) => tally.skipped.push(skipped));
    tally.labels = labels.counts();
    return { bytes: rows.bytes(), outcomes, tally };
  }

  async function recordsOf(piece: Piece) {
    const records: (NoteRecord | Skipped)[] = [];
    const add = (record: NoteRecord | Skipped) => records.push(record);
    // Whoever labels a note extracts its markup.
    await readPiece(piece, { ...job.read, markup: false }, add, add);
    return records;
  }
  return { catalog, tasks, writer, withdraw, run, recordsOf };
}

async function readPiece(
  piece: Piece,
  options: ReadOptions,
  take: (record: NoteRecord) => void,
  skip: (skipped: Skipped) => void,
) {
  if (piece.kind === "files") {
    const context = { options, skip: (name: string, reason: string) => skip({ name, reason }) };
    for (const input of piece.inputs) for await (const record of readInput(input, context)) take(record);
    return;
  }
  const readerOf = async (format: string) =>
    (await READ_FORMATS.find(({ name }) => name === format)?.load()) as BlockReader;
  const records =
    piece.kind === "block" ? (await readerOf(piece.format)).parse(piece.block, piece.layout, options) : piece.records;
  for (const record of records) {
    if ("reason" in record) skip(record);
    else take(hasMarkup(record, options) ? await withoutMarkup(record) : record);
  }
}

/** Encodes rows a few at a time, so that their strings are garbage before the collector has had to move them. */
class Rows {
  private readonly encoded: Buffer[] = [];
  private waiting = "";

  add(row: string): void {
    if (this.waiting.length + row.length > WAITING_LENGTH) this.encode();
    this.waiting += row;
  }

  bytes(): Buffer {
    this.encode();
    return Buffer.concat(this.encoded);
  }

  private encode(): void {
    this.encoded.push(Buffer.from(this.waiting));
    this.waiting = "";
  }
}

function unread(note: NoteFields, error: string): Unread {
  return { ...fieldsOf(note), error };
}

function resultOf(record: NoteRecord, classifier: Labeller): Outcome["result"] {
  if ("withdrawn" in record) return { ...fieldsOf(record), withdrawn: record.withdrawn };
  if ("error" in record) return unread(record, record.error);
  try {
    return classifier.classify(record);
  } catch (error) {
    if (isOutOfMemory(error)) return unread(record, `note ${record.id}: ${OUT_OF_MEMORY}`);
    // One odd note must not cost a million others. The message may quote the note, so only its place in the code is given.
    const { name, stack = "" } = error as Error;
    const place = /^ +at .*?([\w-]+\.js:\d+)/m.exec(stack)?.[1];
    return unread(record, `note ${record.id}: chartsift failed on this note (${name} at ${place}); please report it`);
  }
}

/** A result that is longer than a string can be is replaced, in the outcome too, by an error. */
function rowOf(outcome: Outcome, writer: RowWriter): string {
  try {
    return writer.row(outcome);
  } catch (error) {
    if (!isTooLong(error)) throw error;
    outcome.result = unread(outcome.result, tooLong(outcome.result));
    return writer.row(outcome);
  }
}

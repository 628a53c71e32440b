/** What a run keeps of each note until all are read: one line, with the key that sorts it and then its entry. */
import type { Evidence } from "../../core/result.js";
import type { Catalog } from "../../core/tasks.js";
import { snippetOf } from "../../io/write/snippet.js";
import type { RowWriter } from "../../io/write/types.js";
import { codePointOffsets } from "../../io/write/wire.js";
import { type Entry, entryOf, type Quote, type Said } from "../../phenotype/patient/entry.js";
import { groupKey } from "../../phenotype/patient/subjects.js";
import type { Grouping } from "../job.js";

const SNIPPET_LENGTH = 200;

/** Most of a spool is labels, so they go without their keys. */
type Packed = [string, string, string | null, number, string, string | null, 0 | 1, string | null, Quote[]?];

function pack({ task, label, basis, confidence, print, section, retracts, quit, quotes }: Said): Packed {
  const packed: Packed = [task, label, basis ?? null, confidence, print, section, retracts ? 1 : 0, quit ?? null];
  if (quotes) packed[8] = quotes;
  return packed;
}

function unpack([task, label, basis, confidence, print, section, retracts, quit, quotes]: Packed): Said {
  return {
    task,
    label,
    basis: basis ?? undefined,
    confidence,
    print,
    section,
    retracts: retracts === 1,
    quit: quit ?? undefined,
    quotes,
  };
}

/** Quotes from a note's text, with offsets in code points. Without the text, a quote has no snippet. */
export function quoterOf(note: string, length = SNIPPET_LENGTH): (evidence: Evidence) => Quote {
  const offset = codePointOffsets(note) ?? ((index: number) => index);
  return ({ start, end, text, section, rule }) => ({
    start: offset(start),
    end: offset(end),
    text,
    section,
    rule,
    snippet: note ? snippetOf(note, { start, end }, length) : undefined,
  });
}

export function createSpooler({ by, format }: Grouping, { tasks }: Catalog): RowWriter {
  return {
    row({ result, text }) {
      const entry = entryOf(result, tasks, format === "evidence" ? quoterOf(text) : undefined);
      const key = JSON.stringify(groupKey(entry, by));
      return `${key}\t${JSON.stringify(Object.assign(entry, { said: entry.said?.map(pack) }))}\n`;
    },
  };
}

/** A key, and JSON that is not parsed until its turn comes. */
export type Keyed = [key: string, json: string];

export async function* keyedLines(chunks: AsyncIterable<string | Uint8Array>): AsyncGenerator<Keyed> {
  const decoder = new TextDecoder();
  let begun = "";
  for await (const chunk of chunks) {
    const lines = (typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true })).split("\n");
    lines[0] = begun + lines[0];
    begun = lines.pop() ?? "";
    for (const line of lines) {
      const tab = line.indexOf("\t");
      yield [JSON.parse(line.slice(0, tab)), line.slice(tab + 1)];
    }
  }
}

export function entryIn(json: string): Entry {
  const entry = JSON.parse(json);
  entry.said &&= entry.said.map(unpack);
  return entry;
}

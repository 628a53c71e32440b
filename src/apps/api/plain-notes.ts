/** The notes of a request that are not FHIR. Each is a row whose keys are its header, as in a JSON file. */
import { ChartsiftError } from "../../core/errors.js";
import { findColumns } from "../../io/read/columns.js";
import { rowToNote } from "../../io/read/row.js";
import { DateVotes } from "../../io/read/tables/date-order.js";
import type { NoteRecord, ReadOptions } from "../../io/read/types.js";

const SPLIT = "this is one row of a note that is split over several; join them, and send the whole note";

export function badEntry(index: number): ChartsiftError {
  return new ChartsiftError(
    `notes[${index}] must be a FHIR DocumentReference, or an object whose "text" is a string and whose other fields are strings or numbers`,
  );
}

/** One record for each entry that is given, in its place. One without an id has the empty one. */
export function plainNotes(entries: (object | undefined)[], options: ReadOptions): (NoteRecord | undefined)[] {
  const votes = new DateVotes();
  const rows = entries.map((entry) => {
    if (!entry) return undefined;
    const row = { cells: Object.values(entry), columns: findColumns(Object.keys(entry), options) };
    votes.add(row.cells, row.columns.date);
    return row;
  });
  // R leaves out a key whose value is missing. But where no note has a text, the request has another shape.
  const first = rows.findIndex(Boolean);
  if (first >= 0 && !rows.some((row) => row && row.columns.text >= 0)) throw badEntry(first);

  const origin = { name: "notes", id: "", unit: "row", dayOrder: votes.order() } as const;
  const records = rows.map(
    (row, at) => row && rowToNote({ cells: row.cells, line: at + 1 }, row.columns, origin, options),
  );
  const sizes = new Map<string | undefined, number>();
  for (const record of records) sizes.set(record?.part?.key, (sizes.get(record?.part?.key) ?? 0) + 1);
  return records.map((record, at) => {
    if (!record) return undefined;
    const { part, id_generated, ...note } = record;
    if (id_generated) note.id = "";
    const isPart = part && (sizes.get(part.key) !== 1 || (part.sure && part.number > 1));
    if (!isPart || !("text" in note)) return note;
    const { text: _, ...fields } = note;
    return { ...fields, error: `notes, row ${at + 1}: ${SPLIT}` };
  });
}

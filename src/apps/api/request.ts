/** The body of `POST /v1/classify`, to notes. */
import type { z } from "zod";
import { ChartsiftError } from "../../core/errors.js";
import { NOTE_FIELDS, type Note } from "../../core/note.js";
import type { Unread } from "../../core/result.js";
import { textOf } from "../../io/read/blocks.js";
import { findColumns } from "../../io/read/columns.js";
import { isTooDeep, parseJson, parseKeepingDigits } from "../../io/read/json-syntax.js";
import { fhirNotes } from "../../io/read/messages/fhir-note.js";
import { rowToNote } from "../../io/read/row.js";
import { checked, HttpError } from "../http/errors.js";
import * as schemas from "./schemas.js";
import type { Setup } from "./types.js";

const FIELDS = [...NOTE_FIELDS, "text"] as const;
const COLUMNS = findColumns(FIELDS, {});
const ORIGIN = { name: "notes", id: "", unit: "row" } as const;

type Entry = z.infer<typeof schemas.NoteList>["notes"][number];

export async function notesOf(body: Buffer, { limits, dateOrder }: Setup): Promise<(Note | Unread)[]> {
  const notes: (Note | Unread)[] = [];
  const add = (note: Note | Unread) => {
    if (notes.push({ ...note, id: note.id || `${notes.length + 1}` }) > limits.notes) throw tooMany(limits.notes);
  };
  for (const [index, entry] of entriesOf(body, limits.notes).entries()) {
    if ("resourceType" in entry) {
      const before = notes.length;
      let reason = "";
      const leftOut = (what: string) => {
        reason = what;
      };
      for await (const note of fhirNotes(entry, { leftOut })) add(note);
      // Callers pair results with notes by their order, so only a Bundle may give none.
      if (notes.length === before && entry.resourceType !== "Bundle") {
        add({ id: typeof entry.id === "string" ? entry.id : undefined, error: `not read: ${reason}` });
      }
    } else {
      const cells = FIELDS.map((field) => entry[field]);
      const note = rowToNote({ cells, line: index + 1 }, COLUMNS, ORIGIN, { dateOrder });
      add({ ...note, id: String(entry.id ?? "") });
    }
  }
  return notes;
}

function entriesOf(body: Buffer, most: number): Entry[] {
  const json = textOf(body)?.trim();
  if (json === undefined) throw new ChartsiftError("the body is not UTF-8");
  if (isTooDeep(body)) throw new ChartsiftError("the body is nested too deeply");
  const value = parseJson(json) as { resourceType?: unknown; notes?: unknown } | null;
  if (value?.resourceType !== undefined) return [checked(schemas.FhirResource, value)];
  if (Array.isArray(value?.notes) && value.notes.length > most) throw tooMany(most);

  const parsed = schemas.NoteList.safeParse(value);
  if (!parsed.success) {
    const [list, index] = parsed.error.issues[0].path;
    throw new ChartsiftError(
      list === "notes" && index !== undefined
        ? `notes[${String(index)}] must be a FHIR DocumentReference, or an object whose "text" is a string and whose other fields are strings or numbers`
        : 'the body must be {"notes": [{"text": "…"}]}, or a FHIR DocumentReference or Bundle',
    );
  }
  const losesDigits = (field: unknown) => typeof field === "number" && !Number.isSafeInteger(field);
  const isExact = !parsed.data.notes.some((note) => Object.values(note).some(losesDigits));
  return isExact ? parsed.data.notes : schemas.NoteList.parse(parseKeepingDigits(json)).notes;
}

function tooMany(most: number): HttpError {
  return new HttpError(413, `A request may hold ${most} notes at most.`);
}

/** The body of `POST /v1/classify`, to notes. */
import type { z } from "zod";
import { ChartsiftError } from "../../core/errors.js";
import { textOf } from "../../io/read/blocks.js";
import { isTooDeep, parseJson, parseKeepingDigits } from "../../io/read/json-syntax.js";
import { hasMarkup, withoutMarkup } from "../../io/read/markup.js";
import { fhirNotes } from "../../io/read/messages/fhir-note.js";
import type { NoteRecord } from "../../io/read/types.js";
import { Withdrawals } from "../../io/read/withdrawals.js";
import { needsAges } from "../../phenotype/packs.js";
import { checked, HttpError } from "../http/errors.js";
import { badEntry, plainNotes } from "./plain-notes.js";
import * as schemas from "./schemas.js";
import type { Setup } from "./types.js";

type Entry = z.infer<typeof schemas.NoteList>["notes"][number];

/** A resource's `text` is an object. A string there makes it a note, whatever else it says of its origin. */
const isResource = (entry: Entry): entry is z.infer<typeof schemas.FhirResource> =>
  typeof entry.text !== "string" && schemas.FhirResource.safeParse(entry).success;

export async function notesOf(body: Buffer, { limits, dateOrder, markup, packs }: Setup): Promise<NoteRecord[]> {
  const notes: NoteRecord[] = [];
  const others: NoteRecord[] = [];
  const add = (note: NoteRecord) => {
    const id_generated = note.patient || note.encounter ? (true as const) : undefined;
    const named = note.id ? note : { ...note, id: `${notes.length + 1}`, id_generated };
    if (notes.push(named) > limits.notes) throw tooMany(limits.notes);
  };
  const entries = entriesOf(body, limits.notes);
  const plain = plainNotes(
    entries.map((entry) => (isResource(entry) ? undefined : entry)),
    { dateOrder, ages: needsAges(packs ?? []) },
  );
  for (const [index, entry] of entries.entries()) {
    if (isResource(entry)) {
      const before = notes.length;
      let reason = "";
      const leftOut = (what: string) => {
        reason = what;
      };
      for await (const note of fhirNotes(entry, { leftOut })) {
        if ("withdrawn" in note && note.withdrawn === "replaced") others.push(note);
        else add(note);
      }
      // Callers pair results with notes by their order, so only a Bundle may give none.
      if (notes.length === before && entry.resourceType !== "Bundle") {
        add({ id: typeof entry.id === "string" ? entry.id : undefined, error: `not read: ${reason}` });
      }
    } else {
      const note = plain[index] as NoteRecord;
      add(hasMarkup(note, { markup }) ? await withoutMarkup(note) : note);
    }
  }
  const withdrawals = new Withdrawals(await Withdrawals.find(() => [...notes, ...others]));
  // A resource that is itself withdrawn keeps its place, and the withdrawals of others follow all the notes.
  const own = notes.map((note) => withdrawals.apply(note) ?? note);
  return [...own, ...others.flatMap((row) => withdrawals.apply(row) ?? [])];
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
    if (list === "notes" && index !== undefined) throw badEntry(Number(index));
    throw new ChartsiftError('the body must be {"notes": [{"text": "…"}]}, or a FHIR DocumentReference or Bundle');
  }
  const losesDigits = (field: unknown) => typeof field === "number" && !Number.isSafeInteger(field);
  const isExact = !parsed.data.notes.some((note) => Object.values(note).some(losesDigits));
  return isExact ? parsed.data.notes : schemas.NoteList.parse(parseKeepingDigits(json)).notes;
}

function tooMany(most: number): HttpError {
  return new HttpError(413, `A request may hold ${most} notes at most.`);
}

/** What identifies a note. A result repeats these fields, in JSON Lines too, so that saved results can be rolled up. */
export interface NoteFields {
  id?: string;
  /** The plain id. It names one person only together with `patient_authority`: compare by `patientKey`. */
  patient?: string;
  /**
   * Who gave out `patient`: an HL7 assigning authority, a C-CDA root, a FHIR identifier's system, or the FHIR resource
   * that contains the patient. The same id under two authorities, or with one and without, is two people.
   */
  patient_authority?: string;
  encounter?: string;
  /** `YYYY-MM-DD`. Quit dates are compared with it. */
  date?: string;
  type?: string;
  /**
   * Set when `id` is ours, made from a file's name or a line (`export:12`). Such an id never replaces or withdraws.
   * A result that has neither a patient nor an encounter leaves this out.
   */
  id_generated?: true;
  /** What later messages call this document, where that is not `id`: an HL7 order number, say. See `documentKey`. */
  document?: string;
  /** Other names by which a withdrawal may call it, such as a FHIR resource's identifiers. */
  aliases?: string[];
  /**
   * Orders the versions of one document, as plain strings compare; none is the least. Of the notes with one patient
   * and one `documentKey`, only the greatest revision counts, whatever the order; among equals, the last one read.
   */
  revision?: string;
  /** From a column, and only for a pack that needs it: `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. */
  born?: string;
  /** Likewise, in whole years on the note's date. */
  recorded_age?: number;
  /** Set when the text was given as markup. Offsets then index the text that it shows. */
  markup?: "html" | "rtf";
}

export interface Note extends NoteFields {
  text: string;
}

/** The fields that lead the columns of a table. */
export const NOTE_FIELDS = ["id", "patient", "encounter", "date", "type"] as const;

export const ALL_NOTE_FIELDS = [
  "id",
  "id_generated",
  "patient",
  "patient_authority",
  "encounter",
  "date",
  "type",
  "document",
  "aliases",
  "revision",
  "born",
  "recorded_age",
  "markup",
] as const satisfies (keyof NoteFields)[];

/** A new object with the fields that the note has, and nothing else of it. */
export function fieldsOf(note: NoteFields): NoteFields {
  const fields: Record<string, unknown> = {};
  for (const field of ALL_NOTE_FIELDS) if (note[field] !== undefined) fields[field] = note[field];
  return fields;
}

/** A patient's name for people, and in a label file: `1001`, or `1001 (HOSPA)`. */
export function patientTitle({ patient, patient_authority }: NoteFields): string | undefined {
  return patient && patient_authority ? `${patient} (${patient_authority})` : patient;
}

/** Equal for the notes of one person, and for no others. Undefined without a patient. */
export function patientKey({ patient, patient_authority }: NoteFields): string | undefined {
  return patient && patient_authority ? `${patient}\0${patient_authority}` : patient || undefined;
}

/** Among one patient's rows, equal for all versions and withdrawals of one document. Undefined if its source gave it no name. */
export function documentKey({ id, id_generated, document }: NoteFields): string | undefined {
  return document ?? (id_generated ? undefined : id);
}

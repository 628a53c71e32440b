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
  /** Set when `id` is ours, made from a file's name or a line (`export:12`). Such an id never replaces or withdraws. */
  id_generated?: true;
  /** What later messages call this document, where that is not `id`: an HL7 order number, say. See `documentKey`. */
  document?: string;
  /**
   * Orders the versions of one document, as plain strings compare; none is the least. Of the notes with one patient
   * and one `documentKey`, only the greatest revision counts, whatever the order; among equals, the last one read.
   */
  revision?: string;
}

export interface Note extends NoteFields {
  text: string;
}

/** The fields that are columns of a table. */
export const NOTE_FIELDS = ["id", "patient", "encounter", "date", "type"] as const;

/** Equal for the notes of one person, and for no others. Undefined without a patient. */
export function patientKey({ patient, patient_authority }: NoteFields): string | undefined {
  return patient && patient_authority ? `${patient}\0${patient_authority}` : patient || undefined;
}

/** Among one patient's rows, equal for all versions and withdrawals of one document. Undefined if its source gave it no name. */
export function documentKey({ id, id_generated, document }: NoteFields): string | undefined {
  return document ?? (id_generated ? undefined : id);
}

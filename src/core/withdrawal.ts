import { documentKey, type NoteFields, patientKey } from "./note.js";

export const WITHDRAWAL_REASONS = ["cancelled", "replaced", "corrected", "wrong_patient", "entered_in_error"] as const;

export type WithdrawalReason = (typeof WITHDRAWAL_REASONS)[number];

/**
 * A document that does not count. It has no labels, and is no error: tell it apart with `"withdrawn" in row`.
 *
 * The row of a withdrawn document and a withdrawal that stands alone (from a pipe, or a later run) are the same thing.
 * Its fields are those of the document that it withdraws, never those of the message or document that did so.
 * A roll-up drops every note or unread record that it `withdraws`, whether that comes before or after it, and does not
 * count the row itself as a note. One that withdraws nothing, or has no patient, is no fault.
 */
export interface Withdrawn extends NoteFields {
  withdrawn: WithdrawalReason;
}

/**
 * A withdrawal without a patient holds for whoever has that document. One with a `revision` holds for that version
 * and those before it, so that a correction under the same id still counts; one without holds for every version.
 */
export function withdraws(withdrawal: Withdrawn, note: NoteFields): boolean {
  const [document, patient] = [documentKey(withdrawal), patientKey(withdrawal)];
  return (
    document !== undefined &&
    namesOf(note).includes(document) &&
    (patient === undefined || patient === patientKey(note)) &&
    (withdrawal.revision === undefined || (note.revision ?? "") <= withdrawal.revision)
  );
}

/** Each `documentKey` that a withdrawal of this note may have. */
export function namesOf(note: NoteFields): string[] {
  const key = documentKey(note);
  return [...(key === undefined ? [] : [key]), ...(note.aliases ?? [])];
}

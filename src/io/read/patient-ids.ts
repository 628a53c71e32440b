/** Chooses the patient among the identifiers that a message or a document lists. */
import type { NoteFields } from "../../core/note.js";

export interface Identifier {
  value?: string;
  authority?: string;
  /** A code of HL7's table 0203. */
  type?: string;
}

const SOCIAL_SECURITY = /^(?:(?:urn:oid:)?2\.16\.840\.1\.113883\.4\.1|(?:US)?SSA|SSN?|.*\/us-ssn)$/i;

const isRecordNumber = ({ type = "" }: Identifier) => /^MRN?$/i.test(type);

export function isSocialSecurity({ value = "", authority = "", type = "" }: Identifier): boolean {
  return (
    [authority, type, value].some((part) => SOCIAL_SECURITY.test(part)) || (!type && /^\d{3}-\d\d-\d{4}$/.test(value))
  );
}

/** The medical record number, else the first id. A social security number is never the patient, even alone. */
export function patientAmong(ids: readonly Identifier[]): Pick<NoteFields, "patient" | "patient_authority"> {
  const usable = ids.filter((id) => id.value && !isSocialSecurity(id));
  const chosen = usable.find(isRecordNumber) ?? usable[0];
  // FHIR writes as a URN the OID that HL7 v2 and C-CDA write bare.
  return { patient: chosen?.value, patient_authority: chosen?.authority?.replace(/^urn:oid:/, "") || undefined };
}

/** Whose a DocumentReference or DiagnosticReport is, when it was written, and what it withdraws. */
import { createHash } from "node:crypto";
import { fieldsOf, type NoteFields } from "../../../core/note.js";
import type { WithdrawalReason, Withdrawn } from "../../../core/withdrawal.js";
import { dayOf, instantOf } from "../documents/extract/timestamp.js";
import { type Identifier, patientAmong } from "../patient-ids.js";
import { revisionOf, type Stage } from "../revision.js";
import { at, idIn, listOf, stringAt } from "./fhir-values.js";

/** The resources of a Bundle, by the references that may point to them. */
export type Known = Map<string | undefined, unknown>;

/** Codes are fixed, but a withdrawal must not be missed for "Entered_In_Error" or "replaces ". */
const codeAt = (value: unknown, ...path: string[]) =>
  stringAt(value, ...path)
    ?.normalize("NFKC")
    .toLowerCase()
    .match(/[a-z]+/g)
    ?.join("-");

const statusesOf = (resource: unknown) => ["status", "docStatus"].map((key) => codeAt(resource, key));

export function reasonToWithdraw(resource: unknown): WithdrawalReason | undefined {
  const statuses = statusesOf(resource);
  if (statuses.includes("entered-in-error")) return "entered_in_error";
  return statuses.includes("cancelled") ? "cancelled" : undefined;
}

export function fieldsOfResource(resource: unknown, fullUrl: string | undefined, known: Known): NoteFields {
  const id = stringAt(resource, "id") ?? (fullUrl && idIn(fullUrl));
  const identifiers = [at(resource, "masterIdentifier"), ...listOf(at(resource, "identifier"))].flatMap(
    (identifier) => nameOf(identifier) ?? [],
  );
  // An id is unique only among the resources of its type.
  const document = id && `${stringAt(resource, "resourceType")}/${id}`;
  const kind = at(resource, "type") ?? at(resource, "code");
  const encounter = at(resource, "context", "encounter") ?? at(resource, "encounter");
  const visit = stringAt(encounter, "reference");
  const version = stringAt(resource, "meta", "versionId")?.padStart(6, "0");
  const revision = revisionOf(stageOf(resource), instantOf(stringAt(resource, "meta", "lastUpdated")), version);
  return fieldsOf({
    id: id ?? stringAt(resource, "identifier", "value") ?? stringAt(resource, "masterIdentifier", "value"),
    ...patientOf(resource, document, known),
    encounter: visit ? targetOf(visit, known) : stringAt(encounter, "identifier", "value"),
    date: dateOf(resource),
    type: stringAt(kind, "text") ?? stringAt(kind, "coding", "display") ?? stringAt(kind, "coding", "code"),
    document: document ?? identifiers[0],
    aliases: identifiers.length > 0 ? identifiers : undefined,
    revision: reasonToWithdraw(resource) ? undefined : revision,
  });
}

/** The documents that `relatesTo` says this one replaces. `fields` are its own. */
export function replacedBy(resource: unknown, fields: NoteFields, known: Known): Withdrawn[] {
  // A patient who exists only inside this resource cannot be the one that the other names.
  const { patient, patient_authority } = fields.patient_authority === fields.document ? ({} as NoteFields) : fields;
  return listOf(at(resource, "relatesTo")).flatMap((relation) => {
    if ((codeAt(relation, "code") ?? codeAt(relation, "code", "coding", "code")) !== "replaces") return [];
    const [reference, identifier] = [stringAt(relation, "target", "reference"), at(relation, "target", "identifier")];
    const id = reference ? targetOf(reference, known) : stringAt(identifier, "value");
    const document = reference ? (searchedFor(reference) ?? `DocumentReference/${id}`) : nameOf(identifier);
    // Versions that share a name are told apart by their revisions.
    if (!document || document === fields.document || fields.aliases?.includes(document)) return [];
    return { ...fieldsOf({ id, patient, patient_authority, document }), withdrawn: "replaced" as const };
  });
}

const targetOf = (reference: string, known: Known) => stringAt(known.get(reference), "id") ?? idIn(reference);

/** The `system|value` of a conditional reference. */
const searchedFor = (reference: string) => /[?&]identifier=([^&]+)/.exec(reference)?.[1].replace(/%7C/i, "|");

function nameOf(identifier: unknown): string | undefined {
  const value = stringAt(identifier, "value");
  return value && `${stringAt(identifier, "system") ?? ""}|${value}`;
}

function identifierOf(identifier: unknown): Identifier {
  return {
    value: stringAt(identifier, "value"),
    authority: stringAt(identifier, "system") ?? stringAt(identifier, "assigner", "display"),
    type: stringAt(identifier, "type", "coding", "code"),
  };
}

function patientOf(resource: unknown, document: string | undefined, known: Known): NoteFields {
  const reference = stringAt(resource, "subject", "reference");
  if (reference === undefined) return patientAmong([identifierOf(at(resource, "subject", "identifier"))]);
  if (reference.startsWith("#")) {
    const contained = listOf(at(resource, "contained")).find((inner) => stringAt(inner, "id") === reference.slice(1));
    const ids = listOf(at(contained, "identifier")).map(identifierOf);
    const named = patientAmong(ids.filter(({ authority }) => authority));
    const container = document ?? createHash("sha256").update(JSON.stringify(resource)).digest("hex").slice(0, 16);
    return named.patient ? named : { patient: reference.slice(1), patient_authority: container };
  }
  const searched = searchedFor(reference)?.split("|");
  if (searched) return patientAmong([{ value: searched.at(-1), authority: searched.at(-2) }]);
  // The reference may name a server, and a subject may be a Group or a Device, with ids of their own.
  const [, server, type = "Patient"] =
    /^(?:(.*?)\/)?([A-Z][A-Za-z]+)\/[^/]+(?:\/_history\/[^/]+)?$/.exec(reference) ?? [];
  const authority = [server, type !== "Patient" && type].filter(Boolean).join("/");
  return { patient: targetOf(reference, known), patient_authority: authority || undefined };
}

/** `DocumentReference.date` is when the reference was made, which may be years after the note, so it comes last. */
function dateOf(resource: unknown): string | undefined {
  const [start, end] = ["start", "end"].map((edge) => stringAt(resource, "context", "period", edge));
  const written = listOf(at(resource, "content")).map((content) => stringAt(content, "attachment", "creation"));
  const created = written.map(dayOf).find(Boolean);
  const [first, last] = [dayOf(start), dayOf(end)];
  // The period may be a whole stay. A file that was made outside it is a later copy.
  if (created && first && last && first <= created && created <= last) return created;
  const effective = [stringAt(resource, "effectiveDateTime"), stringAt(resource, "effectivePeriod", "start")];
  const stated = [start, end, ...written, ...effective];
  const filed = dayOf(stringAt(resource, "date") ?? stringAt(resource, "issued"));
  // A bare year or month is no date, yet it can show that the filing came later.
  const agrees = stated.every((time) => !time || !/^\d{4}(-\d\d)?$/.test(time) || filed?.startsWith(time));
  return stated.map(dayOf).find(Boolean) ?? (agrees ? filed : undefined);
}

function stageOf(resource: unknown): Stage {
  const has = (...codes: string[]) => statusesOf(resource).some((status = "") => codes.includes(status));
  if (has("amended", "corrected", "appended")) return "corrected";
  return has("preliminary", "partial", "registered") ? "preliminary" : "final";
}

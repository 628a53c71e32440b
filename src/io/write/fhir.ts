/** FHIR R4 NDJSON: an Observation for each habit that a note gives (US Core's for smoking), and a Condition for each disease that it speaks of. */

import { createHash } from "node:crypto";
import { UsageError } from "../../core/errors.js";
import { INTUITIVE_SUFFIX, SMOKING } from "../../core/labels.js";
import { NOTE_FIELDS, type NoteFields } from "../../core/note.js";
import type { Result, Unread } from "../../core/result.js";
import type { Withdrawn } from "../../core/withdrawal.js";
import { jsonLine } from "./jsonl.js";
import { labelCode } from "./label-codes.js";
import { PACK_YEARS, smokingCode } from "./smoking-codes.js";
import { oneLine } from "./snippet.js";
import type { Coded, CodedHabit, RowWriter, WriteContext } from "./types.js";
import { isClass, loadVerifier, type Verifier } from "./verification.js";

const SNOMED = "http://snomed.info/sct";
const LOINC = "http://loinc.org";
const UCUM = "http://unitsofmeasure.org";
const TERMINOLOGY = "http://terminology.hl7.org/CodeSystem";
const US_CORE = "http://hl7.org/fhir/us/core";
const ABSENT = {
  extension: [{ url: "http://hl7.org/fhir/StructureDefinition/data-absent-reason", valueCode: "unknown" }],
};
const MAX_QUOTES = 10;

const concept = (system: string, code: string, display?: string) => ({ coding: [{ system, code, display }] });
const labelCoding = (task: string, result: Result) => ({
  system: `urn:chartsift:label:${task}`,
  code: result.labels[task],
});
const own = (values: Record<string, string>, key: string) => (Object.hasOwn(values, key) ? values[key] : undefined);
const basisConcept = (basis: string | undefined) => (basis ? concept("urn:chartsift:basis", basis) : undefined);

/** An id that FHIR would not allow in a URL is given as an identifier. */
function reference(type: string, id: string | undefined) {
  const value = oneLine(id ?? "");
  if (value === "") return undefined;
  return /^[A-Za-z\d.-]{1,64}$/.test(value) ? { reference: `${type}/${value}` } : { type, identifier: { value } };
}

/** The note may never have been a FHIR resource, so it is named rather than linked. */
function noteReference({ id }: NoteFields) {
  const value = oneLine(id ?? "");
  return value === "" ? undefined : { type: "DocumentReference", identifier: { value } };
}

/** `Patient/1001` would be one person, whichever hospital gave out the number. */
function subject({ patient, patient_authority: authority }: NoteFields) {
  if (!patient || !authority) return reference("Patient", patient);
  const system = /^[0-2](\.\d+)+$/.test(authority) ? `urn:oid:${authority}` : /^[a-z]+:\S+$/.exec(authority)?.[0];
  const assigner = system ? undefined : { display: oneLine(authority) };
  return { type: "Patient", identifier: { system, value: oneLine(patient), assigner } };
}

const about = (note: NoteFields) => ({
  subject: subject(note) ?? ABSENT,
  encounter: reference("Encounter", note.encounter),
});

/** Claims a profile only where the note gives all that it requires. */
const meta = (profile: string, conforms: unknown) =>
  conforms ? { profile: [`${US_CORE}/StructureDefinition/us-core-${profile}`] } : undefined;

function observation(result: Result, id: string) {
  const source = noteReference(result);
  return {
    resourceType: "Observation",
    id,
    status: "final",
    category: [concept(`${TERMINOLOGY}/observation-category`, "social-history", "Social History")],
    ...about(result),
    effectiveDateTime: result.date,
    derivedFrom: source && [source],
  };
}

function smokingStatus(result: Result, id: string) {
  return {
    ...observation(result, id),
    meta: meta("smokingstatus", result.patient && result.date),
    code: concept(LOINC, "72166-2", "Tobacco smoking status"),
    valueCodeableConcept: { coding: [{ system: SNOMED, ...smokingCode(result) }, labelCoding(SMOKING, result)] },
    method: basisConcept(result.basis[SMOKING]),
  };
}

function packYears(result: Result, id: string) {
  const unit = { unit: "Pack years", system: UCUM, code: "{pack-years}" };
  return {
    ...observation(result, id),
    code: concept(SNOMED, PACK_YEARS.code, PACK_YEARS.display),
    valueQuantity: { value: result.facts.pack_years, ...unit },
  };
}

/** A note that says nothing of a habit gives no Observation, which would pass for the patient's latest status. */
function habitStatus(result: Result, habit: CodedHabit, id: string) {
  const { name, title, codes } = habit;
  if (result.labels[name] === "unknown") return undefined;
  const code = labelCode(habit, result);
  const known = codes.loinc ? concept(LOINC, codes.loinc) : codes.snomed && concept(SNOMED, codes.snomed);
  return {
    ...observation(result, id),
    code: { ...(known || concept("urn:chartsift:task", name)), text: title },
    valueCodeableConcept: { coding: [...(code ? [{ system: SNOMED, code }] : []), labelCoding(name, result)] },
    method: basisConcept(own(result.basis, name)),
  };
}

/** Only for a habit that goes on, as the code means the present amount. */
function dailyAmount(result: Result, { name, codes, facts, period }: CodedHabit, id: string) {
  const amount = facts.amount === undefined ? undefined : result.facts[facts.amount];
  const goesOn = result.labels[name] === "current" && result.basis[name] !== "recent_quit";
  if (!codes.loinc_per_day || amount === undefined || !goesOn) return undefined;
  return {
    ...observation(result, id),
    code: concept(LOINC, codes.loinc_per_day),
    valueQuantity: { value: Math.round((amount / period) * 100) / 100, unit: "per day", system: UCUM, code: "/d" },
  };
}

/** There is no `clinicalStatus`, as `present` includes a disease that has resolved. */
function condition(
  result: Result,
  phenotype: Coded,
  idOf: (task: string) => string,
  quoting: boolean,
  verify: Verifier,
) {
  const { name, title, codes } = phenotype;
  const tasks = [name, name + INTUITIVE_SUFFIX].filter((task) => Object.hasOwn(result.labels, task));
  const statusOf = (task: string) => verify(result, task, name);
  const deciding = tasks.find(statusOf);
  if (!deciding) return undefined;
  const used = result.evidence.filter((item) => quoting && item.used && tasks.includes(item.task));
  const quotes = [...new Set(used.map((item) => oneLine(item.text)))].filter(Boolean).slice(0, MAX_QUOTES);
  const source = noteReference(result);
  const label = result.labels[deciding];
  const code = labelCode(phenotype, result);
  const summary = { coding: [...(code ? [{ system: SNOMED, code }] : []), labelCoding(name, result)], text: label };
  return {
    resourceType: "Condition",
    id: idOf(name),
    meta: meta("condition-problems-health-concerns", result.patient),
    verificationStatus: concept(`${TERMINOLOGY}/condition-ver-status`, statusOf(deciding) as string),
    category: [concept(`${US_CORE}/CodeSystem/condition-category`, "health-concern", "Health Concern")],
    code: { ...(codes.snomed ? concept(SNOMED, codes.snomed) : {}), text: title },
    ...about(result),
    recordedDate: result.date,
    stage: isClass(label) ? [{ summary }] : undefined,
    evidence: [
      {
        code: [
          ...tasks.map((task) => ({ coding: [labelCoding(task, result)] })),
          basisConcept(own(result.basis, deciding)),
          ...quotes.map((text) => ({ text })),
        ].filter(Boolean),
        detail: source && [source],
      },
    ],
  };
}

function outcome(row: Unread | Withdrawn, id: string) {
  const [severity, code, what] =
    "error" in row
      ? ["error", "processing", `was not read: ${row.error}`]
      : ["information", "informational", `is withdrawn: ${row.withdrawn}`];
  const issue = { severity, code, diagnostics: oneLine(`${row.id ?? "A record"} ${what}`) };
  return { resourceType: "OperationOutcome", id, issue: [issue] };
}

export async function createWriter({ tasks, phenotypes, habits, options }: WriteContext): Promise<RowWriter> {
  if (options.includeText) throw new UsageError("the fhir format has no place for --include-text; use jsonl or csv");
  const verify = await loadVerifier();
  const otherHabits = habits.filter(({ name }) => name !== SMOKING && tasks.includes(name));
  return {
    row({ result, text }) {
      // The same note gives the same ids, so that loading a second run updates a server rather than doubles it.
      const fields = JSON.stringify(NOTE_FIELDS.map((field) => result[field]));
      const note = createHash("sha256")
        .update(fields)
        .update(result.patient_authority ?? "")
        .update(text);
      const idOf = (task: string) => note.copy().update(task).digest("hex").slice(0, 32);
      if ("error" in result) return jsonLine(outcome(result, idOf(result.error)));
      if ("withdrawn" in result) return jsonLine(outcome(result, idOf(result.withdrawn)));
      const resources = [
        // A server shows the newest status, so one from a silent note would hide what is known.
        tasks.includes(SMOKING) && result.labels[SMOKING] !== "unknown" && smokingStatus(result, idOf(SMOKING)),
        tasks.includes(SMOKING) && result.facts.pack_years !== undefined && packYears(result, idOf("pack_years")),
        ...otherHabits.flatMap((habit) => [
          habitStatus(result, habit, idOf(habit.name)),
          dailyAmount(result, habit, idOf(`${habit.name} a day`)),
        ]),
        ...phenotypes
          .filter(({ name }) => name !== SMOKING)
          .map((phenotype) => condition(result, phenotype, idOf, options.evidence !== false, verify)),
      ];
      return resources.map((resource) => (resource ? jsonLine(resource) : "")).join("");
    },
  };
}

/** Which documents an HL7 v2 message holds, whose they are, and what it does to those that were sent before. */
import { fieldsOf, type NoteFields } from "../../../core/note.js";
import type { WithdrawalReason, Withdrawn } from "../../../core/withdrawal.js";
import { dayOf, instantOf } from "../documents/extract/timestamp.js";
import { type Identifier, isSocialSecurity, patientAmong } from "../patient-ids.js";
import { revisionOf, type Stage } from "../revision.js";
import type { Segment } from "./hl7-message.js";

/** MDM events. Of each pair, the first only announces what the second sends. */
const STATUS_CHANGE = ["T03", "T04"];
const ADDENDUM = ["T05", "T06"];
const EDIT = ["T07", "T08"];
const REPLACEMENT = ["T09", "T10"];

export interface Hl7Document {
  segments: Segment[];
  fields: NoteFields;
  /** Why this document does not count. */
  withdrawn?: WithdrawalReason;
  /** The document whose place it takes. */
  replaces?: Withdrawn;
  /** True for news of a document's status, which is not meant to have text. */
  isNotice: boolean;
}

const named = (segments: Segment[], name: string) => segments.filter((segment) => segment.name === name);
const codeIn = (segment: Segment | undefined, field: number) => segment?.value(field)?.toUpperCase() ?? "";

/** OBX-11: deleted, or posted to the wrong patient. */
export const isStruck = (obx: Segment) => ["D", "W"].includes(codeIn(obx, 11));

export function documentsOf(message: Segment[], fallbackId: string): Hl7Document[] {
  return byPatient(message)
    .flatMap(byOrder)
    .map((segments) => describe(segments, fallbackId));
}

/** An ORU may report on several patients, and their text must not mix. */
function byPatient(message: Segment[]): Segment[][] {
  const groups: Segment[][] = [[]];
  let hasPatient = false;
  for (const segment of message) {
    if (segment.name === "PID" && hasPatient) groups.push([message[0]]);
    hasPatient ||= segment.name === "PID";
    groups[groups.length - 1].push(segment);
  }
  return groups;
}

/** Each numbered order is corrected or cancelled by itself, so each is a document, unless a TXA makes them one. */
function byOrder(segments: Segment[]): Segment[][] {
  if (named(segments, "TXA").length > 0) return [segments];
  const header = ["MSH", "PID", "PV1"].flatMap((name) => named(segments, name).slice(0, 1));
  const orders = new Map<string | undefined, Segment[]>();
  const first: Segment[] = [];
  let current = first;
  for (const [at, segment] of segments.entries()) {
    const obr = segment.name === "ORC" ? segments[at + 1] : segment;
    if (obr?.name === "OBR") {
      current = orders.get(orderOf(obr)) ?? (orders.size === 0 ? first : [...header]);
      orders.set(orderOf(obr), current);
    }
    current.push(segment);
  }
  return orders.size > 0 ? [...orders.values()] : [first];
}

/** One accession number may cover several tests, and the placer's number of a standing order several days. */
function orderOf(obr: Segment | undefined): string | undefined {
  const field = [3, 2].find((at) => obr?.value(at));
  if (!obr || !field) return undefined;
  const day = field === 2 && dayOf(obr.value(7));
  return ["order", obr.value(field), obr.value(field, 2), obr.value(4), day].filter(Boolean).join(" ");
}

function describe(segments: Segment[], fallbackId: string): Hl7Document {
  const [msh, pid, pv1, txa, obr, obx] = ["MSH", "PID", "PV1", "TXA", "OBR", "OBX"].map(
    (name): Segment | undefined => named(segments, name)[0],
  );
  const event = msh?.value(9, 2)?.toUpperCase() ?? codeIn(named(segments, "EVN")[0], 1);
  const [own, parent] = [numberIn(txa, 12), numberIn(txa, 13)];
  const id = own?.id ?? msh?.value(10);
  const sent = instantOf(txa ? undefined : obr?.value(22)) ?? instantOf(msh?.value(7));
  const patient = patientAmong(pid ? identifiersOf(pid) : []);
  const times = [txa?.value(4), txa?.value(6), obr?.value(7), obx?.value(14), msh?.value(7)];
  const hasOwnNumber = parent !== undefined && parent.id !== own?.id;
  const isAddendum = ADDENDUM.includes(event);
  // An addendum that is sent under its parent's number adds to it, and must not take its place.
  const addendum = isAddendum && own && !hasOwnNumber ? `${own.id} addendum ${sent ?? msh?.value(10)}` : undefined;
  const document = addendum ?? (own ? own.document : orderOf(obr));
  const rewrites = [...STATUS_CHANGE, ...EDIT].includes(event) || (REPLACEMENT.includes(event) && !hasOwnNumber);
  const withdrawn = reasonToWithdraw(segments, event);
  const fields = fieldsOf({
    id: id ?? fallbackId,
    id_generated: id === undefined || undefined,
    ...patient,
    encounter: pv1?.value(19),
    date: times.map(dayOf).find(Boolean),
    type: txa?.value(2, 2) ?? txa?.value(2) ?? obr?.value(4, 2) ?? obr?.value(4),
    document,
    revision: withdrawn ? undefined : revisionOf(rewrites ? "corrected" : stageOf(segments), sent),
  });
  const replaces =
    hasOwnNumber && REPLACEMENT.includes(event) && !["cancelled", "wrong_patient"].includes(withdrawn ?? "");
  return {
    segments,
    fields,
    withdrawn,
    replaces: replaces ? { ...fieldsOf({ ...parent, ...patient }), withdrawn: "replaced" } : undefined,
    isNotice: STATUS_CHANGE.includes(event) && named(segments, "OBX").every((segment) => !/\S/.test(segment.text(5))),
  };
}

/** A document's number is unique under its namespace. Epic leaves both empty, and gives the third component. */
function numberIn(txa: Segment | undefined, field: number): { id: string; document?: string } | undefined {
  const id = txa?.value(field) ?? txa?.value(field, 3);
  const namespace = txa?.value(field, 2) ?? txa?.value(12, 2);
  return id === undefined ? undefined : { id, document: namespace && `${id}^${namespace}` };
}

/** PID-3, and then the PID-2 and PID-4 of older versions. */
function identifiersOf(pid: Segment): Identifier[] {
  const all = [3, 2, 4].map((field) =>
    pid.subcomponents(field).map(([id, , , assigner, type, facility]) => ({
      value: id[0],
      // A universal id says more than a local name, which two hospitals may share.
      authority: assigner?.[1] || assigner?.[0] || facility?.[1] || facility?.[0],
      type: type?.[0],
    })),
  );
  const digits = (value = "") => value.replaceAll("-", "");
  const isUsable = (id: Identifier) => id.value && !isSocialSecurity(id) && digits(id.value) !== digits(pid.value(19));
  return all.map((ids) => ids.filter(isUsable)).find((ids) => ids.length > 0) ?? [];
}

function reasonToWithdraw(segments: Segment[], event: string): WithdrawalReason | undefined {
  const [[txa], [obr], [orc], results] = ["TXA", "OBR", "ORC", "OBX"].map((name) => named(segments, name));
  if (results.length > 0 && results.every(isStruck)) {
    return results.some((obx) => codeIn(obx, 11) === "W") ? "wrong_patient" : "cancelled";
  }
  if (event === "T11" || [17, 19].some((field) => codeIn(txa, field) === "CA") || codeIn(txa, 19) === "DE")
    return "cancelled";
  if (codeIn(txa, 19) === "OB") return "replaced";
  const orderIsCancelled =
    codeIn(obr, 25) === "X" || ["CA", "CR", "OC"].includes(codeIn(orc, 1)) || codeIn(orc, 5) === "CA";
  return !txa && orderIsCancelled ? "cancelled" : undefined;
}

function stageOf(segments: Segment[]): Stage {
  const [[obr], results] = ["OBR", "OBX"].map((name) => named(segments, name));
  if (codeIn(obr, 25) === "C" || results.some((obx) => isStruck(obx) || codeIn(obx, 11) === "C")) return "corrected";
  const isEarly = (status: string) => ["I", "O", "P", "R", "S"].includes(status);
  const isPreliminary = codeIn(obr, 25) ? isEarly(codeIn(obr, 25)) : results.every((obx) => isEarly(codeIn(obx, 11)));
  return isPreliminary ? "preliminary" : "final";
}

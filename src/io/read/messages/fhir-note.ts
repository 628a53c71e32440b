/** The note in a FHIR R4 DocumentReference or DiagnosticReport. Nothing about the resource's shape is trusted. */
import { ChartsiftError } from "../../../core/errors.js";
import type { Note, NoteFields } from "../../../core/note.js";
import type { Unread } from "../../../core/result.js";
import { documentText, fromBase64, joinDistinct, reasonOf } from "../documents/extract/document.js";
import { checkDepth } from "../documents/extract/limits.js";
import { dayOf } from "../documents/extract/timestamp.js";

export interface FhirOptions {
  encoding?: string;
  /** Finds the Binary of that id elsewhere in the input. */
  findBinary?(id: string): Promise<unknown>;
  /** Told of each resource that is no note, and of each attachment left out of a note. */
  leftOut?(what: string): void;
}

/** The value at a path, taking the first item of any list on the way. */
export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce<unknown>((node, key) => {
    const object = Array.isArray(node) ? node[0] : node;
    return typeof object === "object" && object !== null ? (object as Record<string, unknown>)[key] : undefined;
  }, value);
}

export function stringAt(value: unknown, ...path: string[]): string | undefined {
  const found = at(value, ...path);
  return (typeof found === "string" && found !== "") || typeof found === "number" ? String(found) : undefined;
}

const listOf = (value: unknown): unknown[] => (value === undefined || value === null ? [] : [value].flat());

/** "Patient/12", its full URL with or without a version, "urn:uuid:12" and "Patient?identifier=mrn|12" are all "12". */
function idIn(reference: string): string {
  const tail = /[?&]identifier=/.test(reference) ? /[|=]/ : /^urn:(?:uuid|oid):|[/#]/;
  return reference.split("/_history/")[0].split(tail).at(-1) ?? reference;
}

/** The notes of a resource, a Bundle or a list of them, in order. It opens no file and no connection. */
export async function* fhirNotes(json: unknown, options: FhirOptions = {}): AsyncGenerator<Note | Unread> {
  const entries = flatten(json);
  const known = new Map<string | undefined, unknown>();
  for (const { resource, fullUrl } of entries) {
    if (fullUrl) known.set(fullUrl, resource);
    if (at(resource, "resourceType") === "Binary") known.set(`Binary/${stringAt(resource, "id")}`, resource);
  }
  for (const { resource, fullUrl } of entries) {
    const type = stringAt(resource, "resourceType") ?? "";
    if (!/^[A-Z][A-Za-z]{1,40}$/.test(type)) yield { error: "not a FHIR resource: it has no resourceType" };
    else if (type !== "DocumentReference" && type !== "DiagnosticReport") options.leftOut?.(type);
    else if ([at(resource, "status"), at(resource, "docStatus")].includes("entered-in-error")) {
      options.leftOut?.(`${type} entered in error`);
    } else if (type === "DiagnosticReport" && !at(resource, "presentedForm") && !stringAt(resource, "conclusion")) {
      options.leftOut?.("DiagnosticReport without text");
    } else {
      const fields = fieldsOf(resource, fullUrl, known);
      try {
        yield { ...fields, text: await textOf(resource, known, options) };
      } catch (error) {
        yield { ...fields, error: reasonOf(error) };
      }
    }
  }
}

interface Entry {
  resource: unknown;
  fullUrl?: string;
}

function flatten(resource: unknown, fullUrl?: string, found: Entry[] = [], depth = 0): Entry[] {
  checkDepth(depth);
  if (Array.isArray(resource)) for (const item of resource) flatten(item, undefined, found, depth + 1);
  else if (at(resource, "resourceType") !== "Bundle") found.push({ resource, fullUrl });
  else {
    for (const entry of listOf(at(resource, "entry"))) {
      // An entry may hold only a request or a response.
      if (at(entry, "resource")) flatten(at(entry, "resource"), stringAt(entry, "fullUrl"), found, depth + 1);
    }
  }
  return found;
}

function fieldsOf(resource: unknown, fullUrl: string | undefined, known: Map<string | undefined, unknown>): NoteFields {
  const target = (pointer: unknown) => {
    const reference = stringAt(pointer, "reference");
    if (reference === undefined) return stringAt(pointer, "identifier", "value");
    return stringAt(known.get(reference), "id") ?? idIn(reference);
  };
  const kind = at(resource, "type") ?? at(resource, "code");
  const times = [
    ["date"],
    ["effectiveDateTime"],
    ["effectivePeriod", "start"],
    ["issued"],
    ["content", "attachment", "creation"],
    ["context", "period", "start"],
  ];
  return {
    id: stringAt(resource, "id") ?? (fullUrl && idIn(fullUrl)) ?? stringAt(resource, "identifier", "value"),
    patient: target(at(resource, "subject")),
    encounter: target(at(resource, "context", "encounter") ?? at(resource, "encounter")),
    date: times.map((path) => dayOf(stringAt(resource, ...path))).find(Boolean),
    type: stringAt(kind, "text") ?? stringAt(kind, "coding", "display") ?? stringAt(kind, "coding", "code"),
  };
}

async function textOf(
  resource: unknown,
  known: Map<string | undefined, unknown>,
  options: FhirOptions,
): Promise<string> {
  const attachments = [
    ...listOf(at(resource, "content")).map((content) => at(content, "attachment")),
    ...listOf(at(resource, "presentedForm")),
  ];
  const conclusion = stringAt(resource, "conclusion");
  if (attachments.length === 0 && conclusion) return conclusion;

  const findBinary = async (url: string) =>
    url.startsWith("#")
      ? listOf(at(resource, "contained")).find((inner) => stringAt(inner, "id") === url.slice(1))
      : (known.get(url) ??
        (/(?:^|\/)Binary\//.test(url)
          ? (known.get(`Binary/${idIn(url)}`) ?? options.findBinary?.(idIn(url)))
          : undefined));

  const texts: string[] = [];
  const failures: string[] = [];
  for (const attachment of attachments) {
    try {
      const url = stringAt(attachment, "url");
      const holder = url && !stringAt(attachment, "data") ? await findBinary(url) : attachment;
      const data = at(holder, "data");
      if (typeof data !== "string") throw new ChartsiftError(url ? ONLY_URL : "the attachment holds no data");
      const mediaType = stringAt(attachment, "contentType") ?? stringAt(holder, "contentType");
      const leftOut = () => options.leftOut?.("PDF with a page that has no text layer");
      texts.push(await documentText(fromBase64(data), { mediaType, encoding: options.encoding, leftOut }));
    } catch (error) {
      failures.push(reasonOf(error));
    }
  }
  if (texts.length === 0) throw new ChartsiftError(failures[0] ?? "the resource has no attachment");
  for (const _ of failures) options.leftOut?.("unreadable attachment beside a readable one");
  return joinDistinct(texts);
}

const ONLY_URL = "the attachment is only a url, which is never fetched, and its Binary is not in the input";

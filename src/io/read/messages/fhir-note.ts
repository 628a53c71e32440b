/** The note in a FHIR R4 DocumentReference or DiagnosticReport. Nothing about the resource's shape is trusted. */
import { ChartsiftError } from "../../../core/errors.js";
import { documentText, essenceOf, fromBase64, joinDistinct, reasonOf } from "../documents/extract/document.js";
import { checkDepth } from "../documents/extract/limits.js";
import type { NoteRecord } from "../types.js";
import { fieldsOfResource, type Known, reasonToWithdraw, replacedBy } from "./fhir-document.js";
import { at, idIn, listOf, stringAt } from "./fhir-values.js";

export interface FhirOptions {
  encoding?: string;
  /** Leaves each note's text empty. */
  fieldsOnly?: boolean;
  /** Finds the Binary of that id elsewhere in the input. */
  findBinary?(id: string): Promise<unknown>;
  /** Told of each resource that is no note, and of each attachment left out of a note. */
  leftOut?(what: string): void;
}

/** The notes and withdrawals of a resource, a Bundle or a list of them, in order. It opens no file and no connection. */
export async function* fhirNotes(json: unknown, options: FhirOptions = {}): AsyncGenerator<NoteRecord> {
  const entries = flatten(json);
  const known: Known = new Map();
  for (const { resource, fullUrl } of entries) {
    if (fullUrl) known.set(fullUrl, resource);
    if (at(resource, "resourceType") === "Binary") known.set(`Binary/${stringAt(resource, "id")}`, resource);
  }
  for (const { resource, fullUrl } of entries) {
    const type = stringAt(resource, "resourceType") ?? "";
    if (!/^[A-Z][A-Za-z]{1,40}$/.test(type)) yield { error: "not a FHIR resource: it has no resourceType" };
    else if (type !== "DocumentReference" && type !== "DiagnosticReport") options.leftOut?.(type);
    else yield* recordsOf({ resource, fullUrl }, known, options);
  }
}

async function* recordsOf(
  { resource, fullUrl }: Entry,
  known: Known,
  options: FhirOptions,
): AsyncGenerator<NoteRecord> {
  const fields = fieldsOfResource(resource, fullUrl, known);
  const withdrawn = reasonToWithdraw(resource);
  if (withdrawn) return yield { ...fields, withdrawn };
  const isReport = at(resource, "resourceType") === "DiagnosticReport";
  if (isReport && !at(resource, "presentedForm") && !stringAt(resource, "conclusion")) {
    return options.leftOut?.("DiagnosticReport without text");
  }
  yield* replacedBy(resource, fields, known);
  try {
    yield { ...fields, text: options.fieldsOnly ? "" : await textOf(resource, known, options) };
  } catch (error) {
    yield { ...fields, error: reasonOf(error) };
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

async function textOf(resource: unknown, known: Known, options: FhirOptions): Promise<string> {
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
  const formats = new Set<string | undefined>();
  const missing: unknown[] = [];
  for (const attachment of attachments) {
    const url = stringAt(attachment, "url");
    const holder = url && !stringAt(attachment, "data") ? await findBinary(url) : attachment;
    const data = stringAt(holder, "data");
    const mediaType = stringAt(attachment, "contentType") ?? stringAt(holder, "contentType");
    if (typeof at(holder, "data") !== "string") missing.push(attachment);
    else {
      texts.push(await documentText(fromBase64(data ?? ""), { mediaType, encoding: options.encoding }));
      formats.add(essenceOf(mediaType));
    }
  }
  // Attachments are one note in several formats. One in a format that was read already is another part of it.
  const lost = missing.filter(
    (one) => texts.length === 0 || formats.has(essenceOf(stringAt(one, "contentType") ?? "?")),
  );
  if (lost.length > 0) throw new ChartsiftError(stringAt(lost[0], "url") ? ONLY_URL : "the attachment holds no data");
  if (texts.length === 0) throw new ChartsiftError("the resource has no attachment");
  for (const _ of missing) options.leftOut?.("attachment without data beside one in another format");
  return joinDistinct(texts);
}

const ONLY_URL = "the attachment is only a url, which is never fetched, and its Binary is not in the input";

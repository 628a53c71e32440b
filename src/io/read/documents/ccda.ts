/** A C-CDA document, or a section of one, is one note. Any XML that no other format claims comes here. */
import { ChartsiftError } from "../../../core/errors.js";
import { documentKey, fieldsOf, type NoteFields } from "../../../core/note.js";
import type { Withdrawn } from "../../../core/withdrawal.js";
import { type Identifier, patientAmong } from "../patient-ids.js";
import { revisionOf } from "../revision.js";
import { readBytes } from "../source.js";
import type { NoteRecord, ReadContext, Source } from "../types.js";
import { cdaText } from "./extract/cda.js";
import { decodeMarkup, reasonOf } from "./extract/document.js";
import { MAX_DOCUMENT_BYTES } from "./extract/limits.js";
import { dayOf } from "./extract/timestamp.js";
import { child, childElements, descendants, parseXml, textOf, type XmlElement } from "./extract/xml.js";

const FRAGMENTS = ["section", "component", "structuredbody"];

export async function* read(source: Source, { options, skip, fieldsOnly }: ReadContext): AsyncGenerator<NoteRecord> {
  const xml = parseXml(decodeMarkup(await readBytes(source, MAX_DOCUMENT_BYTES), options.encoding));
  const documents = descendants(xml, "clinicaldocument");
  if (documents.length === 0) {
    const root = childElements(xml)[0];
    if (!root) throw new ChartsiftError("not XML");
    const reason = "XML that is neither C-CDA nor an i2b2 file";
    if (FRAGMENTS.includes(root.name)) documents.push({ ...xml, cutShort: childElements(xml).at(-1)?.cutShort });
    else if (root.attributes.xmlns === "http://hl7.org/fhir")
      throw new ChartsiftError("FHIR as XML: export it as JSON");
    else if (source.found) skip(source.name, reason);
    else throw new ChartsiftError(reason);
  }
  for (const document of documents) {
    const fields = fieldsOfDocument(document, source.id);
    if (child(document, "statuscode")?.attributes.code === "nullified") {
      yield { ...fields, withdrawn: "entered_in_error" };
      continue;
    }
    const replaced = replacedBy(document, fields);
    yield* replaced.filter((row) => documentKey(row) !== documentKey(fields));
    // Some systems keep the id, and count the versions.
    const version = child(document, "versionnumber")?.attributes.value?.padStart(6, "0");
    const isCorrection = replaced.length > 0 || Number(version) > 1;
    if (isCorrection) fields.revision = revisionOf("corrected", version);
    try {
      yield { ...fields, text: fieldsOnly ? "" : await cdaText(document, { encoding: options.encoding }) };
    } catch (error) {
      yield { ...fields, error: `${source.name}, line ${document.line}: ${reasonOf(error)}` };
    }
  }
}

function fieldsOfDocument(document: XmlElement, fileId: string): NoteFields {
  const ids = childElements(child(document, "recordtarget", "patientrole"), "id").map(identifier);
  return fieldsOf({
    ...(nameOf(child(document, "id")) ?? { id: fileId, id_generated: true }),
    // A root by itself may be an id, but as often it is only the hospital's.
    ...patientAmong([...ids.filter(({ authority }) => authority), ...ids]),
    encounter: identifier(child(document, "componentof", "encompassingencounter", "id")).value,
    date: dayOf(child(document, "effectivetime")?.attributes.value),
    type: child(document, "code")?.attributes.displayname || textOf(child(document, "title")).trim() || undefined,
  });
}

function replacedBy(document: XmlElement, { patient, patient_authority }: NoteFields): Withdrawn[] {
  return childElements(document, "relateddocument")
    .filter(({ attributes }) => attributes.typecode === "RPLC")
    .flatMap((related) => childElements(child(related, "parentdocument"), "id"))
    .flatMap((id) => nameOf(id) ?? [])
    .map((parent) => ({ ...fieldsOf({ ...parent, patient, patient_authority }), withdrawn: "replaced" }));
}

function nameOf(id: XmlElement | undefined): NoteFields | undefined {
  const { value, authority } = identifier(id);
  return value ? { id: value, document: authority && `${value}^${authority}` } : undefined;
}

/** With a `nullFlavor`, the root names only the system in which the id is unknown. */
function identifier(id: XmlElement | undefined): Identifier {
  const [extension, root] = [id?.attributes.extension, id?.attributes.root].map((part) => part?.trim() || undefined);
  if (id?.attributes.nullflavor) return {};
  return extension ? { value: extension, authority: root } : { value: root };
}

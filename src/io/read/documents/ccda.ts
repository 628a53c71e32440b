/** A C-CDA document, or a section of one, is one note. Any XML that no other format claims comes here. */
import { ChartsiftError } from "../../../core/errors.js";
import type { NoteFields } from "../../../core/note.js";
import { readBytes } from "../source.js";
import type { NoteRecord, ReadContext, Source } from "../types.js";
import { cdaText } from "./extract/cda.js";
import { decodeMarkup, reasonOf } from "./extract/document.js";
import { MAX_DOCUMENT_BYTES } from "./extract/limits.js";
import { dayOf } from "./extract/timestamp.js";
import { child, childElements, descendants, parseXml, textOf, type XmlElement } from "./extract/xml.js";

const SOCIAL_SECURITY_NUMBER = "2.16.840.1.113883.4.1";
const FRAGMENTS = ["section", "component", "structuredbody"];

export async function* read(source: Source, { options, skip }: ReadContext): AsyncGenerator<NoteRecord> {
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
  const leftOut = (reason: string) => skip(`part of ${source.name}`, reason);
  for (const document of documents) {
    const fields = fieldsOf(document, source.id);
    try {
      yield { ...fields, text: await cdaText(document, { encoding: options.encoding, leftOut }) };
    } catch (error) {
      yield { ...fields, error: `${source.name}, line ${document.line}: ${reasonOf(error)}` };
    }
  }
}

function fieldsOf(document: XmlElement, fileId: string): NoteFields {
  const patientIds = childElements(child(document, "recordtarget", "patientrole"), "id").filter(identifier);
  return {
    id: identifier(child(document, "id")) ?? fileId,
    patient: identifier(patientIds.find((id) => id.attributes.root !== SOCIAL_SECURITY_NUMBER) ?? patientIds[0]),
    encounter: identifier(child(document, "componentof", "encompassingencounter", "id")),
    date: dayOf(child(document, "effectivetime")?.attributes.value),
    type: child(document, "code")?.attributes.displayname || textOf(child(document, "title")).trim() || undefined,
  };
}

/** With a `nullFlavor`, the root names only the system in which the id is unknown. */
function identifier(id: XmlElement | undefined): string | undefined {
  const { extension, root, nullflavor } = id?.attributes ?? {};
  return nullflavor ? undefined : extension || root || undefined;
}

/** The notes of the 2006 challenge (`RECORD` > `TEXT`) and of the 2008 one (`doc` > `text`). */

import { ChartsiftError } from "../../../core/errors.js";
import type { NoteFields } from "../../../core/note.js";
import { readBytes } from "../source.js";
import type { NoteRecord, ReadContext, Source } from "../types.js";
import { decodeMarkup } from "./extract/document.js";
import { MAX_DOCUMENT_BYTES } from "./extract/limits.js";
import { child, childElements, descendants, parseXml, textOf, type XmlElement } from "./extract/xml.js";

export async function* read(source: Source, { options, skip }: ReadContext): AsyncGenerator<NoteRecord> {
  const xml = parseXml(decodeMarkup(await readBytes(source, MAX_DOCUMENT_BYTES), options.encoding));
  const records = recordsOf(xml);
  const cutShort = childElements(xml).at(-1)?.cutShort;
  const isLabel = (record: XmlElement) => record.attributes.judgment !== undefined || child(record, "smoking");
  if (!cutShort && records.some(isLabel) && !records.some((record) => child(record, "text"))) {
    const reason = "it holds i2b2 labels and no notes";
    if (source.found) return skip(source.name, reason);
    throw new ChartsiftError(`${reason}; give it to evaluate, or as --labels`);
  }
  if (records.length === 0) throw new ChartsiftError("no RECORD or doc element, so not an i2b2 file");

  for (const record of records) {
    const id = record.attributes.id?.trim();
    const fields: NoteFields = id ? { id } : { id: `${source.id}:${record.line}`, id_generated: true };
    const texts = childElements(record, "text");
    const unread = (reason: string) => ({ ...fields, error: `${source.name}, line ${record.line}: ${reason}` });
    if (descendants(record, record.name).length > 0) yield unread("the record has no closing tag");
    else if (record.cutShort) yield unread("the file ends inside this record");
    else if (texts.length === 0) yield unread("the record has no text element");
    else yield { ...fields, text: texts.map(textOf).join("\n") };
  }
  if (cutShort && !records.at(-1)?.cutShort) throw new ChartsiftError("the file was cut short: records may be missing");
}

/** Looks inside records too: one whose closing tag is missing holds all those after it. */
function recordsOf(parent: XmlElement, found: XmlElement[] = []): XmlElement[] {
  for (const element of childElements(parent)) {
    if (element.name === "record" || element.name === "doc") found.push(element);
    recordsOf(element, found);
  }
  return found;
}

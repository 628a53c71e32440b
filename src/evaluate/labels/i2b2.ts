/** Labels in the XML of the 2006 smoking and 2008 obesity challenges, gold or submitted. */
import { ChartsiftError } from "../../core/errors.js";
import { SMOKING } from "../../core/labels.js";
import { decode } from "../../io/read/decode.js";
import { child, childElements, descendants, parseXml, textOf } from "../../io/read/documents/extract/xml.js";
import { readBytes } from "../../io/read/source.js";
import type { ReadOptions, Source } from "../../io/read/types.js";
import type { RawRow } from "./collector.js";

export async function* i2b2Rows(source: Source, options: ReadOptions): AsyncGenerator<RawRow> {
  const document = parseXml(decode(await readBytes(source), options.encoding));
  if (childElements(document).some((root) => root.cutShort)) throw new ChartsiftError("the XML is cut short");

  for (const record of descendants(document, "record")) {
    const status = child(record, "smoking")?.attributes.status ?? "";
    const details = child(record, "text") && { text: textOf(child(record, "text")) };
    yield { id: record.attributes.id?.trim() ?? "", line: record.line, headings: [SMOKING], cells: [status], details };
  }
  for (const group of descendants(document, "diseases")) {
    const kind = group.attributes.source?.trim().toLowerCase();
    if (kind !== "textual" && kind !== "intuitive") {
      throw new ChartsiftError(
        `${source.name}, line ${group.line}: the source of <diseases> must be textual or intuitive`,
      );
    }
    for (const disease of childElements(group, "disease")) {
      const headings = [`${disease.attributes.name ?? ""} ${kind}`];
      for (const { attributes, line } of childElements(disease, "doc")) {
        const cells = [attributes.judgment ?? ""];
        yield { id: attributes.id?.trim() ?? "", line, headings, cells, declared: true, partial: true };
      }
    }
  }
}

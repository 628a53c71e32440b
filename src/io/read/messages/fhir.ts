/** FHIR R4 as JSON: bulk NDJSON, a Bundle or one resource. */
import { reasonOf } from "../documents/extract/document.js";
import { PartsLeftOut } from "../left-out.js";
import { placeOf } from "../row.js";
import type { NoteRecord, ReadContext, Source } from "../types.js";
import { binaryFinder } from "./fhir-binaries.js";
import { jsonValues, parseValue } from "./fhir-json.js";
import { fhirNotes } from "./fhir-note.js";

export async function* read(source: Source, context: ReadContext): AsyncGenerator<NoteRecord> {
  const leftOut = new PartsLeftOut();
  const binaries = binaryFinder(source, context);
  const options = {
    encoding: context.options.encoding,
    findBinary: binaries.find,
    leftOut: leftOut.add,
    fieldsOnly: context.fieldsOnly,
  };
  let notes = 0;
  for await (const record of jsonValues(source, context.options)) {
    const unnamed = { id: `${source.id}:${record.line}`, id_generated: true } as const;
    const place = placeOf(source, record.line);
    try {
      const value = parseValue(record);
      if (source.once) binaries.remember(value, record);
      for await (const note of fhirNotes(value, options)) {
        notes++;
        yield {
          ...(note.id === undefined && unnamed),
          ...note,
          ...("error" in note && { error: `${place}: ${note.error}` }),
        };
      }
    } catch (error) {
      notes++;
      yield { ...unnamed, error: `${place}: ${reasonOf(error)}` };
    }
  }
  if (notes === 0 && leftOut.isEmpty()) context.skip(source.name, "it holds no resources");
  leftOut.report(source, context, notes === 0);
}

/** A plain text file is one note. */
import { decode } from "../decode.js";
import { readBytes } from "../source.js";
import type { NoteRecord, ReadContext, Source } from "../types.js";

export async function* read(source: Source, { options }: ReadContext): AsyncGenerator<NoteRecord> {
  yield { id: source.id, id_generated: true, text: decode(await readBytes(source), options.encoding) };
}

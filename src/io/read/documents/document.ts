/** An HTML, RTF, DOCX or PDF file is one note. */

import { readBytes } from "../source.js";
import type { Reader } from "../types.js";
import { documentText } from "./extract/document.js";
import { MAX_DOCUMENT_BYTES } from "./extract/limits.js";

export function readerOf(mediaType: string): Reader {
  return {
    async *read(source, { options }) {
      const bytes = await readBytes(source, MAX_DOCUMENT_BYTES);
      yield {
        id: source.id,
        id_generated: true,
        text: await documentText(bytes, { mediaType, encoding: options.encoding }),
      };
    },
  };
}

/** For `--markup`: some systems store a note as RTF or HTML, and export that in the text column. */
import { ChartsiftError } from "../../../core/errors.js";
import { looksLikeRtf } from "../signatures.js";
import type { NoteRecord } from "../types.js";
import { htmlText } from "./extract/html.js";
import { rtfText } from "./extract/rtf.js";

/** An editor's field holds a fragment, with no `html` element. "BP <130" and "<name>" are not markup. */
const HTML_TAG = /<(?:html|body|div|p|br|table|ul|ol|pre|h[1-6]|span|font|b|i|u|strong|em)(?:\/?>|\s[^<>]*>)/i;

/** The record with the text that its markup shows. Plain text stays as it is. */
export function withoutMarkup(record: NoteRecord): NoteRecord {
  if (!("text" in record)) return record;
  const { text: markup, ...fields } = record;
  const extract = looksLikeRtf(markup) ? rtfText : HTML_TAG.test(markup) ? htmlText : undefined;
  if (!extract) return record;
  try {
    const text = extract(markup);
    if (text.trim() === "") throw new ChartsiftError("the document holds no text");
    return { ...fields, text };
  } catch (error) {
    if (!(error instanceof ChartsiftError)) throw error;
    return { ...fields, error: `note ${record.id}: ${error.message}` };
  }
}

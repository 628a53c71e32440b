/** Some systems store a note as RTF or HTML, and export that in the text column. */
import { ChartsiftError } from "../../core/errors.js";
import { looksLikeRtf } from "./signatures.js";
import type { NoteRecord, ReadOptions } from "./types.js";

const ELEMENTS = "html|body|div|p|br|table|tr|td|ul|ol|li|pre|h[1-6]|span|font|b|i|u|s|del|strike|strong|em";
/** An editor's field holds a fragment, with no `html` element. "BP <130" and "<name>" are not markup. */
const ANY_TAG = new RegExp(`<(?:${ELEMENTS})(?:/?>|\\s[^<>]*>)`, "i");
/** What prose cannot hold by chance, as it can "<p 0.05 and n>" or a placeholder "<b>". */
const SURE_TAG = new RegExp(`</(?:${ELEMENTS})>|<(?:br|p|li|div|html|body)(?: ?/?>|\\s+[a-z-]+=[^<>]*>)`, "i");
const OPENS_WITH_BLOCK = /^\s*<(?:[!?]|(?:html|head|body|div|p|table|ul|ol|h[1-6])\b)/i;
const NO_TAG = /<(?!\/?[a-z][a-z\d]*(?: ?\/?>|\s+[a-z-]+=[^<>]*>))/gi;

/** Whether `withoutMarkup` has work to do. It is asked of every note, so it looks no further than it must. */
export function hasMarkup(record: NoteRecord, { markup }: Pick<ReadOptions, "markup">): boolean {
  if (markup === false || !("text" in record)) return false;
  const { text } = record;
  return looksLikeRtf(text) || (text.includes("<") && (SURE_TAG.test(text) || (markup === true && ANY_TAG.test(text))));
}

/** The record with the text that its markup shows. The extractors are loaded for the first such note. */
export async function withoutMarkup(record: NoteRecord): Promise<NoteRecord> {
  if (!("text" in record)) return record;
  const { text: source, ...fields } = record;
  const markup = looksLikeRtf(source) ? "rtf" : "html";
  try {
    const text = markup === "rtf" ? (await import("./documents/extract/rtf.js")).rtfText(source) : await shown(source);
    if (text.trim() === "") throw new ChartsiftError("the document holds no text");
    return { ...fields, text, markup };
  } catch (error) {
    if (!(error instanceof ChartsiftError)) throw error;
    return { ...fields, error: `note ${record.id}: ${error.message}` };
  }
}

async function shown(html: string): Promise<string> {
  const { htmlText } = await import("./documents/extract/html.js");
  // Typed text with a few tags in it keeps its line breaks, and the "<" of "smokes <a pack".
  return OPENS_WITH_BLOCK.test(html) ? htmlText(html) : htmlText(html.replace(NO_TAG, "&lt;"), "verbatim");
}

/** What a document or an archive may cost. docs/formats.md lists these. */
import { ChartsiftError } from "../../../../core/errors.js";

export const MB = 1024 * 1024;

/** Of XML and HTML elements, and of RTF groups. Old HTML leaves hundreds of tags open. */
const MAX_DEPTH = 2000;
export const MAX_XML_ELEMENTS = 3_000_000;
/** For what must be held whole, such as a PDF or a workbook. It applies again after unpacking. */
export const MAX_DOCUMENT_BYTES = 256 * MB;
export const MAX_PDF_PAGES = 5000;
export const MAX_ARCHIVE_DEPTH = 3;

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new ChartsiftError(`nested more than ${MAX_DEPTH} levels deep, which is the limit`);
}

export function tooLarge(what: string, limit = MAX_DOCUMENT_BYTES): ChartsiftError {
  return new ChartsiftError(`${what} is larger than the limit of ${limit / MB} MB`);
}

import mammoth from "mammoth";
import { ChartsiftError } from "../../../../core/errors.js";
import { htmlText } from "./html.js";
import { MB, tooLarge } from "./limits.js";
import { zipEntries } from "./zip.js";

/** Lower than for other documents, as mammoth needs many times the XML's size in memory. */
const MAX_UNPACKED_BYTES = 64 * MB;

/** Mammoth unpacks without limit, so each part is unpacked here first. */
async function checkSize(bytes: Buffer): Promise<void> {
  let total = 0;
  for await (const entry of zipEntries(bytes)) {
    total += entry.size;
    if (total > MAX_UNPACKED_BYTES) throw tooLarge("unpacked, the document", MAX_UNPACKED_BYTES);
    for await (const _ of entry.bytes());
  }
}

export async function docxText(bytes: Buffer): Promise<string> {
  await checkSize(bytes);
  // Mammoth's own plain text glues cells and lines together, so go by way of HTML.
  const { value } = await mammoth
    .convertToHtml(
      { buffer: bytes },
      {
        ignoreEmptyParagraphs: false,
        includeEmbeddedStyleMap: false,
        externalFileAccess: false,
        convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
      },
    )
    .catch(() => {
      throw new ChartsiftError("not a Word document, or a damaged one");
    });
  return htmlText(value.replaceAll("<p></p>", "<br>"), "verbatim");
}

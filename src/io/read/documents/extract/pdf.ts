import { inflateSync } from "node:zlib";
import { getDocumentProxy } from "unpdf";
import { ChartsiftError } from "../../../../core/errors.js";
import { Layout } from "./layout.js";
import { MAX_DOCUMENT_BYTES, MAX_PDF_PAGES, tooLarge } from "./limits.js";
import { type Placed, withAnswers } from "./pdf-fields.js";
import { faultOf, type Page } from "./pdf-page.js";
import { symbolText } from "./symbols.js";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

interface Piece {
  text: string;
  /** Its height on the page. */
  y: number;
  along: number;
  down: number;
}

/** Distances, as shares of the font's size. */
const NEW_LINE = 0.6;
const WORD_GAP = 0.15;
const CELL_GAP = 0.9;
/** As a multiple of the page's usual distance between lines. */
const NEW_PARAGRAPH = 1.5;

/** Deflate cannot expand more than this. */
const MAX_DEFLATE_RATIO = 1032;

/** The text layer. Throws if any page shows what that lacks, as the rest would pass for the whole note. */
export async function pdfText(bytes: Buffer): Promise<string> {
  checkStreams(bytes);
  const layout = new Layout();
  let pdf: Pdf | undefined;
  try {
    // pdf.js takes over the array that it is given, and prints warnings to standard output unless silenced.
    pdf = await getDocumentProxy(new Uint8Array(bytes), {
      verbosity: 0,
      stopAtErrors: true,
      fontExtraProperties: true,
    });
    if (pdf.numPages > MAX_PDF_PAGES) throw new ChartsiftError(`more than ${MAX_PDF_PAGES} pages, which is the limit`);
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const pieces = await piecesOf(page);
      const fault = await faultOf(page, pieces);
      if (fault) throw new ChartsiftError(`page ${number} of the PDF ${fault}: run OCR on it first`);
      addPage(pieces, layout);
      page.cleanup();
    }
  } catch (error) {
    if (error instanceof ChartsiftError) throw error;
    const locked = error instanceof Error && error.name === "PasswordException";
    throw new ChartsiftError(locked ? "the PDF needs a password" : "the PDF is damaged or cut short");
  } finally {
    await pdf?.loadingTask.destroy();
  }
  const text = layout.toString();
  if (text === "") throw new ChartsiftError("the PDF has no text layer: run OCR on a scan first");
  return text;
}

/** A PDF only places pieces of text. Lines, words and cells are told by the distance from one piece to the next. */
function addPage(pieces: Piece[], layout: Layout): void {
  const steps = pieces.map(({ down }) => down).filter((down) => down > NEW_LINE);
  // Measured against the page's closer lines, so that double spacing does not end a sentence at each one.
  const usual = steps.sort((a, b) => a - b)[Math.floor(steps.length / 4)];
  for (const { text, along, down } of pieces) {
    if (down > NEW_PARAGRAPH * usual) layout.emptyLine();
    else if (Math.abs(down) > NEW_LINE) layout.endLine();
    else if (Math.abs(along) > CELL_GAP) layout.verbatim("\t");
    else if (along > WORD_GAP) layout.space();
    layout.verbatim(text);
  }
  layout.endLine();
}

/** Each piece with its distance from the end of the last, along its own direction of writing and across it. */
async function piecesOf(page: Page): Promise<Piece[]> {
  let last: { x: number; y: number; size: number } | undefined;
  const text = (await page.getTextContent()).items.flatMap((item) => ("str" in item && item.str.trim() ? item : []));
  const drawn = new Set<Placed>(text);
  let afterAnswer = false;
  return (await withAnswers(page, text)).map((item) => {
    const [a, b, c, d, x, y] = item.transform;
    const angle = Math.atan2(b, a);
    const [cos, sin, size] = [Math.cos(angle), Math.sin(angle), Math.hypot(c, d)];
    const from = last ?? { x, y, size };
    const unit = Math.max(size, from.size);
    const [dx, dy] = [(x - from.x) / unit, (y - from.y) / unit];
    last = { x: x + item.width * cos, y: y + item.width * sin, size };
    const isAnswer = !drawn.has(item);
    // A field's box says nothing of where its text ends.
    const along = isAnswer || afterAnswer ? CELL_GAP : dx * cos + dy * sin;
    afterAnswer = isAnswer;
    return { text: symbolText(item.str), y, along, down: dx * sin - dy * cos };
  });
}

/** pdf.js unpacks without limit, so each stream that is long enough to pass ours is tried first. */
function checkStreams(bytes: Buffer): void {
  for (let start = bytes.indexOf("stream"); start >= 0; ) {
    const end = bytes.indexOf("endstream", start);
    if (end < 0) return;
    if ((end - start) * MAX_DEFLATE_RATIO > MAX_DOCUMENT_BYTES) {
      try {
        inflateSync(bytes.subarray(bytes.indexOf("\n", start) + 1, end), { maxOutputLength: MAX_DOCUMENT_BYTES });
      } catch (error) {
        // Any other failure means that the stream is not Deflate: a JPEG, say.
        if (error instanceof RangeError) throw tooLarge("unpacked, a part of the PDF");
      }
    }
    start = bytes.indexOf("stream", end + "endstream".length);
  }
}

/** Tells whether a page's text layer is what the page shows. */
import { type getDocumentProxy, getResolvedPDFJS } from "unpdf";

export type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;

/** The share of the page's height, at its top and at its foot, that holds fax headers and notices. */
const MARGIN = 0.1;
/** Between those, a stamp and a patient's label together stay below this many characters. */
const STAMP_LENGTH = 300;
/** The share of the page that a scan covers, and a logo or a signature does not. */
const SCAN_SHARE = 0.4;
/** Text that was turned into outlines takes a path for each letter or word. A frame or a rule takes few. */
const OUTLINE_NUMBERS = 2000;
/** Control characters, private glyphs and the replacement mark: what a font without a map to Unicode gives. */
const NOT_WRITING = /[\p{Cc}\p{Co}\ufffd]/gu;
const UNREADABLE_FONT = "has a font that does not say which letters it draws";

/** Below this share of vowels, letters may be a font's glyph numbers. So may a list of abbreviations, so it only prompts a look. */
const FEW_VOWELS = 0.3;

// pdf.js uses this to load a font, and Node.js has it from version 21.
(ArrayBuffer.prototype as { transferToFixedLength?: unknown }).transferToFixedLength ??= function (
  this: ArrayBuffer,
  length?: number,
) {
  return this.slice(0, length);
};

/** Why the page cannot be read, as the end of a sentence. Undefined for a readable page, and for a blank one. */
export async function faultOf(page: Page, pieces: { text: string; y: number }[]): Promise<string | undefined> {
  const text = pieces.map((piece) => piece.text).join(" ");
  const length = text.replace(/\s/g, "").length;
  if (isGarbled(text, length)) return UNREADABLE_FONT;
  const [, bottom, , top] = page.view;
  const inBody = pieces.filter(({ y }) => Math.min(y - bottom, top - y) > MARGIN * (top - bottom));
  const isSparse = inBody.reduce((sum, piece) => sum + piece.text.length, 0) < STAMP_LENGTH;
  const lacksVowels = text.replace(/[^aeiou]/gi, "").length < FEW_VOWELS * length;
  if (!isSparse && !lacksVowels) return undefined;
  const { imageShare, outlines, glyphs, unmapped, hasOcr } = await drawingOf(page);
  if (isSparse && imageShare >= SCAN_SHARE && !hasOcr) {
    return length > 0 ? "is a scan whose only text is a stamp" : "has no text layer";
  }
  if (outlines > OUTLINE_NUMBERS && inBody.length === 0) return "has no text layer";
  return glyphs > 2 * length + 10 || (lacksVowels && unmapped > 10) ? UNREADABLE_FONT : undefined;
}

function isGarbled(text: string, length: number): boolean {
  // Single glyphs are bullets and boxes.
  const words = text.split(/\s+/).filter((word) => word.length > 3);
  const odd = words.filter((word) => (word.match(NOT_WRITING)?.length ?? 0) * 2 > word.length);
  return odd.length > 2 || (text.match(NOT_WRITING)?.length ?? 0) > Math.max(3, length / 10);
}

async function drawingOf(page: Page) {
  const [{ OPS }, { fnArray, argsArray }] = await Promise.all([getResolvedPDFJS(), page.getOperatorList()]);
  const images = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
  const [left, bottom, right, top] = page.view;
  const drawn = { imageShare: 0, outlines: 0, glyphs: 0, unmapped: 0, hasOcr: false };
  let isMapped = true;
  // An image is a unit square, so its area is that by which the transforms in force scale one.
  const scales = [1 / ((right - left) * (top - bottom))];
  const transform = ([a, b, c, d]: number[]) => scales.push((scales.pop() ?? 0) * Math.abs(a * d - b * c));
  for (const [at, operator] of fnArray.entries()) {
    const args = argsArray[at];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) scales.push(scales[scales.length - 1]);
    else if ((operator === OPS.restore || operator === OPS.paintFormXObjectEnd) && scales.length > 1) scales.pop();
    if (operator === OPS.transform) transform(args);
    else if (operator === OPS.paintFormXObjectBegin && args[0]) transform(args[0]);
    else if (images.includes(operator)) drawn.imageShare += scales[scales.length - 1];
    else if (operator === OPS.constructPath) drawn.outlines += args[1]?.[0]?.length ?? 0;
    else if (operator === OPS.setFont) isMapped = await namesItsLetters(page, args[0]);
    else if (operator === OPS.showText) {
      const count = args[0].filter(isInk).length;
      drawn.glyphs += count;
      if (!isMapped) drawn.unmapped += count;
    }
    // OCR lays its words over the scan in invisible ink.
    else if (operator === OPS.setTextRenderingMode && args[0] === 3) drawn.hasOcr = true;
  }
  return drawn;
}

/** For a font of numbered glyphs that has no map to Unicode, pdf.js makes up one that takes each number for a letter. */
async function namesItsLetters(page: Page, name: string): Promise<boolean> {
  const font = await new Promise<{ composite?: boolean; toUnicode?: object }>((resolve) =>
    page.commonObjs.get(name, resolve),
  );
  return !(font.composite && font.toUnicode && "firstChar" in font.toUnicode);
}

const isInk = (glyph: number | { unicode: string } | null) => typeof glyph === "object" && glyph?.unicode !== " ";

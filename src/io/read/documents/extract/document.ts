/**
 * The text of one document: a file, or a body inside FHIR, CDA or HL7. Its first bytes decide how it is read,
 * because names and media types are often wrong. Each heavy library is loaded when its first document comes.
 */
import { isUtf8 } from "node:buffer";
import { normalizeEncoding } from "@exodus/bytes/encoding.js";
import { ChartsiftError, UsageError } from "../../../../core/errors.js";
import { decode } from "../../decode.js";
import { MAX_NOTE_LENGTH, overLimit } from "../../limits.js";
import { looksLikeCda, looksLikeHtml, looksLikePdf, looksLikeRtf, looksLikeZip } from "../../signatures.js";
import { MAX_ARCHIVE_DEPTH } from "./limits.js";
import { rtfText } from "./rtf.js";

export interface DocumentOptions {
  /** As its container states it, perhaps with a charset. */
  mediaType?: string;
  /** The user's `--encoding`. */
  encoding?: string;
  /** How many documents it lies inside. */
  depth?: number;
}

const UTF8_BOM = /^\xef\xbb\xbf/;
const OLD_OFFICE = "\xd0\xcf\x11\xe0";
const IMAGES = ["\xff\xd8\xff", "\x89PNG", "GIF8", "II*\0", "MM\0*"];
const NOT_PROSE = /^(?:audio|video|multipart|message)\/|json$|dicom$|postscript$|hl7-v2/;
const HTML_FRAGMENT = /^\s*(?:<\?xml[^<>]*>\s*)?<(?:body|div|p|span|table|pre|h[1-6])[\s>]/i;

export const isOldOffice = (bytes: Buffer) => bytes.toString("latin1", 0, 4) === OLD_OFFICE;

/** A string is a document that its container has decoded already. */
export async function documentText(content: Buffer | string, options: DocumentOptions = {}): Promise<string> {
  if ((options.depth ?? 0) > MAX_ARCHIVE_DEPTH) {
    throw new ChartsiftError(`embedded more than ${MAX_ARCHIVE_DEPTH} documents deep, which is the limit`);
  }
  const text = await (typeof content === "string" ? fromText(content, options) : fromBytes(content, options));
  if (text.length > MAX_NOTE_LENGTH) throw overLimit("the note", MAX_NOTE_LENGTH);
  return text;
}

/** A media type without its parameters. Servers also send "TEXT", "html" and "application/xhtml". */
export const essenceOf = (mediaType = "") => mediaType.split(/[;,]/)[0].trim().toLowerCase();

async function fromBytes(bytes: Buffer, options: DocumentOptions): Promise<string> {
  const start = bytes.toString("latin1", 0, 1024).replace(UTF8_BOM, "");
  const type = essenceOf(options.mediaType);
  if (looksLikeZip(start)) return notEmpty(await (await import("./docx.js")).docxText(bytes, options));
  // Word writes RTF in ASCII or its stated code page. Scripts that fill in a template write UTF-8.
  if (looksLikeRtf(start)) return notEmpty(rtfText(isUtf8(bytes) ? bytes.toString() : bytes));
  if (looksLikePdf(start) || (type.endsWith("pdf") && start.includes("%PDF-"))) {
    return (await import("./pdf.js")).pdfText(bytes);
  }
  if (isOldOffice(bytes))
    throw new ChartsiftError("a Word 97-2003 file, or one with a password: save it as plain DOCX");
  if (type.startsWith("image/") || IMAGES.some((magic) => start.startsWith(magic))) {
    throw new ChartsiftError("an image, which has no text: run OCR on it first");
  }
  if (type.endsWith("pdf")) throw new ChartsiftError("not a PDF, or a damaged one");
  // Report tools save HTML under Word's name. Anything else that is no archive has been damaged.
  if (type.includes("word")) {
    if (!looksLikeHtml(start)) throw new ChartsiftError("not a Word document, or a damaged one");
  }
  const text = NOT_PROSE.test(type) ? undefined : decodeMarkup(bytes, options.encoding, options.mediaType);
  if (text === undefined || /\0[^\0]/.test(text.slice(0, 1024))) {
    throw new ChartsiftError("the document is not text, HTML, RTF, DOCX, PDF or C-CDA");
  }
  return fromText(text, options);
}

async function fromText(text: string, options: DocumentOptions): Promise<string> {
  const head = text.slice(0, 2 ** 16);
  const type = essenceOf(options.mediaType);
  if (looksLikeRtf(head)) return notEmpty(rtfText(text));
  if (looksLikeCda(head)) {
    const [{ cdaText }, { childElements, parseXml }] = await Promise.all([import("./cda.js"), import("./xml.js")]);
    const xml = parseXml(text);
    return cdaText(childElements(xml)[0] ?? xml, options);
  }
  if (type.includes("htm") || looksLikeHtml(head) || HTML_FRAGMENT.test(head))
    return notEmpty((await import("./html.js")).htmlText(text));
  if (type.endsWith("xml")) throw new ChartsiftError("an XML document that is neither C-CDA nor HTML");
  return type.endsWith("rtf") ? notEmpty(text) : text;
}

/** A formatted document without a word is usually a pasted scan, about which nothing is known. */
function notEmpty(text: string): string {
  if (text.trim() === "") throw new ChartsiftError("the document holds no text");
  return text;
}

/** In the encoding that the media type, the XML declaration or an HTML `meta` states, unless the user names one. */
export function decodeMarkup(bytes: Buffer, encoding?: string, mediaType = ""): string {
  const start = bytes.toString("latin1", 0, 2048);
  // A declaration that can be read byte by byte is not in UTF-16, whatever it says: SQL Server exports these.
  const inside = /<\?xml[^<>]*encoding\s*=\s*["'](?!utf-16)([\w-]+)|<meta[^<>]*charset=["']?(?!utf-16)([\w-]+)/i.exec(
    start,
  );
  const stated = /charset\s*=\s*["']?([\w-]+)/i.exec(mediaType)?.[1] ?? inside?.[1] ?? inside?.[2];
  return decode(bytes, encoding ?? (stated && normalizeEncoding(stated) ? stated : undefined));
}

/** Node's own decoder skips what is not base64, which would turn plain text into noise without a word. */
export function fromBase64(encoded: string): Buffer {
  const packed = encoded.replace(/\s+/g, "");
  if (/[^\w+/=-]/.test(packed)) throw new ChartsiftError("the embedded document is not valid base64");
  // Senders that split a document pad each piece.
  const pieces = packed.split(/=+/);
  if (pieces.some((piece) => piece.length % 4 === 1)) throw new ChartsiftError("the embedded base64 is cut short");
  return Buffer.concat(pieces.map((piece) => Buffer.from(piece, "base64")));
}

/** Joins the texts of one record, leaving out any that repeats another in a second format. */
export function joinDistinct(texts: readonly string[]): string {
  if (texts.length === 1) return texts[0];
  const byWords = new Map<string, string>();
  for (const text of texts) {
    const words = text.replace(/[^\p{L}\p{N}]+/gu, "");
    if (!byWords.has(words)) byWords.set(words, text);
  }
  return [...byWords.values()].join("\n\n");
}

/** Why one record could not be read. A fault of ours is thrown on, and its message, which may quote a note, unseen. */
export function reasonOf(error: unknown): string {
  if (error instanceof ChartsiftError && !(error instanceof UsageError)) return error.message;
  throw error;
}

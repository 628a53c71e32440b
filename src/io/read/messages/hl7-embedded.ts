/** The documents in OBX segments of type ED. A segment may hold a whole document, or the next piece of one. */
import { ChartsiftError } from "../../../core/errors.js";
import { type DocumentOptions, documentText, fromBase64 } from "../documents/extract/document.js";
import type { Segment } from "./hl7-message.js";

/** How a PDF, an RTF file, a zip, an image and a page of markup begin. */
const STARTS_DOCUMENT =
  /^(?:\xef\xbb\xbf)?(?:%PDF-|\{\\rtf|PK\cC\cD|\xff\xd8\xff\xe0|\x89PNG|<\?xml|<!doctype|<html|<Clinical)/i;

interface Piece {
  subtype: string;
  encoding: string;
  data: string;
}

export async function embeddedTexts(run: Segment[], options: DocumentOptions): Promise<string[]> {
  const documents: Piece[][] = [];
  for (const parts of run.flatMap((segment) => segment.repetitions(5))) {
    // The value is source ^ type ^ subtype ^ encoding ^ data. Senders drop leading components, so go by the encoding.
    const at = parts.findIndex((part) => /^(?:base64|hex|a)$/i.test(part));
    const pieces = documents.at(-1);
    const piece = {
      subtype: parts[at - 1]?.toLowerCase() || (pieces?.[0].subtype ?? ""),
      encoding: parts[at]?.toLowerCase() ?? pieces?.[0].encoding ?? "base64",
      data: parts.slice(at < 0 ? -1 : at + 1).join("^"),
    };
    if (piece.data === "") continue;
    if (pieces && continues(pieces, piece)) pieces.push(piece);
    else documents.push([{ ...piece, subtype: parts[at - 1]?.toLowerCase() ?? "" }]);
  }
  const texts: string[] = [];
  for (const pieces of documents) {
    const { subtype, encoding } = pieces[0];
    const data = pieces.map((piece) => piece.data).join(encoding === "a" ? "\n" : "");
    if (encoding === "hex" && /[^\da-f]/i.test(data))
      throw new ChartsiftError("the embedded document is not valid hex");
    const content = encoding === "a" ? data : encoding === "hex" ? Buffer.from(data, "hex") : fromBase64(data);
    texts.push(await documentText(content, { ...options, mediaType: /pdf|html/.exec(subtype)?.[0] }));
  }
  return texts;
}

function continues(pieces: Piece[], next: Piece): boolean {
  const [first, last] = [pieces[0], pieces[pieces.length - 1]];
  const [start, following] = [first, next].map((piece) => decoded(piece, piece.data.slice(0, 64)));
  if (next.encoding !== first.encoding || next.subtype !== first.subtype || STARTS_DOCUMENT.test(following))
    return false;
  if (
    STARTS_DOCUMENT.test(start) ||
    first.encoding === "a" ||
    last.data.length % (first.encoding === "hex" ? 2 : 4) > 0
  ) {
    return true;
  }
  // Plain text has no mark at its start. But a cut in mid-text does not put a capital straight after a word or a stop.
  return !(/[a-z\d.!?]$/.test(decoded(last, last.data.slice(-4))) && /^[A-Z]/.test(following));
}

function decoded({ encoding }: Piece, data: string): string {
  return encoding === "a" ? data : Buffer.from(data, encoding === "hex" ? "hex" : "base64").toString("latin1");
}

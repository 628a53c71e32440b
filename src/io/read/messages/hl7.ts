/** HL7 v2 messages, one or many in a file, with or without batch segments and network framing. */
import { ChartsiftError } from "../../../core/errors.js";
import type { NoteFields } from "../../../core/note.js";
import { CR, cutBlocks, LF, MORE, type RawRecord, recordsOf, type Scanner } from "../blocks.js";
import { decode, decodeStream, encodingOf } from "../decode.js";
import { reasonOf } from "../documents/extract/document.js";
import { PartsLeftOut } from "../left-out.js";
import { placeOf } from "../row.js";
import { holdsHead, peek } from "../source.js";
import type { NoteRecord, ReadContext, Source } from "../types.js";
import { documentsOf } from "./hl7-document.js";
import { parseMessage, type Segment } from "./hl7-message.js";
import { textOfMessage } from "./hl7-note.js";

/** MLLP puts these around each message. */
const START_BLOCK = "\x0b";
const END_BLOCK = "\x1c";
const ENVELOPE = /^(?:FHS|BHS|BTS|FTS)(?:[^\w\s]|$)/;
const HEADER = /^MSH([^\w\s])[^\w\s]{2,5}\1/;

/** A record runs from one MSH to the next. Its delimiters mark it even where files were joined without a line break. */
function messageScanner(newline: number): Scanner {
  return {
    newline,
    end(bytes, start, last) {
      for (let at = bytes.indexOf("MSH", start + 1); at >= 0; at = bytes.indexOf("MSH", at + 1)) {
        if (HEADER.test(bytes.toString("latin1", at, at + 10))) return at;
      }
      return last ? bytes.length : MORE;
    },
    abridge: (bytes) => bytes.subarray(-10),
  };
}

export async function* read(source: Source, context: ReadContext): AsyncGenerator<NoteRecord> {
  const { seen, all } = await peek(source.stream(), holdsHead);
  const head = Buffer.concat(seen);
  // Each message may name its own character set, so it is decoded by itself. UTF-16 has to be undone first.
  const fileEncoding = encodingOf(head, context.options.encoding);
  const wide = fileEncoding.startsWith("utf-16");
  async function* narrowed() {
    for await (const text of decodeStream(all, fileEncoding)) yield Buffer.from(text);
  }
  const encoding = wide || head[0] === 0xef ? "utf-8" : context.options.encoding;
  const scanner = messageScanner(head.includes(CR) ? CR : LF);
  const leftOut = new PartsLeftOut();
  let messages = 0;
  for await (const block of cutBlocks(wide ? narrowed() : all, scanner, { offset: 0, line: 1 })) {
    for (const record of recordsOf(block)) {
      for await (const note of notesOf(record, source, encoding, leftOut, context.fieldsOnly)) {
        messages++;
        yield note;
      }
    }
  }
  leftOut.report(source, context, messages === 0);
  if (messages === 0 && leftOut.isEmpty()) context.skip(source.name, "it holds no messages");
}

async function* notesOf(
  record: RawRecord,
  source: Source,
  userEncoding: string | undefined,
  leftOut: PartsLeftOut,
  fieldsOnly = false,
): AsyncGenerator<NoteRecord> {
  const id = `${source.id}:${record.line}`;
  const unread = (fields: NoteFields, error: unknown) => ({
    ...fields,
    error: `${placeOf(source, record.line)}: ${reasonOf(error)}`,
  });
  const encoding = userEncoding ?? statedEncoding(record.bytes);
  let message: Segment[];
  try {
    if (record.error) throw new ChartsiftError(record.error);
    const lines = linesOf(decode(record.bytes, encoding));
    if (lines.every((line) => line.trim() === "")) return;
    message = parseMessage(lines, (bytes) => decode(bytes, encoding));
  } catch (error) {
    return yield unread({ id, id_generated: true }, error);
  }
  for (const { segments, fields, withdrawn, replaces, isNotice } of documentsOf(message, id)) {
    if (replaces) yield replaces;
    if (withdrawn) yield { ...fields, withdrawn };
    else if (isNotice) leftOut.add("change of status without text");
    else {
      try {
        const options = { encoding: userEncoding, leftOut: leftOut.add };
        yield { ...fields, text: fieldsOnly ? "" : await textOfMessage(segments, options) };
      } catch (error) {
        yield unread(fields, error);
      }
    }
  }
}

function linesOf(text: string): string[] {
  const lines = text
    .replaceAll(START_BLOCK, "")
    .replaceAll(END_BLOCK, "\r")
    .split(/\r\n?|\n/);
  return lines.filter((line) => !ENVELOPE.test(line));
}

/** From MSH-18. */
function statedEncoding(message: Buffer): string | undefined {
  const header = message.toString("latin1", 0, 4096).split(/[\r\n]/, 1)[0];
  const part = /^(?:ISO.?)?8859\W(\d+)/i.exec(header.split(header[3])[17] ?? "")?.[1];
  return part && /^(?:[1-9]|15)$/.test(part) ? `iso-8859-${part}` : undefined;
}

/** A zip archive is read like a folder, in the archive's own order. */
import { posix } from "node:path";
import { Readable } from "node:stream";
import { ChartsiftError } from "../../core/errors.js";
import { MAX_ARCHIVE_DEPTH, MAX_DOCUMENT_BYTES } from "./documents/extract/limits.js";
import { openZip, type ZipEntry } from "./documents/extract/zip.js";
import { READ_FORMATS } from "./formats.js";
import { BOOKKEEPING, isBookkeeping } from "./inputs.js";
import { readSource } from "./notes.js";
import { decompressed, readBytes, withoutExtension } from "./source.js";
import type { NoteRecord, ReadContext, ReadFormat, Source } from "./types.js";

const HIDDEN = /(?:^|\/)(?:\.(?!\.?\/)|~\$|__MACOSX\/)/;
/** Office files are archives too, and come here when they have no telling name, as on standard input. */
const OFFICE_PARTS = new Map([
  ["word/document.xml", "docx"],
  ["xl/workbook.xml", "xlsx"],
]);

export async function* read(source: Source, context: ReadContext): AsyncGenerator<NoteRecord> {
  const depth = (source.depth ?? 0) + 1;
  if (depth > MAX_ARCHIVE_DEPTH) {
    throw new ChartsiftError(`an archive inside ${MAX_ARCHIVE_DEPTH} others, which is past the limit`);
  }
  const archive = source.path ?? (await readBytes(source, MAX_DOCUMENT_BYTES));
  const zip = await openZip(archive, source.allowance);
  try {
    const office = zip.entries.map(({ name }) => OFFICE_PARTS.get(name)).find(Boolean);
    if (office) {
      if (context.fieldsOnly) return;
      const reader = await (READ_FORMATS.find(({ name }) => name === office) as ReadFormat).load();
      const again = typeof archive === "string" ? source : { ...source, stream: () => Readable.from([archive]) };
      return yield* reader.read(again, context);
    }
    if (zip.entries.some(({ name }) => /(?:^|\/)_delta_log\//.test(name)))
      throw new ChartsiftError(
        "it holds a Delta table, whose files include deleted rows; unpack it and name its folder",
      );
    if (zip.entries.length === 0) context.skip(source.name, "it is empty");
    const inner =
      context.options.inputFormat === "zip"
        ? { ...context, options: { ...context.options, inputFormat: undefined } }
        : context;
    const member = (entry: ZipEntry): Source =>
      decompressed({
        name: `${source.name}/${entry.name}`,
        id: withoutExtension(entry.name),
        found: true,
        depth,
        allowance: zip.allowance,
        stream: entry.bytes,
        beside: () => zip.entries.filter(({ name }) => posix.dirname(name) === posix.dirname(entry.name)).map(member),
      });
    for (const entry of zip.entries) {
      if (HIDDEN.test(entry.name)) context.skip(member(entry).name, "it is hidden");
      else if (isBookkeeping(entry.name)) context.skip(member(entry).name, BOOKKEEPING);
      else yield* readSource(member(entry), inner);
    }
  } finally {
    zip.close();
  }
}

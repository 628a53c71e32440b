/** From inputs to notes: chooses each one's format, and turns a reader's failure into an unread record. */

import { ChartsiftError, UsageError } from "../../core/errors.js";
import { systemReason } from "../../core/system-error.js";
import { decodeLeniently, encodingOf } from "./decode.js";
import { READ_FORMATS } from "./formats.js";
import { findInputs, type Input, sourceOf } from "./inputs.js";
import { MAX_NOTE_LENGTH, overLimit } from "./limits.js";
import { hasMarkup, withoutMarkup } from "./markup.js";
import { fromPath, matcherOf, withPathFields } from "./path-pattern.js";
import { extensionOf, gunzip, HEAD_BYTES, holdsHead, peek, sizeOf } from "./source.js";
import type { NoteRecord, ReadContext, Reader, ReadFormat, ReadOptions, Source } from "./types.js";
import { type Finding, Withdrawals } from "./withdrawals.js";

/** Every record of the INPUT arguments, in order. */
export async function* readNotes(
  args: readonly string[],
  options: ReadOptions = {},
  skip: ReadContext["skip"] = () => {},
): AsyncGenerator<NoteRecord> {
  checkReadOptions(options);
  yield* readInputs(await findInputs(args), { options, skip });
}

export async function* readInputs(inputs: readonly Input[], context: ReadContext): AsyncGenerator<NoteRecord> {
  const withdrawals = new Withdrawals(await findWithdrawals(inputs, context.options));
  for (const input of inputs) {
    for await (const read of readInput(input, context)) {
      const record = withdrawals.apply(read);
      if (record) yield record;
    }
  }
}

/** Looks through the files ahead of reading them. A pipe cannot be read twice, so its withdrawals stay rows of their own. */
export function findWithdrawals(inputs: readonly Input[], options: ReadOptions): Promise<Finding[] | undefined> {
  const files = new Set(inputs.filter(({ kind, skip }) => kind === "file" && !skip));
  return Withdrawals.find(async function* () {
    for (const input of files) {
      let any = false;
      for await (const record of readSource(sourceOf(input), { options, skip() {}, fieldsOnly: true })) {
        any = true;
        yield record;
      }
      if (!any) files.delete(input);
    }
  });
}

export function checkReadOptions({ encoding, inputFormat, pathPattern }: ReadOptions): void {
  if (pathPattern !== undefined) matcherOf(pathPattern);
  encodingOf(new Uint8Array(), encoding);
  if (inputFormat !== undefined && !READ_FORMATS.some(({ name }) => name === inputFormat)) {
    throw new UsageError(`unknown input format "${inputFormat}"`);
  }
}

export async function* readInput(input: Input, context: ReadContext): AsyncGenerator<NoteRecord> {
  if (input.skip) return context.skip(input.name, input.skip);
  for await (const record of readSource(sourceOf(input), context))
    yield hasMarkup(record, context.options) ? await withoutMarkup(record) : record;
}

/** Every record of one source, whatever its format. An archive's reader calls this for each member. */
export function readSource(source: Source, context: ReadContext): AsyncGenerator<NoteRecord> {
  return withReader(source, context, (reader, opened) => reader.read(opened, context));
}

/** Runs `use` on the reader of the source's format, and holds it to the contract of `Reader`. */
export async function* withReader<Item extends object>(
  source: Source,
  context: ReadContext,
  use: (reader: Reader, source: Source, format: ReadFormat) => AsyncIterable<Item | NoteRecord>,
): AsyncGenerator<Item | NoteRecord> {
  let started = false;
  try {
    const { format, opened } = await chooseFormat(source, context);
    if (!format || (context.fieldsOnly && !format.versions)) return;
    // An archive's members have paths of their own.
    const byPath = context.options.pathPattern !== undefined && format.name !== "zip";
    const reader = await format.load();
    for await (const item of byPath
      ? withPathFields(reader.read(opened, context), source, context.options)
      : use(reader, opened, format)) {
      started = true;
      if (!("text" in item) || item.text.length <= MAX_NOTE_LENGTH) yield item;
      else {
        const { text: _, ...fields } = item;
        yield { ...fields, error: `${source.name}: ${overLimit("the note", MAX_NOTE_LENGTH).message}` };
      }
    }
  } catch (error) {
    const reason =
      error instanceof ChartsiftError
        ? error.message
        : (systemReason(error) ?? "it is damaged, or not in the format that its name suggests");
    const message = reason.startsWith(source.name) ? reason : `${source.name}: ${reason}`;
    if (error instanceof UsageError && !source.found) throw new UsageError(message);
    // A database that fails has not given a bad record: it has given no answer, or half of one.
    if (source.url) throw new ChartsiftError(message);
    const unread: NoteRecord = {
      id: source.id,
      id_generated: true,
      error: started ? `${message}; the rest of it is unread` : message,
    };
    yield context.options.pathPattern === undefined ? unread : fromPath(unread, source, context.options);
  }
}

export const UNKNOWN_EXTENSION = "its extension is not that of a known format; see --input-format";

/** Such a file is passed over when it is only come across, and judged by its content when it is named. */
export function hasNoFormat(name: string, { inputFormat }: ReadOptions): boolean {
  const extension = extensionOf(name);
  return inputFormat === undefined && !READ_FORMATS.some((format) => format.extensions.includes(extension));
}

async function chooseFormat(
  source: Source,
  { options, skip, fieldsOnly }: ReadContext,
): Promise<{ format?: ReadFormat; opened: Source }> {
  const { url } = source;
  if (url)
    return {
      format: READ_FORMATS.find((format) => format.protocols?.some((start) => url.startsWith(start))),
      opened: source,
    };
  const extension = extensionOf(source.name);
  const candidates = READ_FORMATS.filter((format) => format.extensions.includes(extension));
  // An archive stays an archive: the flag speaks of what is inside.
  const named = extension === ".zip" ? undefined : READ_FORMATS.find((format) => format.name === options.inputFormat);
  if (!source.once && (named || candidates.length === 1)) return { format: named ?? candidates[0], opened: source };
  if (source.found && hasNoFormat(source.name, options)) {
    skip(source.name, UNKNOWN_EXTENSION);
    return { opened: source };
  }

  const { start, opened } = await startOf(source);
  if (named) return { format: named, opened };
  // An empty pipe holds no notes, where an empty file is an empty note.
  if (source.once && start.length === 0) return { opened };
  const head = decodeLeniently(start, options.encoding);
  // A folder may hold a million plain notes, and telling a table from one takes longer than ruling out a message.
  if (fieldsOnly && !READ_FORMATS.some((format) => format.versions && format.recognises?.(head, options))) {
    return { format: candidates.at(-1), opened };
  }
  const recognised = (candidates.length > 0 ? candidates : READ_FORMATS).find((format) =>
    format.recognises?.(head, options),
  );
  if (!recognised && candidates.length === 0 && /\0.*\ufffd|\ufffd.*\0/s.test(head.slice(0, 1024))) {
    throw new ChartsiftError("it is not text, nor in a known format; see --input-format");
  }
  return { format: recognised ?? candidates.at(-1) ?? READ_FORMATS.find(({ name }) => name === "text"), opened };
}

/** The first bytes, and the source to go on with. */
async function startOf(source: Source): Promise<{ start: Buffer; opened: Source }> {
  const { seen, all } = await peek(source.stream(), holdsHead);
  const start = Buffer.concat(seen, Math.min(sizeOf(seen), HEAD_BYTES));
  if (!source.once) {
    await all.return();
    return { start, opened: source };
  }
  if (start[0] === 0x1f && start[1] === 0x8b && !source.depth)
    return startOf({ ...source, depth: 1, stream: () => gunzip(all) });
  return { start, opened: { ...source, stream: () => all } };
}

/**
 * Finds the Binary that an attachment points to: in the same file, or in one beside it with "Binary" in its name,
 * as a bulk export has. Files are searched once, when the first such attachment comes.
 */
import { readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ChartsiftError } from "../../../core/errors.js";
import { MAX_DOCUMENT_BYTES, MB } from "../documents/extract/limits.js";
import { fileChunks, fileSource, readBytes } from "../source.js";
import type { ReadContext, ReadOptions, Source } from "../types.js";
import { type JsonValue, jsonValues, parseValue } from "./fhir-json.js";
import { at, stringAt } from "./fhir-values.js";

const BINARY_FILE = /binary[^/\\]*\.(?:json|jsonl|ndjson)(?:\.gz)?$/i;

class Binaries {
  /** The place of each in a plain file, or else its bytes. */
  private readonly places = new Map<string, Buffer | { path: string; start: number; end: number }>();
  private held = 0;

  add(value: unknown, { bytes, offset }: JsonValue, path?: string): void {
    const id = at(value, "resourceType") === "Binary" ? stringAt(value, "id") : undefined;
    if (id === undefined) return;
    if (path && !Number.isNaN(offset)) this.places.set(id, { path, start: offset, end: offset + bytes.length });
    else {
      this.held += bytes.length;
      if (this.held <= MAX_DOCUMENT_BYTES) this.places.set(id, Buffer.from(bytes));
    }
  }

  async search(sources: readonly Source[], options: ReadOptions): Promise<this> {
    // A fault is reported where its file is read for notes.
    const quietly = (work: () => Promise<void>) => work().catch(() => {});
    for (const source of sources) {
      await quietly(async () => {
        for await (const record of jsonValues(source, options)) {
          if (record.bytes.includes('"Binary"'))
            await quietly(async () => this.add(parseValue(record), record, source.path));
        }
      });
    }
    return this;
  }

  async get(id: string): Promise<unknown> {
    const place = this.places.get(id);
    if (!place && this.held > MAX_DOCUMENT_BYTES) {
      throw new ChartsiftError(
        `packed or piped Binary resources pass ${MAX_DOCUMENT_BYTES / MB} MB: unpack the export`,
      );
    }
    if (!place || Buffer.isBuffer(place)) return place && parseValue({ bytes: place });
    const stream = () => fileChunks(place.path, place.start, place.end);
    return parseValue({ bytes: await readBytes({ name: place.path, id, stream }) });
  }
}

/** The folder last searched in each run. A folder's files are read one after another. */
const lastFolder = new WeakMap<ReadOptions, { folder: string; binaries: Promise<Binaries> }>();

async function filesBeside(source: Source): Promise<Source[]> {
  if (source.beside) return source.beside().filter(({ name }) => BINARY_FILE.test(name));
  const folder = dirname(source.name);
  const names = await readdir(folder).catch(() => []);
  return names
    .filter((name) => BINARY_FILE.test(name))
    .sort()
    .map((name) => fileSource(join(folder, name)));
}

export function binaryFinder(source: Source, { options }: ReadContext) {
  const own = new Binaries();
  let searched: Promise<Binaries> | undefined;
  return {
    /** A pipe cannot be searched, so its Binary resources must come before their use. */
    remember: (value: unknown, record: JsonValue) => own.add(value, record),
    async find(id: string): Promise<unknown> {
      searched ??= own.search(source.once ? [] : [source], options);
      const found = await (await searched).get(id);
      if (found || source.once) return found;
      let last = lastFolder.get(options);
      if (last?.folder !== dirname(source.name)) {
        const binaries = filesBeside(source).then((files) => new Binaries().search(files, options));
        last = { folder: dirname(source.name), binaries };
        lastFolder.set(options, last);
      }
      return (await last.binaries).get(id);
    },
  };
}

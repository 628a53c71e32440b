import zlib from "node:zlib";
import yauzl from "yauzl";
import { ChartsiftError } from "../../../../core/errors.js";
import { systemReason } from "../../../../core/system-error.js";
import { MB } from "./limits.js";

/** Notes shrink about fivefold, and repetitive exports fiftyfold. Small entries may shrink as they like. */
const MAX_EXPANSION = 200;
const ANY_EXPANSION_BYTES = 64 * MB;

export interface ZipEntry {
  /** Its path in the archive. Nothing is ever written there. */
  name: string;
  size: number;
  /** Throws a `ChartsiftError` for an entry that is encrypted, damaged or past the expansion limit. */
  bytes(): AsyncIterable<Buffer>;
}

const damaged = () => new ChartsiftError("not a zip archive, or a damaged one");

/** How many more bytes may be unpacked. One count serves an archive and those inside it, as entries can share bytes. */
export interface Allowance {
  left: number;
}

export async function openZip(archive: string | Buffer, shared?: Allowance) {
  // Names are decoded here, as yauzl would refuse the whole archive for one absolute path.
  const options = { lazyEntries: true, autoClose: false, decodeStrings: false };
  const opening =
    typeof archive === "string" ? yauzl.openPromise(archive, options) : yauzl.fromBufferPromise(archive, options);
  const zip = await opening.catch((error) => {
    throw systemReason(error) ? error : damaged();
  });
  const allowance = shared ?? { left: ANY_EXPANSION_BYTES + MAX_EXPANSION * zip.fileSize };
  const entries: ZipEntry[] = [];
  try {
    for await (const entry of zip.eachEntry()) {
      const name = yauzl.getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
      const size = entry.uncompressedSize;
      let allowed = false;
      async function* bytes() {
        // yauzl stops an entry that outgrows its stated size, so that size can be trusted.
        if (!allowed && size > allowance.left) {
          throw new ChartsiftError(`the archive expands more than ${MAX_EXPANSION}-fold, which is the limit`);
        }
        if (!allowed) allowance.left -= size;
        allowed = true;
        yield* unpack(zip, entry);
      }
      if (!name.endsWith("/")) entries.push({ name, size, bytes });
    }
  } catch {
    zip.close();
    throw damaged();
  }
  return { entries, allowance, close: () => zip.close() };
}

/** The files of an archive, in its order. */
export async function* zipEntries(archive: string | Buffer): AsyncGenerator<ZipEntry> {
  const zip = await openZip(archive);
  try {
    yield* zip.entries;
  } finally {
    zip.close();
  }
}

async function* unpack(zip: yauzl.ZipFile, entry: yauzl.Entry): AsyncGenerator<Buffer> {
  if (entry.isEncrypted()) throw new ChartsiftError("encrypted in its archive: unpack it first");
  if (!entry.canDecodeFileData()) throw new ChartsiftError("packed by a method other than Deflate: unpack it first");
  let checksum = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      // yauzl leaves the checksum to its caller. Node has had crc32 since 20.15.
      checksum = zlib.crc32?.(chunk, checksum) ?? entry.crc32;
      yield chunk;
    }
  } catch {
    throw damaged();
  }
  if (checksum !== entry.crc32) throw damaged();
}

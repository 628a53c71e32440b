/** Bytes to text. A byte-order mark wins over `encoding`, and bytes that do not decode are an error. */
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { ChartsiftError, UsageError } from "../../core/errors.js";

export function encodingOf(start: Uint8Array, label = "utf-8"): string {
  const encoding = normalizeEncoding(label);
  if (!encoding || encoding === "replacement") {
    throw new UsageError(`unknown encoding "${label}"; --encoding takes names such as windows-1252 or utf-16le`);
  }
  return getBOMEncoding(start) ?? encoding;
}

export function undecodable(encoding: string): ChartsiftError {
  return new ChartsiftError(`the bytes are not valid ${encoding}; name their encoding, as in --encoding windows-1252`);
}

export function decode(bytes: Uint8Array, label?: string): string {
  const encoding = encodingOf(bytes, label);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw undecodable(encoding);
  }
}

/** For a look at the start of a file, which may be binary or end in mid-character. */
export function decodeLeniently(bytes: Uint8Array, label?: string): string {
  return new TextDecoder(encodingOf(bytes, label)).decode(bytes);
}

/** The first chunk must hold the whole byte-order mark, as a `Source`'s does. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>, label?: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const next = (chunk?: Uint8Array) => {
    try {
      return decoder?.decode(chunk, { stream: chunk !== undefined }) ?? "";
    } catch {
      throw undecodable(decoder?.encoding ?? "text");
    }
  };
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk, label), { fatal: true });
    yield next(chunk);
  }
  yield next();
}

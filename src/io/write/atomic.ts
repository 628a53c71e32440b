import { rename, rm, stat, writeFile } from "node:fs/promises";
import { ChartsiftError, UsageError } from "../../core/errors.js";
import { systemReason } from "../../core/system-error.js";
import { type Access, OWNER_ONLY, openFor } from "./access.js";

type Content = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Writes a file that appears whole or not at all. An earlier file stays until the new one is complete and on disk. */
export async function writeAtomically(
  path: string,
  content: Content,
  access: Access = OWNER_ONLY,
  temporary = `${path}.${process.pid}-${Math.random().toString(36).slice(2, 8)}.partial`,
): Promise<void> {
  try {
    // Renaming would replace a device or a pipe, such as /dev/stdout, rather than write to it.
    if (await isSpecial(path)) return await writeFile(path, content);
    const file = await openFor(path, temporary, "w", access);
    try {
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw cannotWrite(path, error);
  }
}

/** True for what exists and is no regular file. */
export async function isSpecial(path: string): Promise<boolean> {
  if (/^\/dev\/(stdout$|stderr$|fd\/)/.test(path)) return true;
  const stats = await stat(path).catch(() => undefined);
  return stats !== undefined && !stats.isFile();
}

export function cannotWrite(path: string, error: unknown): unknown {
  const reason = systemReason(error);
  return reason ? new ChartsiftError(`cannot write ${path}: ${reason}`) : error;
}

/** Throws if `output` is one of `inputs`, under whatever name or link. */
export async function refuseToOverwrite(output: string, inputs: readonly string[]): Promise<void> {
  const identify = (path: string) => stat(path, { bigint: true }).catch(() => undefined);
  const target = await identify(output);
  if (!target?.isFile()) return;
  for (const input of inputs) {
    const other = await identify(input);
    if (other?.ino === target.ino && other.dev === target.dev) throw wouldOverwrite(output);
  }
}

export function wouldOverwrite(output: string): UsageError {
  return new UsageError(`${output} is an input, and would be overwritten; choose another output`);
}

/** Who may read an output: nobody who could not read all of its inputs. */
import { type FileHandle, open, stat } from "node:fs/promises";

/** A file's permission bits, and the group that they speak of. Plain data. */
export interface Access {
  mode: number;
  group?: number;
}

export const OWNER_ONLY: Access = { mode: 0o600 };

/** For a file of another group: its members get only what everyone had. */
function withoutGroup(mode: number): number {
  return (mode & 0o700) | ((mode & (mode >> 3) & 0o7) * 0o11);
}

function narrower(a: Access, b: Access): Access {
  const mode = a.mode & b.mode;
  return a.group === b.group ? { mode, group: a.group } : { mode: withoutGroup(mode) };
}

/** A pipe or a database has no `access`, so what comes of it is the owner's alone. `files` are others that were read. */
export async function accessOf(
  inputs: readonly { access?: Access; skip?: string }[],
  files: readonly string[] = [],
): Promise<Access> {
  const all = inputs.filter(({ skip }) => !skip).map(({ access }) => access ?? OWNER_ONLY);
  for (const path of files) all.push((await accessAt(path)) ?? OWNER_ONLY);
  return all.length > 0 ? all.reduce(narrower) : OWNER_ONLY;
}

async function accessAt(path: string): Promise<Access | undefined> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isFile() ? { mode: stats.mode, group: stats.gid } : undefined;
}

/** Opens a file that is to replace `target`. The umask holds, and a target that was more private stays so. */
export async function openFor(target: string, path: string, flags: string, access: Access): Promise<FileHandle> {
  const { mode, group } = narrower(access, (await accessAt(target)) ?? access);
  const file = await open(path, flags, OWNER_ONLY.mode);
  const succeeds = (call: Promise<void>) => call.then(() => true).catch(() => false);
  const needsGroup = group !== undefined && withoutGroup(mode) !== (mode & 0o777);
  const bits = needsGroup && (await succeeds(file.chown(-1, group))) ? mode : withoutGroup(mode);
  // Some shared drives have no permissions to set.
  await succeeds(file.chmod((bits & 0o666 & ~process.umask()) | OWNER_ONLY.mode));
  return file;
}

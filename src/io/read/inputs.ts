/** From the INPUT arguments to the files that they mean, in an order that no locale or file system changes. */
import type { BigIntStats } from "node:fs";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { ChartsiftError } from "../../core/errors.js";
import { systemReason } from "../../core/system-error.js";
import { READ_FORMATS } from "./formats.js";
import { decompressed, fileSource, HEAD_BYTES, withoutExtension } from "./source.js";
import type { Source } from "./types.js";

/** Plain data, so that a worker can open it. */
export interface Input {
  kind: "file" | "pipe" | "stdin" | "database";
  /** The path, or what messages call the input. */
  name: string;
  id: string;
  /** Come across in a folder or a glob, rather than named. */
  found?: boolean;
  /** Why it is passed over. */
  skip?: string;
  url?: string;
  size?: number;
  /** In nanoseconds. */
  modified?: string;
  /** A file's permission bits and group. */
  access?: { mode: number; group: number };
}

export const BOOKKEEPING = "it is Spark's own, and holds no finished rows";

/** Markers, logs, and the rows of attempts that failed or are still running. */
export function isBookkeeping(path: string): boolean {
  return /(?:^|[/\\])_(?:temporary|SUCCESS|delta_log|change_data|spark_metadata|(?:common_)?metadata|(?:started|committed)_\w+)(?:[/\\]|$)/.test(
    path,
  );
}

/** Throws if an argument names nothing, so that a slip shows before any work is done. */
export async function findInputs(args: readonly string[]): Promise<Input[]> {
  const groups: { base?: string; inputs: Input[] }[] = [];
  for (const arg of args) groups.push(await expand(arg));
  // Ids are paths below the folder that holds all the inputs: short, yet different for a/1.txt and b/1.txt.
  const root = commonFolder(groups.flatMap(({ base }) => (base === undefined ? [] : [resolve(base)])));
  const inputs = groups.flatMap((group) => group.inputs);
  for (const input of inputs) input.id ||= withoutExtension(relative(root, input.name).split(sep).join("/"));
  if (inputs.some(({ name }) => /\.parquet$/i.test(name)))
    await (await import("./tables/delta.js")).skipDeadFiles(inputs, args);
  return inputs;
}

async function expand(arg: string): Promise<{ base?: string; inputs: Input[] }> {
  if (arg === "-") return { inputs: [{ kind: "stdin", name: "standard input", id: "stdin" }] };
  if (READ_FORMATS.some(({ protocols }) => protocols?.some((protocol) => arg.startsWith(`${protocol}//`)))) {
    return { inputs: [{ kind: "database", name: withoutSecrets(arg), id: "query", url: arg }] };
  }
  const stats = statOf(arg);
  if (stats?.isDirectory()) return { base: arg, inputs: [...walk(arg, [stats])] };
  if (stats?.isFile()) return { base: dirname(arg), inputs: [fileInput(arg, stats, false)] };
  if (stats) return { inputs: [{ kind: "pipe", name: arg, id: withoutExtension(basename(arg)) }] };

  const magic = arg.search(/[*?[{]/);
  if (arg.includes("://")) throw new ChartsiftError(`cannot read ${withoutSecrets(arg)}: no such kind of input`);
  if (magic < 0) throw new ChartsiftError(`cannot read ${arg}: no such file or folder`);
  const { glob } = await import("tinyglobby");
  const pattern = arg.split(sep).join("/");
  const paths = await glob(pattern, { absolute: resolve(arg) === arg, onlyFiles: true, expandDirectories: false });
  if (paths.length === 0) throw new ChartsiftError(`no file matches ${arg}`);
  const base = dirname(`${arg.slice(0, magic)}x`);
  const inputOf = (path: string): Input => {
    const input = fileInput(path, statOf(path), true);
    return isBookkeeping(relative(base, path)) ? { ...input, skip: BOOKKEEPING } : input;
  };
  return { base, inputs: paths.sort().map(inputOf) };
}

/** Keeps the host and the database. User, password and parameters go. */
function withoutSecrets(url: string): string {
  return url.replace(/\/\/.*@/s, "//").replace(/\?.*/s, "");
}

function statOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

function fileInput(name: string, stats: BigIntStats | undefined, found: boolean): Input {
  const access = stats && { mode: Number(stats.mode), group: Number(stats.gid) };
  return {
    kind: "file",
    name,
    id: "",
    found,
    access,
    size: Number(stats?.size ?? 0),
    modified: String(stats?.mtimeNs),
  };
}

function* walk(folder: string, above: BigIntStats[]): Generator<Input> {
  let names: string[];
  try {
    names = readdirSync(folder).sort();
  } catch (error) {
    throw new ChartsiftError(`cannot read ${folder}: ${systemReason(error)}`);
  }
  for (const name of names) {
    const path = join(folder, name);
    const stats = statOf(path);
    const skipped = (skip: string): Input => ({ kind: "file", name: path, id: "", found: true, skip });
    // Office keeps a "~$" file beside each document that is open.
    if (/^(\.|~\$|__MACOSX$)/.test(name)) yield skipped("it is hidden");
    else if (isBookkeeping(name)) yield skipped(BOOKKEEPING);
    // A broken link is kept, to be reported as unread.
    else if (!stats || stats.isFile()) yield fileInput(path, stats, true);
    else if (!stats.isDirectory()) yield skipped("it is not a regular file");
    else if (above.some(({ dev, ino }) => dev === stats.dev && ino === stats.ino))
      yield skipped("it links back to its own folder");
    else yield* walk(path, [...above, stats]);
  }
}

function commonFolder(folders: string[]): string {
  let root = folders[0] ?? "";
  for (const folder of folders) {
    while (!join(folder, sep).startsWith(join(root, sep)) && dirname(root) !== root) root = dirname(root);
  }
  return root;
}

/** Read in one call, and only once: for a folder of notes, that is several times faster than streaming each. */
function smallFile(path: string, id: string): Source {
  let bytes: Buffer | undefined;
  async function* stream() {
    bytes ??= readFileSync(path);
    yield bytes;
  }
  return decompressed({ name: path, id, path, stream });
}

export function sourceOf({ kind, name, id, found, url, size = 0 }: Input): Source {
  if (kind === "file") return { ...(size < HEAD_BYTES ? smallFile : fileSource)(name, id), found };
  if (kind === "pipe") return { ...fileSource(name, id), path: undefined, once: true };
  if (kind === "stdin") return { name, id, once: true, stream: () => process.stdin };
  return { name, id, url, async *stream() {} };
}

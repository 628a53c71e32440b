/** A Delta table keeps the rows that it has deleted or changed in its old files. Only its log says which files are live. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import { ChartsiftError } from "../../../core/errors.js";
import { systemReason } from "../../../core/system-error.js";
import type { Input } from "../inputs.js";

const LOG = "_delta_log";
const COMMIT = /^(\d{20})\.json$/;
const CHECKPOINT = /^(\d{20})\.checkpoint(?:\.\d{10}\.(\d{10}))?\.parquet$/;
/** Features that change nothing here, or that are checked where they are used. */
const HARMLESS = [
  "deletionVectors",
  "columnMapping",
  "timestampNtz",
  "typeWidening",
  "vacuumProtocolCheck",
  "v2Checkpoint",
  "variantType",
];

interface Action {
  add?: { path: string; deletionVector?: unknown };
  remove?: { path: string };
  protocol?: { readerFeatures?: string[] };
  metaData?: { configuration?: Record<string, string> };
  sidecar?: unknown;
}

/** Marks the Parquet files that are no longer part of their table. Throws for a table whose live rows we cannot tell. */
export async function skipDeadFiles(inputs: Input[], args: readonly string[]): Promise<void> {
  const roots = new Map<string, string | undefined>();
  const rootOf = (folder: string): string | undefined => {
    if (!roots.has(folder)) {
      refuseOtherTables(folder);
      const above = () => (dirname(folder) === folder ? undefined : rootOf(dirname(folder)));
      roots.set(folder, existsSync(join(folder, LOG)) ? folder : above());
    }
    return roots.get(folder);
  };
  const tables = new Map<string, Set<string>>();
  for (const input of inputs) {
    const path = resolve(input.name);
    const root = input.kind === "file" && !input.skip && /\.parquet$/i.test(path) && rootOf(dirname(path));
    if (!root) continue;
    if (!tables.has(root)) tables.set(root, await liveFiles(root));
    if (tables.get(root)?.has(path)) continue;
    if (args.length === 1 && !input.found) throw refusal(root, `${input.name} is not one of its live files`);
    input.skip = "its rows are deleted or replaced in the Delta table";
  }
}

function refuseOtherTables(folder: string): void {
  const holds = (inner: string, end: string) =>
    existsSync(join(folder, inner, ".")) && readdirSync(join(folder, inner)).some((name) => name.endsWith(end));
  const isIceberg = existsSync(join(folder, "data")) && holds("metadata/", ".metadata.json");
  if (isIceberg || existsSync(join(folder, ".hoodie"))) {
    throw new ChartsiftError(
      `${folder} is an Iceberg or Hudi table, whose files include deleted rows. Export its rows as plain Parquet`,
    );
  }
}

function refusal(root: string, cause: string): ChartsiftError {
  return new ChartsiftError(`cannot read the Delta table ${root}: ${cause}. Export its rows as plain Parquet`);
}

async function liveFiles(root: string): Promise<Set<string>> {
  const live = new Map<string, Action["add"]>();
  const latest: Action = {};
  const pathOf = ({ path }: { path: string }) => resolve(root, unescapeUrl(path.replace(/^file:/, "")));
  try {
    for await (const actions of history(root)) {
      // One commit may remove a file and add it again, with rows marked as deleted.
      for (const { remove } of actions) if (remove) live.delete(pathOf(remove));
      for (const { add, protocol, metaData, sidecar } of actions) {
        if (sidecar) throw refusal(root, "its checkpoint is of version 2");
        if (add) live.set(pathOf(add), add);
        latest.protocol = protocol ?? latest.protocol;
        latest.metaData = metaData ?? latest.metaData;
      }
    }
  } catch (error) {
    throw error instanceof ChartsiftError ? error : refusal(root, systemReason(error) ?? "its log is damaged");
  }
  const unknown = latest.protocol?.readerFeatures?.find((feature) => !HARMLESS.includes(feature));
  if (unknown) throw refusal(root, `it uses the feature ${unknown}`);
  if ((latest.metaData?.configuration?.["delta.columnMapping.mode"] ?? "none") !== "none")
    throw refusal(root, "it uses column mapping");
  for (const [path, add] of live) {
    if (add?.deletionVector) throw refusal(root, "it marks deleted rows with deletion vectors");
    if (!existsSync(path)) throw refusal(root, "some of its live files are missing");
  }
  return new Set(live.keys());
}

/** The newest whole checkpoint, and then each commit after it. */
async function* history(root: string): AsyncGenerator<Action[]> {
  const names = readdirSync(join(root, LOG)).sort();
  const checkpoints = names.map((name) => CHECKPOINT.exec(name)).filter((match) => match !== null);
  const partsOf = ([, version, count]: RegExpExecArray) =>
    checkpoints.filter((other) => other[1] === version && other[2] === count);
  const newest = checkpoints.findLast((match) => partsOf(match).length === Number(match[2] ?? 1));
  for (const [name] of newest ? partsOf(newest) : []) {
    const [{ asyncBufferFromFile, parquetReadObjects }, { compressors }] = await Promise.all([
      import("hyparquet"),
      import("hyparquet-compressors"),
    ]);
    yield (await parquetReadObjects({
      file: await asyncBufferFromFile(join(root, LOG, name)),
      compressors,
    })) as Action[];
  }
  let next = newest ? Number(newest[1]) + 1 : 0;
  for (const name of names) {
    const version = Number(COMMIT.exec(name)?.[1] ?? -1);
    if (version < next) continue;
    if (version > next++) throw refusal(root, "part of its log is missing");
    const lines = readFileSync(join(root, LOG, name), "utf8").split("\n");
    yield lines.filter((line) => line.trim() !== "").map((line) => JSON.parse(line));
  }
  if (next === 0) throw refusal(root, "its log is empty");
}

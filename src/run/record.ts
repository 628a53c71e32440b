/** The record of a run that lies beside its output, and what makes two runs the same. */
import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { ChartsiftError } from "../core/errors.js";
import type { Input } from "../io/read/inputs.js";
import { VERSION } from "../io/version.js";
import type { Access } from "../io/write/access.js";
import { writeAtomically } from "../io/write/atomic.js";
import { sideFilesOf } from "../io/write/side-files.js";
import type { Job } from "./job.js";
import type { GroupTally, Skipped, Tally } from "./tally.js";

const LISTED_INPUTS = 1000;

export interface Fingerprint {
  version: string;
  knowledge: string;
  options: string;
  inputs: string;
}

const CHANGES: Record<keyof Fingerprint, string> = {
  version: "the version of chartsift has",
  knowledge: "the phenotypes have",
  options: "the options have",
  inputs: "the inputs have",
};

interface RunRecord {
  recordVersion: 1;
  version: string;
  knowledge: string;
  options: object;
  inputs: { name: string; bytes?: number; modified?: string }[];
  counts: {
    inputs: number;
    labelled: number;
    unread: number;
    withdrawn?: number;
    labels: Record<string, Record<string, number>>;
  };
  groups?: GroupTally;
  errors: string[];
  skipped: Skipped[];
  outputBytes: number;
  fingerprint: Fingerprint;
}

export interface RunIdentity {
  job: Job;
  inputs: readonly Input[];
  tasks: readonly string[];
  /** The flags that shape the output, as the user gave them. */
  options: object;
}

const byKey = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1);

function hash(value: unknown): string {
  // The order in which flags were typed is no difference.
  const sorted = (_: string, item: unknown) =>
    item?.constructor === Object ? Object.fromEntries(Object.entries(item).sort(byKey)) : item;
  return createHash("sha256").update(JSON.stringify(value, sorted)).digest("hex");
}

export function fingerprintOf({ job: whole, inputs, options }: RunIdentity): Fingerprint {
  // The withdrawals follow from the inputs.
  const { knowledge, withdrawals: _, ...job } = whole;
  return {
    version: VERSION,
    knowledge: knowledge.hash,
    options: hash([job, options]),
    inputs: hash(inputs.map(({ name, id, size, modified }) => `${name}\0${id}\0${size}\0${modified}`)),
  };
}

/** Such as "the inputs have changed", or undefined. */
export function changeBetween(before: Fingerprint, now: Fingerprint): string | undefined {
  const changed = (Object.keys(CHANGES) as (keyof Fingerprint)[]).find((part) => before[part] !== now[part]);
  return changed && `${CHANGES[changed]} changed`;
}

export function refuseIfChanged(output: string, before: Fingerprint, now: Fingerprint): void {
  const change = changeBetween(before, now);
  if (change) throw new ChartsiftError(`cannot resume ${output}: ${change}. Run without --resume to start again`);
}

export async function writeRunRecord(output: string, run: RunIdentity, tally: Tally, access: Access): Promise<void> {
  const labels = run.tasks.map((task, at) => [task, Object.fromEntries(Object.entries(tally.labels[at]).sort(byKey))]);
  const record: RunRecord = {
    recordVersion: 1,
    version: VERSION,
    knowledge: run.job.knowledge.hash,
    options: run.options,
    inputs: run.inputs.slice(0, LISTED_INPUTS).map(({ name, size, modified }) => ({
      name,
      bytes: size,
      modified: new Date(Number(modified) / 1e6).toJSON() ?? undefined,
    })),
    counts: {
      inputs: run.inputs.length,
      labelled: tally.labelled,
      unread: tally.unread,
      withdrawn: tally.withdrawn,
      labels: Object.fromEntries(labels),
    },
    groups: tally.groups,
    errors: tally.errors,
    skipped: tally.skipped,
    outputBytes: (await stat(output)).size,
    fingerprint: fingerprintOf(run),
  };
  await writeAtomically(sideFilesOf(output).record, `${JSON.stringify(record, null, 2)}\n`, access);
}

/** The tally of this very run, if it has finished before. Throws if the output is from another run. */
export async function finishedRun(output: string, run: RunIdentity): Promise<Tally | undefined> {
  const record = await readJson<RunRecord>(sideFilesOf(output).record);
  const size = (await stat(output).catch(() => undefined))?.size;
  if (record?.recordVersion !== 1 || record.outputBytes !== size) return undefined;
  refuseIfChanged(output, record.fingerprint, fingerprintOf(run));
  const { labelled, unread, withdrawn, labels } = record.counts;
  return {
    labelled,
    unread,
    withdrawn,
    labels: run.tasks.map((task) => labels[task]),
    groups: record.groups,
    errors: record.errors,
    skipped: record.skipped,
  };
}

/** Undefined for a file that is missing or damaged: the run then starts again, which is always right. */
export async function readJson<T>(path: string): Promise<T | undefined> {
  try {
    return JSON.parse(await readFile(path, "utf8"));
  } catch {
    return undefined;
  }
}
